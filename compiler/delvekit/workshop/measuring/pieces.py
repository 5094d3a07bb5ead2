"""The dungeons in which a piece comes up, and the set as it would play with its draft."""

import json
from dataclasses import replace
from itertools import islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from delvekit.api.play import setup_for
from delvekit.balance.search.numbers import words_in
from delvekit.checks import Checked, has_errors
from delvekit.diagnostics import UsageError
from delvekit.games import get_game
from delvekit.keyword_names import KEYWORDS
from delvekit.pack import Pack, Piece
from delvekit.pack.keywords import as_written, with_abilities
from delvekit.workshop.preview import preview


class Drafted(NamedTuple):
    pack: Pack
    id: str


_MOST_TRIED, _MOST_SHOWN = 12, 3
# A page asks several times a second, while its games are played.
_drafted: WeakKeyDictionary[Pack, tuple[str, Drafted | None]] = WeakKeyDictionary()
_met: WeakKeyDictionary[Pack, dict[str, set[tuple[str, str]]]] = WeakKeyDictionary()


def with_draft(checked: Checked, kind: str, id: str | None, value: Piece) -> Drafted | None:
    """A sound set with a draft in the place of a piece, or as one more. None if it has errors."""
    pack, key = checked.pack, json.dumps([kind, id, value])
    known = _drafted.get(pack)
    if known is None or known[0] != key:
        known = _drafted[pack] = key, _drafting(checked, kind, id, value)
    return known[1]


def _drafting(checked: Checked, kind: str, id: str | None, value: Piece) -> Drafted | None:
    """A preview holds only a part of a large set, so its one piece is put among the others."""
    pack, seen = checked.pack, preview(checked, kind, id, value)
    if seen.pack is None or seen.errors or has_errors(seen.elsewhere):
        return None
    pieces = dict(as_written(pack.pieces))
    listed, piece = list(pieces[kind]), seen.pack.piece(kind, seen.id)
    ids = [each["id"] for each in listed]
    (piece,) = as_written({kind: [piece]})[kind]
    if (id := id or seen.id) in ids:
        listed[ids.index(id)] = piece | {"id": id}
    else:
        listed.insert(len(pack.own(kind)), piece)
    try:
        return Drafted(replace(pack, pieces=with_abilities(pieces | {kind: listed})), id)
    except LookupError:  # a keyword that is being renamed
        return None


def dungeons_with(pack: Pack, kind: str, id: str) -> list[Piece]:
    """The first few in which a piece can come up: the set's own, or else those that it uses."""
    if get_game(pack.game).play is None:
        return []
    if kind == "dungeons":
        return [each for each in pack.of(kind) if each["id"] == id]
    tried = pack.own("dungeons") or pack.of("dungeons")
    tried = sorted(tried, key=lambda dungeon: id not in words_in(dungeon))[:_MOST_TRIED]
    wanted = _bearers(pack, id) if kind == KEYWORDS else {(kind, id)}
    found = (each for each in tried if not wanted.isdisjoint(_met_in(pack, each["id"])))
    return list(islice(found, _MOST_SHOWN))


def is_in_no_dungeon(pack: Pack, kind: str, id: str) -> bool:
    """Of the set's own, if those are few enough to be sure."""
    is_placed_itself = kind not in ("dungeons", "cards", "coasters", KEYWORDS)
    is_known = 0 < len(pack.own("dungeons")) <= _MOST_TRIED
    return is_placed_itself and is_known and not dungeons_with(pack, kind, id)


def _bearers(pack: Pack, keyword: str) -> set[tuple[str, str]]:
    return {
        (kind, piece["id"])
        for kind, pieces in pack.pieces.items()
        for piece in pieces
        if kind != KEYWORDS and keyword in words_in(piece)
    }


def _met_in(pack: Pack, dungeon: str) -> set[tuple[str, str]]:
    known = _met.setdefault(pack, {})
    if dungeon not in known:
        try:
            kit = get_game(pack.game).played().kit(pack, setup_for(pack, dungeon=dungeon), True)
            known[dungeon] = {(kind, id) for kind, id, _ in kit.pieces}
        except UsageError:
            known[dungeon] = set()
    return known[dungeon]
