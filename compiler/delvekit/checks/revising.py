"""A set with some changes made in its files, checked, and with nothing written."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import cached_property
from typing import Any, NamedTuple

from delvekit.balance.runner.match import Match
from delvekit.balance.search.changes import Changes
from delvekit.balance.search.kept import Kept, found_at
from delvekit.balance.search.numbers import ability_dials, with_its_texts, words_in
from delvekit.checks.run import Checked, check_set
from delvekit.checks.trial import Trial
from delvekit.diagnostics import ContentError, FieldPath
from delvekit.engine import PieceRef, Setup
from delvekit.games import get_game
from delvekit.games.design import Change, Dial, in_turn
from delvekit.pack import Pack, Piece, Source
from delvekit.pack.keywords import as_written
from delvekit.source.editing.editor import Editor
from delvekit.source.editing.edits import Edit, holder_of
from delvekit.source.nodes import Supposed


class Revision(NamedTuple):
    texts: Supposed
    checked: Checked
    edits: tuple[Edit, ...] = ()


class Reviser:
    """What is simulated is the edited text, so a figure holds for the diff that is shown."""

    def __init__(self, trial: Trial, setup: Setup, keep: Sequence[str] = ()) -> None:
        self.trial, self.setup, self.game = trial, setup, get_game(trial.pack.game)
        self.editor = Editor(trial.resolved, trial.loader.files)
        firsts = (dial[0] for dial in (self._stated(None) if keep else ()))
        self.kept = Kept(trial.pack, keep, firsts)
        self._written = _by_id(trial.pack)
        self._revisions: dict[tuple[str, ...], Revision | None] = {}
        self._matches: dict[tuple[str, ...], Match | None] = {(): self._match(trial.pack)}

    def dials(self, harder: bool | None, fired: Counter[Source]) -> list[Dial]:
        pack, id = self.trial.pack, self.setup.dungeon
        dungeon = pack.piece("dungeons", id) if id else None
        stated = self._allowed(self._stated(harder))
        inner = self._allowed(list(ability_dials(pack, dungeon, self.game.abilities(pack), fired)))
        return in_turn(stated[::3], stated[1::3], stated[2::3], inner)

    def _stated(self, harder: bool | None) -> list[Dial]:
        dials, ways = self.game.designed().dials, (True, False) if harder is None else (harder,)
        return in_turn(*(dials(self.trial.pack, self.setup, way) for way in ways))

    def _allowed(self, dials: list[Dial]) -> list[Dial]:
        allowed = []
        for dial in dials:
            piece = self.trial.pack.piece(dial[0].kind, dial[0].id)
            worded = (with_its_texts(piece, each) for each in dial if self.kept.allows(each))
            allowed.append(list(filter(None, worded)))
        return list(filter(None, allowed))

    def match(self, changes: Changes) -> Match | None:
        if (key := _key(changes)) not in self._matches:
            revision = self.revision(changes)
            self._matches[key] = revision and self._match(revision.checked.pack)
        return self._matches[key]

    def _match(self, pack: Pack) -> Match:
        return Match(pack, self.setup, ("smart",) * self.setup.players)

    def late_piece(self, changes: Changes) -> PieceRef | None:
        """With no changes, the likeliest to be changed."""
        changes = changes or tuple(dial[0] for dial in self._allowed(self._stated(True))[:1])
        if len(pieces := {(each.kind, each.id) for each in changes}) != 1:
            return None
        ((kind, id),) = pieces
        is_late = kind in self.game.designed().late_kinds and id not in self._named_in_rules
        return (kind, id) if is_late else None

    @cached_property
    def _named_in_rules(self) -> set[str]:
        """A bot may weigh such a piece, as it does a summons, before it appears."""
        return set(words_in([each.data for each in self.game.abilities(self.trial.pack)]))

    def prints(self, changes: Changes) -> bool:
        if all(_takes_no_more_room(self.trial.pack, each) for each in changes):
            return True
        revision = self.revision(changes)
        assert revision and revision.checked.resolved
        is_in_rules = all(each.field[0] == "abilities" for each in changes)
        if is_in_rules and _but_for_digits(revision.checked.pack) == self._printed:
            return True
        faults = _faults(check_set(revision.checked.resolved, fit=True))
        return not faults or faults <= self._faults_in_print

    @cached_property
    def _printed(self) -> str:
        return _but_for_digits(self.trial.pack)

    @cached_property
    def _faults_in_print(self) -> Counter[str]:
        return _faults(check_set(self.trial.resolved, fit=True))

    def revision(self, changes: Changes) -> Revision | None:
        """In which these changes are made and no other; None if there is no legal one."""
        if (key := _key(changes)) not in self._revisions:
            self._revisions[key] = self._revised(changes)
        return self._revisions[key]

    def _revised(self, changes: Changes) -> Revision | None:
        """A piece that took a changed value, by an alias or `extends`, is given the old one."""
        trial, edits = self.trial, [Edit(c.kind, c.id, c.field, c.value) for c in changes]
        edits += [Edit(c.kind, c.id, field, text) for c in changes for field, text in c.texts]
        if len({edit[:3] for edit in edits}) < len(edits):
            return None  # Two changes would each reword one text.
        meant = self._written | {edit[:2]: deepcopy(self._written[edit[:2]]) for edit in edits}
        for edit in edits:
            holder_of(meant[edit[:2]], edit.field)[edit.field[-1]] = edit.value
        while (texts := self.editor.edited(edits)) is not None:
            try:
                checked = trial.check(trial.resolved.root, texts)
                pack = checked.pack
            except ContentError:
                return None
            astray = list(_mending(meant, _by_id(pack)))
            if not astray:
                is_alike = (pack.figures, pack.options) == (trial.pack.figures, trial.pack.options)
                is_legal = _faults(checked) <= _faults(trial.checked) and self.kept.stands_in(pack)
                return Revision(texts, checked, (*edits,)) if is_alike and is_legal else None
            # One piece at a time, since those that take from it then need nothing.
            first = [edit for edit in astray if edit[:2] == astray[0][:2]]
            if any(edit in edits or not edit.field for edit in first):
                return None
            edits += first
        return None


def _takes_no_more_room(pack: Pack, change: Change) -> bool:
    """As a printed number does that has no more digits, and is in no sentence."""
    old, new = found_at(pack.piece(change.kind, change.id), change.field), change.value
    is_stat = len(change.field) == 1 and isinstance(old, int) and isinstance(new, int)
    return is_stat and len(str(new)) <= len(str(old))


def _but_for_digits(pack: Pack) -> str:
    """What is printed. A sentence in which only digits differ takes the same room."""
    return re.sub(r"\d", "0", repr(pack.print))


def _key(changes: Changes) -> tuple[str, ...]:
    return tuple(sorted(repr((c.kind, c.id, c.field, c.value)) for c in changes))


def _by_id(pack: Pack) -> dict[tuple[str, str], Piece]:
    kinds = as_written(pack.pieces).items()
    return {(kind, piece["id"]): piece for kind, pieces in kinds for piece in pieces}


def _mending(
    meant: dict[tuple[str, str], Piece], found: dict[tuple[str, str], Piece]
) -> Iterator[Edit]:
    """The edits that would give each piece the values that are meant."""
    for (kind, id), piece in meant.items():
        now = found.get((kind, id), {}) | {"origin": piece["origin"]}  # An override has a new one.
        for at in _differences(piece, now):
            yield Edit(kind, id, at, found_at(piece, at))


def _differences(old: Any, new: Any, at: FieldPath = ()) -> Iterator[FieldPath]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in old:
            yield from _differences(old[key], new[key], (*at, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _differences(pair[0], pair[1], (*at, index))
    else:
        yield at


def _faults(checked: Checked) -> Counter[str]:
    return Counter(each.code for each in checked.diagnostics if each.severity != "note")
