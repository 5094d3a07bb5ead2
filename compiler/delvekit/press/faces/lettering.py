"""Painting text and icons."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import inf, radians
from typing import NamedTuple

from delvekit.pack import forms, markup
from delvekit.press import colors, geometry
from delvekit.press.colors import Color
from delvekit.press.faces import lines, paragraphs
from delvekit.press.faces.lines import SHARES as SHARES
from delvekit.press.faces.paragraphs import BARE, HYPHENATED, USUAL
from delvekit.press.faces.paragraphs import Fields as Fields
from delvekit.press.faces.surface import Drawing, Surface
from delvekit.press.layout.expressions import Wording
from delvekit.press.marks import Glyph, Group, Mark, Problem
from delvekit.press.type import curves, fitting
from delvekit.press.type.fitting import Paragraph, Region
from delvekit.press.units import POINT, PressError, one_of

_LARGEST_SOLID = 7.0
"""In low ink, larger icons are outlines."""
_SMALL_TYPE = 8 * POINT
"""Words are hyphenated before text shrinks to less."""
_CRAMPED = Problem("text-overflow", "", "")
"""While a length is grown, nobody reads why."""


class _Tried(NamedTuple):
    paragraphs: list[Paragraph]
    fit: fitting.Fit
    problems: list[Problem]


def write(
    surface: Surface, out: Drawing, region: Region, styles: Sequence[Fields], box: Fields
) -> None:
    """Fit and set one or more styled texts, one under another, or report why not."""
    if box.get("curve"):
        _write_on_curve(surface, out, region, styles, box)
        return
    valign = box.get("valign")
    share = SHARES[one_of(valign, ("top", "middle", "bottom"), "a valign") if valign else "middle"]
    if not surface.sets_type and _clearly_fits(surface, out, region, styles, box):
        return
    tried = _fitted(surface, region, styles, box, USUAL)
    if not tried.fit.whole and box.get("may_be_bare", True) and not box.get("first_form"):
        tried = _bare(surface, region, styles, box) or tried
    found, fit, problems = tried
    out.problems += problems
    if not found:
        return
    if not fit.whole:
        out.problems.append(_CRAMPED if surface.growing else _overflow(surface, styles, found, fit))
    if surface.sets_type:
        settled = fitting.settle(found, region, fit, share) if fit.whole else fit.lines
        out.marks += lines.set_lines(settled, region, partial(_icon, surface, out))


def flowing(
    surface: Surface, out: Drawing, width: float, style: Fields, text: str
) -> list[tuple[float, list[Mark]]] | None:
    """Running text as lines, each with its height and its marks from its own top.

    None if a word is wider than the column.
    """
    region = Region(width, inf)
    fit = fitting.fit(paragraphs.of(surface, out, style, text, USUAL), region)
    icon = partial(_icon, surface, out)
    alone = [line._replace(top=0) for line in fit.lines]
    made = [(e.size * e.paragraph.leading, lines.set_lines([e], region, icon)) for e in alone]
    return made if fit.whole else None


def _clearly_fits(
    surface: Surface, out: Drawing, region: Region, styles: Sequence[Fields], box: Fields
) -> bool:
    """Most names and one-line texts have room to spare, and the check need not shape them."""
    written, sketches, ruled, most_lines = [], [], [], box.get("lines") or inf
    for style in styles:
        if text := style["text"].markup:
            written.append(style)
            marked = _with_forms(surface, text)
            sketch, ruler = paragraphs.sketch(surface, style, marked, region.width)
            sketches.append(sketch)
            ruled.append((text, ruler))
    key = (region, most_lines, *sketches)
    fits: bool | None = surface.kept.get(key)
    if fits is None:
        noted = Drawing()
        found: list[Paragraph] = []
        for style, sketch in zip(written, sketches, strict=True):
            found += paragraphs.roughly(surface, noted, style, sketch)
        fits = not noted.problems and fitting.fits_at_least(found, region, most_lines)
        surface.kept.keep(key, fits)
    out.ruled += tuple(ruled if fits else ((text, None) for text, _ in ruled))
    return fits


def _fitted(
    surface: Surface, region: Region, styles: Sequence[Fields], box: Fields, way: str
) -> _Tried:
    for texts in _forms(surface, [style["text"].markup for style in styles]):
        tried = _try(surface, region, styles, texts, box, way)
        if box.get("first_form"):
            break
        # A dictionary is slow to load, and the check needs none for text that fits.
        is_cramped = not tried.fit.whole or (surface.sets_type and _is_small(surface, tried.fit))
        if is_cramped and way == USUAL and box.get("lines") != 1:
            other = _try(surface, region, styles, texts, box, HYPHENATED)
            if other.fit.whole and (not tried.fit.whole or other.fit.scale > tried.fit.scale):
                tried = other
        if tried.fit.whole:
            break
    return tried


def _forms(surface: Surface, texts: list[str]) -> Iterator[list[str]]:
    """Lines are clearest. Where they do not fit, a sentence may, or else the shortest one."""
    marked = [_with_forms(surface, text) for text in texts] if surface.forms else texts
    if forms.MARK in "".join(marked):
        yield marked
        yield [forms.run_in(text) for text in texts]
    else:
        yield texts
    if (shortest := [_shortest(surface, text) for text in texts]) != texts:
        yield shortest


def _try(
    surface: Surface,
    region: Region,
    styles: Sequence[Fields],
    texts: Sequence[str],
    box: Fields,
    way: str,
) -> _Tried:
    noted = Drawing()
    found: list[Paragraph] = []
    for style, text in zip(styles, texts, strict=True):
        found += paragraphs.of(surface, noted, style, text, way)
    fit = fitting.fit if surface.sets_type else fitting.any_fit
    return _Tried(found, fit(found, region, box.get("lines") or inf), noted.problems)


def _is_small(surface: Surface, fit: fitting.Fit) -> bool:
    return fit.scale < 1 and max(line.size for line in fit.lines) * surface.scale < _SMALL_TYPE


def _bare(surface: Surface, region: Region, styles: Sequence[Fields], box: Fields) -> _Tried | None:
    """Kerning, lists and a font's true weight can each take room. Text is not refused for them."""
    tried = _fitted(surface, region, styles, box, BARE)
    if not tried.fit.whole:
        return None
    words = [word for paragraph in tried.paragraphs for word in paragraph.words]
    fonts = {part.shaper.font for word in words for part in word.parts if part.shaper}
    if any("wght" in font.file.axes and not font.instance.axes for font in fonts):
        shown, subject = _longest(styles)
        message = f"The text '{shown}' fits only at its font file's default weight, and is set so."
        hint = "Shorten it, or give the font a lighter `weight`."
        tried.problems.append(Problem("default-weight", message, hint, subject, "warning"))
    return tried


def _write_on_curve(
    surface: Surface, out: Drawing, region: Region, styles: Sequence[Fields], box: Fields
) -> None:
    side = 1 if one_of(box["curve"], ("top", "bottom"), "a curve") == "top" else -1
    if not 0 < (arc := box.get("arc", 160)) <= 360:
        raise PressError(f"An arc is over 0 and at most 360 degrees, not {arc:g}.")
    if len(styles) > 1:
        raise PressError("Text on a curve is one paragraph.", "Make each an element of its own.")
    for style in styles:
        text = " ".join(forms.run_in(style["text"].markup).splitlines())
        for paragraph in paragraphs.of(surface, out, style, text, USUAL):
            line, radius = curves.fit(paragraph, region, side, radians(arc))
            if line is None:
                out.problems.append(
                    _overflow(surface, styles, [paragraph], fitting.Fit([], False, 0))
                )
            elif surface.sets_type:
                marks = lines.set_on_curve(line, side * radius, partial(_icon, surface, out))
                out.marks.append(Group(geometry.shift(*region.middle), tuple(marks)))


def _with_forms(surface: Surface, text: str) -> str:
    if "\n" not in text:
        return surface.forms.get(text, text)
    return "\n".join(surface.forms.get(line, line) for line in text.split("\n"))


def _shortest(surface: Surface, text: str) -> str:
    """A layout may have joined several sentences, so each is looked for."""
    text = forms.shortest(_with_forms(surface, text))
    for sentence, marked in surface.forms.items():
        if sentence in text:
            text = text.replace(sentence, forms.shortest(marked))
    return text


def draw_icon(
    surface: Surface, out: Drawing, name: str, x: float, y: float, size: float, color: Color | None
) -> None:
    """With no colour, an icon takes its own, or else ink."""
    try:
        icon = surface.icons.find(name)
    except PressError as error:
        out.problems.append(Problem(error.code, error.message, error.hint, name))
        return
    color = surface.ink(color or surface.color(icon.color))
    if icon.glyph:
        hollow = surface.low_ink and size * surface.scale > _LARGEST_SOLID
        out.marks.append(Glyph(icon.glyph, x, y, size, color, hollow))
        return
    from delvekit.press.art import pictures

    try:
        picture = pictures.inspect(pictures.source_of(surface.assets, icon.asset), icon.asset)
    except PressError:
        return  # reported once, at the setting that names the file
    width, height = (size * side / max(picture[:2]) for side in picture[:2])
    left, top = x + (size - width) / 2, y + (size - height) / 2
    out.marks.append(surface.picture(icon.asset, (left, top, width, height), color))


def _icon(
    surface: Surface, out: Drawing, name: str, left: float, top: float, side: float, color: Color
) -> list[Mark]:
    """An icon within text."""
    try:
        # An icon's own colour is made for paper, so light text keeps its own.
        keeps_own = colors.is_dark(color) and surface.icons.find(name).color
    except PressError:
        return []
    drawn = Drawing()
    draw_icon(surface, drawn, name, left, top, side, None if keeps_own else color)
    out.problems += drawn.problems
    return drawn.marks


def _longest(styles: Sequence[Fields]) -> tuple[str, str]:
    """How the longest text starts, and the value to blame for it."""
    longest: Wording = max((style["text"] for style in styles), key=lambda text: len(text.markup))
    text = " ".join(markup.plain(longest.markup).split())
    return text if len(text) <= 40 else f"{text[:37].rstrip()}…", longest.subject


def _overflow(
    surface: Surface, styles: Sequence[Fields], texts: Sequence[Paragraph], found: fitting.Fit
) -> Problem:
    shown, subject = _longest(styles)
    least = min(paragraph.least for paragraph in texts) * surface.scale / POINT
    placed: float = sum([word.width for line in found.lines for word in line.words])
    written: float = sum([word.width for p in texts for word in p.words])
    spare = 1 - placed / (written or 1.0)
    hint = f"Cut about {max(5, round(spare * 20) * 5)}% of it" if 0 < spare < 0.97 else "Shorten it"
    if not found.lines and all(len(style["text"].markup) < 200 for style in styles):
        hint = "Shorten it, or put spaces in a long word"
    return Problem(
        "text-overflow",
        f"The text '{shown}' does not fit, even at {round(least, 1):g} pt.",
        f"{hint}, or give it more room with a larger size or another layout.",
        subject,
    )
