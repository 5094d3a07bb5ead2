"""Icon collections in Iconify's JSON format. Each icon comes out as the text of a whole SVG."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import UNSET, UnsetType

from delvekit import limits
from delvekit.diagnostics import ContentError
from delvekit.phrases import commas, phrase
from delvekit.press import geometry
from delvekit.press.units import PressError
from delvekit.source.text import decode, read_bytes

T = TypeVar("T")
_Side = Annotated[float, msgspec.Meta(ge=0.01, le=100_000)]
_Corner = Annotated[float, msgspec.Meta(ge=-100_000, le=100_000)]
_Words = Annotated[str, msgspec.Meta(max_length=300)]

OPENING = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_HINT = "Use the icons.json of an @iconify-json package, as it came."


class _Entry(msgspec.Struct, rename="camel"):
    left: _Corner | UnsetType = UNSET
    top: _Corner | UnsetType = UNSET
    width: _Side | UnsetType = UNSET
    height: _Side | UnsetType = UNSET
    rotate: int = 0
    h_flip: bool = False
    v_flip: bool = False


class _Icon(_Entry, kw_only=True):
    body: str


class _Alias(_Entry, kw_only=True):
    parent: str


class _Author(msgspec.Struct):
    name: _Words = ""
    url: _Words = ""


class _Licence(msgspec.Struct):
    title: _Words = ""
    url: _Words = ""


class _Info(msgspec.Struct):
    name: _Words = ""
    author: _Author = msgspec.field(default_factory=_Author)
    license: _Licence = msgspec.field(default_factory=_Licence)


class _File(_Entry, kw_only=True):
    icons: dict[str, _Icon]
    aliases: dict[str, _Alias] = {}
    info: _Info | None = None


class Collection(Mapping[str, str]):
    """Raises PressError for a file that is broken or past a limit."""

    def __init__(self, path: Path) -> None:
        self._path, self._file = path, _read(path, _File)
        written = [*self._file.icons, *self._file.aliases]
        if len(written) > limits.ICONS.most:
            raise PressError.past(limits.ICONS)
        if any(len(icon.body) > limits.ICON_LENGTH.most for icon in self._file.icons.values()):
            raise PressError.past(limits.ICON_LENGTH)
        if odd := [name for name in written if not re.fullmatch(r"\w[\w-]{0,199}", name)]:
            raise _broken(f"{odd[0][:40]!r} is not an icon's name")
        if not self._file.icons:
            raise _broken("it holds no icons")
        for name in self._file.aliases:
            self._lineage(name)
        self._names = {name.casefold(): name for name in reversed(written)}

    def __iter__(self) -> Iterator[str]:
        return reversed(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def __contains__(self, name: object) -> bool:
        return name in self._names

    def __getitem__(self, name: str) -> str:
        """An alias's size overrules its parent's, while their flips and turns add up."""
        aliases, icon = self._lineage(self._names[name])
        line = [*aliases, icon]
        left, top, width, height = (
            next(
                (v for each in [*line, self._file] if (v := getattr(each, key)) is not UNSET), usual
            )
            for key, usual in (("left", 0), ("top", 0), ("width", 16), ("height", 16))
        )
        across = (-1) ** sum(each.h_flip for each in line)
        down = (-1) ** sum(each.v_flip for each in line)
        quarters, body = sum(each.rotate for each in line) % 4, icon.body
        if quarters or -1 in (across, down):
            x, y = left + width / 2, top + height / 2
            flip = (across, 0, 0, down, x - across * x, y - down * y)
            matrix = geometry.then(flip, geometry.turn(90 * quarters, x, y))
            body = f'<g transform="matrix({" ".join(f"{v + 0.0:g}" for v in matrix)})">{body}</g>'
            if quarters % 2:
                left, top, width, height = x - height / 2, y - width / 2, height, width
        return f'{OPENING} viewBox="{left:g} {top:g} {width:g} {height:g}">{body}</svg>'

    def credit(self) -> str:
        """From the file, or from the info.json that Iconify's packages put beside it."""
        info, beside = self._file.info, self._path.with_name("info.json")
        if info is None and beside.is_file() and not beside.is_symlink():
            try:
                info = _read(beside, _Info)
            except PressError as error:
                error.message = f"In the info.json beside it: {error.message}"
                raise
        if info is None or not (info.author.name or info.license.title):
            return ""
        work = info.name or self._path.stem
        if info.author.name:
            work = phrase("{work} by {author}", work=work, author=info.author.name)
        return commas([work, info.author.url, info.license.title, info.license.url])

    def _lineage(self, name: str) -> tuple[list[_Alias], _Icon]:
        aliases: list[_Alias] = []
        at = name
        while at not in self._file.icons:
            if at not in self._file.aliases:
                raise _broken(f"the alias '{name}' stands for {at[:40]!r}, which is not there")
            if len(aliases) == limits.ICON_ALIASES.most:
                raise PressError.past(limits.ICON_ALIASES)
            aliases.append(self._file.aliases[at])
            at = aliases[-1].parent
        return aliases, self._file.icons[at]


@lru_cache(maxsize=4)
def collection(path: Path, asset: str) -> Collection:
    """`asset` is its hash name, so a changed file is read again."""
    return Collection(path)


def _read(path: Path, shape: type[T]) -> T:
    try:
        text = decode(read_bytes(path, path.name, limits.ICON_FILE), path.name, [])
        if text.count(":") > limits.VALUES.most:  # each costs far more in memory than on disk
            raise PressError.past(limits.VALUES)
        return msgspec.json.decode(text, type=shape)
    except ContentError as error:
        found = error.diagnostics[0]
        code = "limit" if found.code == "limit" else "bad-icons"
        raise PressError(found.message, found.hint, code) from None
    except msgspec.ValidationError as error:
        raise _broken(f"it is not in Iconify's format ({str(error)[:200]})") from None
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        byte = re.search(r"\(byte (\d+)\)", str(error))
        if byte is None:
            raise _broken("it is cut short, or is not JSON") from None
        line = text.encode()[: int(byte[1])].count(b"\n") + 1
        raise _broken(f"its line {line:,} is not JSON") from None


def _broken(reason: str) -> PressError:
    return PressError(f"The icon collection cannot be used: {reason}.", _HINT, "bad-icons")
