"""Painting text and icons."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from math import inf
from operator import attrgetter
from typing import Any

from delvekit.pack import forms, markup
from delvekit.press import colors, geometry
from delvekit.press.colors import Color
from delvekit.press.faces.surface import Drawing, Surface
from delvekit.press.layout.expressions import Wording
from delvekit.press.layout.fields import PARAGRAPH
from delvekit.press.layout.fingerprints import Fingerprint
from delvekit.press.marks import Glyph, Problem, Run, Shape
from delvekit.press.type import fitting, measuring
from delvekit.press.type.fitting import Line, Paragraph, Region
from delvekit.press.units import POINT, PressError, one_of

Fields = Mapping[str, Any]

SHARES = {"left": 0.0, "center": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}
_NEW_LINE = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_STYLE = Fingerprint((name,) for name in PARAGRAPH if name != "text")
_UNPRINTABLE = attrgetter("unprintable")
_GUTTERS = {False: 0.7, True: 0.4}
"""In ems, after the first cell of a table's row and after a bullet."""
_LARGEST_SOLID = 7.0
"""In low ink, larger icons are outlines."""


def write(
    surface: Surface, out: Drawing, region: Region, styles: Sequence[Fields], box: Fields
) -> None:
    """Fit and set one or more styled texts, one under another, or report why not."""
    texts: list[str] = [style["text"].markup for style in styles]
    marked = [_with_forms(surface, text) for text in texts]
    known = len(out.problems)
    # Lines are clearest. Where they do not fit, a sentence may, or else the shortest one.
    has_lines = any(forms.MARK in text for text in marked)
    for form in ("lines", "sentence", "shortest")[0 if has_lines else 1 :]:
        wanted = marked if form == "lines" else [forms.run_in(text) for text in texts]
        if form == "shortest":
            wanted = [_shortest(surface, text) for text in texts]
            if wanted == texts:
                break
        del out.problems[known:]
        paragraphs = [
            paragraph
            for style, text in zip(styles, wanted, strict=True)
            for paragraph in _paragraphs(surface, out, style, text)
        ]
        if not paragraphs:
            return
        found = fitting.fit(paragraphs, region, box.get("lines") or inf)
        if found.whole or box.get("first_form"):
            break
    if not found.whole:
        out.problems.append(_overflow(surface, styles, paragraphs, found))
    valign = box.get("valign")
    share = SHARES[one_of(valign, ("top", "middle", "bottom"), "a valign") if valign else "middle"]
    if surface.sets_type:
        lines = fitting.settle(paragraphs, region, found, share) if found.whole else found.lines
        for at, line in enumerate(lines):
            if line.paragraph.label and (not at or lines[at - 1].paragraph is not line.paragraph):
                _set_label(surface, out, line, lines)
            _set_line(surface, out, line)


def _with_forms(surface: Surface, text: str) -> str:
    if not surface.forms:
        return text
    return "\n".join(surface.forms.get(line, line) for line in text.split("\n"))


def _shortest(surface: Surface, text: str) -> str:
    """A layout may have joined several sentences, so each is looked for."""
    text = forms.shortest(_with_forms(surface, text))
    for sentence, marked in surface.forms.items():
        if sentence in text:
            text = text.replace(sentence, forms.shortest(marked))
    return text


def _set_label(surface: Surface, out: Drawing, line: Line, lines: Sequence[Line]) -> None:
    """A bullet, or a table's first cell with the rule above its row."""
    paragraph = line.paragraph
    left = line.left - paragraph.hang * line.size
    _set_line(surface, out, line._replace(words=paragraph.label, left=left))
    if paragraph.is_ruled:
        rows = [each for each in lines if each.paragraph.continues]
        right = min(line.right, max(each.left + each.width for each in rows))
        y = line.top - paragraph.space * line.size / 2
        out.marks.append(Shape(geometry.line((left, y), (right, y)), None, paragraph.color, 0.08))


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


def _paragraphs(surface: Surface, out: Drawing, style: Fields, text: str) -> list[Paragraph]:
    if not text:
        return []
    key = _STYLE.of(style)
    if key not in surface.styles:
        if len(surface.styles) > 512:
            surface.styles.clear()
        surface.styles[key] = _styled(surface, style)
    typeface, shape = surface.styles[key]
    measure = partial(_measured, surface, out, typeface, bool(style.get("caps")))
    paragraphs = []
    for line in (text,) if text.isprintable() else _NEW_LINE.split(text):
        rows = forms.rows_of(line) if forms.MARK in line else ()
        if len(rows) > 1:
            paragraphs += _block(rows, Paragraph((), *shape), measure)
        elif words := measure(line):
            paragraphs.append(Paragraph(words, *shape))
    return paragraphs


def _block(
    rows: Sequence[forms.Row], plain: Paragraph, measure: Callable[[str], list[measuring.Word]]
) -> list[Paragraph]:
    """Lines, flush left, each hanging from its bullet or its first cell."""
    labels = [measure(f"**{row.label}**") if row.label else [] for row in rows]
    widths = [sum(w.gap + w.width for w in each) - each[0].gap if each else 0 for each in labels]
    hangs = [
        width and width + _GUTTERS[row.label == forms.BULLET]
        for row, width in zip(rows, forms.label_widths(rows, widths), strict=True)
    ]
    starts = forms.indents(rows, hangs)
    return [
        plain._replace(
            words=measure(row.text),
            align="left",
            space=0.2 if at else plain.space,
            indent=starts[at] + hangs[at],
            label=labels[at],
            hang=hangs[at],
            is_ruled=row.label not in ("", forms.BULLET),
            continues=at > 0,
        )
        for at, row in enumerate(rows)
    ]


def _measured(
    surface: Surface,
    out: Drawing,
    typeface: Callable[..., measuring.Typeface],
    caps: bool,
    line: str,
) -> list[measuring.Word]:
    spans = markup.parse(line)
    if caps:
        spans = [s if s.icon else s._replace(text=s.text.upper()) for s in spans]
    for span in spans:
        if span.icon:
            try:
                surface.icons.find(span.text)
            except PressError as error:
                out.problems.append(
                    Problem(error.code, error.message, error.hint, f"[{span.text}]")
                )
    words = measuring.measure(spans, typeface)
    if missing := "".join(map(_UNPRINTABLE, words)):
        out.problems.append(_unprintable(missing))
    return words


def _styled(surface: Surface, style: Fields) -> tuple[Callable[..., measuring.Typeface], Any]:
    """A style's fonts, by bold and italic, and the rest of its paragraphs' fields."""
    role, bold, italic = style.get("font") or "body", style.get("bold"), style.get("italic")
    typeface = cache(partial(_typeface, surface, str(role), bool(bold), bool(italic)))
    size = max(surface.smallest_type, style.get("size", 9) * POINT)
    return typeface, (
        typeface(False, False),
        size,
        min(size, max(surface.smallest_type, style.get("min_size", 0) * POINT)),
        surface.ink(surface.color(style.get("color"))),
        one_of(style.get("align") or "center", ("left", "center", "right"), "an align"),
        max(0.7, style.get("leading", 1.15)),
        max(0, style.get("space", 0.3)),
    )


def _typeface(surface: Surface, role: str, *styles: bool) -> measuring.Typeface:
    bold, italic, marked_bold, marked_italic = styles
    # Emphasis within italics is upright.
    return surface.theme.typeface(role, bold or marked_bold, italic != marked_italic)


def _set_line(surface: Surface, out: Drawing, line: Line) -> None:
    paragraph, size = line.paragraph, line.size
    color, face = paragraph.color, paragraph.typeface
    x = line.left + (line.right - line.left - line.width) * SHARES[paragraph.align]
    baseline = line.top + size * (paragraph.leading + face.cap_height) / 2
    x -= line.words[0].gap * size
    font, text, start, spacing = None, "", x, 0.0
    for word in line.words:
        gap = word.gap
        x += gap * size
        for part in word.parts:
            if font and part.font is font and abs(gap and gap - font.space - spacing) < 1e-9:
                text += " " + part.text if gap else part.text
            else:
                if font and text:
                    out.marks.append(Run(font, text, start, baseline, size, color, spacing))
                font, text, start = part.font, part.text, x
                if font:
                    spacing = part.space - font.space
                else:
                    _set_icon(surface, out, part.text, x, baseline, line)
            if font and not part.text:  # the space between a number and its icon
                text += " "
            x += part.width * size
            gap = 0
    if font and text:
        out.marks.append(Run(font, text, start, baseline, size, color, spacing))


def _set_icon(surface: Surface, out: Drawing, name: str, x: float, base: float, line: Line) -> None:
    side, color = measuring.ICON_SIZE * line.size, line.paragraph.color
    left = x + (measuring.ICON_ADVANCE * line.size - side) / 2
    top = base - (line.paragraph.typeface.cap_height * line.size + side) / 2
    try:
        # An icon's own colour is made for paper, so light text keeps its own.
        keeps_own = colors.is_dark(color) and surface.icons.find(name).color
    except PressError:
        return
    draw_icon(surface, out, name, left, top, side, None if keeps_own else color)


def _overflow(
    surface: Surface, styles: Sequence[Fields], paragraphs: Sequence[Paragraph], found: fitting.Fit
) -> Problem:
    longest: Wording = max((style["text"] for style in styles), key=lambda text: len(text.markup))
    text = " ".join(markup.plain(longest.markup).split())
    shown = text if len(text) <= 40 else f"{text[:37].rstrip()}…"
    least = min(paragraph.least for paragraph in paragraphs) * surface.scale / POINT
    placed = sum(word.width for line in found.lines for word in line.words)
    spare = 1 - placed / (sum(word.width for p in paragraphs for word in p.words) or 1)
    hint = f"Cut about {max(5, round(spare * 20) * 5)}% of it" if 0 < spare < 0.97 else "Shorten it"
    if not found.lines and len(text) < 200:
        hint = "Shorten it, or put spaces in a long word"
    return Problem(
        "text-overflow",
        f"The text '{shown}' does not fit, even at {round(least, 1):g} pt.",
        f"{hint}, or give it more room with a larger size or another layout.",
        longest.subject,
    )


def _unprintable(characters: str) -> Problem:
    if shaped := [char for char in characters if measuring.needs_shaping(char)]:
        kind = "Right-to-left text" if measuring.is_right_to_left(shaped[0]) else "This script"
        return Problem(
            "unsupported-script",
            f"{kind} cannot be printed: {_name(shaped[0])} would be joined or ordered wrongly.",
            "Set the text in another program, and bring it in as art.",
            shaped[0],
        )
    distinct = list(dict.fromkeys(characters))
    more = f" and {len(distinct) - 5} more" if len(distinct) > 5 else ""
    return Problem(
        "missing-glyph",
        f"No font has {', '.join(map(_name, distinct[:5]))}{more}.",
        "Put a TrueType font that has it in the set's folder, and add "
        "`print: {fonts: {fallback: FILE.ttf}}`; or use an icon, such as [star].",
        distinct[0],
    )


def _name(char: str) -> str:
    shown = f"'{char}' " if unicodedata.category(char)[0] not in "CZ" else ""
    return f"{shown}(U+{ord(char):04X})"
