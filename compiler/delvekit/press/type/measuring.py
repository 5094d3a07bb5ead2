"""Text as measured words: which font draws each character, and where a line may break."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from math import ceil
from string import ascii_letters, digits
from typing import NamedTuple

from delvekit.pack.markup import Span
from delvekit.press.type import breaking, signs
from delvekit.press.type.fonts import Font
from delvekit.press.type.shaping import SOFT_HYPHEN, UNSEEN, Shaper
from delvekit.regexes import regex

ICON_SIZE = 0.92
ICON_ADVANCE = 1.04
"""In ems, as every width here is."""

_SPACES = regex("[ \t\r\u2000-\u2006\u2008-\u200a]+")
_TIDY = {0xA0: " ", 0x2007: " ", 0x202F: " ", 0x2011: "-"}
_COUNTED = regex(r" (?<=\d )(?=[^\W\d])")
_PLAIN = f"{ascii_letters}{digits}.,:;!?()+-/%&"
_KERNING = 0.08
"""More than shaping adds to a letter, over a line. Bare type, the last resort, adds nothing."""
_STEPS_AN_EM = 128
_AS_EMOJI = "\ufe0f"


class Part(NamedTuple):
    """Characters of one font, or one space; with no shaper, the name of an icon."""

    shaper: Shaper | None
    text: str
    width: float
    level: int = 0
    """Its depth in changes of direction: an odd one runs from right to left."""


class Word(NamedTuple):
    """What a line may not break within. `gap` precedes it, unless it starts a line."""

    width: float
    gap: float
    parts: tuple[Part, ...]
    odd: str = ""
    """Those of its characters that no font draws, or that a made-up style or a stand-in does."""
    level: int = 0
    """That of its gap."""


class Typeface:
    """A chain of fonts: each character comes from the first that draws it.

    Bare type has no kerning or ligatures, and may break after a number: see docs/type.md.
    """

    def __init__(
        self, fonts: Sequence[Font], language: str = "en", spacing: float = 0, is_bare: bool = False
    ) -> None:
        self.chain, self.language, self.spacing, self.is_bare = fonts, language, spacing, is_bare
        self.cap_height = fonts[0].cap_height
        # Some fonts' spaces are so thin that small words run together.
        self.space = max(0.22, fonts[0].space) + 2 * spacing
        self._shapers: dict[Font, Shaper] = {}
        self.first = self._shaper(fonts[0])
        self.lines: dict[object, list[Word]] = {}
        """Whole paragraphs that were measured without fault, for whoever measured them."""
        self._usual: set[str] = set()
        self._widest = b""
        self.words = lru_cache(maxsize=50_000)(self._words)

    def at_most(self, text: str) -> float | None:
        """A width that a line of plain ASCII cannot pass, found without shaping it."""
        if not text.isascii():
            return None
        self._widest = self._widest or self._widths()
        widths = text.encode().translate(self._widest)
        return None if 0 in widths else sum(widths) / _STEPS_AN_EM

    def ems(self, text: str) -> int | None:
        """The same in whole ems, so that many texts come out alike."""
        return ceil(self.at_most(text) or 0) or None

    def ems_in_caps(self, text: str) -> int | None:
        return self.ems(text.upper())

    def _widths(self) -> bytes:
        """A byte for each character, by its code. 0 is for one that must be shaped."""
        font, widths = self.chain[0], {}
        if font.file.is_packaged and not (font.instance.thickened or font.instance.slanted):
            widths = {c: (self.first.width(c) or 0) + _KERNING for c in _PLAIN if font.draws(c)}
            widths[" "] = self.space
        steps = [ceil(widths.get(chr(code), 0) * _STEPS_AN_EM) for code in range(256)]
        return bytes([each if 0 < each < 256 else 0 for each in steps])

    def font_for(self, cluster: str) -> Font | None:
        """The first font that draws all of a letter and its marks."""
        seen = UNSEEN.sub("", cluster)
        if seen[:1] < " ":
            return None
        fonts = self.chain
        if seen in signs.SIGNS:  # in the text's colour, unless it is typed as an emoji
            fonts = sorted([*fonts, signs.font()], key=lambda font: font.file.is_color)
        if _AS_EMOJI in cluster and not self.is_bare:
            fonts = sorted(fonts, key=lambda font: not font.file.is_color)
        return next((font for font in fonts if all(map(font.draws, seen))), None)

    def stands_in(self, font: Font, text: str) -> str:
        """The keys that a dingbat font lacks, which this other font prints as plain letters."""
        if font.file.is_symbol or not self.chain[0].file.is_symbol:
            return ""
        return "".join(char for char in text if " " < char <= "\xff")

    def _shaper(self, font: Font) -> Shaper:
        if font not in self._shapers:
            self._shapers[font] = Shaper(font, self.language, self.spacing, self.is_bare)
        return self._shapers[font]

    def _words(self, token: str) -> list[Word]:
        """The words of a stretch of text that holds no spaces."""
        if token.isascii() and token.isalnum():
            return [self._measure(token, self.space)]
        pieces = breaking.pieces(token, self.language, self.is_bare)
        return [self._measure(piece, 0 if at else self.space) for at, piece in enumerate(pieces)]

    def _measure(self, text: str, gap: float) -> Word:
        if self._usual.issuperset(text) and (width := self.first.width(text)) is not None:
            return Word(width, gap, (Part(self.first, text, width),))
        parts: list[Part] = []
        odd = ""
        for font, stretch in self._stretches(unicodedata.normalize("NFC", text).translate(_TIDY)):
            if stretch == " ":
                parts.append(Part(parts[-1].shaper if parts else self.first, " ", self.space))
                continue
            width = self._shaper(font).width(stretch) if font else None
            if font is None or width is None or font.instance.thickened or font.instance.slanted:
                odd += UNSEEN.sub("", stretch)
            elif font is self.chain[0] and stretch.isascii():
                self._usual.update(stretch)
            elif self.stands_in(font, stretch):
                odd += stretch
            if font and width is not None:
                parts.append(Part(self._shaper(font), stretch, width))
        return Word(sum([part.width for part in parts]), gap, tuple(parts), odd)

    def _stretches(self, text: str) -> list[tuple[Font | None, str]]:
        """Runs of one font and one script, and spaces."""
        found: list[tuple[Font | None, str]] = []
        script = 0
        for cluster in _clusters(text):
            whole = self.font_for(cluster)
            for each in [cluster] if whole else cluster:
                font = whole or self.font_for(each)
                if UNSEEN.fullmatch(each):
                    font = found[-1][0] if found else self.chain[0]
                own = _script(each[0]) or script
                is_apart = not found or " " in (each, found[-1][1]) or own != (script or own)
                if is_apart or found[-1][0] is not font:
                    found.append((font, each))
                else:
                    found[-1] = (font, found[-1][1] + each)
                script = own
        return found


def _clusters(text: str) -> Iterator[str]:
    start = 0
    for at, char in enumerate(text):
        follows = char >= "\xad" and (unicodedata.category(char)[0] == "M" or UNSEEN.match(char))
        if at and (not follows or text[at - 1] == " "):
            yield text[start:at]
            start = at
    yield text[start:]


def _script(char: str) -> int:
    """Tells apart the scripts that are shaped by rules of their own; 0 is for what is no letter."""
    if not char.isalpha():
        return 0
    return ord(char) >> 7 if "\u0900" <= char < "\u1000" else 1 + ("\u0590" <= char < "\u1e00")


def measure(spans: Sequence[Span], typeface: Callable[[bool, bool], Typeface]) -> list[Word]:
    """A paragraph's words. `typeface` gives the fonts for bold and italic."""
    words: list[Word] = []
    spaced = True
    for text, bold, italic, is_icon in spans:
        face = typeface(bold, italic)
        if is_icon:
            _add_icon(words, text, face, spaced)
            spaced = False
            continue
        if not text.isprintable():  # otherwise its only space is the ordinary one
            text = _SPACES.sub(" ", text)
        # A number stays with what it counts, unless those two are all that there is to break.
        if not face.is_bare and (len(spans) > 1 or text.count(" ") > 1):
            text = _COUNTED.sub("\xa0", text)
            if words and _last_letter(words).isdigit() and (" " * spaced + text)[:2][1:].isalpha():
                text, spaced = (
                    "\xa0" + text.lstrip(" ") if spaced or text[0] == " " else text,
                    False,
                )
        tokens = text.split(" ")
        if words and not spaced and (found := face.words(tokens[0])):
            if breaking.is_between(_last_letter(words), tokens[0][0]):
                words.append(found[0]._replace(gap=0))
            else:
                _join(words, found[0])
            words += found[1:]
            tokens[0] = ""
        words += chain.from_iterable(map(face.words, tokens))
        spaced = text[-1:] == " "
    return words


def _last_letter(words: list[Word]) -> str:
    last = words[-1].parts[-1] if words[-1].parts else None
    return last.text[-1] if last and last.shaper else "x"


def _add_icon(words: list[Word], name: str, face: Typeface, spaced: bool) -> None:
    part = Part(None, name, ICON_ADVANCE)
    icon = Word(ICON_ADVANCE, face.space, (part,))
    last = words[-1].parts[-1] if words and words[-1].parts else None
    if last and last.shaper and last.text[-1].isdigit():  # a number stays with its icon
        gap = (Part(last.shaper, " ", face.space),) * spaced
        _join(words, Word(ICON_ADVANCE + face.space * spaced, 0, (*gap, part)))
    elif spaced or not last:
        words.append(icon)
    elif last.shaper and not breaking.is_between(last.text[-1], "x"):
        _join(words, icon)
    else:
        words.append(icon._replace(gap=0))


def _join(words: list[Word], word: Word) -> None:
    last = words[-1]
    words[-1] = Word(
        last.width + word.width, last.gap, last.parts + word.parts, last.odd + word.odd
    )


def reshaped(part: Part, text: str, level: int) -> Part:
    assert part.shaper
    return Part(part.shaper, text, part.shaper.width(text, level % 2 == 1) or 0, level)


def cut(word: Word, room: float, typeface: Typeface) -> tuple[Word, Word] | None:
    """The most of a word that fits the room with a hyphen, and the rest."""
    best = None
    for index, part in enumerate(word.parts):
        at = part.text.find(SOFT_HYPHEN) if part.shaper else -1
        while part.shaper and at >= 0:
            before, after = part.text[:at], part.text[at + 1 :]
            if part.shaper.font.draws("-"):
                ends = [reshaped(part, before + "-", part.level)]
            else:
                hyphen = typeface.words("-")[0].parts
                ends = [reshaped(part, before, part.level), *hyphen]
            head = (*word.parts[:index], *ends)
            width: float = sum([each.width for each in head])
            if width > room:
                return best and _parted(word, *best)
            if (index or before) and (after or word.parts[index + 1 :]):
                best = (word._replace(width=width, parts=head), index, after)
            at = part.text.find(SOFT_HYPHEN, at + 1)
    return best and _parted(word, *best)


def _parted(word: Word, head: Word, index: int, rest: str) -> tuple[Word, Word]:
    part = word.parts[index]
    tail = (*([reshaped(part, rest, part.level)] if rest else []), *word.parts[index + 1 :])
    return head, word._replace(width=sum([each.width for each in tail]), gap=0, parts=tail)
