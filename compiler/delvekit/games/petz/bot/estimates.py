"""What an experienced keeper knows by heart: what cages hold, and what pets are likely to need."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import permutations
from math import inf
from typing import Final, TypeAlias

from delvekit.abilities import Ability
from delvekit.games.petz.pieces import Pieces
from delvekit.games.petz.setup import Facts
from delvekit.games.petz.state import EATS, EITHER, FOODS, Pet, Player, Plot
from delvekit.games.petz.words.artifacts import Guard
from delvekit.games.petz.words.cages import Feed, Meet, Meeting
from delvekit.games.petz.words.cards import NEEDS
from delvekit.games.petz.words.formulas import Formula
from delvekit.games.petz.words.nouns import need_id

HARM = {"hunger": 0.7, "poop": 0.6, "play": 1.0, "anger": 3.5, "magic": 5.0}
"""Roughly what it costs in reputation when a need goes beyond what the cage takes care of."""
GOLD: Final = 0.4
SUFFERING: Final = 2.2
"""The same for a gold that is spent, and for a suffering token."""
KEPT: Final = "kept"
_SPARE_CARDS: Final = 0.6
"""How much of a bad draw the cards in hand make good."""


class Home:
    """All that matters about a plot. `Lore.home` makes each once, so they compare by identity."""

    def __init__(self, cage: str, add_on: str | None, manure: int) -> None:
        self.cage, self.add_on, self.manure = cage, add_on, manure


class Charge:
    """All that matters about a pet when it is housed. `Lore.charge` makes each once."""

    def __init__(self, breed: str, diet: str, size: int, mutated: bool) -> None:
        self.breed, self.diet, self.size, self.mutated = breed, diet, size, mutated
        self.risks: dict[Home, float] = {}
        self.grown: Charge | None = None


Charges: TypeAlias = tuple[Charge, ...]
Homes: TypeAlias = tuple[Home, ...]
_REMEMBERED = 1 << 12


def larder_of(facts: Facts, player: Player) -> dict[str, int]:
    """Each food, and apart from those the `KEPT` food that any pet can eat (Z98)."""
    if facts.options["kept_food"] == "own":
        larder = {food: player.larder(food) for food in FOODS}
        larder[KEPT] = player.larder(EITHER) if facts.pieces.holds_either else 0
    else:
        larder = {food: sum(player.food[food]) for food in FOODS}
        larder[KEPT] = len([tile for tile in player.artifacts if tile.food])
    return larder


class Lore:
    """It counts only on abilities that are free and sure to work."""

    def __init__(self, pieces: Pieces) -> None:
        self.pieces = pieces
        self.odds = {
            color: {need: n / max(1, sum(deck.values())) for need, n in deck.items()}
            for color, deck in pieces.decks.items()
        }
        self.holds = cache(self._holds)
        self.expected = cache(self._expected)
        self.beyond = cache(self._beyond)
        self.appeal = cache(self._appeal)
        self.housing = lru_cache(_REMEMBERED)(self._housing)
        self._needs_risk = cache(self._risk_of_needs)
        self._homes: dict[tuple[str, str | None, int], Home] = {}
        self._charges: dict[tuple[str, int, bool], Charge] = {}

    def home(self, cage: str, add_on: str | None = None, manure: int = 0) -> Home:
        home = self._homes.get((cage, add_on, manure))
        if home is None:
            home = self._homes[cage, add_on, manure] = Home(cage, add_on, manure)
        return home

    def home_on(self, plot: Plot) -> Home:
        assert plot.cage is not None
        return self.home(plot.cage.id, plot.add_on.id if plot.add_on else None, plot.manure)

    def charge(self, breed: str, size: int, mutated: bool = False) -> Charge:
        charge = self._charges.get((breed, size, mutated))
        if charge is None:
            diet = self.pieces.breed(breed).diet
            charge = self._charges[breed, size, mutated] = Charge(breed, diet, size, mutated)
        return charge

    def charges(self, pets: list[Pet]) -> Charges:
        return tuple([self.charge(pet.id, pet.size, pet.mutations > 0) for pet in pets])

    def _holds(self, cage: str, add_on: str | None, diet: str) -> Mapping[str, int]:
        """How much of each need a plot takes care of."""
        gear = self.pieces.gear("cages", cage)
        fitted = self.pieces.gear("add_ons", add_on).abilities if add_on else ()
        holds = self.helps((*gear.abilities, *fitted), diet)
        holds.update(anger=gear.strength, magic=gear.antimagic)
        return {need: holds[need] for need in (*NEEDS, *self.pieces.needs)}

    def helps(self, abilities: Iterable[Ability], diet: str) -> Counter[str]:
        holds: Counter[str] = Counter()
        for ability in abilities:
            if ability.test.conditions or ability.optional:
                continue
            for verb in ability.steps.verbs:
                if isinstance(verb, Meeting) and verb.amount.is_fixed:
                    holds[ability.when or ""] += verb.amount.times
                elif isinstance(verb, Feed):
                    holds["hunger"] += verb.value == EITHER or verb.value in EATS[diet]
                elif isinstance(verb, Meet) and verb.amount.is_fixed:
                    holds[need_id(self.pieces.pack, verb.value)] += verb.amount.times
        return holds

    def held_for(self, player: Player, pet: Pet) -> Mapping[str, int]:
        home = self.home_on(player.plot_of(pet))
        return self.holds(home.cage, home.add_on, self.pieces.breed(pet.id).diet)

    def guards(self, player: Player) -> int:
        return sum(
            verb.amount.times
            for tile in player.artifacts
            for ability in self.pieces.gear("artifacts", tile.id).abilities
            for verb in ability.steps.verbs
            if isinstance(verb, Guard) and verb.amount.is_fixed and not ability.optional
        )

    def _expected(self, breed: str, size: int, need: str) -> float:
        return sum(self.odds[color][need] for color in self.pieces.breed(breed).bars[:size])

    def _beyond(self, breed: str, size: int, need: str, held: int) -> float:
        """How much of a need to expect beyond what is taken care of."""
        chances = [1.0]
        for color in self.pieces.breed(breed).bars[:size]:
            p = self.odds[color][need]
            pairs = zip([*chances, 0], [0, *chances], strict=True)
            chances = [same * (1 - p) + fewer * p for same, fewer in pairs]
        return sum(p * max(0, n - held - _SPARE_CARDS) for n, p in enumerate(chances))

    def _risk_of_needs(self, pet: Charge, cage: str, add_on: str | None) -> float:
        holds, risk = self.holds(cage, add_on, pet.diet), 0.0
        for need, harm in HARM.items():
            if need == "magic" and pet.mutated:
                harm *= 3.0
            beyond: float = self.beyond(pet.breed, pet.size, need, holds[need])
            risk += harm * beyond
        return risk

    def risk(self, pet: Charge, home: Home) -> float:
        """What a round in this cage is likely to cost."""
        risk = pet.risks.get(home)
        if risk is None:
            sickness = self.expected(pet.breed, pet.size, "disease") * home.manure * 0.7
            risk = pet.risks[home] = sickness + self._needs_risk(pet, home.cage, home.add_on)
        return risk

    def outlook(self, pets: Charges, homes: Homes, goes_on: bool) -> float:
        """The least risk in this round and, counting for less, in the next."""
        if not pets:
            return 0.0
        now = self._least_risk(pets, homes)
        if not goes_on:
            return now
        return now + 0.6 * self._least_risk(tuple([self._grown(pet) for pet in pets]), homes)

    def _grown(self, pet: Charge) -> Charge:
        if pet.grown is None:
            size = self.pieces.breed(pet.breed).grows_to[pet.size]
            pet.grown = self.charge(pet.breed, size, pet.mutated)
        return pet.grown

    def _least_risk(self, pets: Charges, homes: Homes) -> float:
        if len(pets) > 1:
            return self.housing(pets, homes)[0]
        least = inf
        for home in homes:
            if (risk := self.risk(pets[0], home)) < least:
                least = risk
        return least

    def _housing(self, pets: Charges, homes: Homes) -> tuple[float, tuple[int, ...]]:
        """The least risk, and the home of each pet. There must be homes enough."""
        risks = [[self.risk(pet, home) for home in homes] for pet in pets]
        if len(homes) > 5:  # too many ways to try
            left = list(range(len(homes)))
            ways = [tuple([left.pop(left.index(min(left, key=row.__getitem__))) for row in risks])]
        else:
            ways = _ways(len(homes), len(pets))
        least, best = inf, ways[0]
        for way in ways:
            total = 0.0
            for at, row in enumerate(risks):
                total += row[way[at]]
            if total < least:
                least, best = total, way
        return least, best

    def _appeal(self, breed: str, size: int, formula: Formula) -> float:
        """What a pet's average draw would score."""
        bars, total = self.pieces.breed(breed).bars[:size], 0.0
        expected = [self.expected(breed, size, need) for need in NEEDS]
        for term, weight in formula.weights.items():
            need = term.removesuffix("_colors")
            if need in NEEDS:
                count = expected[NEEDS.index(need)]
                total += weight * (count if need == term else min(count, 1.5))
            elif term == "size":
                total += weight * size
            elif term == "colors":
                total += weight * len(set(bars))
            elif term == "need_types":
                total += weight * sum(min(1, count) for count in expected)
            elif term == "chosen_need":
                total += weight * max(expected)
        return total


@cache
def _ways(homes: int, pets: int) -> list[tuple[int, ...]]:
    return list(permutations(range(homes), pets))


@lru_cache(maxsize=16)
def lore_of(pieces: Pieces) -> Lore:
    return Lore(pieces)
