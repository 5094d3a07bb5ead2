"""A theme's colours and fonts, with the set's own laid over them."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from delvekit.bundled import TEMPLATES
from delvekit.diagnostics import Fault
from delvekit.press import colors
from delvekit.press.colors import Color
from delvekit.press.settings import setting_fault
from delvekit.press.type.fonts import Font, bundled_font, own_font
from delvekit.press.type.measuring import Typeface
from delvekit.press.units import PressError
from delvekit.source.names import suggest_among

Family = Mapping[str, str]


@cache
def read_bundled(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


class Theme:
    def __init__(self, name: str, settings: Mapping[str, Any], assets: Mapping[str, Path]) -> None:
        data = read_bundled(TEMPLATES / "themes" / f"{name}.yaml")
        self.faults: list[Fault] = []
        self.values = {"name": name, "pattern": settings.get("pattern", data["pattern"])}
        """What layouts see as `theme`."""
        self._shades: dict[str, dict[str, Any]] = data["shades"] | settings.get("shades", {})
        self._colors = self._read_colors(data["colors"], settings.get("colors", {}))
        self._known: dict[str, Color] = {}
        self._check_shades()
        self._bundled: dict[str, list[Family]] = data["fonts"]
        self._own = {
            role: self._read_fonts(role, families, assets)
            for role, families in settings.get("fonts", {}).items()
        }
        self._typefaces: dict[tuple[str, bool, bool], Typeface] = {}

    def color(self, name: str) -> Color:
        """`#rrggbb` or a colour of the theme, either perhaps followed by a shade: `red-dark`."""
        if name not in self._known:
            self._known[name] = self._find(name)
        return self._known[name]

    def readable_on(self, fill: Color) -> Color:
        choices = (self.color("white"), self.color("ink"))
        return max(choices, key=lambda color: colors.contrast(color, fill))

    def typeface(self, role: str, bold: bool = False, italic: bool = False) -> Typeface:
        """The chain for a role: the set's fonts, the theme's, then the set's fallbacks."""
        key = (role, bold, italic)
        if key not in self._typefaces:
            if role not in self._bundled and role not in self._own:
                hint = suggest_among(role, [*self._bundled, *self._own])
                raise PressError(f"There is no font '{role}'.", hint)
            bundled = self._bundled.get(role, self._bundled["body"])
            chain = [
                *(_pick(family, bold, italic) for family in self._own.get(role, [])),
                *(bundled_font(_pick(family, bold, italic)) for family in bundled),
                *(_pick(family, bold, italic) for family in self._own.get("fallback", [])),
                *(_pick(family, bold, italic) for family in self._own.get("body", [])),
            ]
            self._typefaces[key] = Typeface(chain)
        return self._typefaces[key]

    def _find(self, written: str) -> Color:
        name = written.strip().lower()
        if found := self._plain(name):
            return found
        base, _, shade = name.rpartition("-")
        if shade not in self._shades:
            base, shade = name, ""
        if found := self._plain(base):
            recipe = self._shades[shade]
            return colors.mix(found, self._plain(recipe["mix"]) or found, recipe["by"] / 100)
        names = [known for known in self._colors if "-" not in known]
        hint = f"{suggest_among(base, names)} Any other is written like '#8a2b1f'.".strip()
        raise PressError(f"There is no colour '{base}'.", hint, "unknown-color", base)

    def _plain(self, name: str) -> Color | None:
        return self._colors.get(name.lower()) or colors.from_hex(name)

    def _read_colors(self, bundled: Mapping[str, str], own: Mapping[str, str]) -> dict[str, Color]:
        replaced = {name.lower() for name in own}
        found = {
            name: color
            for name, text in bundled.items()
            # A shade that the theme spells out belongs to the colour that the set replaces.
            if name.partition("-")[0] not in replaced and (color := colors.from_hex(text))
        }
        for name, text in own.items():
            if color := colors.from_hex(text) or colors.from_hex(bundled.get(text.lower(), "")):
                found[name.lower()] = color
                continue
            error = PressError(f"'{text}' is not a colour.", "Write one like '#8a2b1f', in quotes.")
            self.faults.append(setting_fault(error, "colors", name))
            found[name.lower()] = colors.BLACK
        return found

    def _check_shades(self) -> None:
        for name, recipe in self._shades.items():
            if not self._plain(recipe["mix"]):
                hint = suggest_among(recipe["mix"], self._colors)
                error = PressError(f"There is no colour '{recipe['mix']}'.", hint)
                self.faults.append(setting_fault(error, "shades", name, "mix"))

    def _read_fonts(
        self, role: str, families: list[Family], assets: Mapping[str, Path]
    ) -> list[dict[str, Font]]:
        read = []
        for index, family in enumerate(families):
            fonts = {}
            for style, asset in family.items():
                try:
                    fonts[style] = own_font(assets[asset], asset)
                except PressError as error:
                    error.code = "bad-font"
                    self.faults.append(setting_fault(error, "fonts", role, index, style))
            if "regular" in fonts:
                read.append(fonts)
        return read


def _pick(family: Mapping[str, Any], bold: bool, italic: bool) -> Any:
    wanted = ["bold_italic"] * (bold and italic) + ["bold"] * bold + ["italic"] * italic
    return next(family[style] for style in [*wanted, "regular"] if style in family)
