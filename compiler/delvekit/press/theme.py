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
from delvekit.press.type import families
from delvekit.press.type.families import Family
from delvekit.press.type.fonts import Font, FontFile
from delvekit.press.type.measuring import Typeface
from delvekit.press.type.quotes import Generated
from delvekit.press.units import PressError
from delvekit.source.names import suggest_among


@cache
def read_bundled(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def _for_game(name: str, game: str) -> dict[str, Any]:
    """A theme, under what it has for one game. `display` is the face of that game's headlines."""
    data = dict(read_bundled(TEMPLATES / "themes" / f"{name}.yaml"))
    file = TEMPLATES / "themes" / name / f"{game}.yaml"
    own = read_bundled(file) if file.is_file() else {}
    for key, value in own.items():
        data[key] = data[key] | value if isinstance(value, dict) else value
    fonts = data["fonts"]
    return data | {"fonts": fonts | {"display": [*fonts.get("display", []), *fonts["title"]]}}


class Theme:
    def __init__(
        self,
        name: str,
        settings: Mapping[str, Any],
        assets: Mapping[str, Path],
        language: str = "en",
        generated: Generated | None = None,
        game: str = "",
    ) -> None:
        self.language, self.generated = language, generated
        self.quotes: str = settings.get("quotes", "straight")
        data = _for_game(name, game)
        self.faults: list[Fault] = []
        own_pattern = settings.get("pattern", "")
        pattern = own_pattern or data["pattern"]
        self.values = {"name": name, "pattern": pattern, "own_pattern": own_pattern}
        """What layouts see as `theme`."""
        self._shades: dict[str, dict[str, Any]] = data["shades"] | settings.get("shades", {})
        self._colors = self._read_colors(data["colors"], settings.get("colors", {}))
        self._known: dict[str, Color] = {}
        self._check_shades()
        self._bundled: dict[str, list[Mapping[str, Any]]] = data["fonts"]
        self._own = {
            role: self._read_fonts(role, written, assets)
            for role, written in settings.get("fonts", {}).items()
        }
        self._typefaces: dict[object, Typeface] = {}
        self._roles: dict[Font, str] = {}

    def color(self, name: str) -> Color:
        """`#rrggbb` or a colour of the theme, either perhaps followed by a shade: `red-dark`."""
        if name not in self._known:
            self._known[name] = self._find(name)
        return self._known[name]

    def readable_on(self, fill: Color) -> Color:
        choices = (self.color("white"), self.color("ink"))
        return max(choices, key=lambda color: colors.contrast(color, fill))

    def typeface(
        self,
        role: str,
        bold: bool = False,
        italic: bool = False,
        weight: float = 0,
        spacing: float = 0,
        is_bare: bool = False,
    ) -> Typeface:
        """The chain for a role: the set's fonts, the theme's, then the set's fallbacks."""
        key = (role, bold, italic, weight, spacing, is_bare)
        if key not in self._typefaces:
            if role not in self._bundled and role not in self._own:
                hint = suggest_among(role, [*self._bundled, *self._own])
                raise PressError(f"There is no font '{role}'.", hint)
            if len(self._typefaces) > 256:
                self._typefaces.clear()

            def own(name: str, weight: float) -> list[Font]:
                fonts = [f.font(bold, italic, weight, is_bare) for f in self._own.get(name, [])]
                self._roles = dict.fromkeys(fonts, name) | self._roles
                return fonts

            written = self._bundled.get(role, self._bundled["body"])
            ours = [families.bundled(f, bool(weight)).font(bold, italic, weight) for f in written]
            first = own("title" if role == "display" and role not in self._own else role, weight)
            chain = [*first, *ours, *own("fallback", weight), *own("body", weight)]
            self._typefaces[key] = Typeface(chain, self.language, spacing, is_bare)
        return self._typefaces[key]

    def files(self) -> list[FontFile]:
        """The regular face of each family that text may be set in, the set's own first."""
        own = [family for role in self._own.values() for family in role]
        ours = [families.bundled(f, False) for role in self._bundled.values() for f in role]
        return [family.styles["regular"](family.weight, False) for family in [*own, *ours]]

    def role_of(self, font: Font) -> str:
        """Where the set names a font that is in use; nothing for one of the theme's."""
        return self._roles.get(font, "")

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
        self, role: str, written: list[Mapping[str, Any]], assets: Mapping[str, Path]
    ) -> list[Family]:
        from delvekit.press.type.files import own_file

        read = []
        for index, family in enumerate(written):
            styles = {}
            for style in (style for style in families.STYLES if style in family):
                name = family[style]
                try:
                    is_file = name in assets
                    styles[style] = (
                        families.only(own_file(assets[name], name))
                        if is_file
                        else families.installed(name)
                    )
                except PressError as error:
                    error.code = error.code or "bad-font"
                    self.faults.append(setting_fault(error, "fonts", role, index, style))
            if "regular" in styles:
                weight = family.get("weight", 0)
                read.append(Family(styles, weight, family["regular"] in assets))
        return read
