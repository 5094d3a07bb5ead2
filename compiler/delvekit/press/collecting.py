"""Taking from a set's icon collections the icons that it uses, which are all that a pack holds."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from delvekit import limits
from delvekit.diagnostics import Fault
from delvekit.pack import Pack
from delvekit.press import selection
from delvekit.press.art import iconify
from delvekit.press.faces.compositor import Compositor
from delvekit.press.icons import Icons, fold
from delvekit.press.settings import setting_fault
from delvekit.press.units import PressError
from delvekit.source.names import nearest

SETTING = "icon_collections"
_IN_TEXT = re.compile(r"\[(\w[\w:-]*)\]")
_QUOTED = re.compile(r"""(?<=["'])\w[\w:-]*(?=\\?["'])""")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_MOST_HINTS = 20


class _Noted(Mapping[str, str]):
    """A collection that remembers what was taken from it."""

    def __init__(self, whole: Mapping[str, str]) -> None:
        self.whole, self.size = whole, 0
        self.taken: dict[str, str] = {}

    def __getitem__(self, name: str) -> str:
        if name not in self.taken:
            if self.size > limits.ICON_FILE.most:  # aliases can repeat a large icon without end
                raise PressError.past(limits.ICON_FILE)
            self.taken[name] = self.whole[name]
            self.size += len(self.taken[name])
        return self.taken[name]

    def __contains__(self, name: object) -> bool:
        return name in self.whole

    def __iter__(self) -> Iterator[str]:
        return iter(self.whole)

    def __len__(self) -> int:
        return len(self.whole)


def opened(
    settings: Mapping[str, Any], assets: Mapping[str, Path]
) -> tuple[dict[str, dict[str, Any]], list[Fault]]:
    """Each collection whole, as its `credit` and its `icons`, by the prefix that the set gives."""
    found: dict[str, dict[str, Any]] = {}
    faults = []
    for prefix, written in settings.get(SETTING, {}).items():
        try:
            if not re.fullmatch(r"\w[\w-]*", prefix) or fold(prefix) in ("ra", "mdi", *found):
                hint = "Choose one short word of its own, other than ra and mdi."
                raise PressError(f"'{prefix}' cannot be the prefix of icons' names.", hint)
            icons = iconify.collection(assets[written["file"]], written["file"])
            credit = " ".join(_CONTROL.sub(" ", written.get("credit") or icons.credit()).split())
        except PressError as error:
            faults.append(setting_fault(error, SETTING, prefix))
            continue
        found[fold(prefix)] = {"credit": credit, "icons": icons}
        if not credit:
            message = "This icon collection does not say who made it, so prints cannot credit them."
            hint = "Put its info.json beside it, or write {file: FILE, credit: WORDS}."
            field = ("print", SETTING, prefix)
            faults.append(Fault("", "", field, "warning", "no-credit", message, hint))
    return found, faults


def carried(pack: Pack) -> tuple[Pack, list[Fault]]:
    """The pack with the icons that it uses in place of its collections' files."""
    settings = dict(pack.print["settings"])
    whole, faults = opened(settings, pack.assets)
    files = {written["file"] for written in settings.pop(SETTING).values()}
    noted = {prefix: {**each, "icons": _Noted(each["icons"])} for prefix, each in whole.items()}
    if not any(fault.severity == "error" for fault in faults):
        _use(replace(pack, print={**pack.print, "icons": noted}))
    kept = {
        prefix: {**each, "icons": dict(sorted(each["icons"].taken.items()))}
        for prefix, each in noted.items()
    }
    printing = {**pack.print, "settings": settings, "icons": kept}
    rest = json.dumps([printing, pack.pieces])
    assets = {name: at for name, at in pack.assets.items() if name not in files or name in rest}
    return replace(pack, print=printing, assets=assets), faults


def _use(pack: Pack) -> None:
    """Draw every piece, since a layout may work a name out, and ask for each that is spelt out."""
    compositor = Compositor(pack, sets_type=False)
    wanted = {piece["icon"] for all in pack.pieces.values() for piece in all if piece.get("icon")}
    for kind, piece, _ in selection.pool(pack):
        problems = compositor.compose(kind, piece).problems
        wanted |= {each.subject.strip("[]") for each in problems if each.code == "unknown-icon"}
    layouts = json.dumps(pack.print["layouts"])
    texts = json.dumps([pack.pieces, pack.print["faces"], pack.print["extras"]]) + layouts
    # Another ink, theme or shape may take another branch of a layout.
    spelt = {*_IN_TEXT.findall(texts), *_icon_words(pack.print["layouts"])}
    for name in spelt:
        _has(compositor.icons, name)
    # With a misspelt name goes the one that was meant, so that the error can suggest it.
    for name in sorted(name for name in wanted if not _has(compositor.icons, name))[:_MOST_HINTS]:
        for each in pack.print["icons"].values():
            with suppress(PressError):
                each["icons"].get(nearest(fold(name).rpartition(":")[2], each["icons"]))


def _icon_words(value: object, is_icon: bool = False) -> Iterator[str]:
    """The words in a layout that may name icons: those with a prefix, or where icons are given."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _icon_words(item, "icon" in key or "emblem" in key)
    elif isinstance(value, list):
        for item in value:
            yield from _icon_words(item, is_icon)
    elif isinstance(value, str):
        yield from (word for word in _QUOTED.findall(f"'{value}'") if is_icon or ":" in word)


def _has(icons: Icons, name: str) -> bool:
    try:
        icons.find(name)
    except PressError as error:
        return error.code != "unknown-icon"
    return True
