"""Output folders, which may hold anything: only our own earlier files are replaced there.

Most are known by their content. So no list is kept beside them, and a folder stays ours when it
is copied, or was written by an earlier release.
"""

import codecs
import json
import os
import re
import struct
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from delvekit.diagnostics import Diagnostic, Place, UsageError, series
from delvekit.files import Content, Sources, write_all
from delvekit.pack import Pack, storage

Output = Mapping[str, Callable[[Path], bool]]
"""A kind of output: patterns of its files' names, each with a test that delvekit wrote one."""

_OPENING = 4096
_PART = 2**20
_MOST_READ = 256 * 2**20
_MOST_NAMED = 12


class Folder(NamedTuple):
    path: Path
    output: Output
    files: Iterable[tuple[str, Content]]


class Written(NamedTuple):
    files: list[Path]
    warnings: list[Diagnostic]


def write_folders(
    folders: Iterable[Folder], sources: Iterable[Path], prune: bool = False
) -> Written:
    """Write all of the files or none. Ours that are left from before are named, or pruned."""
    folders, read = list(folders), Sources(sources)
    paths: list[Path] = []

    def vetted() -> Iterator[tuple[Path, Content]]:
        for folder in folders:
            for name, data in folder.files:
                path = folder.path / name
                paths.append(path)
                if os.path.lexists(path) and (path in read or not _is_ours(folder, path)):
                    if _content(path) == data:
                        continue
                    read.spare(path)
                    raise in_the_way(path)
                yield path, data

    write_all(vetted())
    warnings, fresh = [], Sources(paths)
    for folder in folders:
        stale = [path for path in _stale(folder, fresh) if path not in read]
        if left := [path for path in stale if not (prune and _remove(path))]:
            warnings.append(_left_over(folder.path, left))
    return Written(paths, warnings)


def in_the_way(path: Path) -> UsageError:
    return UsageError(
        f"{path} is in the way: delvekit did not write it as this kind of output, or it has been "
        "changed since. Nothing was written. Move it, or name another folder."
    )


def built(pack: Pack, output: Path, pdfs: Iterable[Content] | None = None) -> Folder:
    """A set's folder of `build`. With `pdfs` None, a PDF that lies there is no concern of this."""
    target = storage.path_in(output, pack)
    stem, files = target.parent.name, storage.files(pack, target)
    if target in Sources(pack.sources):  # A pack that is built where it lies gains only its PDF.
        files = iter(())
    kind = {literal(target.name): _is_pack, f"{storage.ASSETS}/*": _is_asset}
    if pdfs is not None:
        kind[literal(f"{stem}.pdf")] = _is_pdf

    def every_file() -> Iterator[tuple[str, Content]]:
        yield from files
        yield from ((f"{stem}.pdf", data) for data in pdfs or ())

    return Folder(target.parent, kind, every_file())


def pictures(kinds: Iterable[str]) -> Output:
    """Of `export png`, which has a folder for each kind of piece."""
    patterns = (f"{literal(kind)}/{below}*.png" for kind in kinds for below in ("", "backs/"))
    return {
        "pieces.csv": _is_table,
        "credits.txt": _is_credits,
        **dict.fromkeys(patterns, _is_picture),
    }


def tabletop(saved_object: str) -> Output:
    return {
        literal(saved_object): _is_saved_object,
        "credits.txt": _is_credits,
        "*.png": _is_sheet,
    }


def cut_lines() -> Output:
    return {"sheet-*.svg": _is_cut_lines}


def literal(name: str) -> str:
    return re.sub(r"[*?[]", r"[\g<0>]", name)


def _is_ours(folder: Folder, path: Path) -> bool:
    """An empty file has nothing to lose."""
    tests = (test for pattern, test in folder.output.items() if path.match(pattern))
    return os.path.isfile(path) and (not path.stat().st_size or any(t(path) for t in tests))


def _stale(folder: Folder, fresh: Sources) -> list[Path]:
    found = [
        path
        for pattern, is_ours in folder.output.items()
        for path in sorted(folder.path.glob(pattern))
        if path not in fresh and is_ours(path)
    ]
    # Another set's saved object, a kept pack or a save may still need its pictures.
    for other in folder.path.glob("*.json") if found else ():
        if other not in fresh:
            text = _content(other)
            found = [p for p in found if p != other and os.fsencode(p.name) not in text]
    return found


def _remove(path: Path) -> bool:
    with suppress(OSError):
        path.unlink()
    return not os.path.lexists(path)


def _left_over(folder: Path, paths: list[Path]) -> Diagnostic:
    names = [path.relative_to(folder).as_posix() for path in paths]
    if len(names) > _MOST_NAMED + 1:
        names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED:,} more"]
    message = f"Left from an earlier run, and no part of this one: {series(names)}."
    hint = "Run it again with --prune to delete what is left."
    return Diagnostic(Place(folder.as_posix()), "warning", "left-over", message, hint)


def _content(path: Path, most: int = _MOST_READ) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(min(most, path.stat().st_size))
    return b""


def _is_pack(path: Path) -> bool:
    """A damaged one too, since the cure for that is to build it again."""
    data = _content(path)
    return b'"save_format"' not in data and (
        re.search(rb'"hash":\s*"sha256:', data) is not None
        or re.match(rb'\{\s*"format":\s*\d+,\s*"hash"', data) is not None
    )


def _is_asset(path: Path) -> bool:
    return re.fullmatch(r"[0-9a-f]{20}\.[^.]+", path.name) is not None


def _is_pdf(path: Path) -> bool:
    """A viewer that adds notes to a PDF appends them, after its end."""
    is_ours, end = False, b""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                while part := file.read(_PART):
                    end = end[-_OPENING:] + part
                    is_ours = is_ours or b"/Creator (delvekit)" in end
    return is_ours and b"/Prev " not in end[-_OPENING:]


def _is_table(path: Path) -> bool:
    lines = _content(path, _OPENING).removeprefix(codecs.BOM_UTF8).splitlines()
    return lines[:1] == [b"kind,id,name,copies,front,back"]


def _is_credits(path: Path) -> bool:
    return _content(path, _OPENING).startswith(b"delvekit credits\n")


def _is_picture(path: Path) -> bool:
    """As the press packs a PNG: its size, its resolution, then quickly deflated 64 KiB chunks.

    Painting programs add other chunks, or pack their own way.
    """
    opening = rb"\x89PNG\r\n\x1a\n....IHDR(....).{13}....pHYs(....)\2\x01....(....)IDATx\^"
    if not (found := re.match(opening, _content(path, _OPENING), re.DOTALL)):
        return False
    width, first = struct.unpack(">II", found[1] + found[3])
    only_chunk = path.stat().st_size - found.end() - 14
    return first in (max(2**16, 4 * width), only_chunk)


def _is_sheet(path: Path) -> bool:
    digest = re.fullmatch(r".+-([0-9a-f]{12})\.png", path.name)
    return digest is not None and sha256(_content(path)).hexdigest().startswith(digest[1])


def _is_saved_object(path: Path) -> bool:
    """What Tabletop Simulator itself saves has many more keys."""
    try:
        data = json.loads(_content(path))
    except (ValueError, RecursionError):
        return False
    pieces = {"SaveName", "ObjectStates"}
    table = pieces | {"Table", "PlayArea", "Note", "TabStates", "Hands"}
    return isinstance(data, dict) and set(data) in (pieces, table)


def _is_cut_lines(path: Path) -> bool:
    outline = rb'\s*<path d="[^"]*" fill="none" stroke="#000" stroke-width="0.1"/>'
    whole = rb"<\?xml [^>]*>\s*<svg [^>]*>(?:%b)*\s*</svg>\s*" % outline
    return re.fullmatch(whole, _content(path)) is not None
