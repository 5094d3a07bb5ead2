"""Characters as positioned glyphs, by HarfBuzz: kerned, joined and ordered. Lengths are in ems."""

from functools import lru_cache
from typing import Any, NamedTuple

from delvekit.limits import GLYPHS_A_CHARACTER
from delvekit.press.type.fonts import Font
from delvekit.regexes import regex

SOFT_HYPHEN = "\xad"
UNSEEN = regex(
    "[\xad\u034f\u061c\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069"
    "\ufe00-\ufe0f\ufeff\U000e0020-\U000e007f\U000e0100-\U000e01ef]"
)
"""Joiners, selectors and marks of direction, which guide the shaping and draw nothing."""
_JOINED = regex("[\u0600-\u0dff\u1800-\u18af\ufb50-\ufdff\ufe70-\ufefc]")
_NO_LIGATURES = dict.fromkeys(("liga", "clig"), False)
_UNSHAPED = dict.fromkeys(("kern", "calt", "ccmp", "locl", "rlig", "rvrn", "dist"), False)


class Letter(NamedTuple):
    """A glyph, and the text that it stands for: none if it follows another of the same text."""

    glyph: int
    text: str
    advance: float
    x: float = 0
    y: float = 0
    """Upward."""


Letters = tuple[Letter, ...]
"""From left to right."""


class Shaper:
    """One font in one language. `spacing` follows each letter; `is_bare` turns the extras off."""

    def __init__(
        self, font: Font, language: str = "en", spacing: float = 0, is_bare: bool = False
    ) -> None:
        import uharfbuzz

        self.font, self._language, self._spacing = font, language, spacing
        self._hb: Any = uharfbuzz
        self._features = {"lnum": True}  # game numbers stand as tall as capitals
        if spacing or is_bare:
            self._features |= _NO_LIGATURES
        self._bare = self._features | _UNSHAPED if is_bare else self._features
        self._is_direct = type(font) is not Font or font.file.is_symbol
        self.letters = lru_cache(maxsize=20_000)(self._letters)
        self.gap = lru_cache(maxsize=256)(self._gap)

    def width(self, text: str, is_rtl: bool = False) -> float | None:
        """None if the font makes more glyphs of it than any writing needs."""
        if self._spacing or self._is_direct or not text.isascii():
            letters = self.letters(text, is_rtl)
            is_lost = not letters and bool(UNSEEN.sub("", text))
            return None if is_lost else sum([letter.advance for letter in letters])
        shaped = self._shaped(text, is_rtl)  # the check needs no more than this
        if shaped is None:
            return None
        return float(sum([place.x_advance for place in shaped.glyph_positions]) / self.font.em)

    def _gap(self, width: float) -> Letters:
        return (Letter(self.font.glyph(" "), " ", width),)

    def _shaped(self, text: str, is_rtl: bool) -> Any:
        hb = self._hb
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction, buffer.language = "rtl" if is_rtl else "ltr", self._language
        buffer.guess_segment_properties()
        features = self._bare
        if not text.isascii():
            buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
            buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
            if is_rtl or buffer.script not in (None, "Latn", "Grek", "Cyrl", "Hani", "Hang"):
                features = {"lnum": True} if _JOINED.search(text) else self._features
        try:
            hb.shape(self.font.shapes, buffer, features)
        except (MemoryError, RuntimeError):  # HarfBuzz gave up, at its own limit
            return None
        return buffer if len(buffer) <= GLYPHS_A_CHARACTER.most * len(text) else None

    def _letters(self, text: str, is_rtl: bool = False) -> Letters:
        font, text = self.font, text.replace(SOFT_HYPHEN, "")
        if self._is_direct:
            glyphs = [(font.glyph(char), char) for char in UNSEEN.sub("", text)]
            found = [Letter(g, char, font.advance(g) + self._spacing) for g, char in glyphs]
            return tuple(found[::-1] if is_rtl else found)
        shaped = self._shaped(text, is_rtl) if text else None
        if not shaped:
            return ()
        infos, em = shaped.glyph_infos, font.em
        starts = sorted({info.cluster for info in infos})
        texts = {a: text[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)}
        found = [
            Letter(
                info.codepoint,
                texts.pop(info.cluster, ""),
                place.x_advance / em,
                place.x_offset / em,
                place.y_offset / em,
            )
            for info, place in zip(infos, shaped.glyph_positions, strict=True)
        ]
        if self._spacing and (text.isascii() or not _JOINED.search(text)):
            return _spaced(found, self._spacing, is_rtl)
        return tuple(found)


def _spaced(letters: list[Letter], spacing: float, is_rtl: bool) -> Letters:
    """An accent is placed from the pen's place beside its letter, and must not be left behind."""
    return tuple(
        letter._replace(advance=letter.advance + spacing)
        if letter.advance
        else letter._replace(x=letter.x - spacing * (not is_rtl))
        for letter in letters
    )
