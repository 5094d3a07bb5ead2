"""One font at one weight and slant, as HarfBuzz reads it. Lengths are in ems."""

import re
import unicodedata
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

_SYMBOLS = 0xF000
"""A dingbat font keeps the character for each key here, plus the key's own code."""
_THICKER, _LEAN = 0.02, 0.2
_POSTSCRIPT_NAME = 6


def package_file(package: str, name: str) -> Path:
    """A file of an installed package, found without running the package's code."""
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"delvekit needs the package {package}", name=package)
    return Path(spec.submodule_search_locations[0]) / name


class Instance(NamedTuple):
    """The places on a variable font's axes, and the styles that are made up for want of a file."""

    axes: tuple[tuple[str, float], ...] = ()
    thickened: bool = False
    slanted: bool = False


class FontFile:
    """A file's first font. Files with one `key` are the same file."""

    def __init__(self, source: Path | bytes, key: str) -> None:
        import uharfbuzz as hb

        blob = hb.Blob(source) if isinstance(source, bytes) else hb.Blob.from_file_path(source)
        self.face: Any = hb.Face(blob)
        self.key, self.is_packaged = key, isinstance(source, Path)
        self.axes = {axis.tag: (axis.min_value, axis.max_value) for axis in self.face.axis_infos}
        self._fonts: dict[Instance, Font] = {}
        plain, style = self.font().shapes, hb.StyleTag
        self.weight: float = plain.get_style_value(style.WEIGHT)
        self.is_italic = any(map(plain.get_style_value, (style.ITALIC, style.SLANT_ANGLE)))

    def font(self, instance: Instance = Instance()) -> "Font":  # noqa: B008
        if instance not in self._fonts:
            self._fonts[instance] = Font(self, instance)
        return self._fonts[instance]

    @cached_property
    def is_color(self) -> bool:
        face = self.face
        return bool(face.has_color_png or face.has_color_paint or face.has_color_layers)

    @cached_property
    def is_symbol(self) -> bool:
        plain = self.font().shapes
        if plain.get_nominal_glyph(ord("e")) and ord("e") in self.face.unicodes:
            return False
        codes = [code for code in self.face.unicodes if code > ord(" ")]
        return bool(codes) and all(_SYMBOLS <= code <= _SYMBOLS + 0xFF for code in codes)


class Font:
    """Fonts with one `key` are the same font."""

    def __init__(self, file: FontFile, instance: Instance) -> None:
        import uharfbuzz as hb

        self.file, self.instance = file, instance
        self.key = (file.key, instance)
        self._hash = hash(self.key)
        self.em: int = file.face.upem
        self.shapes: Any = hb.Font(file.face)
        if instance.axes:
            self.shapes.set_variations(dict(instance.axes))
        if instance.thickened:  # in place, so that text is as wide as it was without
            self.shapes.synthetic_bold = (_THICKER * 2, _THICKER, True)
        if instance.slanted:
            self.shapes.synthetic_slant = _LEAN
        self._metrics = hb.OTMetricsTag
        self.cap_height = self._metric(self._metrics.CAP_HEIGHT) or 0.7
        self._inked: dict[str, bool] = {}

    def code(self, char: str) -> int:
        """The code under which this font keeps a character."""
        code = ord(char)
        return code + _SYMBOLS if code <= 0xFF and self.file.is_symbol else code

    def glyph(self, char: str) -> int:
        """0 if the font lacks it."""
        return self.shapes.get_nominal_glyph(self.code(char)) or 0

    def advance(self, glyph: int) -> float:
        return float(self.shapes.get_glyph_h_advance(glyph) / self.em)

    def draws(self, char: str) -> bool:
        """It has the character, and not as a blank where there should be ink."""
        if char not in self._inked:
            glyph = self.glyph(char)
            may_be_blank = unicodedata.category(char)[0] in "MZC"
            self._inked[char] = bool(glyph) and (may_be_blank or self._has_ink(glyph))
        return self._inked[char]

    def _has_ink(self, glyph: int) -> bool:
        from delvekit.press.type import glyphs

        if self.file.is_color and glyphs.picture(self.shapes, glyph):
            return True
        if self.file.is_packaged:  # it needs no proof
            extents = self.shapes.get_glyph_extents(glyph)
            return bool(extents and extents.width)
        return bool(glyphs.outline(self.shapes, glyph))

    @cached_property
    def space(self) -> float:
        return self.advance(glyph) if (glyph := self.glyph(" ")) else 0

    @cached_property
    def name(self) -> str:
        """As a PDF may spell it."""
        name = self.file.face.get_name(_POSTSCRIPT_NAME) or "Font"
        if self.instance.axes:  # the file is named after its default, such as Thin
            name = name.partition("-")[0]
        styles = [f"{tag}{value:g}" for tag, value in self.instance.axes]
        styles += ["Thickened"] * self.instance.thickened + ["Slanted"] * self.instance.slanted
        return re.sub(r"[^\w-]", "", "-".join([name[:60], *styles]), flags=re.ASCII)

    @cached_property
    def underline(self) -> tuple[float, float]:
        """How far below the baseline its middle lies, and how thick it is."""
        thickness = min(0.1, max(0.04, self._metric(self._metrics.UNDERLINE_SIZE)))
        return min(0.2, max(0.1, -self._metric(self._metrics.UNDERLINE_OFFSET))), thickness

    def _metric(self, tag: Any) -> float:
        return float((self.shapes.get_metric_position(tag) or 0) / self.em)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Font) and self.key == other.key

    def __hash__(self) -> int:
        return self._hash
