"""Which sets a path means, which files a set has, and nothing from outside its folder."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from delvekit.diagnostics import ContentError, Diagnostic, Place, UsageError, suggest
from delvekit.homes import BrokenGame, game_ids, home_of, is_game
from delvekit.source.names import fold, nearest
from delvekit.source.nodes import File, Scalar, Supposed, quoted
from delvekit.source.syntax.reader import Parsed, parse_yaml, read_yaml

_MAIN = ("set.yaml", "set.yml")
_SKIPPED = ("output", "layouts", "__macosx", "node_modules")


@dataclass(frozen=True)
class Root:
    """Where a set lies: its `set.yaml`, or its only file."""

    main: Path

    @property
    def is_folder(self) -> bool:
        return self.main.name.lower() in _MAIN

    @property
    def folder(self) -> Path:
        return self.main.parent

    @cached_property
    def real_folder(self) -> Path:
        return _real(self.folder)

    @cached_property
    def key(self) -> Path:
        """The same for every spelling of the path."""
        return self.real_folder / self.main.name

    def holds(self, path: Path) -> bool:
        return _real(path).is_relative_to(self.real_folder)


class Files:
    """Finds files, and reads each only once in a run."""

    def __init__(self, ignored: frozenset[Path] = frozenset()) -> None:
        """No search goes into the `ignored` real paths. What is named outright is still read."""
        self._ignored = ignored
        self.supposed = Supposed()
        self.sheets: set[Path] = set()
        """Those that have been read, whether or not they gave a piece."""
        self._parsed: dict[Path, Parsed] = {}
        self._listings: dict[Path, dict[str, list[str]]] = {}
        self._located: dict[tuple[Root, File, str], Path] = {}

    def yaml(self, path: Path) -> Parsed:
        if path not in self._parsed:
            file, text = File(shown(path), path), self.supposed.texts.get(path)
            self._parsed[path] = read_yaml(file) if text is None else parse_yaml(text, file)
        return self._parsed[path]

    def supposing(self, supposed: Supposed) -> "Files":
        """The same files, as if these held other text."""
        files = Files(self._ignored)
        files.supposed = supposed
        files._parsed = {p: each for p, each in self._parsed.items() if p not in supposed.texts}
        return files

    def forget(self, paths: Iterable[Path]) -> None:
        """These have changed, and are read again."""
        for path in paths:
            self._parsed.pop(path, None)

    def sets(self, path: str | os.PathLike[str]) -> list[Root]:
        """The sets that a command's PATH means."""
        given = Path(path)
        if not os.path.lexists(given):
            if root := bundled_set(given.as_posix()):
                return [root]
            names = [*self._names(given.parent), *bundled_names()]
            hint = f" {suggest(given.name, names)}" if nearest(given.name, names) else ""
            raise UsageError(f"There is no file, folder or bundled set '{given}'.{hint}")
        if root := self.set_at(given):
            return [root]
        if os.path.isdir(given):
            if roots := list(self._below(given)):
                return roots
            hint = "A set is a folder with a set.yaml, or one file that has 'game:'."
            raise ContentError.in_file(shown(given), "no-set", "This folder holds no set.", hint)
        if root := self._around(given):
            return [root]
        if _is_yaml(given.name):
            return [Root(given)]  # reading it says what it lacks
        hint = "Give a set's YAML file or folder. `delvekit import` makes a set of a spreadsheet."
        raise ContentError.in_file(shown(given), "no-set", "This is not a set.", hint)

    def set_at(self, path: Path) -> Root | None:
        """The set that is exactly this file or folder."""
        listing = self._listing(path)
        for name in _MAIN:
            if name in listing:
                return Root(path / listing[name][0])
        if not (_is_yaml(path.name) and os.path.isfile(path)):
            return None
        return Root(path) if Root(path).is_folder or self.yaml(path).names_a_game else None

    def _around(self, file: Path) -> Root | None:
        absolute = Path(os.path.abspath(file))  # noqa: PTH100 - a link is part of its set
        for folder in absolute.parents:
            if root := self.set_at(folder if file.is_absolute() else Path(os.path.relpath(folder))):
                return root
            if folder.name.startswith(".") or folder.name.lower() == "output":
                break
        return None

    def _below(self, folder: Path) -> Iterator[Root]:
        for path in self._walk(folder, into_sets=True):
            inside = _is_yaml(path.name) and _real(path).is_relative_to(_real(folder))
            if inside and (root := self.set_at(path)):
                yield root
            elif inside and self._may_be_set(self.yaml(path)):
                yield self._around(path) or Root(path)

    def _may_be_set(self, parsed: Parsed) -> bool:
        """To pass over such a file would hide its faults."""
        return (parsed.lost and not parsed.text) or parsed.misspells_game(is_game)

    def parts(self, root: Root, found: list[Diagnostic]) -> list[Parsed]:
        """A folder set's files other than its `set.yaml`, in code-point order."""
        if not root.is_folder:
            return []
        paths = [each for each in self._walk(root.folder, into_sets=False) if each != root.main]
        parts = []
        for each in self._inside(root, paths, found):
            if not each.names_a_game or Root(each.file.path).is_folder:
                parts.append(each)
            elif stray := _meant_as_part(each, self.yaml(root.main)):
                found.append(stray)
        return parts

    def layouts(self, root: Root, found: list[Diagnostic]) -> dict[str, Parsed]:
        for name in self._listing(root.folder).get("layouts", []):
            folder = root.folder / name
            paths = list(self._walk(folder, into_sets=True)) if root.holds(folder) else [folder]
            return {
                fold(each.file.path.relative_to(folder).with_suffix("").as_posix()): each
                for each in self._inside(root, paths, found)
            }
        return {}

    def _inside(self, root: Root, paths: list[Path], found: list[Diagnostic]) -> list[Parsed]:
        read = []
        for path in paths:
            if not root.holds(path):
                found.append(leads_out(path))
            elif _is_yaml(path.name):
                read.append(self.yaml(path))
        return read

    def _walk(self, top: Path, into_sets: bool) -> list[Path]:
        """YAML files, and links to folders, which are never followed."""
        paths = []
        waiting = [top]
        while waiting:
            folder = waiting.pop()
            for name in self._names(folder):
                path = folder / name
                if not is_searched(name):
                    continue
                if self._ignored and _real(folder) / name in self._ignored:
                    continue
                if not os.path.isdir(path):
                    paths += [path] if _is_yaml(name) else []
                elif path.is_symlink():
                    paths.append(path)
                elif "pyvenv.cfg" not in self._listing(path) and (
                    into_sets or not self.set_at(path)
                ):
                    waiting.append(path)
        return sorted(paths, key=lambda path: _composed(path.as_posix()))

    def _listing(self, folder: Path) -> dict[str, list[str]]:
        """A folder's names, by their folded form; nothing if it is not a folder."""
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            try:
                names = sorted(path.name for path in folder.iterdir())
            except PermissionError as error:
                message = f"This folder cannot be read: {error.strerror}."
                raise ContentError.in_file(shown(folder), "unreadable-file", message) from error
            except (OSError, ValueError):
                names = []
            for name in names:
                listing.setdefault(fold(name), []).append(name)
        return self._listings[folder]

    def _names(self, folder: Path) -> list[str]:
        return [name for names in self._listing(folder).values() for name in names]

    def locate(self, root: Root, node: Scalar) -> Path:
        """A file that a set names, found alike on every system: any slash, any letter case."""
        key = root, node.file, node.text
        if key not in self._located:
            self._located[key] = self._locate(root, node)
        return self._located[key]

    def _locate(self, root: Root, node: Scalar) -> Path:
        text = node.text.strip().replace("\\", "/")
        if re.match(r"/|~/|[A-Za-z][A-Za-z0-9+.-]*:", text):
            raise _outside(node)
        beside = node.file.path.parent
        starts = dict.fromkeys([root.folder, beside] if root.holds(beside) else [root.folder])
        hits, errors = {}, []
        for start in starts:
            try:
                path = self._follow(root, start, text, node)
                hits[_real(path)] = path
            except ContentError as error:
                errors.append(error)
        if len(hits) > 1:
            one, other = map(shown, hits.values())
            message = f"{quoted(node.text)} could be {one} or {other}."
            raise ContentError([node.report("missing-file", message, "Rename one of them.")])
        if not hits:
            raise errors[-1]
        return next(iter(hits.values()))

    def _follow(self, root: Root, start: Path, text: str, node: Scalar) -> Path:
        path = start
        for step in (step for step in text.split("/") if step not in ("", ".")):
            if step == "..":
                path = Path(os.path.normpath(path / step))
            else:
                names = self._listing(path).get(fold(step), [])
                exact = [name for name in names if _composed(name) == step]
                if len(exact or names) != 1:
                    raise self._missing(node, start, path, step)
                path /= (exact or names)[0]
            if not root.holds(path):
                raise _outside(node)
        if not os.path.isfile(path):
            message = f"{quoted(node.text)} is not a file."
            raise ContentError([node.report("missing-file", message, "Name a file of the set.")])
        return path

    def _missing(self, node: Scalar, start: Path, folder: Path, step: str) -> ContentError:
        hint = "Paths start from the set's folder."
        if near := nearest(step, self._names(folder)):
            hint = f"Did you mean '{Path(os.path.relpath(folder / near, start)).as_posix()}'?"
        message = f"there is no file {quoted(node.text)}."
        return ContentError([node.report("missing-file", message, hint)])


def is_searched(name: str) -> bool:
    """Whether a file or folder of this name is looked at, in a search for sets and their files."""
    return not name.startswith(".") and name.lower() not in _SKIPPED


def bundled_names(game: str = "") -> list[str]:
    """The games that have a base set; or one game's bundled sets."""
    if game:
        return sorted(path.parent.name for path in home_of(game).content.glob("*/set.yaml"))
    names = []
    for id in game_ids():
        with suppress(BrokenGame):
            names += [id] if bundled_set(id) else []
    return names


def bundled_set(name: str) -> Root | None:
    """`party`, which is that game's base set, or `party/box`."""
    if not re.fullmatch(r"\w{1,40}(/[\w-]{1,40})?", name):
        return None
    game, _, which = name.lower().partition("/")
    main = home_of(game).content / (which or "base") / "set.yaml"
    return Root(main) if main.is_file() else None


def shown(path: Path) -> str:
    """A path for messages: as it was given, with forward slashes, and printable."""
    return path.as_posix().encode("utf-8", "surrogateescape").decode("utf-8", "replace")


def leads_out(path: Path) -> Diagnostic:
    message = "This is a link that leads out of the set's folder."
    hint = "Copy what it links to into the set, or make that a set and name it under uses."
    return Diagnostic(Place(shown(path)), "error", "outside-set", message, hint)


def _meant_as_part(inner: Parsed, main: Parsed) -> Diagnostic | None:
    """A file that `game:` makes a separate set, though it has no name of its own to be one."""
    name = inner.top_value("name")
    if name and (inner.top_value("id") or fold(name) != fold(main.top_value("name"))):
        return None
    message = "This file has 'game:', so it is a separate set: its pieces are left out of this one."
    keys = "'game:' and 'name:'" if name else "'game:'"
    hint = f"To make it a part, delete {keys}. To keep it separate, give it a name of its own."
    return Diagnostic(inner.top_place("game"), "warning", "left-out-file", message, hint)


def _outside(node: Scalar) -> ContentError:
    message = f"{quoted(node.text)} lies outside the set's folder."
    hint = "Copy the file into the set's folder, and give its path from there."
    return ContentError([node.report("outside-set", message, hint)])


def _is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # Path.resolve raises on a loop of links


def _composed(name: str) -> str:
    """macOS stores accents apart from their letters."""
    return unicodedata.normalize("NFC", name)
