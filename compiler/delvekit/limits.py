"""How much input we take. Each limit is far above what a designer brings, and has a name."""

from typing import NamedTuple

from delvekit.diagnostics import ContentError, Diagnostic, Place

MIB = 1024 * 1024


class Limit(NamedTuple):
    name: str
    most: int
    unit: str
    hint: str

    @property
    def amount(self) -> str:
        if self.unit == "bytes":
            return f"{self.most // MIB} MiB"
        return f"{self.most:,} {self.unit}"

    @property
    def message(self) -> str:
        return f"This is past the limit on {self.name}, which is {self.amount}."

    def passed(self, place: Place) -> Diagnostic:
        return Diagnostic(place, "error", "limit", self.message, self.hint)

    def refusal(self, place: Place) -> ContentError:
        return ContentError([self.passed(place)])


_SPLIT = "Split it into several files."
FILE_SIZE = Limit("file size", 8 * MIB, "bytes", _SPLIT)
ASSET_SIZE = Limit("art and font file size", 64 * MIB, "bytes", "Save a smaller copy.")
PACK_SIZE = Limit("pack file size", 64 * MIB, "bytes", "Build the pack again from its set.")
SHEET_UPLOAD = Limit("a dropped spreadsheet", 32 * MIB, "bytes", "Save the one sheet as CSV.")
ART_UPLOAD = Limit("a dropped picture", 32 * MIB, "bytes", "Save a smaller copy.")
WORKBOOK = Limit("workbook size unpacked", 64 * MIB, "bytes", "Save the one sheet as CSV.")
VALUES = Limit("values in a file", 1_000_000, "values", _SPLIT)
COLUMNS = Limit("columns in a sheet", 256, "columns", "Delete the columns that you do not need.")
NESTING = Limit("nesting", 64, "levels", "Write it with fewer things inside one another.")
ALIASES = Limit("alias expansion", 500_000, "values", "Repeat less through aliases.")
INHERITED = Limit("extends expansion", 1_000_000, "values", "Extend smaller pieces.")
TEXT = Limit("text length", 50_000, "characters", "Shorten it.")
PIECES = Limit("pieces in a set", 20_000, "pieces", "Split it into several sets.")
COPIES = Limit("printed copies in a set", 50_000, "copies", "Split it into several sets.")
SVG_NESTING = Limit("nesting in an SVG", 256, "levels", "Ungroup it, or export it as PNG.")
SVG_TIME = Limit("time to draw an SVG", 120, "seconds", "Export it as PNG.")
_FEWER = "Keep only the icons that you need, as Iconify's tools can."
ICON_FILE = Limit("icon collection size", 32 * MIB, "bytes", _FEWER)
ICONS = Limit("icons in a collection", 100_000, "icons", _FEWER)
ICON_LENGTH = Limit("length of an icon", 500_000, "characters", _FEWER)
ICON_ALIASES = Limit("aliases of an icon", 16, "levels", "See whether they form a circle.")
ICON_TIME = Limit("time to draw an icon", 10, "seconds", "Choose a simpler one.")
_OTHER_FONT = "Use another font."
FONT_UNPACKED = Limit("font size unpacked", 64 * MIB, "bytes", _OTHER_FONT)
FONT_TABLES = Limit("tables in a font", 128, "tables", _OTHER_FONT)
FONT_TIME = Limit("time to read a font", 20, "seconds", "Use its .ttf or .otf edition.")
GLYPHS_A_CHARACTER = Limit("glyphs for one character", 32, "glyphs", _OTHER_FONT)
GLYPH_POINTS = Limit("points in a glyph", 30_000, "points", _OTHER_FONT)
GLYPH_PIXELS = Limit("pixels in a glyph", 1_048_576, "pixels", _OTHER_FONT)
USES = Limit("depth of uses", 32, "sets", "Use the sets directly.")
_FLATTEN = "Write it with fewer keywords inside one another."
KEYWORD_NESTING = Limit("keywords inside keywords", 5, "levels", _FLATTEN)
KEYWORD_ABILITIES = Limit("the size of a keyword", 30, "abilities", _FLATTEN)
