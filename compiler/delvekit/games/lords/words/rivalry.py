"""Bids, comparing the players, and what passes between their dungeons (L119 to L122)."""

from collections.abc import Iterable
from typing import ClassVar, Final

from delvekit.abilities import Acting, Condition, Problem, Verb, Words
from delvekit.engine import Decision, decide
from delvekit.games.lords.state import PALADIN, SHUT, fresh_key, seat_name
from delvekit.games.lords.words.prices import GOODS
from delvekit.games.lords.words.quantities import HOLDINGS
from delvekit.games.lords.words.scene import Moves, Scene
from delvekit.games.lords.words.triggers import IN_PLAY
from delvekit.games.lords.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Pattern, phrase

_RELEASES: Final = {
    "home": Pattern("release a prisoner"),
    "party": Pattern("release a prisoner into your own invading party"),
    "left": Pattern("release a prisoner into the party of the player on your left"),
    "right": Pattern("release a prisoner into the party of the player on your right"),
}
_SEATS_AWAY: Final = {"party": 0, "left": 1, "right": -1}
_BIDDING: Final = {
    (True, False): Pattern("nobody bid more than you"),
    (True, True): Pattern("somebody bid more than you"),
    (False, False): Pattern("nobody bid less than you"),
    (False, True): Pattern("somebody bid less than you"),
}
_HAVING: Final = {
    (True, False): Pattern("nobody has more {things} than you"),
    (True, True): Pattern("somebody has more {things} than you"),
    (False, False): Pattern("you have no more {things} than anybody"),
    (False, True): Pattern("you have more {things} than somebody"),
}


def _bids(moves: Moves) -> list[int]:
    return moves.standings.get("bid") or [0] * len(moves.lords)


class Bid(Verb[Scene, Voice]):
    """The event reaches each player in turn, and all bid as it reaches the first."""

    name = "bid"
    triggers = ("event",)
    branches = True

    def event(self) -> str:
        return ""

    def act(self, scene: Scene) -> Acting:
        moves, log, what = scene.moves, scene.log, self.value
        if "bid" in moves.standings:
            return
        bids = [0] * len(moves.lords)
        for seat in moves.turn_order():
            most = moves.stock(moves.lords[seat], what) * moves.can_pay(seat, {what: 1})
            options = {str(n): GOODS[what](n) if log.is_read else "" for n in range(most + 1)}
            prompt = log.words("{name}: bid how much?", name=self.ability.holder.name)
            asked = Decision(seat, "bid", prompt, options, self, default="0", secret=True)
            bids[seat] = int((yield from decide(asked)))
        moves.standings["bid"] = bids
        for seat in moves.turn_order():
            moves.tell(seat, "bid", "has bid {goods}.", goods=GOODS[what](bids[seat]))
        for seat in moves.turn_order():
            if paid := min(bids[seat], moves.stock(moves.lords[seat], what)):
                yield from moves.pay(seat, {what: paid}, cause=scene)

    def say(self, voice: Voice) -> str:
        goods = HOLDINGS[self.value].many
        return phrase("all secretly bid any amount of {goods}, then reveal and pay it", goods=goods)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if self.ability.steps.verbs[0] is self:
            return []
        message = "All the players bid at once, so `bid` must be the event's first step."
        return [Problem(self.field, "misplaced-verb", message, "Move it to the top of `do`.")]


class Leads(Condition[Scene, Voice]):
    """All who tie for the place have it."""

    name = "has_most"
    is_most: ClassVar[bool] = True

    def holds(self, scene: Scene) -> bool:
        moves = scene.moves
        if self.value == "bid":
            numbers = _bids(moves)
        else:
            is_event = self.ability.when == "event"
            numbers = (is_event and moves.standings.get(self.value)) or _count(moves, self.value)
        return numbers[scene.seat] == (max(numbers) if self.is_most else min(numbers))

    def say(self, voice: Voice, negated: bool) -> str:
        if self.value == "bid":
            return _BIDDING[self.is_most, negated]()
        return _HAVING[self.is_most, negated](things=HOLDINGS[self.value].many)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if self.value != "bid" or any(isinstance(verb, Bid) for verb in self.ability.steps.verbs):
            return []
        hint = "Begin an event's steps with `{bid: gold}`."
        return [Problem(self.field, "misplaced-role", "Nobody has bid here.", hint)]


class Trails(Leads):
    name = "has_least"
    is_most: ClassVar[bool] = False


def _count(moves: Moves, what: str) -> list[int]:
    return [HOLDINGS[what].count(moves, lord) for lord in moves.lords]


def take_standings(moves: Moves, words: Iterable[object]) -> None:
    """An event compares the players as they were before it reached any of them (L120)."""
    compared = [word.value for word in words if isinstance(word, Leads) and word.value != "bid"]
    moves.standings = {what: _count(moves, what) for what in compared}


class Release(Verb[Scene, Voice]):
    name = "release"
    triggers = IN_PLAY

    def matters(self, scene: Scene) -> bool:
        return bool(scene.lord.prison)

    def singles_out(self) -> bool:
        return True

    def act(self, scene: Scene) -> Acting:
        moves, prison = scene.moves, scene.lord.prison
        scene.chosen = scene.released = None
        among = {each.key: each for each in prison}
        if not among:
            return
        options = {
            key: scene.log.words("{name} (rank {n})", name=each.name, n=each.rank)
            for key, each in among.items()
        }
        asked = Decision(scene.seat, "free", "Release which prisoner?", options, self)
        scene.chosen = scene.released = freed = among[(yield from decide(asked))]
        prison.remove(freed)
        moves.tell(scene.seat, "free", "releases {name}.", name=freed.name)
        if self.value == "home" or freed.role == PALADIN:
            return
        seat = (scene.seat + _SEATS_AWAY[self.value]) % len(moves.lords)
        host = moves.lords[seat]
        freed.wounds = freed.poison = 0
        freed.key = fresh_key(freed.key, [each.key for each in host.party + host.prison])
        if freed.marks:
            freed.marks.effects = []
        host.party.append(freed)
        moves.stages[seat].changed()
        scene.log("assign", "{name} joins {who}'s invaders.", name=freed.name, who=seat_name(seat))

    def say(self, voice: Voice) -> str:
        return _RELEASES[self.value]()


class Shut(Verb[Scene, Voice]):
    name = "shut"
    triggers = IN_PLAY

    def _open(self, scene: Scene) -> dict[str, str]:
        lord = scene.lord
        return {at: id for at, id in lord.open_rooms().items() if not lord.is_shut(at)}

    def matters(self, scene: Scene) -> bool:
        return bool(self._open(scene))

    def act(self, scene: Scene) -> Acting:
        rooms, moves = self._open(scene), scene.moves
        names = {at: f"{moves.box.rooms[id].name} at {at}" for at, id in rooms.items()}
        places = list(rooms)
        if places and self.value == "one":
            places = [(yield from decide(Decision(scene.seat, "shut", "Shut which room?", names)))]
        for at in places:
            scene.lord.marked(at, rooms[at]).spent[SHUT] = SHUT
            moves.tell(scene.seat, "shut", "shuts {name}.", name=names[at])

    def say(self, voice: Voice) -> str:
        if self.value == "one":
            return phrase("shut one of your rooms for the next production")
        return phrase("shut all your rooms for the next production")


WORDS: Words = (Bid, Leads, Trails, Release, Shut)
