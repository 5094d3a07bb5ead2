"""The weighted sums of exhibitions and customers (Z84): counted and worded from one table."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from operator import mul
from typing import NamedTuple

from delvekit.games.petz.state import Pet, Player
from delvekit.games.petz.words.cards import EXTRA, NEEDS, POTION, read
from delvekit.games.petz.words.nouns import NEED_NAMES
from delvekit.phrases import Pattern


class Term(NamedTuple):
    each: Pattern
    """What is printed beside its weight. It may have the place `{need}`."""
    short: str
    icon: str
    scopes: tuple[str, ...]
    of_cards: bool = False

    def printed(self) -> str:
        return self.each(need=NEED_NAMES.get(self.icon))

    def counted(self, n: int) -> str:
        """Its short name, as it follows that number."""
        return re.sub(r"s( of |$)", r"\1", self.short, count=1) if n == 1 else self.short


_ON_PETS = ("customer", "pet", "pair", "display")
TERMS = {
    **{need: Term(Pattern("each {need} need"), need, need, _ON_PETS, True) for need in NEEDS},
    "chosen_need": Term(
        Pattern("each need of a type that you name"), "chosen need", "chosen", _ON_PETS, True
    ),
    "need_types": Term(
        Pattern("each different type of need"), "need types", "types", _ON_PETS, True
    ),
    "colors": Term(Pattern("each different colour of card"), "colours", "colors", _ON_PETS, True),
    **{
        f"{need}_colors": Term(
            Pattern("each colour of {need} card"), f"colours of {need}", need, _ON_PETS, True
        )
        for need in NEEDS
    },
    "chosen_colors": Term(
        Pattern("each colour bearing the need that you name"),
        "colours of chosen need",
        "chosen",
        _ON_PETS,
        True,
    ),
    "gold": Term(Pattern("each gold"), "gold", "gold", ("business",)),
    "food": Term(Pattern("each food"), "food", "food", ("business",)),
    "artifacts": Term(Pattern("each artifact"), "artifacts", "artifact", ("business",)),
    "potions": Term(Pattern("each potion"), "potions", "potion", (*_ON_PETS, "business"), True),
    "absent_imps": Term(Pattern("each imp that is not home"), "absent imps", "imp", ("business",)),
    "pets": Term(Pattern("each pet"), "pets", "pet", ("display",)),
    "cages": Term(Pattern("each cage"), "cages", "cage", ("display",)),
    "add_ons": Term(Pattern("each add-on"), "add-ons", "add-on", ("display",)),
    "size": Term(Pattern("each point of size"), "size", "pet", _ON_PETS),
    "suffering": Term(Pattern("each suffering"), "suffering", "suffering", _ON_PETS),
    "mutations": Term(Pattern("each mutation"), "mutations", "mutation", _ON_PETS),
    "manure": Term(Pattern("each manure"), "manure", "manure", ("pet", "pair", "display")),
    "size_gap": Term(Pattern("each size by which they differ"), "size gap", "pet", ("pair",)),
    "shared_needs": Term(
        Pattern("each type of need that both show"), "shared needs", "types", ("pair",), True
    ),
}
_CHOSEN = {"chosen_need": "{}", "chosen_colors": "{}_colors"}


@lru_cache(maxsize=1024)
def number(value: float, signed: bool = False) -> str:
    """`3½`, `−½`, `+2`."""
    whole, half = divmod(round(abs(value) * 2), 2)
    digits = f"{whole or ''}½" if half else str(whole)
    return ("−" if value < 0 else "+" if signed else "") + digits


@cache
def _borne(card: str) -> list[tuple[str, str, str]]:
    """Each of a card's needs, the term for that need's colours, and the colour that it bears."""
    read_as = read(card)
    color = "" if read_as.color == EXTRA else POTION if read_as.is_potion else read_as.color
    return [(need, f"{need}_colors", color) for need in read_as.needs]


def count_cards(cards: Sequence[str]) -> dict[str, int]:
    """What assigned cards add up to. A potion is a type and a colour of its own (Z85)."""
    counts: dict[str, int] = {}
    colors: list[str] = []
    seen: list[str] = []
    types = 0
    for card in cards:
        for need, term, color in _borne(card):
            if need in counts:
                counts[need] += 1
            else:
                counts[need] = 1
                types += 1
            if color and (pair := color + need) not in seen:
                seen.append(pair)
                counts[term] = counts.get(term, 0) + 1
                if color not in colors:
                    colors.append(color)
    counts["need_types"], counts["colors"] = types, len(colors)
    counts["potions"] = counts.get(POTION, 0)
    return counts


def count_pets(pets: Sequence[Pet], manure: int) -> dict[str, int]:
    assigned, suffering, mutations, size = [], 0, 0, 0
    for pet in pets:
        assigned += pet.cards
        size += pet.size
        suffering, mutations = suffering + pet.suffering, mutations + pet.mutations
    counts = count_cards(assigned)
    counts["pets"], counts["size"], counts["manure"] = len(pets), size, manure
    counts["suffering"], counts["mutations"] = suffering, mutations
    return counts


def count_pair(player: Player, one: Pet, other: Pet) -> dict[str, int]:
    """Z122."""
    manure = player.plot_of(one).manure + player.plot_of(other).manure
    ones, others = [{n for card in pet.cards for n in read(card).needs} for pet in (one, other)]
    compared = {"size_gap": abs(one.size - other.size), "shared_needs": len(ones & others)}
    return count_pets([one, other], manure) | compared


def count_display(player: Player) -> dict[str, int]:
    manure = cages = add_ons = 0
    for plot in player.plots:
        manure += plot.manure  # Z86
        cages += plot.cage is not None
        add_ons += plot.add_on is not None
    return count_pets(player.pets, manure) | {"cages": cages, "add_ons": add_ons}


def count_business(player: Player) -> dict[str, int]:
    return {
        "gold": player.gold,
        "food": player.all_food,
        "artifacts": len(player.artifacts),
        "potions": player.potions,
        "absent_imps": player.hospital + player.platform + len(player.waiting),
    }


class Entry(NamedTuple):
    """One way to be scored: with which pet, if any, and naming which need, if any."""

    formula: "Formula"
    pet: Pet | None
    named: str
    times: tuple[int, ...]
    """How often each of the formula's terms counts."""
    total: float
    extras: tuple[tuple[str, float], ...] = ()
    """What its total holds beyond the terms."""
    pair: tuple[Pet, ...] = ()

    @property
    def shown(self) -> str:
        return self.pet.name if self.pet else " and ".join([pet.name for pet in self.pair])

    def plus(self, why: str, points: float) -> "Entry":
        if not points:
            return self
        return self._replace(total=self.total + points, extras=(*self.extras, (why, points)))

    def working(self, bonuses: Sequence[tuple[str, float]] = ()) -> str:
        """The sum, term by term: `+2×3 play, −1×1 anger = 5`."""
        return _working(self.formula, self.named, self.times, (*self.extras, *bonuses))


@lru_cache(maxsize=1 << 14)
def _working(
    formula: "Formula", named: str, times: tuple[int, ...], bonuses: tuple[tuple[str, float], ...]
) -> str:
    said, total = [], 0.0
    for (term, weight), n in zip(formula.weights.items(), times, strict=True):
        what = TERMS[term].counted(n).replace("chosen need", named)
        said.append(f"{number(weight, True)}×{n} {what}")
        total += weight * n
    said += [f"{number(points, True)} {why}" for why, points in bonuses]
    return (
        f"{', '.join(said) or 'nothing'} = {number(total + sum(points for _, points in bonuses))}"
    )


class Formula:
    def __init__(
        self, scope: str, weights: Mapping[str, float], own_needs: Sequence[str] = ()
    ) -> None:
        self.scope = scope
        self._needs = (*NEEDS, *own_needs, POTION)
        known = [term for term in TERMS if weights.get(term)]
        # From the best liked to the worst, whatever the order in which they were written.
        self.weights = {term: weights[term] for term in sorted(known, key=lambda t: -weights[t])}
        self._terms = [(term, float(weight)) for term, weight in self.weights.items()]
        self.names_a_need = any(term in _CHOSEN for term in known)
        self._counted = {
            named: [_CHOSEN.get(term, term).format(named) for term in self.weights]
            for named in ("", *self._needs)
        }

    def _times(self, counts: dict[str, int], named: str) -> list[int]:
        return [counts.get(key, 0) for key in self._counted[named]]

    def total(self, counts: dict[str, int], named: str = "") -> float:
        total: float = sum(map(mul, self.weights.values(), self._times(counts, named)))
        return total

    def namings(self, counts: dict[str, int]) -> list[str]:
        """The needs that could be named. Those that are absent all score alike, so one will do."""
        if not self.names_a_need:
            return [""]
        present = [need for need in self._needs if counts.get(need)]
        absent = [need for need in self._needs if need not in present][:1]
        dislikes = any(self.weights.get(term, 0) < 0 for term in _CHOSEN)
        return present + absent if dislikes or not present else present

    def best(self, counts: dict[str, int]) -> float:
        if self.names_a_need:
            return max([self.total(counts, named) for named in self.namings(counts)])
        total = 0.0
        for term, weight in self._terms:
            if term in counts:
                total += weight * counts[term]
        return total

    def entries(self, player: Player) -> list[Entry]:
        """A formula on one pet has none for a player with no pet (Z50)."""
        if self.scope == "pair":
            return self._pairs(player)
        judged: list[tuple[Pet | None, dict[str, int]]]
        if self.scope == "business":
            judged = [(None, count_business(player))]
        elif self.scope == "display":
            judged = [(None, count_display(player))]
        else:
            judged = [(pet, count_pets([pet], player.plot_of(pet).manure)) for pet in player.pets]
        entries = []
        for pet, counts in judged:
            for named in self.namings(counts):
                times = tuple(self._times(counts, named))
                total = sum(map(mul, self.weights.values(), times))
                entries.append(Entry(self, pet, named, times, total))
        return entries

    def _pairs(self, player: Player) -> list[Entry]:
        entries = []
        for one, other in combinations(player.pets, 2):
            counts = count_pair(player, one, other)
            for named in self.namings(counts):
                times, total = tuple(self._times(counts, named)), self.total(counts, named)
                entries.append(Entry(self, None, named, times, total, (), (one, other)))
        return entries

    def brief(self) -> str:
        weights = self.weights.items()
        return ", ".join([f"{number(w, True)} per {TERMS[t].counted(1)}" for t, w in weights])
