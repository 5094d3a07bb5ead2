"""Trying a draft out: the game's own lint says what is legal, and its voice gives the words.

The draft is compiled in a pack of its own, with only the pieces that it names. So a trial takes
the same time in a set of any size.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from delvekit.abilities import Voice, ability_text
from delvekit.diagnostics import Fault, FieldPath
from delvekit.games import get_game
from delvekit.keyword_names import KEYWORDS, takes_number, word_of
from delvekit.pack import Pack, Piece, forms
from delvekit.pack.keywords import MARK, bearers, given_at, with_abilities
from delvekit.source.sets.keywords import note_blanks
from delvekit.source.shapes import BAD, shape_of
from delvekit.workshop.desk import SET
from delvekit.workshop.forms.company import company
from delvekit.workshop.forms.known import Known
from delvekit.workshop.forms.mending import Mended
from delvekit.workshop.forms.slots import Slot

SAMPLE_N = 2
_ID = "the draft"
_MOST_KEPT = 2000
# These depend on the rest of the set, or on a name that the designer has yet to give.
_NOT_JUDGED = ("unknown-counter", "impossible-condition", "unknown-reference")
UNFIT = Fault("", "", (), "error", "broken-rule", "It does not go with the rest.")
T = TypeVar("T")
_KEPT: WeakKeyDictionary[Pack, dict[object, Any]] = WeakKeyDictionary()


class Said(NamedTuple):
    text: str
    """As markup. It is empty while the ability has a blank."""
    moment: str | None
    """The one that it has, though it may not say so."""


class Trial:
    """One draft. `point` is the part that is in question, if any."""

    def __init__(self, known: Known, value: dict[str, Any], point: FieldPath | None = None) -> None:
        self.known, self.game = known, get_game(known.game)
        self._value, self._point = value, point

    @cached_property
    def mended(self) -> Mended:
        return Mended(Slot(self.known, self.known.record, self._value), self._point)

    def _once(self, work: Callable[[], T]) -> T:
        """A menu tries the same drafts again as it is searched, and as an entry is taken."""
        assert self.known.pack
        kept = _KEPT.setdefault(self.known.pack, {})
        key = work.__name__, self.known.kind, self._point, repr(self._value)
        if (found := kept.get(key, kept)) is kept:
            if len(kept) > _MOST_KEPT:
                kept.clear()
            found = kept[key] = work()
        result: T = found
        return result

    @staticmethod
    def is_possible(known: Known) -> bool:
        return bool(known.pack and known.kind != SET and get_game(known.game).vocabulary)

    @cached_property
    def _piece(self) -> Piece | None:
        known = self.known
        assert known.pack
        part = known.piece_part(known.kind)
        written = self.mended.value | {"id": _ID, "origin": known.pack.id}
        piece = known.value(shape_of(known.schema, part), written)
        if piece is not BAD and known.kind == KEYWORDS:
            note_blanks(piece)
        return piece if piece is not BAD and known.schema.accepts(part, piece) else None

    def _packs(self) -> Iterator[tuple[Pack, str]]:
        """Each pack to try, and the kind of the piece that has the draft's abilities in it."""
        known, piece = self.known, self._piece
        assert piece and known.pack
        hosts, keyword = [(known.kind, piece)], None
        if known.kind == KEYWORDS:
            use = word_of(piece["name"]) + f" {SAMPLE_N}" * takes_number(piece["name"])
            own = {KEYWORDS: [use], "id": _ID, "origin": known.pack.id}
            hosts, keyword = [(kind, host | own) for kind, host in self._hosts()], piece
        for kind, host in hosts:
            pieces = with_abilities(company(known, kind, host, keyword))
            if self._suits(kind, pieces[kind][0]):
                yield replace(known.pack, pieces=pieces), kind

    def _hosts(self) -> Iterator[tuple[str, Piece]]:
        """A bare piece of each kind that can have a keyword."""
        schema = self.known.schema
        for kind in schema.kinds:
            fields = schema.flat(schema.piece(kind))["properties"]
            if kind != KEYWORDS and {KEYWORDS, "abilities"} <= fields.keys():
                for piece in self.known.pieces(kind)[-1:]:
                    is_listed = isinstance(piece.get("abilities"), list)
                    yield kind, piece | {"abilities": []} if is_listed else piece

    def _suits(self, kind: str, piece: Piece) -> bool:
        """Whether each keyword's abilities are of a sort that its bearer can have."""
        schema = self.known.schema
        for field, bearer in bearers(piece):
            slot = Slot(self.known, shape_of(schema, schema.piece(kind)), piece).at(field)
            part = schema.definitions.get(slot.child(KEYWORDS).child(0).shape.schema["x-keyword"])
            abilities = bearer.get("abilities", [])
            for each in abilities.values() if isinstance(abilities, dict) else abilities:
                own = {key: v for key, v in each.items() if key not in (MARK, "limit")}
                if part and MARK in each and not schema.accepts(part, own):
                    return False
        return True

    @cached_property
    def _best(self) -> tuple[list[Fault], Pack | None]:
        """A keyword is judged on the kind of piece that it suits best."""
        best: tuple[list[Fault], Pack | None] = [UNFIT], None
        for pack, kind in self._packs() if self._piece else ():
            faults = list(self._faults_in(pack, kind))
            if best[1] is None or _weight(faults) < _weight(best[0]):
                best = faults, pack
            if not faults:
                break
        return best

    def _faults_in(self, pack: Pack, kind: str) -> Iterator[Fault]:
        mended = self.mended
        for fault in self.game.lint(pack):
            is_judged = fault.severity != "note" and fault.code not in _NOT_JUDGED
            if (fault.kind, fault.id) != (kind, _ID) or not is_judged:
                continue
            if (field := self._as_written(pack.of(kind)[0], fault.field)) is None:
                continue
            is_misplaced = fault.code.startswith("misplaced")
            made_up = [*mended.fillers, *([] if is_misplaced else mended.blanks)]
            if not any(field[: len(path)] == path for path in made_up):
                yield replace(fault, field=field)

    def _as_written(self, piece: Piece, field: FieldPath) -> FieldPath | None:
        given = given_at(piece, field)
        if self.known.kind != KEYWORDS:
            return (*field[: given[0] - 2], KEYWORDS) if given else field
        if given and given[1]["id"] == _ID:
            return ("abilities", given[1]["at"], *field[given[0] :])
        return (KEYWORDS,) if given else None

    def faults(self) -> list[Fault] | None:
        """None where the lint cannot read the piece apart from its set."""
        return self._once(self._faults)

    def _faults(self) -> list[Fault] | None:
        try:
            return self._best[0]
        except Exception:  # The form must stay open, and the set's own check still has its say.
            return None

    def said(self) -> dict[FieldPath, Said]:
        """The printed words of each ability, by where it is written."""
        return self._once(self._said)

    def _said(self) -> dict[FieldPath, Said]:
        is_mute = self.game.voice is Voice  # Only its faces know how such a game words things.
        if is_mute or self._faults() is None or (pack := self._best[1]) is None:
            return {}
        try:
            return self._said_in(pack)
        except Exception:  # as for an ability that is too wrong to be worded
            return {}

    def _said_in(self, pack: Pack) -> dict[FieldPath, Said]:
        said = {}
        is_keyword = self.known.kind == KEYWORDS
        for ability in self.game.abilities(pack):
            kind, id, field = ability.source
            path = self._as_written(pack.of(kind)[0], field) if id == _ID else None
            if path is None:
                continue
            is_wrong = any(
                fault.severity == "error"
                and fault.field[: len(path)] == path
                and len(fault.field) > 1
                for fault in self._best[0]
            )
            within = [path] if path else [(key,) for key in ("do", "if", "pay", "manual", "when")]
            is_whole = not is_wrong and not any(map(self.mended.is_made_up_within, within))
            text = ability_text(self.game.voice(pack, ability), not is_keyword) if is_whole else ""
            said[path] = Said(forms.run_in(text), ability.when)
        return said


def _weight(faults: list[Fault]) -> tuple[int, int]:
    return sum(fault.severity == "error" for fault in faults), len(faults)
