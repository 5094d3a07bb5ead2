"""Icons by name: the set's own, ours, RPG Awesome's, then Material Design's."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from io import BytesIO
from typing import Any, NamedTuple

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

from delvekit.bundled import TEMPLATES
from delvekit.homes import home_of
from delvekit.press import geometry
from delvekit.press.geometry import Path, Step
from delvekit.press.theme import read_bundled
from delvekit.press.type.fonts import package_file
from delvekit.press.units import PressError
from delvekit.source.names import suggest_among

_FILES = {
    "ra": ("tkinter_icons_rpga", "fonts/rpgawesome-webfont.ttf"),
    "mdi": ("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf"),
}
SOURCES = {"ra": "RPG Awesome", "mdi": "Material Design Icons"}


class Icon(NamedTuple):
    """A glyph such as `mdi:key`, with the colour that it takes in dark text; or a set's file."""

    glyph: str = ""
    color: str = ""
    asset: str = ""


class Icons:
    def __init__(self, game: str, own: Mapping[str, str]) -> None:
        self._named = symbols(game) | {_fold(name): Icon(asset=file) for name, file in own.items()}
        self._given = tuple(self._named)

    def find(self, written: str) -> Icon:
        name = _fold(written)
        if name in self._named:
            return self._named[name]
        if glyph := _glyph(name):
            self._named[name] = Icon(glyph)
            return self._named[name]
        hint = _near(name, self._given)
        hint += f" `delvekit icons WORD` searches them; in text, \\[{written}] prints as typed."
        raise PressError(f"There is no icon '{written}'.", hint.strip(), "unknown-icon")


def symbols(game: str) -> dict[str, Icon]:
    """Our names: those of every game, and this game's."""
    found = {}
    for folder in (TEMPLATES / "layouts", home_of(game).layouts):
        if (folder / "symbols.yaml").is_file():
            for name, value in (read_bundled(folder / "symbols.yaml") or {}).items():
                entry = value if isinstance(value, dict) else {"icon": value}
                glyph = _glyph(entry["icon"]) if ":" not in entry["icon"] else entry["icon"]
                found[str(name)] = Icon(glyph, entry.get("color", ""))
    return found


def search(word: str, game: str = "") -> list[tuple[str, str]]:
    """Names that hold `word`, each as it must be written, with its source. Exact ones lead."""
    ours = symbols(game)
    rows = [(name, "delvekit") for name in ours]
    taken = set(ours)
    for font, source in SOURCES.items():
        rows += [(f"{font}:{n}" if n in taken else n, source) for n in sorted(_names(font))]
        taken |= set(_names(font))
    wanted = _fold(word)
    rows = [row for row in rows if wanted in row[0]]
    return sorted(rows, key=lambda row: row[0].rpartition(":")[2] != wanted)


def near(word: str, game: str = "") -> str:
    return _near(_fold(word), tuple(symbols(game)))


@cache
def outline(glyph: str) -> Path:
    """The icon's outline, centred in a square of side 1."""
    font, _, name = glyph.partition(":")
    file = _file(font)
    glyphs = file.getGlyphSet()
    pen = _Pen(glyphs)
    glyphs[name if font == "mdi" else file.getBestCmap()[_names(font)[name]]].draw(pen)
    xs, ys = zip(*geometry.flatten(tuple(pen.steps)) or [(0, 0)], strict=True)
    # Material's small icons, such as a dot, are small on purpose.
    side = max(max(xs) - min(xs), max(ys) - min(ys), file["head"].unitsPerEm * 0.7)
    x, y = (max(xs) + min(xs)) / 2 / side, (max(ys) + min(ys)) / 2 / side
    return geometry.moved(tuple(pen.steps), (1 / side, 0, 0, -1 / side, 0.5 - x, 0.5 + y))


def _fold(name: str) -> str:
    return name.strip().casefold().replace(" ", "-")


def _glyph(name: str) -> str:
    font, _, bare = name.rpartition(":")
    fonts = [known for known in _FILES if font in ("", known)]
    return next((f"{known}:{bare}" for known in fonts if bare in _names(known)), "")


@lru_cache(maxsize=1024)
def _near(name: str, named: tuple[str, ...]) -> str:
    return suggest_among(name.rpartition(":")[2], (*named, *_names("ra"), *_names("mdi")))


@cache
def _file(font: str) -> Any:
    return TTFont(BytesIO(package_file(*_FILES[font]).read_bytes()), lazy=True)


@cache
def _names(font: str) -> dict[str, int]:
    """Each icon's code point; Material's glyphs go by their own names, so need none."""
    if font == "mdi":
        return dict.fromkeys(_file(font).getGlyphOrder()[1:], 0)
    codes = json.loads(package_file(_FILES[font][0], "glyphmap.json").read_bytes())
    return {name: int(code, 16) for name, code in codes.items() if not name.startswith("ra-")}


class _Pen(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: Any) -> None:
        super().__init__(glyphs)
        self.steps: list[Step] = []

    def _moveTo(self, point: geometry.Point) -> None:
        self.steps.append(("m", point))

    def _lineTo(self, point: geometry.Point) -> None:
        self.steps.append(("l", point))

    def _curveToOne(self, *points: geometry.Point) -> None:
        self.steps.append(("c", tuple(value for point in points for value in point)))

    def _closePath(self) -> None:
        self.steps.append(geometry.CLOSE)
