"""A text element's styled markup as measured paragraphs, with what cannot be printed reported."""

import unicodedata
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cache
from operator import attrgetter
from typing import Any, NamedTuple

from delvekit.pack import forms, markup
from delvekit.press.faces.surface import Drawing, Surface
from delvekit.press.layout.fields import PARAGRAPH
from delvekit.press.layout.fingerprints import Fingerprint
from delvekit.press.layout.likeness import LONGEST, Ruler
from delvekit.press.marks import Problem
from delvekit.press.type import breaking, directions, lists, measuring, quotes
from delvekit.press.type.fitting import Finish, Paragraph
from delvekit.press.type.measuring import Typeface, Word
from delvekit.press.type.shaping import SOFT_HYPHEN
from delvekit.press.units import POINT, PressError, one_of
from delvekit.regexes import regex

Fields = dict[str, Any]
Sketch = tuple[Hashable, str | int]
"""For the check: a style and a text, or for a short plain one more ems than it can take."""

USUAL, HYPHENATED, BARE = "usual", "hyphenated", "bare"
"""The ways to set a text, each tried when the one before is too large."""

_NEW_LINE = regex("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_STYLE = Fingerprint((name,) for name in PARAGRAPH if name != "text")
_ODD = attrgetter("odd")
_MOST_KEPT = 500
_GUTTERS = {True: 0.7, False: 0.4}
"""In ems, after a cell of a table's row and after a bullet."""
_FONTS_BY_SCRIPT = {"Hebrew": "Heebo", "Bengali": "Hind Siliguri"} | {
    script: f"Noto Sans {script}"
    for script in ("Arabic", "Devanagari", "Khmer", "Tamil", "Telugu", "Thai")
}


class Style(NamedTuple):
    """`shape` holds the fields of its paragraphs, after their words."""

    typeface: Callable[[bool, bool], Typeface]
    shape: tuple[Any, ...]
    caps: bool
    curls: bool
    hyphenates: bool
    is_bare: bool


def of(surface: Surface, out: Drawing, fields: Fields, text: str, way: str) -> list[Paragraph]:
    if not text:
        return []
    style = _known_style(surface, fields, way, _STYLE.of(fields))
    if text.isprintable():
        return _paragraph(surface, out, style, text)
    lines = _NEW_LINE.split(text)
    found = []
    for each in lines if style.is_bare or len(lines) < 2 else lists.gathered(lines):
        if not isinstance(each, str):
            found += _block(surface, out, style, each)
        elif forms.MARK in each and len(rows := lists.generated(each)) > 1:
            found += _block(surface, out, style._replace(curls=not style.is_bare), rows)
        else:
            found += _paragraph(surface, out, style, each)
    return found


def sketch(surface: Surface, fields: Fields, text: str, room: float) -> tuple[Sketch, Ruler | None]:
    """With the ruler that measured the text, if one could, and found it no wider than the room."""
    look = _STYLE.of(fields)
    if len(text) <= LONGEST:
        style = _known_style(surface, fields, USUAL, look)
        typeface, _, least = style.shape[:3]
        ruler = typeface.ems_in_caps if style.caps else typeface.ems
        if (width := ruler(text)) and width * least <= room:
            return (look, width), ruler
    return (look, text), None


def roughly(surface: Surface, out: Drawing, fields: Fields, sketched: Sketch) -> list[Paragraph]:
    look, text = sketched
    if isinstance(text, str):
        return of(surface, out, fields, text, USUAL)
    return [Paragraph((Word(text, 0, ()),), *_known_style(surface, fields, USUAL, look).shape)]


def _known_style(surface: Surface, fields: Fields, way: str, look: Hashable) -> Style:
    key = (way, look)
    style: Style | None = surface.styles.get(key)
    if style is None:
        if len(surface.styles) > 512:
            surface.styles.clear()
        style = surface.styles[key] = _style(surface, fields, way)
    return style


def _style(surface: Surface, fields: Fields, way: str) -> Style:
    role, theme = str(fields.get("font") or "body"), surface.theme
    is_bold, is_italic = bool(fields.get("bold")), bool(fields.get("italic"))
    weight, spacing = fields.get("weight", 0), fields.get("spacing", 0)
    if "weight" in fields and not 1 <= weight <= 1000:
        raise PressError(f"A weight is from 1 to 1000, not {weight:g}.", "Regular type is 400.")
    if not -0.1 <= spacing <= 2:
        raise PressError(f"Spacing is from -0.1 to 2 ems, not {spacing:g}.", "Try 0.1.")

    @cache
    def typeface(bold: bool, italic: bool) -> Typeface:
        # Emphasis within italics is upright.
        return theme.typeface(
            role, is_bold or bold, is_italic != italic, weight, spacing, way == BARE
        )

    size = max(surface.smallest_type, fields.get("size", 9) * POINT)
    aligns = ("left", "center", "right", "justify")
    align = one_of(fields.get("align") or "center", aligns, "an align")
    shape = (
        typeface(False, False),
        size,
        min(size, max(surface.smallest_type, fields.get("min_size", 0) * POINT)),
        _finish(surface, fields, align == "justify"),
        "left" if align == "justify" else align,
        max(0.7, fields.get("leading", 1.15)),
        max(0, fields.get("space", 0.3)),
    )
    marks = one_of(fields.get("quotes") or theme.quotes, ("straight", "curly"), "a kind of quotes")
    needs_hyphens = way == HYPHENATED or (align == "justify" and way == USUAL)
    hyphenates = needs_hyphens and bool(fields.get("hyphens", role not in ("title", "display")))
    return Style(
        typeface, shape, bool(fields.get("caps")), marks == "curly", hyphenates, way == BARE
    )


def _finish(surface: Surface, fields: Fields, is_justified: bool) -> Finish:
    outline, shadow = (surface.color(fields.get(key)) for key in ("outline", "shadow"))
    if fields.get("outline_width", 0) < 0:
        raise PressError("An outline's width cannot be less than 0.")
    return Finish(
        surface.ink(surface.color(fields.get("color"))),
        is_justified,
        bool(fields.get("underline")),
        None if surface.low_ink else outline,
        fields.get("outline_width"),
        None if surface.low_ink else shadow,
        fields.get("shadow_offset"),
    )


def _paragraph(surface: Surface, out: Drawing, style: Style, line: str) -> list[Paragraph]:
    # Many pieces share a sentence, and one text may be tried in several sizes of room.
    known, key = style.shape[0].lines, (line, style.caps, style.curls, style.hyphenates)
    if (words := known.get(key)) is None:
        problems = len(out.problems)
        words = _measured(surface, out, style, line)
        if len(known) > _MOST_KEPT:
            known.clear()
        if len(out.problems) == problems:
            known[key] = words
    if not words:
        return []
    paragraph = Paragraph(words, *style.shape)
    if directions.has_right_to_left(line):
        words, is_rtl = directions.directed(words, surface.theme.language)
        paragraph = paragraph._replace(words=words, is_rtl=is_rtl)
    may_cut = style.hyphenates or SOFT_HYPHEN in line
    return [paragraph._replace(may_cut=True) if may_cut else paragraph]


def _block(
    surface: Surface, out: Drawing, style: Style, rows: Sequence[lists.Row]
) -> list[Paragraph]:
    """Lines, flush left, each hanging from its bullet or its first cells."""
    blank = Paragraph([Word(0, 0, ())], *style.shape)

    def measured(text: str) -> Paragraph:
        return next(iter(_paragraph(surface, out, style, text)), blank)

    cells = [[measured(cell).words for cell in row.cells] for row in rows]
    outline = [forms.Row(row.depth, "-" * bool(row.cells), "") for row in rows]
    labels: list[list[Word]] = [[] for _ in rows]
    hangs = [0.0] * len(rows)
    for column in range(max(map(len, cells))):
        own = [each[column] if column < len(each) else blank.words for each in cells]
        widest = forms.label_widths(outline, [*map(_width, own)])
        for at, row in enumerate(rows):
            if column < len(row.cells):
                gap = hangs[at] - _width(labels[at]) if column else 0
                labels[at] += [own[at][0]._replace(gap=gap), *own[at][1:]]
                hangs[at] += widest[at] + _GUTTERS[row.is_ruled]
    starts = forms.indents(outline, hangs)
    texts = [measured(row.text) for row in rows]
    is_rtl = any(text.is_rtl for text in texts)
    return [
        text._replace(
            align="left",
            space=0.2 if at else text.space,
            indent=starts[at] + hangs[at],
            label=labels[at],
            hang=hangs[at],
            is_ruled=rows[at].is_ruled,
            continues=at > 0,
            is_centred_table=rows[0].is_ruled and text.align == "center",
            is_rtl=is_rtl,
        )
        for at, text in enumerate(texts)
    ]


def _width(words: Sequence[Word]) -> float:
    whole: float = sum([word.gap + word.width for word in words])
    return whole - words[0].gap if words else 0


def _measured(surface: Surface, out: Drawing, style: Style, line: str) -> list[Word]:
    language = surface.theme.language
    if ("'" in line or '"' in line) and not style.is_bare:
        if style.curls:
            line = quotes.curled(line, language)
        elif surface.theme.generated:
            line = surface.theme.generated.curled(line, language)
    spans = markup.parse(line)
    if style.hyphenates:
        spans = [
            s if s.icon else s._replace(text=breaking.hyphenated(s.text, language)) for s in spans
        ]
    if style.caps:
        spans = [s if s.icon else markup.Span(s.text.upper(), s.bold, s.italic) for s in spans]
    for span in spans if "[" in line else ():
        if span.icon:
            try:
                surface.icons.find(span.text)
            except PressError as error:
                out.problems.append(
                    Problem(error.code, error.message, error.hint, f"[{span.text}]")
                )
    words = measuring.measure(spans, style.typeface)
    if any(map(_ODD, words)):
        out.problems += _oddities(surface, style, words)
    return words


def _oddities(surface: Surface, style: Style, words: Sequence[Word]) -> Iterator[Problem]:
    drawn = [(part.shaper.font, part.text) for w in words for part in w.parts if part.shaper]
    for font in dict.fromkeys(font for font, text in drawn if text != " "):
        made = ["bold"] * font.instance.thickened + ["italic"] * font.instance.slanted
        if made and (role := surface.theme.role_of(font)):
            message = f"This font has no {' '.join(made)} face, so one is made from another."
            hint = f"If you have the real one, name its file as `{'_'.join(made)}`."
            yield Problem("made-up-style", message, hint, role, "note")
    if plain := [*dict.fromkeys("".join(style.shape[0].stands_in(*each) for each in drawn))]:
        message = f"The dingbat font has no picture for {_names(plain)}, so it prints as typed."
        hint = "Look up the key in the font's chart, or use an icon, such as [star]."
        yield Problem("blank-glyph", message, hint, plain[0], "warning")
    known = set("".join(text for _, text in drawn))
    lost = [char for char in dict.fromkeys("".join(map(_ODD, words))) if char not in known]
    fonts = [
        font for b in (False, True) for i in (False, True) for font in style.typeface(b, i).chain
    ]
    blank = [char for char in lost if char >= " " and any(font.glyph(char) for font in fonts)]
    if blank:
        hint = "Use another font for it, or an icon, such as [star]."
        message = f"The font that has {_names(blank)} cannot draw it, so it is left out."
        yield Problem("blank-glyph", message, hint, blank[0], "warning")
    if missing := [char for char in lost if char not in blank]:
        script = unicodedata.name(missing[0], "").partition(" ")[0].title()
        is_shaped = script in _FONTS_BY_SCRIPT or directions.has_right_to_left(missing[0])
        code = "unsupported-script" if is_shaped else "missing-glyph"
        yield Problem(code, f"No font has {_names(missing)}.", _cure(script), missing[0])


def _cure(script: str) -> str:
    if family := _FONTS_BY_SCRIPT.get(script):
        package = f"fontpkg-{family.lower().replace(' ', '-')}"
        return f"Run `pip install {package}`, and add `print: {{fonts: {{fallback: {family}}}}}`."
    return (
        "Put a font that has it in the set's folder, and add "
        "`print: {fonts: {fallback: FILE.ttf}}`; or use an icon, such as [star]."
    )


def _names(characters: Sequence[str]) -> str:
    more = f" and {len(characters) - 5} more" if len(characters) > 5 else ""
    return ", ".join(map(_name, characters[:5])) + more


def _name(char: str) -> str:
    shown = f"'{char}' " if unicodedata.category(char)[0] not in "CZ" else ""
    return f"{shown}(U+{ord(char):04X})"
