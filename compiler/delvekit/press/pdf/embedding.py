"""Fonts inside a PDF: their subsets, and the codes that spell a text in them."""

from functools import cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from delvekit.press.type.fonts import Font, bundled_font

_ESCAPES = {
    code: f"\\{code:03o}" for code in range(256) if not 32 <= code < 127 or chr(code) in "\\()"
}


class Speller:
    """One font in one document. Most text lies in its first subset, whose codes are kept."""

    def __init__(self, font: Font, doc: Any) -> None:
        self._font, self._doc = _embedded(font), doc
        self._first = ""
        self._known: set[str] = set()
        self._codes: dict[int, str] = {}

    def show(self, text: str, size: float) -> str:
        if text and self._known.issuperset(text):
            return f"{self._first} {size:g} Tf ({text.translate(self._codes)}) Tj"
        parts = self._split(text)
        for char in sorted(set(text) - self._known):
            for subset, name, code in self._split(char):
                if subset == 0:
                    self._first, self._codes[ord(char)] = name, code
                    self._known.add(char)
        return " ".join(f"{name} {size:g} Tf ({codes}) Tj" for _, name, codes in parts)

    def _split(self, text: str) -> list[tuple[int, str, str]]:
        return [
            (
                subset,
                self._font.getSubsetInternalName(subset, self._doc),
                codes.decode("latin-1").translate(_ESCAPES),
            )
            for subset, codes in self._font.splitString(text, self._doc)
        ]


class _Embedded(TTFont):
    """reportlab's font, with lining digits, and searchable beyond U+FFFF."""

    def __init__(self, font: Font) -> None:
        super().__init__(f"delvekit-{font.key}", str(font.path))
        face: Any = self.face
        for code, glyph in font.digits.items():
            face.charToGlyph[code] = glyph
            face.charWidths[code] = font.widths[chr(code)] * 1000
        # reportlab files a font's parts under these, and two fonts may claim one name.
        face.filename = font.key
        if "/" not in font.key:
            face.name += b"-" + font.key[:8].encode()

    def addObjects(self, doc: Any) -> None:
        wide = [code for subset in self.state[doc].subsets for code in subset if code > 0xFFFF]
        super().addObjects(doc)
        for name, stream in doc.idToObject.items() if wide else ():
            for code in wide if name.startswith("toUnicodeCMap:") else ():
                pair = chr(code).encode("utf-16-be").hex().upper()
                stream.content = stream.content.replace(f"<{code:04X}>", f"<{pair}>")


@cache
def _embedded(font: Font) -> Any:
    return _Embedded(font)


@cache
def first_font() -> str:
    """reportlab names its first font on every page, and its own default is not embedded."""
    font = _embedded(bundled_font("fontpkg_alegreya_sans/files/AlegreyaSans-Medium.ttf"))
    pdfmetrics.registerFont(font)
    return str(font.fontName)
