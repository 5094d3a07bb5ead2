"""A pack's pieces, compiled for play, with stand-ins for what an owned piece leaves out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import cycle, islice
from typing import Any

from delvekit.abilities import Ability, Data, Holder, ability_text, starts_with
from delvekit.diagnostics import series
from delvekit.engine import Blank, public_part, unlisted_values
from delvekit.games.petz.state import EATS, STARTING_CAGE
from delvekit.games.petz.words import VOCABULARY
from delvekit.games.petz.words.cards import COLORS
from delvekit.games.petz.words.formulas import TERMS, Formula
from delvekit.games.petz.words.voice import Voice, spoken
from delvekit.pack import Pack, Piece, Source

GEAR = ("cages", "add_ons", "artifacts")
NOUNS = {
    "pets": "pet",
    "cages": "cage",
    "add_ons": "add-on",
    "artifacts": "artifact",
    "exhibitions": "exhibition",
    "customers": "customer",
}
_WRITTEN = {
    "pets": ("diet", "bars"),
    "cages": ("strength", "antimagic"),
    "add_ons": ("abilities",),
    "artifacts": ("abilities",),
    "exhibitions": ("scope", "score"),
    "customers": ("score",),
}
_FITTINGS: dict[str, Data] = {
    "strength": {"add_strength": 1},
    "antimagic": {"add_antimagic": 1},
    "vegetables": {"feed": "vegetables"},
    "meat": {"feed": "meat"},
    "play": {"amuse": 1},
    "manure": {"absorb": 1},
}


@dataclass(frozen=True, eq=False)
class Breed:
    """What is printed on a pet."""

    name: str
    diet: str
    bars: tuple[str, ...]
    prices: Mapping[int, int]
    grows_to: Mapping[int, int]
    """From each size at which it can be in play."""
    leaves: str

    @property
    def brief(self) -> str:
        return f"{self.diet}; {' '.join(self.bars)}"


@dataclass(frozen=True, eq=False)
class Gear:
    """What is printed on a cage, an add-on or an artifact."""

    holder: Holder
    strength: int
    antimagic: int
    abilities: Sequence[Ability]
    moments: frozenset[str | None]

    @property
    def name(self) -> str:
        return self.holder.name


@dataclass(frozen=True, eq=False)
class Taste:
    """What is printed on an exhibition or a customer."""

    name: str
    formula: Formula
    stands: Mapping[str, Mapping[str, int]]

    @cached_property
    def brief(self) -> str:
        scope = {"pet": "one pet: ", "display": "whole display: ", "business": "business: "}
        return scope.get(self.formula.scope, "") + self.formula.brief()


def stands_of(figures: Mapping[str, Any], food: Data) -> dict[str, dict[str, int]]:
    """What the three stands hold. What an exhibition leaves out is as in round 1 (Z91)."""
    usual = figures["food"]
    mixed = usual["mixed"] | food.get("mixed", {})
    return {
        "vegetables": {"vegetables": food.get("vegetables", usual["vegetables"])},
        "mixed": {"vegetables": mixed["vegetables"], "meat": mixed["meat"]},
        "meat": {"meat": food.get("meat", usual["meat"])},
    }


def _nth(values: Sequence[int], at: int) -> int:
    """A used set's pet may have been written for other sizes than this set's."""
    return values[max(0, min(at, len(values) - 1))] if values else 1


class Pieces:
    """By id. The id of a piece that people typed in at the table is their whole answer."""

    def __init__(self, pack: Pack) -> None:
        # Bots are given these, so they know nothing of what a scenario pins.
        self.pack, self.figures = public_part(pack), pack.figures
        self.breed = cache(self._breed)
        self.gear = cache(self._gear)
        self.taste = cache(self._taste)
        self.name = cache(self._name)
        self.brief = cache(self._brief)
        self.is_stand_in = cache(self._is_stand_in)
        self.opening_stands = stands_of(self.figures, {})

    def is_listed(self, id: str) -> bool:
        return id != STARTING_CAGE and not id.startswith("{")

    def _is_stand_in(self, kind: str, id: str) -> bool:
        return any(key not in self.pack.piece(kind, id) for key in _WRITTEN[kind])

    def _name(self, kind: str, id: str) -> str:
        return str(self._data(kind, id)["name"])

    def label(self, kind: str, id: str) -> str:
        name, brief = self.name(kind, id), self.brief(kind, id)
        return f"{name} ({brief})" if brief else name

    def _brief(self, kind: str, id: str) -> str:
        """What is printed on it, for a prompt or the status."""
        if kind not in GEAR:
            return self.breed(id).brief if kind == "pets" else self.taste(kind, id).brief
        gear = self.gear(kind, id)
        walls = [f"strength {gear.strength}, antimagic {gear.antimagic}"] * (kind == "cages")
        return "; ".join(walls + [spoken(each).removesuffix(".") for each in self.rules(gear)])

    def rules(self, gear: Gear) -> list[str]:
        """Its paragraphs, as markup."""
        said = [ability_text(Voice(self.pack, each)) for each in gear.abilities]
        return [*starts_with(gear.holder), *said]

    def _data(self, kind: str, id: str) -> Data:
        if id == STARTING_CAGE:
            return {"name": "Starting cage", **self.figures["start"]}
        typed = unlisted_values(id)
        if typed is None:
            return self.pack.piece(kind, id)
        score = Counter(typed.get("likes", ()))
        score.subtract(typed.get("dislikes", ()))
        return typed | {
            "diet": (typed.get("diet") or ["omnivore"])[0],
            "abilities": [{"do": [_FITTINGS[word]]} for word in typed.get("helps", ())],
            "scope": "display" if typed.get("display") else "pet",
            "score": score,
        }

    def _breed(self, id: str) -> Breed:
        figures, sizes = self.figures, self.figures["sizes"]
        typical = figures["typical"]["pets"]
        data = {**typical, **self._data("pets", id)}
        prices = data.get("prices", figures["prices"][data["diet"]])
        growth, full = data.get("growth", figures["growth"]), sizes["full"]
        return Breed(
            data["name"],
            data["diet"],
            tuple(islice(cycle(data["bars"] or typical["bars"]), full)),
            {size: _nth(prices, at) for at, size in enumerate(range(sizes["sale"], full + 1))},
            {
                size: min(full, size + _nth(growth, at))  # Z61
                for at, size in enumerate(range(sizes["young"], full + 1))
            },
            data.get("leaves", "meat"),
        )

    def _gear(self, kind: str, id: str) -> Gear:
        data = self._data(kind, id)
        holder = Holder(data["name"], counters=data.get("counters"), is_listed=self.is_listed(id))
        abilities = [
            _compiled(each, holder, Source(kind, id, ("abilities", at)))
            for at, each in enumerate(data.get("abilities", ()))
        ]
        strength = antimagic = 0
        if kind == "cages":
            numbers = {**self.figures["typical"]["cages"], **data}
            strength, antimagic = numbers["strength"], numbers["antimagic"]
        moments = frozenset(ability.when for ability in abilities)
        return Gear(holder, strength, antimagic, abilities, moments)

    def _taste(self, kind: str, id: str) -> Taste:
        data = self._data(kind, id)
        scope = data.get("scope", "pet") if kind == "exhibitions" else "customer"
        usual = self.figures["typical"]["likes"]
        if data.get("final"):
            usual = {"gold": 1} if scope == "business" else {"pets": 1}
            scope = data.get("scope", "display")
        formula = Formula(scope, data.get("score", usual))
        return Taste(data["name"], formula, stands_of(self.figures, data.get("food", {})))


def _compiled(data: Data, holder: Holder, source: Source) -> Ability:
    """Most verbs have one moment, and then `when` can be left out."""
    ability = VOCABULARY.ability(data, holder, source)
    verbs = ability.verbs()
    ability.when = ability.when or next((verb.triggers[0] for verb in verbs if verb.triggers), None)
    ability.optional = bool(ability.costs) or ability.limit not in ("always", "once_per_round")
    return ability


@lru_cache(maxsize=16)
def pieces_of(pack: Pack) -> Pieces:
    return Pieces(pack)


def all_abilities(pack: Pack) -> Iterator[Ability]:
    for kind in GEAR:
        for piece in pack.of(kind):
            yield from pieces_of(pack).gear(kind, piece["id"]).abilities


def peers(kind: str, piece: Piece) -> object:
    """Any two pieces of a kind can swap places, but a final exhibition is never drawn."""
    return None if piece.get("final") else kind


@cache
def blanks(kind: str) -> tuple[Blank, ...]:
    """What to ask about a piece that people draw and the set does not list."""
    helps = Blank(
        "helps", f"What it gives: {series(list(_FITTINGS), 'or')}", (), words=(*_FITTINGS,)
    )
    scope = "customer" if kind == "customers" else "display"
    terms = tuple(name for name, term in TERMS.items() if scope in term.scopes)
    weights = [
        Blank("likes", "What scores, once for each point, as: play, play, magic", (), words=terms),
        Blank("dislikes", "What takes points off, likewise", (), words=terms),
    ]
    asked = {
        "pets": [
            Blank("diet", "Its diet", ("omnivore",), words=(*EATS,)),
            Blank("bars", "Its bars in order, as: green, red, green", (), words=COLORS),
        ],
        "cages": [
            Blank("strength", "Strength", 2, most=9),
            Blank("antimagic", "Antimagic", 1, most=9),
            helps,
        ],
        "add_ons": [helps],
        "exhibitions": [Blank("display", "Does it judge the whole display", False), *weights],
        "customers": weights,
    }
    return (Blank("name", "Its name", f"Unlisted {NOUNS[kind]}"), *asked.get(kind, ()))
