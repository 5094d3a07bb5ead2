"""The set on the workbench: what is wrong with it now, and its last good version."""

import secrets
from dataclasses import dataclass, field
from threading import Lock

from delvekit.checks import Checked, has_errors, open_set
from delvekit.checks.run import ordered
from delvekit.diagnostics import Diagnostic, Place, UsageError
from delvekit.pack import Pack
from delvekit.source.sets.catalog import Entry
from delvekit.web.live.art import Art
from delvekit.web.live.faces import PRESS, Cards, Faces


@dataclass(frozen=True)
class Good:
    checked: Checked
    cards: Cards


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
        """A file that no longer parses has no pieces, so it is read by its last good lines."""
        lines: dict[tuple[str, int], list[Entry]] = {}
        subjects: dict[str, Entry] = {}
        for checked in (self.good.checked if self.good else None, self.checked):
            if checked and checked.resolved and self.diagnostics:
                entries, kinds = checked.resolved.entries, checked.resolved.schema.kinds
                subjects |= {entry.subject(kinds[entry.kind]): entry for entry in entries}
                lines |= _by_line(entries)
        concerned: dict[tuple[str, str], list[Diagnostic]] = {}
        for found in self.diagnostics:
            there = lines.get((found.place.file, found.place.line), [])
            named = subjects.get(found.message.partition("': ")[0] + "'")
            for entry in [named] if named else there:
                concerned.setdefault((entry.kind, entry.id), []).append(found)
        return concerned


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
        self._lock = Lock()
        try:
            self.version = Version(*self._check())
        except UsageError:
            self.art.close()
            raise

    def reload(self) -> None:
        with self._lock:
            try:
                checked, good = self._check()
            except UsageError as error:
                checked, good = self._failure("no-set", str(error)), None
            except Exception as error:  # the next save must still be seen
                words = f"delvekit stopped on a fault of its own ({type(error).__name__}: {error})."
                checked, good = self._failure("unreadable-file", words), None
            self.version = Version(checked, good or self.version.good)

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
