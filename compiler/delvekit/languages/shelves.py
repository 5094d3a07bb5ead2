"""Where catalogues lie, and which of them speaks for each entry."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from delvekit.bundled import TEMPLATES
from delvekit.diagnostics import ContentError, Diagnostic, UsageError
from delvekit.languages import po
from delvekit.languages.flaws import flaw
from delvekit.phrases.catalogue import NAME, Key, unmarked
from delvekit.source.names import fold
from delvekit.source.nodes import quoted
from delvekit.source.roots import Root, shown
from delvekit.source.sets.resolved import ResolvedSet
from delvekit.source.text import read_bytes

FOLDER = "translations"
OURS = TEMPLATES / FOLDER
_TAG = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}")
_PROJECT = re.compile(rb'"Project-Id-Version: ([^"\\]+\.ya?ml)\b', re.IGNORECASE)
_NOBODY = "FULL NAME"


def tag_of(language: str) -> str:
    """`pt_br` as `pt-BR`."""
    if not _TAG.fullmatch(language.strip()):
        raise UsageError(f"'{language}' is not a language's code, such as fr, de or pt-BR.")
    first, *rest = re.split("[-_]", language.strip().lower())
    return "-".join([first, *(p.title() if len(p) == 4 else p.upper() for p in rest)])


def is_same(language: str, other: str) -> bool:
    return language.partition("-")[0].lower() == other.partition("-")[0].lower()


def files_of(root: Root) -> dict[str, Path]:
    """By language. Sets of one file may share a folder: `bog.fr.po` is then that of `bog.yaml`."""
    found: dict[str, Path] = {}
    for path in sorted((root.folder / FOLDER).glob("*.[pP][oO]")):
        whose, _, language = path.stem.rpartition(".")
        if not _TAG.fullmatch(language):
            continue
        if whose == root.main.stem:
            found[tag_of(language)] = path
        elif not whose and not _is_anothers(root, path):
            found.setdefault(tag_of(language), path)
    return found


def _is_anothers(root: Root, path: Path) -> bool:
    if root.is_folder:
        return False
    if any(os.path.isfile(root.folder / name) for name in ("set.yaml", "set.yml")):
        return True
    with suppress(ContentError):
        if named := _PROJECT.search(read_bytes(path, shown(path))):
            name = named[1].decode(errors="replace")
            return name != root.main.name and os.path.isfile(root.folder / name)
    return False


def path_for(root: Root, language: str) -> Path:
    """Where the set's catalogue lies, or would."""
    path = root.folder / FOLDER / f"{language.replace('-', '_')}.po"
    shared = path.with_name(f"{root.main.stem}.{path.name}")
    return files_of(root).get(language) or (shared if _is_anothers(root, path) else path)


def opened(root: Root, path: Path) -> po.PoFile:
    if not root.holds(path):
        message = "This is a link to a file outside its set's folder."
        raise ContentError.in_file(shown(path), "unreadable-translation", message, "Copy it in.")
    return po.read(path)


@dataclass
class Shelf:
    """All the catalogues of one language that a set can draw on. A later one overrules."""

    own: po.PoFile | None = None
    files: list[po.PoFile] = field(default_factory=list)
    entries: dict[Key, list[str]] = field(default_factory=dict)
    homes: dict[Key, po.PoFile] = field(default_factory=dict)
    broken: dict[Key, Diagnostic] = field(default_factory=dict)
    rules: dict[int, str] = field(default_factory=dict)

    def add(self, file: po.PoFile) -> None:
        self.files.append(file)
        for key, message in file.messages.items():
            forms = po.forms_of(message)
            if message.fuzzy or not any(forms):
                continue
            written = [message.id] if isinstance(message.id, str) else list(message.id)
            if why := flaw(key, written, forms):
                self.refuse(key, file, why)
            else:
                self.broken.pop(key, None)
                self.entries[key], self.homes[key] = forms, file
                if len(forms) > 1:
                    self.rules[len(forms)] = file.catalog.plural_expr

    def refuse(self, key: Key, file: po.PoFile, why: str) -> None:
        message = f"The translation of {quoted(key[1])} cannot be used. {why}"
        self.broken[key] = Diagnostic(file.place(key), "error", "broken-translation", message)
        self.entries.pop(key, None)

    def part_namesakes(self, names: list[str]) -> None:
        """Rules find pieces and skills by name, so two names must stay two."""
        first = {fold(name): name for name in names if (NAME, name) not in self.entries}
        for name in [name for name in names if (NAME, name) in self.entries]:
            other = first.setdefault(fold(unmarked(self.entries[NAME, name][0])[0]), name)
            if fold(other) != fold(name):
                why = f"It is also the name of {quoted(other)}, and rules tell them apart by name."
                self.refuse((NAME, name), self.homes[NAME, name], why)

    def translators(self) -> list[str]:
        """Without their addresses, which a release would publish."""
        named = [file.catalog.last_translator.partition("<")[0].strip() for file in self.files]
        return [name for name in dict.fromkeys(named) if name and name != _NOBODY]


def shelf_for(resolved: ResolvedSet, language: str) -> Shelf:
    """Ours, then those of the sets that it uses, then its own. `pt-BR` draws on `pt` too."""
    shelf, root = Shelf(), resolved.root
    tags = list(dict.fromkeys([language.partition("-")[0], language]))
    for tag in tags:
        if os.path.isfile(path := OURS / f"{tag}.po"):
            shelf.add(po.read(path))
    used = [Root(main) for main in reversed(resolved.origins.values()) if main != root.key]
    for each in [*used, root]:
        files = files_of(each)
        for tag in filter(files.__contains__, tags):
            shelf.add(opened(each, files[tag]))
            if each is root and tag == language:
                shelf.own = shelf.files[-1]
    return shelf
