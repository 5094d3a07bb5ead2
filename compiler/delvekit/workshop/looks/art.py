"""A set's pictures: taking a new one in, finding those it has, and where a face shows one."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from itertools import islice
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from delvekit import limits
from delvekit.diagnostics import ContentError, UsageError
from delvekit.press.art import pictures, svg
from delvekit.press.faces.compositor import Face
from delvekit.press.marks import pictures_in
from delvekit.press.units import PressError
from delvekit.source.names import slug
from delvekit.source.nodes import File, Scalar
from delvekit.source.roots import Files, Root, is_searched

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg")
_BY_OPENING = {b"\x89PNG": ".png", b"\xff\xd8": ".jpg", b"RIFF": ".webp"}
_LONGEST_STEM, _MOST_FOLDERS = 60, 500


class Stored(NamedTuple):
    """A file as it is now. It is another once it has been saved again."""

    path: Path
    changed: int
    size: int


def name_for(given: str, data: bytes) -> str:
    """Where in a set a picture belongs. It is read to its end, and its ending is its content's."""
    file = PureWindowsPath(given)
    with TemporaryDirectory(prefix="delvekit-") as folder:
        (trial := Path(folder, "picture")).write_bytes(data)
        try:
            pictures.inspect(trial, "")
        except PressError as error:
            called = file.name[:200] or "The file"
            raise UsageError(f"{called} cannot be used. {error.message} {error.hint}") from None
    endings = (ending for opening, ending in _BY_OPENING.items() if data.startswith(opening))
    ending = ".svg" if svg.is_svg(data) else next(endings)
    return f"art/{slug(file.stem)[:_LONGEST_STEM] or 'picture'}{ending}"


def stored(root: Root, written: str) -> Stored | None:
    """The file that a piece would mean by this, which is never one outside the set."""
    with suppress(ContentError, OSError, ValueError):
        path = Files().locate(root, Scalar((File("", root.main), 0, 0, 0, 1), written))
        if (seen := path.stat()).st_size <= limits.ASSET_SIZE.most:
            return Stored(path, seen.st_mtime_ns, seen.st_size)
    return None


def names_in(root: Root) -> list[str]:
    """The set's pictures, as a piece would name them."""
    return sorted(path.relative_to(root.folder).as_posix() for path in _files(root.folder))


def _files(top: Path) -> Iterator[Path]:
    for folder, below, names in islice(os.walk(top), _MOST_FOLDERS):
        below[:] = [] if "pyvenv.cfg" in names else sorted(filter(is_searched, below))
        for path in (Path(folder, name) for name in filter(is_searched, names)):
            is_plain = path.as_posix().isprintable() and not path.is_symlink()
            if is_plain and path.suffix.lower() in SUFFIXES:
                yield path


@lru_cache(maxsize=256)
def thumbnail(file: Stored, side: int) -> bytes | None:
    """Always a PNG of our own making, so a page never runs what an SVG holds."""
    try:
        return pictures.thumbnail(file.path, side)
    except PressError:
        return None


def window_shape(file: Stored, faces: Iterable[Face]) -> float | None:
    """Width over height, of the first place in which these faces show the picture."""
    start = _digest(file)[:20]
    for face in faces:
        for picture in pictures_in(face.marks):
            if picture.asset.startswith(start) and picture.window and picture.window[3] > 0:
                return picture.window[2] / picture.window[3]
    return None


@lru_cache(maxsize=64)
def _digest(file: Stored) -> str:
    return sha256(file.path.read_bytes()).hexdigest()
