"""The set on the workbench: what is wrong with it now, and its last good version."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from threading import Event, RLock, Thread

from delvekit.checks import Checked, has_errors, open_set
from delvekit.checks.run import ordered
from delvekit.diagnostics import ContentError, Diagnostic, Place, UsageError
from delvekit.pack import Pack
from delvekit.source.sets.catalog import Entry
from delvekit.source.text import decode, read_bytes
from delvekit.web.live.art import Art
from delvekit.web.live.faces import PRESS, Cards, Faces
from delvekit.web.live.slips import piece_at


@dataclass(frozen=True)
class Good:
    checked: Checked
    cards: Cards
    former: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """By id, each dungeon that has gone: its name, and the id of any that took its place."""

    def after(self, earlier: "Good") -> "Good":
        """A dungeon counts as renamed when a new one stands in its place in the list."""
        old, new = (each.cards.pack.names.get("dungeons", {}) for each in (earlier, self))
        places = dict(zip(old, new, strict=True)) if len(old) == len(new) else {}
        heirs = {id: heir for id, heir in places.items() if id not in new and heir not in old}
        former = {id: (name, heirs.get(heir, heir)) for id, (name, heir) in earlier.former.items()}
        former |= {id: (name, heirs.get(id, "")) for id, name in old.items() if id not in new}
        return replace(self, former=former)


@dataclass(frozen=True)
class Version:
    """The set after one save. A page shows one version, whatever is saved meanwhile."""

    checked: Checked
    good: Good | None = None
    stamp: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return self.checked.diagnostics

    @property
    def is_broken(self) -> bool:
        return has_errors(self.diagnostics)

    @property
    def usable(self) -> Good:
        if self.good is None:
            raise UsageError("The set has errors. Mend them first: the gallery lists them.")
        return self.good

    @property
    def pack(self) -> Pack:
        return self.usable.cards.pack

    def by_piece(self) -> dict[tuple[str, str], list[Diagnostic]]:
        """A file that no longer parses has no pieces, so its last good ones are looked for."""
        if not self.diagnostics:
            return {}
        subjects: dict[str, Entry] = {}
        for checked in (self.good.checked if self.good else None, self.checked):
            if checked and checked.resolved:
                entries, kinds = checked.resolved.entries, checked.resolved.schema.kinds
                subjects |= {entry.subject(kinds[entry.kind]): entry for entry in entries}
        lines = _by_line(self.checked.resolved.entries if self.checked.resolved else [])
        read = {file for file, _ in lines}
        concerned: dict[tuple[str, str], list[Diagnostic]] = {}
        for found in self.diagnostics:
            place = found.place
            if named := subjects.get(found.message.partition("': ")[0] + "'"):
                there = [named]
            elif place.file in read:
                there = lines.get((place.file, place.line), [])
            else:
                there = _in_unread(place, subjects.values())
            for entry in there:
                concerned.setdefault((entry.kind, entry.id), []).append(found)
        return concerned


def _in_unread(place: Place, entries: Iterable[Entry]) -> list[Entry]:
    known = [entry for entry in entries if entry.written.place.file == place.file]
    if not known or (file := known[0].written.file).is_sheet:
        return []
    try:
        text = decode(read_bytes(file.path, file.name), file.name, [])
    except ContentError:
        return []
    entry = piece_at(text.split("\n"), place.line, known)
    return [entry] if entry else []


def _by_line(entries: list[Entry]) -> dict[tuple[str, int], list[Entry]]:
    lines: dict[tuple[str, int], list[Entry]] = {}
    for entry in entries:
        place = entry.written.place
        for line in range(place.line, place.end_line + 1):
            lines.setdefault((place.file, line), []).append(entry)
    # A block ends on the line where the next one starts.
    return {
        (file, line): [e for e in there if e.written.place.line == line] or there
        for (file, line), there in lines.items()
    }


class LiveSet:
    def __init__(self, path: str) -> None:
        """Raises UsageError if the path does not mean one set."""
        self.path = path
        self.art, self.faces = Art(), Faces()
        self._lock = RLock()
        self.survey: Callable[[], object] = object
        """Given by whoever watches the files: a value that differs once one has changed."""
        self._surveyed: object = None
        self._reloading: Thread | None = None
        try:
            self.version = Version(*self._check())
        except UsageError:
            self.art.close()
            raise

    def reload(self, unless_read: bool = False) -> None:
        """With `unless_read`, what the workbench has just written and checked is not read twice."""
        with self._lock:
            surveyed, survey = self._surveyed, self.survey()
            self._surveyed = None if unless_read else survey
            if unless_read and survey == surveyed:
                return
            try:
                checked, good = self._check()
            except UsageError as error:
                checked, good = self._failure("no-set", str(error)), None
            except Exception as error:  # the next save must still be seen
                words = f"delvekit stopped on a fault of its own ({type(error).__name__}: {error})."
                checked, good = self._failure("unreadable-file", words), None
            if good and self.version.good:
                good = good.after(self.version.good)
            self.version = Version(checked, good or self.version.good)

    @contextmanager
    def reloading_after(self) -> Iterator[None]:
        """For an answer that need not wait, or be slowed, while a large set is checked."""
        answered = Event()

        def reload() -> None:
            with self._lock:  # The watcher would begin sooner.
                answered.wait()
                self.reload()

        reloading = Thread(target=reload)
        reloading.start()
        self._reloading = reloading
        try:
            yield
        finally:
            answered.set()

    def settled(self) -> Version:
        """The version that holds all that the workbench has written."""
        if reloading := self._reloading:
            reloading.join()
        return self.version

    def _failure(self, code: str, message: str) -> Checked:
        return Checked(self.path, [Diagnostic(Place(self.path), "error", code, message)])

    def _check(self) -> tuple[Checked, Good | None]:
        """What `check` says. The usual case takes a short cut past the unchanged pieces."""
        checked = open_set(self.path, fit=False)
        if has_errors(checked.diagnostics) or checked.resolved is None:
            with PRESS:
                checked = open_set(self.path)
            if has_errors(checked.diagnostics):
                return checked, None
            return checked, Good(checked, self.cards_of(checked.pack))
        cards = self.cards_of(checked.pack)
        checked.diagnostics = ordered([*checked.diagnostics, *checked.locate(cards.faults())])
        return checked, None if has_errors(checked.diagnostics) else Good(checked, cards)

    def cards_of(self, pack: Pack) -> Cards:
        return Cards(self.art.keep(pack), self.faces)
