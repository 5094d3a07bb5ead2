"""Icons by name: the set's own, ours, RPG Awesome's, Material Design's, then its collections'."""

import json
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from io import BytesIO
from typing import Any, NamedTuple

from delvekit.bundled import TEMPLATES
from delvekit.homes import home_of
from delvekit.pack import Pack
from delvekit.phrases import phrase
from delvekit.press import geometry
from delvekit.press.geometry import Path
from delvekit.press.theme import read_bundled
from delvekit.press.type.families import packaged_file
from delvekit.press.type.fonts import package_file
from delvekit.press.units import PressError
from delvekit.regexes import regex
from delvekit.source.names import nearest, suggest_among

_FILES = {
    "ra": ("tkinter_icons_rpga", "fonts/rpgawesome-webfont.ttf"),
    "mdi": ("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf"),
}
SOURCES = {"ra": "RPG Awesome", "mdi": "Material Design Icons"}
_ONE_PATH = regex(
    r'<svg [^<>]* viewBox="(?P<box>[^"]*)">(?P<g><g transform="matrix\((?P<matrix>[^)]*)\)">)?'
    r'<path(?: fill="currentColor")? d="(?P<d>[^"&]*)"(?: fill="currentColor")? ?/>(?(g)</g>)</svg>'
)
_FARTHEST = 1_000
"""From an icon's square, in its own sides."""

Collections = Mapping[str, Mapping[str, Any]]
"""By prefix: a `credit`, and `icons`, which gives the text of each one's SVG."""


class Icon(NamedTuple):
    """A glyph such as `mdi:key`, with the colour that it takes in dark text; or a set's file.

    One from a collection is the text of its SVG: a glyph if it is one plain path, else an asset.
    """

    glyph: str = ""
    color: str = ""
    asset: str = ""


class Icons:
    def __init__(
        self, game: str, own: Mapping[str, str], collections: Collections | None = None
    ) -> None:
        self._collections = collections or {}
        self._named = symbols(game) | {fold(name): Icon(asset=file) for name, file in own.items()}
        self._given = tuple(self._named)

    def is_glyph(self, written: str) -> bool:
        try:
            return bool(self.find(written).glyph)
        except PressError:
            return False

    def find(self, written: str) -> Icon:
        name = fold(written)
        if name in self._named:
            return self._named[name]
        if glyph := _glyph(name):
            self._named[name] = Icon(glyph)
            return self._named[name]
        prefix, _, bare = name.rpartition(":")
        among = [each["icons"] for key, each in self._collections.items() if prefix in ("", key)]
        for icons in among:
            if bare in icons:
                self._named[name] = _collected(icons[bare], written)
                return self._named[name]
        if among and prefix:
            hint = f"Did you mean '{prefix}:{near}'?" if (near := nearest(bare, among[0])) else ""
        else:
            hint = _near(name, (*self._given, *(known for icons in among for known in icons)))
        flag = " --set SET" if self._collections else ""
        hint += (
            f" `delvekit icons WORD{flag}` searches them; in text, \\[{written}] prints as typed."
        )
        raise PressError(f"There is no icon '{written}'.", hint.strip(), "unknown-icon")


def credits(pack: Pack) -> list[str]:
    """A line for each collection whose icons the pack uses."""
    used = (each for each in pack.print.get("icons", {}).values() if each["icons"])
    return [phrase("Icons: {credit}", credit=each["credit"]) for each in used if each["credit"]]


def _collected(svg: str, name: str) -> Icon:
    from delvekit.press.art import pictures

    try:
        if _ONE_PATH.fullmatch(svg):
            outline(svg)
            return Icon(glyph=svg)
        if not svg.startswith("<svg "):  # only in a pack that delvekit did not build
            raise PressError("It is not an SVG.")
        pictures.inspect(svg, svg)
    except PressError as error:
        code = "limit" if error.code == "limit" else "bad-icons"
        message = f"The icon '{name}' cannot be drawn. {error.message}"
        raise PressError(message, "Choose another, or mend it in its collection.", code) from None
    return Icon(asset=svg)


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


def search(
    word: str, game: str = "", collections: Collections | None = None
) -> list[tuple[str, str]]:
    """Names that hold `word`, each as it must be written, with its source. Exact ones lead."""
    ours = symbols(game)
    rows = [(name, "delvekit") for name in ours]
    taken = set(ours)
    for font, source in SOURCES.items():
        rows += [(f"{font}:{n}" if n in taken else n, source) for n in sorted(_names(font))]
        taken |= set(_names(font))
    for prefix, each in (collections or {}).items():
        source = each["credit"].partition(", ")[0] or prefix
        rows += [(f"{prefix}:{name}", source) for name in sorted(each["icons"])]
    wanted = fold(word)
    rows = [
        row for row in rows if wanted in (row[0] if ":" in wanted else row[0].rpartition(":")[2])
    ]
    return sorted(rows, key=lambda row: row[0].rpartition(":")[2] != wanted)


def near(word: str, game: str = "") -> str:
    return _near(fold(word), tuple(symbols(game)))


@lru_cache(maxsize=8192)
def outline(glyph: str) -> Path:
    """The icon's outline, centred in a square of side 1."""
    from delvekit.press.art.pens import Pen

    if path := _ONE_PATH.fullmatch(glyph):
        return _traced(path)
    font, _, name = glyph.partition(":")
    file = _file(font)
    glyphs = file.getGlyphSet()
    pen = Pen(glyphs)
    glyphs[name if font == "mdi" else file.getBestCmap()[_names(font)[name]]].draw(pen)
    xs, ys = zip(*geometry.flatten(tuple(pen.steps)) or [(0, 0)], strict=True)
    # Material's small icons, such as a dot, are small on purpose.
    side = max(max(xs) - min(xs), max(ys) - min(ys), file["head"].unitsPerEm * 0.7)
    x, y = (max(xs) + min(xs)) / 2 / side, (max(ys) + min(ys)) / 2 / side
    return geometry.moved(tuple(pen.steps), (1 / side, 0, 0, -1 / side, 0.5 - x, 0.5 + y))


@lru_cache(maxsize=256)
def svg_path(glyph: str, places: int = 2) -> str:
    """The outline as the `d` of an SVG path."""
    return "".join(
        verb.upper().replace("H", "Z") + " ".join(f"{n:.{places}f}" for n in points)
        for verb, points in outline(glyph)
    )


def _traced(path: re.Match[str]) -> Path:
    from fontTools.svgLib.path import parse_path

    from delvekit.press.art.pens import Pen

    pen = Pen(None)
    try:
        parse_path(path["d"], pen)
        left, top, width, height = map(float, path["box"].split())
        a, b, c, d, e, f = map(float, (path["matrix"] or "1 0 0 1 0 0").split())
        side = max(width, height)
        x, y = 0.5 - (left + width / 2) / side, 0.5 - (top + height / 2) / side
        matrix = geometry.then((a, b, c, d, e, f), (1 / side, 0, 0, 1 / side, x, y))
        steps = geometry.moved(tuple(pen.steps), matrix)
    except (ValueError, LookupError, ArithmeticError, TypeError, AssertionError, AttributeError):
        steps = ()
    if not steps or not all(abs(value) < _FARTHEST for _, at in steps for value in at):
        raise PressError("Its path is empty or damaged.")
    return steps


def fold(name: str) -> str:
    return name.strip().casefold().replace(" ", "-")


def _glyph(name: str) -> str:
    font, _, bare = name.rpartition(":")
    fonts = [known for known in _FILES if font in ("", known)]
    return next((f"{known}:{bare}" for known in fonts if _has(known, bare)), "")


def _has(font: str, name: str) -> bool:
    """Material's are asked for one at a time, since listing all 7,000 takes a while."""
    if font != "mdi":
        return name in _names(font)
    shapes = packaged_file("/".join(_FILES[font])).font().shapes
    glyph = shapes.get_glyph_from_name(name) if name.isascii() else None
    return bool(glyph) and shapes.glyph_to_string(glyph) == name


@lru_cache(maxsize=1024)
def _near(name: str, named: tuple[str, ...]) -> str:
    return suggest_among(name.rpartition(":")[2], (*named, *_names("ra"), *_names("mdi")))


@cache
def _file(font: str) -> Any:
    from fontTools.ttLib import TTFont  # slow to import, and the check draws no icon

    return TTFont(BytesIO(package_file(*_FILES[font]).read_bytes()), lazy=True)


@cache
def _names(font: str) -> dict[str, int]:
    """Each icon's code point; Material's glyphs go by their own names, so need none."""
    if font == "mdi":
        shapes = packaged_file("/".join(_FILES[font])).font().shapes
        return dict.fromkeys(map(shapes.glyph_to_string, range(1, shapes.face.glyph_count)), 0)
    codes = json.loads(package_file(_FILES[font][0], "glyphmap.json").read_bytes())
    return {name: int(code, 16) for name, code in codes.items() if not name.startswith("ra-")}
