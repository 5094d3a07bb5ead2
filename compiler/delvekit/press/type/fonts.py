"""Font files, measured. A font draws game numbers with its lining digits where it has them."""

import logging
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from fontTools.ttLib import TTFont

from delvekit.press.units import PressError

# It logs harmless oddities of the files that it reads to the terminal.
logging.getLogger("fontTools").setLevel(logging.ERROR)
_RESTRICTED, _NO_SUBSETS, _BITMAPS_ONLY = 0x2, 0x100, 0x200


def package_file(package: str, name: str) -> Path:
    """A file of an installed package, found without running the package's code."""
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"delvekit needs the package {package}", name=package)
    return Path(spec.submodule_search_locations[0]) / name


class Font:
    """One TrueType file. Lengths are in ems. Fonts with one `key` are the same font."""

    def __init__(self, path: Path, key: str) -> None:
        self.path, self.key = path, key
        with TTFont(path, lazy=True, fontNumber=0) as file:
            if "glyf" not in file:
                raise PressError(
                    "This font has PostScript or bitmap outlines, which cannot be embedded.",
                    "Use its TrueType (.ttf) edition.",
                )
            rights = getattr(file.get("OS/2"), "fsType", 0)
            if rights & 0xF == _RESTRICTED or rights & (_NO_SUBSETS | _BITMAPS_ONLY):
                hint = "Use a font that allows it, as open fonts do."
                raise PressError("This font's licence flags forbid embedding it in a PDF.", hint)
            em, advances = file["head"].unitsPerEm, file["hmtx"].metrics
            glyphs = {chr(code): name for code, name in file.getBestCmap().items()}
            lining = _lining_digits(file, glyphs)
            glyphs |= lining
            self.digits = {ord(digit): file.getGlyphID(name) for digit, name in lining.items()}
            self.widths: dict[str, float] = {
                char: advances[name][0] / em
                for char, name in glyphs.items()
                if name != file.getGlyphName(0)
            }
            self.space = self.widths.get(" ", 0)
            self.cap_height: float = getattr(file.get("OS/2"), "sCapHeight", 0) / em or 0.7

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Font) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


@lru_cache(maxsize=64)
def bundled_font(reference: str) -> Font:
    """`package/file`, as the themes name them."""
    return Font(package_file(*reference.split("/", 1)), reference)


@lru_cache(maxsize=16)
def own_font(path: Path, asset: str) -> Font:
    """A set's font, proved to be one that can be embedded. `asset` is its hash name."""
    from reportlab.pdfbase.ttfonts import TTFontFace

    try:
        font = Font(path, asset)
        if not font.space:
            raise PressError("This font has no space character.", "Use a font made for text.")
        TTFontFace(str(path)).makeSubset([ord(char) for char in list(font.widths)[:64]])
    except PressError:
        raise
    except Exception as error:  # a damaged file can fail anywhere in either parser
        raise PressError("This file cannot be read as a font.", "Use a .ttf file.") from error
    return font


def _lining_digits(file: Any, glyphs: dict[str, str]) -> dict[str, str]:
    digits = {digit: glyphs[digit] for digit in "0123456789" if digit in glyphs}
    named = {digit: f"{name}.lf" for digit, name in digits.items()}
    if all(name in file["hmtx"].metrics for name in named.values()):
        return named
    swaps: dict[str, str] = {}
    table: Any = file["GSUB"].table if "GSUB" in file else None
    for record in table.FeatureList.FeatureRecord if table and table.FeatureList else ():
        for index in record.Feature.LookupListIndex if record.FeatureTag == "lnum" else ():
            for part in table.LookupList.Lookup[index].SubTable:
                swaps |= getattr(getattr(part, "ExtSubTable", part), "mapping", {})
    return {d: swaps[name] for d, name in digits.items() if isinstance(swaps.get(name), str)}
