"""The part of a form that says who plays. What a game allows is found by asking it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from delvekit.api.play import setup_for
from delvekit.diagnostics import UsageError
from delvekit.engine import Setup
from delvekit.engine.choices import seated
from delvekit.lobby.form import Form
from delvekit.pack import Pack
from delvekit.schemas import game_schema

_MOST_OFFERED = 12


class Place(NamedTuple):
    label: str
    usual: str
    """The name of whoever stands there unless another is picked."""
    others: list[tuple[str, str]]


@dataclass(frozen=True)
class Parties:
    """The parties that one dungeon takes, under these options."""

    pack: Pack
    dungeon: str | None
    options: tuple[tuple[str, str], ...] = ()
    _settled: dict[object, Setup] = field(default_factory=dict, compare=False)

    def settle(self, players: int | None = None, party: Sequence[str] = ()) -> Setup:
        key = players, tuple(party)
        if key not in self._settled:
            options = dict(self.options)
            self._settled[key] = setup_for(
                self.pack, dungeon=self.dungeon, players=players, party=party, options=options
            )
        return self._settled[key]

    def usual(self, players: int | None = None) -> Setup:
        """A dungeon's own party is added to, if it is too small for the players."""
        try:
            return self.settle(players)
        except UsageError:
            if players is None or not (party := self.settle().party):
                raise
            return self.settle(players, self.filled(party, [""] * players))

    def kind(self) -> str:
        """The kind of piece that a party is made of."""
        party, names = set(self.settle().party), self.pack.names
        return next((kind for kind in names if party and names[kind].keys() >= party), "")

    def roster(self) -> Mapping[str, str]:
        return self.pack.names.get(self.kind(), {})

    def labels(self, players: int, party: Sequence[str]) -> list[str]:
        """Each place, by whose it is."""
        if not party:
            return []
        noun = game_schema(self.pack.game).kinds[self.kind()]
        seats = [each.seat for each in seated(self.pack, self.kind(), party, players)]
        return [
            (f"Player {seat + 1}'s {noun}" if players > 1 else noun.capitalize())
            + f" {seats[: at + 1].count(seat)}" * (seats.count(seat) > 1)
            for at, seat in enumerate(seats)
        ]

    def counts(self) -> list[int]:
        counts = set()
        for players in range(1, _MOST_OFFERED + 1):
            with suppress(UsageError):
                counts.add(self.usual(players).players)
        return sorted(counts)

    def sizes(self, usual: Setup) -> list[int]:
        sizes = {len(usual.party)}
        for size in range(usual.players, _MOST_OFFERED + 1) if usual.party else ():
            with suppress(UsageError):
                party = self.filled(usual.party, [""] * size)
                sizes.add(len(self.settle(usual.players, party).party))
        return sorted(sizes)

    def is_spent(self, id: str, party: Sequence[str]) -> bool:
        """Whether the party has as many of a piece as the game allows."""
        try:
            if id in party:
                self.settle(1, [id] * (party.count(id) + 1))
        except UsageError:
            return True
        return False

    def filled(self, usual: Sequence[str], picks: Sequence[str]) -> list[str]:
        """An empty place keeps whoever would have stood there, unless they are picked elsewhere."""
        party = list(picks)
        for at, id in enumerate(usual[: len(party)]):
            if not (party[at] or self.is_spent(id, party)):
                party[at] = id
        spare = [*usual, *self.roster()]
        for at in range(len(party)):
            party[at] = party[at] or min(spare, key=party.count)
        return party


@lru_cache(maxsize=16)
def parties_of(
    pack: Pack, dungeon: str | None, options: tuple[tuple[str, str], ...] = ()
) -> Parties:
    return Parties(pack, dungeon, options)


def asked(form: Form, parties: Parties) -> Setup:
    """The players and party of a form that was sent."""
    usual = parties.usual(form.number("players", "The number of players", 1, 100))
    if not usual.party:
        return usual
    size = form.number("size", "The party's size", 1, 100) or len(usual.party)
    picks = [form.text(f"party.{at}") for at in range(size)]
    return parties.settle(usual.players, parties.filled(usual.party, picks))


def offered(form: Form, parties: Parties) -> dict[str, object]:
    """What the form shows. An earlier choice that no longer suits the rest is let go."""
    counts = parties.counts()
    usual = parties.usual(_among(form.text("players"), counts))
    sizes, roster = parties.sizes(usual), parties.roster()
    size = _among(form.text("size"), sizes) or len(usual.party)
    typed = (form.text(f"party.{at}") for at in range(size))
    picks = [id if id in roster else "" for id in typed]
    places = []
    for at, label in enumerate(parties.labels(usual.players, parties.filled(usual.party, picks))):
        rest = [*picks[:at], "", *picks[at + 1 :]]
        own = parties.filled(usual.party, rest)[at]
        others = [
            (id, name)
            for id, name in roster.items()
            if id == picks[at] or not (id == own or parties.is_spent(id, rest))
        ]
        places.append(Place(label, roster[own], others))
    return {"usual": usual, "counts": counts, "sizes": sizes, "places": places}


def _among(typed: str, numbers: list[int]) -> int | None:
    return next((number for number in numbers if str(number) == typed), None)
