"""Puts the compiled build in the place of the source, for as long as the two agree.

The build lies in a folder of its own, where Python would never look. So it is used whole or not
at all, and a compiled module cannot hide an edit. This runs at every start, and imports little.
"""

import json
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from zlib import crc32

PACKAGE = Path(__file__).parent
FOLDER = PACKAGE / "_compiled"
RECORD = "built.json"
PLAIN = "DELVEKIT_PLAIN"

Stamp = tuple[int, int, int]
"""A source file's size, the time of its last change, and its checksum."""


class _Finder:
    def __init__(self, modules: list[str]) -> None:
        self.modules = set(modules)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        parent = name.rpartition(".")[0]
        if name in self.modules:
            return PathFinder.find_spec(name, [str(FOLDER.joinpath(*parent.split(".")))])
        # A compiled package would look for its plain modules among the compiled ones.
        if parent in self.modules:
            return PathFinder.find_spec(name, [str(source_of(parent).parent)])
        return None


def take_up() -> None:
    """Use the compiled build, if there is one and it is sound."""
    if os.environ.get(PLAIN, "") not in ("", "0") or not FOLDER.is_dir() or is_compiled():
        return
    modules, fault = examine(FOLDER)
    if not fault:
        sys.meta_path.insert(0, _Finder(modules))
        return
    os.environ[PLAIN] = "1"  # Workers need not say it again.
    if sys.stderr:
        print(
            f"delvekit: Running as plain Python, because {fault}. "
            "To compile it again, run `make fast` or install it again.",
            file=sys.stderr,
        )


def is_compiled() -> bool:
    return any(isinstance(finder, _Finder) for finder in sys.meta_path)


def built_module(name: str) -> ModuleType | None:
    """A module that only the compiled build has."""
    found = any(isinstance(each, _Finder) and name in each.modules for each in sys.meta_path)
    return import_module(name) if found else None


def examine(folder: Path) -> tuple[list[str], str]:
    """A build's modules, or else why it is of no use."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
        if record["suffix"] != EXTENSION_SUFFIXES[0]:
            return [], "the compiled build is for another Python"
        for name, (size, changed, checksum) in record["sources"].items():
            if not _is_same(f"{PACKAGE}/{name}", (size, changed, checksum)):
                return [], f"{name} has changed since the compiled build was made"
        if all(os.path.isfile(f"{folder}/{name}") for name in record["files"]):
            return record["modules"], ""
    except (OSError, ValueError, LookupError, TypeError):
        pass
    return [], "the compiled build is not whole"


def stamp(source: Path) -> Stamp:
    found = source.stat()
    return found.st_size, found.st_mtime_ns, crc32(source.read_bytes())


def _is_same(source: str, then: Stamp) -> bool:
    """Installing a file changes its time, and so does a checkout. Only then is it read."""
    try:
        now = os.stat(source)  # noqa: PTH116  (a Path for each of hundreds would be felt)
        if now.st_size != then[0]:
            return False
        return now.st_mtime_ns == then[1] or crc32(Path(source).read_bytes()) == then[2]
    except OSError:
        return False


def source_of(module: str) -> Path:
    path = PACKAGE.joinpath(*module.split(".")[1:])
    return path / "__init__.py" if (path / "__init__.py").is_file() else path.with_suffix(".py")
