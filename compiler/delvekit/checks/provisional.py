"""A pack of whatever is valid, so that one run finds every fault and one mistake gives one."""

from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any, TypeVar

from delvekit.checks.codes import codes
from delvekit.diagnostics import Fault
from delvekit.games import Game
from delvekit.games.keywords import Reminders
from delvekit.games.tokens import counter_tokens, with_tags
from delvekit.pack import Pack, Piece
from delvekit.pack.forms import set_apart
from delvekit.pack.keywords import with_abilities
from delvekit.source.sets import about
from delvekit.source.sets.catalog import Entry
from delvekit.source.sets.resolved import ResolvedSet

T = TypeVar("T")


class Watched(dict[str, Any]):
    """A piece with stand-ins for its bad fields. It notices when the lint relies on one."""

    def __init__(self, entry: Entry) -> None:
        super().__init__(entry.data or {})
        self.broken = entry.broken
        self.misled = False

    def __deepcopy__(self, memo: object) -> "Watched":
        """Itself, so that it still notices once it has its keywords' abilities."""
        self.update(deepcopy(dict(dict.items(self))))
        return self

    def lacks_only_numbers(self) -> bool:
        return all(type(dict.get(self, key)) is int for key in self.broken)

    def _read(self, key: object) -> None:
        self.misled |= key in self.broken

    def __getitem__(self, key: str) -> Any:
        self._read(key)
        return super().__getitem__(key)

    def __contains__(self, key: object) -> bool:
        if super().__contains__(key):
            return True  # and so it would be once mended
        self._read(key)
        return False

    def get(self, key: str, default: Any = None) -> Any:
        self._read(key)
        return super().get(key, default)

    def __iter__(self) -> Iterator[str]:
        self.misled = True
        return super().__iter__()

    def items(self) -> Any:
        self.misled = True
        return super().items()

    def values(self) -> Any:
        self.misled = True
        return super().values()


class Provisional:
    """With no errors in the set, its pack is the real one."""

    def __init__(self, resolved: ResolvedSet, game: Game) -> None:
        self.resolved, self.game = resolved, game
        self.entries = _standing(resolved.entries)
        self.lacking = resolved.gaps.kinds | {
            entry.kind for entry in resolved.entries if (entry.kind, entry.id) not in self.entries
        }
        self.faulty = any(found.severity == "error" for found in resolved.found)
        self._watched = {key: Watched(e) for key, e in self.entries.items() if e.broken}
        self.plain = self._pack({})
        """With no generated text. The game has compiled its pieces once it has been linted."""

    def _pack(self, watched: dict[tuple[str, str], Watched]) -> Pack:
        resolved = self.resolved
        pieces: dict[str, list[Piece]] = {kind: [] for kind in resolved.schema.kinds}
        assets = dict(resolved.assets)
        for key, entry in self.entries.items():
            pieces[entry.kind].append(watched.get(key) or entry.data or {})
            assets |= entry.assets
        layouts = {name: data for name, (_, data) in resolved.layouts.items() if data is not None}
        settings = resolved.settings
        return Pack(
            game=self.game.id,
            id=resolved.id,
            name=resolved.name,
            version=resolved.version,
            pieces=with_abilities(pieces),
            words=resolved.words,
            figures=settings["figures"],
            options=settings["options"],
            print={"settings": settings["print"], "faces": {}, "extras": {}, "layouts": layouts}
            | ({"booklet": resolved.booklet} if resolved.booklet else {})
            | ({"displaced": resolved.displaced} if resolved.displaced else {}),
            assets=assets,
            language=resolved.language,
            about=about.with_used(resolved),
        )

    def lint(self) -> list[Fault]:
        faults: list[Fault] = []

        def gather() -> None:
            for fault in self.game.lint(self._pack(self._watched) if self._watched else self.plain):
                if not (self.faulty and self._may_be_echo(fault)):
                    faults.append(fault)

        self.attempt(gather, None)
        self.faulty |= any(fault.severity == "error" for fault in faults)
        return faults

    def _may_be_echo(self, fault: Fault) -> bool:
        """Whether mending an error that is already reported could make this fault go away."""
        key = fault.kind, fault.id
        involved = [key, *self.entries[key].names] if key in self.entries else []
        misled = [w for each in involved if (w := self._watched.get(each)) and w.misled]
        # Compiling a piece reads its numbers, but how its abilities are put together needs none.
        is_wording = all(code.part == "abilities" for code in codes().get(fault.code, ()))
        if any(not (is_wording and watched.lacks_only_numbers()) for watched in misled):
            return True
        counted = [code.counts for code in codes().get(fault.code, ()) if code.counts]
        if not counted:
            return False
        unsure = self.lacking | {kind for (kind, _), w in self._watched.items() if w.misled}
        if self.resolved.broken_settings - {"print"}:
            return True
        return any(unsure if kinds is True else unsure.intersection(kinds) for kinds in counted)

    def pack(self) -> Pack:
        """The pack with its generated text."""
        pack = self.plain
        blank: dict[str, Any] = {}
        reminders = Reminders(self.game, pack)
        faces = {
            kind: {p["id"]: self.attempt(reminders.face, blank, kind, p) for p in pieces}
            for kind, pieces in pack.pieces.items()
        }
        extras = {} if self.faulty else self.game.extras(pack) | counter_tokens(pack)
        built_in = self.resolved.schema.words.get("tags", ())
        for kind, pieces in pack.pieces.items():
            for piece in pieces if len(pack.words.get("tags", ())) > len(built_in) else ():
                faces[kind][piece["id"]] = with_tags(faces[kind][piece["id"]], piece, built_in)
        forms: dict[str, str] = {}
        texts = {"faces": set_apart(faces, forms), "extras": set_apart(extras, forms)}
        if not self.faulty and (copies := self.game.copies(pack)):
            texts["copies"] = copies
        return replace(pack, print={**pack.print, **texts, **({"forms": forms} if forms else {})})

    def attempt(self, work: Callable[..., T], otherwise: T, *arguments: Any) -> T:
        """Code written for whole, valid sets may fail on this one, whose errors are reported."""
        if not self.faulty:
            return work(*arguments)
        try:
            return work(*arguments)
        except Exception:
            return otherwise


def _standing(entries: list[Entry]) -> dict[tuple[str, str], Entry]:
    """The pieces that are valid or salvaged, and that name only such pieces."""
    standing = {(entry.kind, entry.id): entry for entry in entries if entry.data is not None}
    named_by: dict[tuple[str, str], list[tuple[str, str]]] = {}
    for key, entry in standing.items():
        for name in entry.names:
            named_by.setdefault(name, []).append(key)
    gone = [name for name in named_by if name not in standing]
    while gone:
        gone += [key for key in named_by.get(gone.pop(), ()) if standing.pop(key, None)]
    return standing
