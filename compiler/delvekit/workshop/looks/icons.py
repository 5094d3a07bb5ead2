"""The icons that a set can use, each drawn from what the press would print."""

from typing import NamedTuple

from delvekit.checks import Checked
from delvekit.press import collecting, icons
from delvekit.press.art import pictures
from delvekit.press.units import PressError

_OWN = "This set"
_SIDE = 128


class Offer(NamedTuple):
    name: str
    """As it must be written."""
    source: str


class IconBox:
    def __init__(self, checked: Checked) -> None:
        """A mistake in a piece is no bar."""
        if resolved := checked.resolved:
            self._game, self._assets = resolved.schema.name, dict(resolved.assets)
            settings = resolved.settings["print"]
            self._collections = collecting.opened(settings, resolved.assets)[0]
        else:
            pack = checked.pack
            self._game, self._assets = pack.game, dict(pack.assets)
            settings, self._collections = pack.print["settings"], pack.print.get("icons", {})
        self._own = settings.get("icons", {})
        self._icons = icons.Icons(self._game, self._own, self._collections)

    def search(self, typed: str) -> list[Offer]:
        """Names that hold every word. Whole words lead, and among equals the set's own icons."""
        words = icons.fold(typed).replace("-", " ").split()
        own = {icons.fold(name): _OWN for name in self._own}
        rest = dict(icons.search("", self._game, self._collections))
        named = own | {name: source for name, source in rest.items() if name not in own}

        def rank(offer: Offer) -> tuple[bool, bool, bool]:
            parts = offer.name.rpartition(":")[2].split("-")
            is_bundled = offer.source in ("delvekit", *icons.SOURCES.values())
            return parts != words, not {*words} <= {*parts}, is_bundled

        found = (Offer(*each) for each in named.items() if all(word in each[0] for word in words))
        return sorted(found, key=rank)

    def near(self, typed: str) -> str:
        return icons.near(typed, self._game)

    def outline(self, name: str) -> str:
        """The `d` of an SVG path in a square of side 1. An icon in colours has none."""
        try:
            glyph = self._icons.find(name).glyph
        except PressError:
            return ""
        return glyph and icons.svg_path(glyph, places=3)

    def png(self, name: str) -> bytes | None:
        """For an icon that has no outline."""
        try:
            asset = self._icons.find(name).asset
            return pictures.thumbnail(pictures.source_of(self._assets, asset), _SIDE)
        except (PressError, KeyError):
            return None
