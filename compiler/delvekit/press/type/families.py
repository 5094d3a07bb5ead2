"""Families: which file, at which weight, draws a style. Some are installed packages, by name."""

import json
import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple

from delvekit.diagnostics import suggest
from delvekit.press.type.fonts import Font, FontFile, Instance, package_file
from delvekit.press.units import PressError

STYLES = ("regular", "bold", "italic", "bold_italic")
REGULAR, BOLD = 400, 700
_LOOKS_BOLD = 600

Files = Callable[[float, bool], FontFile]
"""Gives the file that is nearest to a weight, upright or italic."""


class Family(NamedTuple):
    """A style's files, for the styles that have some. `weight` is that of its regular text."""

    styles: Mapping[str, Files]
    weight: float = 0
    is_own: bool = False
    """Its files are the set's."""

    def font(self, bold: bool, italic: bool, weight: float = 0, as_saved: bool = False) -> Font:
        """`as_saved` leaves a set's variable font at its file's default."""
        weight = weight or self.weight
        if bold:
            weight = max(BOLD, (weight or REGULAR) + BOLD - REGULAR)
        is_heavy = weight >= _LOOKS_BOLD
        wanted = ["bold_italic"] * (is_heavy and italic) + ["bold"] * is_heavy + ["italic"] * italic
        style = next(style for style in [*wanted, "regular"] if style in self.styles)
        file = self.styles[style](weight, italic)
        is_kept = as_saved and self.is_own and bool(file.axes)
        if is_kept or file.is_color or file.is_symbol:
            return file.font()
        axes = _axes(file, weight or REGULAR, italic)
        is_light = axes.get("wght", file.weight) < _LOOKS_BOLD and "bold" not in style
        is_upright = not (file.is_italic or "italic" in style or axes.keys() & {"ital", "slnt"})
        thickened = is_heavy and is_light and (bold or self.is_own)
        return file.font(Instance(tuple(axes.items()), thickened, italic and is_upright))


def _axes(file: FontFile, weight: float, italic: bool) -> dict[str, float]:
    wanted = {"wght": weight}
    if italic:
        wanted |= {"ital": 1} if "ital" in file.axes else {"slnt": -12}
    return {
        tag: min(max(value, file.axes[tag][0]), file.axes[tag][1])
        for tag, value in wanted.items()
        if tag in file.axes
    }


def only(file: FontFile) -> Files:
    return lambda weight, italic: file


@lru_cache(maxsize=64)
def packaged_file(reference: str) -> FontFile:
    """`package/file`, as the themes name them."""
    return FontFile(package_file(*reference.split("/", 1)), reference)


def bundled(written: Mapping[str, Any], is_weighted: bool) -> Family:
    """A theme's family. Text that asks for a weight takes the nearest file of the same package."""
    if is_weighted:
        return Family({"regular": _in_package(written["regular"].partition("/")[0])})

    def lazily(reference: str) -> Files:
        return lambda weight, italic: packaged_file(reference)

    styles = {style: lazily(written[style]) for style in STYLES if style in written}
    return Family(styles, written.get("weight", 0))


def installed(name: str) -> Files:
    """The family of a `fontpkg-*` package."""
    slug = "-".join(re.findall("[a-z0-9]+", name[:80].lower())).removeprefix("fontpkg-")
    try:
        return _in_package(f"fontpkg_{slug.replace('-', '_')}")
    except (ImportError, OSError, ValueError, KeyError):
        from importlib.metadata import entry_points

        known = [
            re.sub("[-_]", " ", each.name).title() for each in entry_points(group="fontpkg.family")
        ]
        install = f"If PyPI has it, run `pip install fontpkg-{slug}`." if slug else ""
        raise PressError(
            f"There is no file '{name[:80]}' in the set, and no font of that name is installed.",
            f"{suggest(name[:80].title(), known)} {install}".strip() or "Name a font file.",
            "unknown-font",
        ) from None


@cache
def _in_package(package: str) -> Files:
    listed = json.loads(package_file(package, "metadata.json").read_bytes())["files"]

    def nearest(weight: float, italic: bool) -> FontFile:
        def distance(file: Mapping[str, Any]) -> tuple[bool, float, float]:
            own = file["weight"] or weight or REGULAR  # a variable file has none
            return (file["style"] == "italic") != italic, abs(own - (weight or REGULAR)), -own

        return packaged_file(f"{package}/{min(listed, key=distance)['path']}")

    return nearest
