"""A pack's pieces, compiled for play, with stand-ins for what an owned piece leaves out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import cycle, islice
from typing import Any

from delvekit.abilities import Ability, Data, Holder, ability_text, starts_with
from delvekit.abilities.effects.granting import with_granted
from delvekit.abilities.effects.present import Effects, has_effects
from delvekit.diagnostics import series
from delvekit.engine import Blank, public_part, unlisted_values
from delvekit.games.petz.state import EATS, EITHER, STARTING_CAGE
from delvekit.games.petz.words import VOCABULARY
from delvekit.games.petz.words.cards import COLORS, NEEDS
from delvekit.games.petz.words.effects import HOSTING
from delvekit.games.petz.words.formulas import TERMS, Formula
from delvekit.games.petz.words.programme import Swap
from delvekit.games.petz.words.scoring import bonus_text, need_text
from delvekit.games.petz.words.triggers import (
    ARTIFACT_TRIGGERS,
    CAGE_TRIGGERS,
    GUESTS,
    NEED_MOMENTS,
    OWN_NEED,
    PET_BORNE,
)
from delvekit.games.petz.words.voice import Voice, spoken
from delvekit.pack import Pack, Piece, Source

GEAR = ("cages", "add_ons", "artifacts")
BEARERS = (*GEAR, "pets", *GUESTS)
"""The kinds of piece that take abilities."""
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
    """A piece's abilities, and a cage's numbers."""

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
    bonuses: Sequence[Ability]
    """Each has a test, and one step of `influence`."""
    takes_offers: bool = False
    """A customer who buys just one pet, from whoever offers the best (Z123)."""


@dataclass(frozen=True, eq=False)
class Need:
    """One of the set's own needs (Z119)."""

    name: str
    cards: Mapping[str, int]
    met: Ability
    """Its price, and what follows from paying that."""
    unmet: Ability


_SCOPES = {
    "pet": "one pet: ",
    "pair": "two pets: ",
    "display": "whole display: ",
    "business": "business: ",
}
_USUAL_MOMENTS = {
    "cages": {None, *(each.name for each in CAGE_TRIGGERS)},
    "add_ons": {None, *(each.name for each in CAGE_TRIGGERS)},
    "artifacts": {None, *(each.name for each in ARTIFACT_TRIGGERS)},
}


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
        self.needs = {each["id"]: _need(each) for each in pack.of("need_types")}
        self.decks = {
            color: {need: deck[need] for need in NEEDS}
            | {id: need.cards.get(color, 0) for id, need in self.needs.items()}
            for color, deck in self.figures["need_decks"].items()
        }
        """For each colour, how many cards bear each need."""
        self._has_effects = has_effects(self.pack)
        self.works_empty = any(
            each.get("even_if_empty")
            for kind in ("cages", "add_ons")
            for piece in self.pack.of(kind)
            for each in piece.get("abilities", ())
        )
        self._effects: Effects | None = None
        self._swapped: set[str] | None = None
        self._is_wide: bool | None = None
        self._holds_either: bool | None = None
        self._spoken: dict[tuple[str, str], list[str]] = {}

    def abilities(self) -> Iterator[Ability]:
        for kind in BEARERS:
            for piece in self.pack.of(kind):
                if "abilities" in piece:
                    yield from self.gear(kind, piece["id"]).abilities

    def need_abilities(self) -> list[Ability]:
        return [each for need in self.needs.values() for each in (need.met, need.unmet)]

    @property
    def effects(self) -> Effects | None:
        if self._effects is None and self._has_effects:
            self._effects = Effects(self.pack, HOSTING, [*self.abilities(), *self.need_abilities()])
        return self._effects

    @property
    def holds_either(self) -> bool:
        if self._holds_either is None:
            verbs = [verb for each in self.abilities() for verb in each.verbs()]
            self._holds_either = any(verb.name == "hold" and verb.value == EITHER for verb in verbs)
        return self._holds_either

    @property
    def swapped(self) -> set[str]:
        """The rows of which some ability swaps a piece."""
        if self._swapped is None:
            every = with_granted(self.pack, [*self.abilities(), *self.need_abilities()])
            self._swapped = {
                verb.row for each in every for verb in each.verbs() if isinstance(verb, Swap)
            }
        return self._swapped

    @property
    def is_wide(self) -> bool:
        """False where only cages work at needs, and only artifacts at their five moments."""
        if self._is_wide is None:
            self._is_wide = self.effects is not None or not all(
                map(self.is_usual, self.abilities())
            )
        return self._is_wide

    def is_usual(self, ability: Ability) -> bool:
        return ability.when in _USUAL_MOMENTS.get(ability.source.kind, ())

    def is_listed(self, id: str) -> bool:
        return id != STARTING_CAGE and not id.startswith("{")

    def _is_stand_in(self, kind: str, id: str) -> bool:
        piece = self.pack.piece(kind, id)
        return "bonuses" not in piece and any(key not in piece for key in _WRITTEN[kind])

    def _name(self, kind: str, id: str) -> str:
        return str(self._data(kind, id)["name"])

    def label(self, kind: str, id: str) -> str:
        name, brief = self.name(kind, id), self.brief(kind, id)
        return f"{name} ({brief})" if brief else name

    def _brief(self, kind: str, id: str) -> str:
        """What is printed on it, for a prompt or the status."""
        gear = self.gear(kind, id)
        said = [f"strength {gear.strength}, antimagic {gear.antimagic}"] * (kind == "cages")
        if kind == "pets":
            said.append(self.breed(id).brief)
        if kind not in GUESTS:
            return "; ".join(said + self.spoken_rules(kind, id))
        taste = self.taste(kind, id)
        said += [taste.formula.brief(), *map(_clause, self.bonus_rules(taste))]
        said += self.spoken_rules(kind, id) + ["only the best offer"] * taste.takes_offers
        return _SCOPES.get(taste.formula.scope, "") + "; ".join(filter(None, said))

    def spoken_rules(self, kind: str, id: str) -> list[str]:
        if (kind, id) not in self._spoken:
            self._spoken[kind, id] = list(map(_clause, self.rules(self.gear(kind, id))))
        return list(self._spoken[kind, id])

    def bonus_rules(self, taste: Taste) -> list[str]:
        return [bonus_text(Voice(self.pack, each)) for each in taste.bonuses]

    def need_rule(self, id: str) -> str:
        need = self.needs[id]
        return need_text(Voice(self.pack, need.met), Voice(self.pack, need.unmet))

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
        if kind in PET_BORNE:
            holder.roles, holder.bearer = frozenset(["pet"]), "pet"
        judged = ("exhibition", "wins") if data.get("scope") == "pet" else ()
        abilities = []
        for at, each in enumerate(data.get("abilities", ())):
            source = Source(kind, id, ("abilities", at))
            ability = VOCABULARY.ability(each, holder, source)
            with_a_pet = (*NEED_MOMENTS, "sold", *judged)
            if kind not in PET_BORNE and ability.when in with_a_pet:
                ability = VOCABULARY.ability(each, _with_a_pet(holder), source)
            abilities.append(ability)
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
        weights = data.get("score", {} if "bonuses" in data else usual)
        holder = Holder(data["name"], ["pet"] * (scope in ("pet", "customer")))
        bonuses = []
        for at, each in enumerate(data.get("bonuses", ())):
            written = {"if": each.get("if", {}), "do": [{"influence": each["points"]}]}
            source, points = Source(kind, id, ("bonuses", at)), ("bonuses", at, "points")
            bonuses.append(VOCABULARY.ability(written, holder, source, steps_at=points))
        stands = stands_of(self.figures, data.get("food", {}))
        formula = Formula(scope, weights, list(self.needs))
        return Taste(data["name"], formula, stands, bonuses, data.get("buys") == "best_offer")


def _clause(paragraph: str) -> str:
    return spoken(paragraph).removesuffix(".")


def _with_a_pet(holder: Holder) -> Holder:
    """The same piece, at a moment that is about one pet."""
    with_one = Holder(holder.name, ["pet"], "", holder.counters, holder.is_listed)
    with_one.limited = holder.limited
    return with_one


def _need(data: Data) -> Need:
    holder, source = Holder(data["name"], ["pet"], "pet"), Source("need_types", data["id"], ())
    written = {
        "met": {"pay": data.get("pay", {}), "do": data.get("met", [])},
        "unmet": {"do": data.get("unmet", [{"suffer": 1}])},
    }
    met, unmet = [
        VOCABULARY.ability(each, holder, source, OWN_NEED, steps_at=(key,))
        for key, each in written.items()
    ]
    met.optional = False
    return Need(data["name"], data["cards"], met, unmet)


@lru_cache(maxsize=16)
def pieces_of(pack: Pack) -> Pieces:
    return Pieces(pack)


def all_abilities(pack: Pack) -> Iterator[Ability]:
    return pieces_of(pack).abilities()


def peers(kind: str, piece: Piece) -> object:
    """Any two pieces of a kind can swap places, but a final exhibition is never drawn."""
    return None if piece.get("final") or kind == "need_types" else kind


@cache
def blanks(kind: str) -> tuple[Blank, ...]:
    """What to ask about a piece that people draw and the set does not list."""
    helps = Blank(
        "helps",
        f"What it gives: {series(list(_FITTINGS), 'or')}",
        (),
        words=(*_FITTINGS,),
        places=4,
    )
    scope = "customer" if kind == "customers" else "display"
    terms = tuple(name for name, term in TERMS.items() if scope in term.scopes)
    names = tuple([TERMS[term].short for term in terms])
    labels = {
        "likes": "What scores, once for each point, as: play, play, magic",
        "dislikes": "What takes points off, likewise",
    }
    weights = [
        Blank(k, label, (), words=terms, names=names, places=6) for k, label in labels.items()
    ]
    asked = {
        "pets": [
            Blank("diet", "Its diet", ("omnivore",), words=(*EATS,), places=1),
            Blank("bars", "Its bars in order, as: green, red, green", (), words=COLORS, places=7),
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
