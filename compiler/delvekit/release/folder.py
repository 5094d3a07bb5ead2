"""A release on its way to its folder.

Its files are too various to be known by their content, as other output is. So a release lists
them with their hashes, and a file is ours for as long as it matches that list.
"""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO
from zipfile import ZipFile

from delvekit.api import outputs
from delvekit.diagnostics import UsageError
from delvekit.files import Content
from delvekit.release import archive

LIST = "delvekit-release.json"
INDEX = "index.html"
_KEY = "delvekit_release"


class Staged:
    """The files so far. They wait in the release's own zip, which has no name on any disk."""

    def __init__(self, file: IO[bytes], zipped: ZipFile) -> None:
        self._file, self._zip = file, zipped
        self._hashes: dict[str, str] = {}

    def add(self, name: str, data: Content) -> None:
        if name not in self._hashes:
            self._hashes[name] = _hash(data)
            archive.add(self._zip, name, data)

    def add_all(self, folder: str, files: Iterable[tuple[str, Content]]) -> None:
        for name, data in files:
            self.add(f"{folder}/{name}", data)

    def size(self, name: str) -> int:
        return self._zip.getinfo(name).file_size

    def close(self, index: bytes) -> int:
        """End the zip with its own front page, which cannot offer the zip. Returns its size."""
        self.add(INDEX, index)
        archive.add(self._zip, LIST, _listed(self._hashes))
        self._zip.close()
        return self._file.seek(0, os.SEEK_END)

    def files(self, zip_name: str, index: bytes) -> Iterator[tuple[str, Content]]:
        with ZipFile(self._file) as zipped:
            for name in self._hashes:
                if name != INDEX:
                    yield name, zipped.read(name)
        yield zip_name, self._file
        yield INDEX, index
        yield LIST, _listed(self._hashes | {zip_name: _hash(self._file), INDEX: _hash(index)})


class Destination:
    def __init__(self, path: Path) -> None:
        """Refuses at once what would be refused after all the work."""
        if os.path.lexists(path) and not os.path.isdir(path):
            raise UsageError(f"-o takes the name of a folder, and {path} is a file.")
        self.path = path
        self._earlier = _read_list(path / LIST)
        for file in (path / LIST, path / INDEX):
            if os.path.lexists(file) and not self._is_ours(file):
                raise outputs.in_the_way(file)

    def write(
        self, files: Iterable[tuple[str, Content]], sources: Iterable[Path]
    ) -> outputs.Written:
        """What is left of the release before goes, since it would be uploaded with this one."""
        folders = {PurePosixPath(name).parent for name in (LIST, *(self._earlier or ()))}
        output = {str(outputs.literal(str(f)) / PurePosixPath("*")): self._is_ours for f in folders}
        written = outputs.write_folders([outputs.Folder(self.path, output, files)], sources, True)
        emptied = {above for folder in folders for above in (folder, *folder.parents) if above.name}
        for folder in sorted(emptied, reverse=True):
            with suppress(OSError):
                (self.path / folder).rmdir()
        return written

    def _is_ours(self, file: Path) -> bool:
        name = file.relative_to(self.path).as_posix()
        if self._earlier is None or not os.path.isfile(file):
            return False
        with suppress(OSError):
            if name in self._earlier:
                with file.open("rb") as opened:
                    return _hash(opened) == self._earlier[name]
        return name == LIST


def _hash(data: Content) -> str:
    file = BytesIO(data) if isinstance(data, bytes) else data
    file.seek(0)
    digest = hashlib.sha256()
    while part := file.read(2**20):
        digest.update(part)
    return digest.hexdigest()


def _listed(hashes: Mapping[str, str]) -> bytes:
    data = {_KEY: 1, "files": dict(sorted(hashes.items()))}
    return (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode()


def _read_list(path: Path) -> dict[str, str] | None:
    """None unless it is one of ours. A name that leads out of the folder is none of ours."""
    try:
        data = json.loads(path.read_bytes()) if os.path.isfile(path) else None
    except (OSError, ValueError, RecursionError):
        return None
    if not (isinstance(data, dict) and _KEY in data and isinstance(data.get("files"), dict)):
        return None
    return {name: digest for name, digest in data["files"].items() if _is_within(name)}


def _is_within(name: str) -> bool:
    path = PureWindowsPath(name)  # which knows both kinds of slash, and drives
    return name.isprintable() and not path.anchor and ".." not in path.parts
