"""Text as measured words: which font draws each character, and where a line may break."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from delvekit.pack.markup import Span
from delvekit.press.type.fonts import Font

ICON_SIZE = 0.92
ICON_ADVANCE = 1.04
"""In ems, as every width here is."""

_IDEOGRAPH = "\u2e80-\u30ff\u3190-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_NEVER_FIRST = (
    "、。，．・：；？！）］｝〕〉》」』】ーぁぃぅぇぉっゃゅょァィゥェォッャュョ々…”’,.:;?!)"
)
_NEVER_LAST = "（［｛〔〈《「『【“‘("
_BREAK = re.compile(
    rf"(?<=[^\W\d][-/])(?=[^\W\d])|(?<=\w—)(?=\w)|\u200b"
    rf"|(?:(?<=[{_IDEOGRAPH}])|(?=[{_IDEOGRAPH}]))(?<![{_NEVER_LAST}])(?![{_NEVER_FIRST}])"
)
_SPACES = re.compile("[ \t\r\u2000-\u2006\u2008-\u200a]+")
# Soft hyphens, joiners and variation selectors draw nothing; no-break spaces draw a space.
_TIDY = dict.fromkeys([0xAD, 0x200D, 0x200E, 0x2060, 0xFE0E, 0xFE0F, 0xFEFF], "") | {
    0xA0: " ",
    0x2007: " ",
    0x202F: " ",
    0x2011: "-",
}
# Indic and South-East Asian scripts, Mongolian: their letters change shape and order.
_SHAPED = re.compile("[\u0900-\u109f\u1780-\u18af\u1a00-\u1c4f\ua800-\uaaff]")


class Part(NamedTuple):
    """Characters of one font; with no font, the name of an icon."""

    font: Font | None
    text: str
    width: float
    space: float = 0


class Word(NamedTuple):
    """What a line may not break within. `gap` precedes it, unless it starts a line."""

    width: float
    gap: float
    parts: tuple[Part, ...]
    unprintable: str = ""


class Typeface:
    """A chain of fonts: each character comes from the first that has it."""

    def __init__(self, fonts: Sequence[Font]) -> None:
        self.chain = fonts
        self.cap_height = fonts[0].cap_height
        # Some fonts' spaces are so thin that small words run together.
        self.space = max(0.22, fonts[0].space)
        self.words = lru_cache(maxsize=50_000)(self._words)

    def _words(self, token: str) -> list[Word]:
        """The words of a stretch of text that holds no spaces."""
        if token.isascii() and token.isalnum():
            return [self._measure(token, self.space)]
        pieces = [piece for piece in _BREAK.split(token) if piece]
        return [self._measure(piece, 0 if at else self.space) for at, piece in enumerate(pieces)]

    def _measure(self, text: str, gap: float) -> Word:
        first = self.chain[0]
        if text.isascii() and text.isprintable() and first.widths.keys() >= set(text):
            width = sum(map(first.widths.__getitem__, text))
            return Word(width, gap, (Part(first, text, width, self.space),))
        parts: list[Part] = []
        unprintable = ""
        for char in unicodedata.normalize("NFC", text).translate(_TIDY):
            font = next((font for font in self.chain if char in font.widths), None)
            if font is None or char < " " or needs_shaping(char):
                unprintable += char
                continue
            width = self.space if char == " " else font.widths[char]
            if parts and parts[-1].font is font:
                parts[-1] = Part(font, parts[-1].text + char, parts[-1].width + width, self.space)
            else:
                parts.append(Part(font, char, width, self.space))
        return Word(sum(part.width for part in parts), gap, tuple(parts), unprintable)


def is_right_to_left(char: str) -> bool:
    return unicodedata.bidirectional(char) in ("R", "AL", "AN", "RLE", "RLO", "RLI")


def needs_shaping(char: str) -> bool:
    return char >= "\u0590" and (is_right_to_left(char) or bool(_SHAPED.match(char)))


def measure(spans: Iterable[Span], typeface: Callable[[bool, bool], Typeface]) -> list[Word]:
    """A paragraph's words. `typeface` gives the fonts for bold and italic."""
    words: list[Word] = []
    spaced = True
    for span in spans:
        face = typeface(span.bold, span.italic)
        if span.icon:
            icon = Word(ICON_ADVANCE, face.space, (Part(None, span.text, ICON_ADVANCE),))
            last = words[-1].parts[-1] if words and words[-1].parts else None
            if last and last.font and last.text[-1].isdigit():
                _join(words, icon, face.space if spaced else 0)  # a number stays with its icon
            elif spaced or not last:
                words.append(icon)
            elif last.font and not _breaks(last.text[-1], "x"):
                _join(words, icon, 0)
            else:
                words.append(icon._replace(gap=0))
            spaced = False
            continue
        plain = span.text.isprintable()  # then its only space is the ordinary one
        first, *rest = span.text.split(" ") if plain else _SPACES.split(span.text)
        found = face.words(first)
        if found and words and not spaced:
            last = words[-1].parts[-1] if words[-1].parts else None
            if _breaks(last.text[-1] if last and last.font else "x", first[0]):
                words.append(found[0]._replace(gap=0))
            else:
                _join(words, found[0], 0)
            found = found[1:]
        words += found
        words += chain.from_iterable(map(face.words, rest))
        spaced = bool(rest) and not rest[-1]
    return words


def _breaks(before: str, after: str) -> bool:
    return bool(_BREAK.match(before + after, 1))


def _join(words: list[Word], word: Word, gap: float) -> None:
    last = words[-1]
    between = (last.parts[-1]._replace(text="", width=gap),) if gap else ()
    words[-1] = Word(
        last.width + gap + word.width,
        last.gap,
        last.parts + between + word.parts,
        last.unprintable + word.unprintable,
    )
