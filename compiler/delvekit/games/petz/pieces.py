"""A pack's pieces, compiled for play, with stand-ins for what an owned piece leaves out."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import cycle, islice
from typing import Any

from delvekit.diagnostics import series
from delvekit.dialect import Source, walk
from delvekit.dialect.english import LIMITS, paragraph
from delvekit.engine import Blank, unlisted_values
from delvekit.games.petz.cards import COLORS
from delvekit.games.petz.formulas import TERMS, Formula
from delvekit.games.petz.state import EATS, STARTING_CAGE
from delvekit.games.petz.words import CAGE_TRIGGERS, OPENINGS, VOCABULARY, PetzAbility
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import parse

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
_FITTINGS: dict[str, dict[str, Any]] = {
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

    name: str
    strength: int
    antimagic: int
    abilities: Sequence[PetzAbility]
    brief: str

    @cached_property
    def moments(self) -> frozenset[str | None]:
        return frozenset(ability.when for ability in self.abilities)


@dataclass(frozen=True, eq=False)
class Judge:
    """What is printed on an exhibition or a customer."""

    name: str
    formula: Formula
    stands: Mapping[str, Mapping[str, int]]

    @cached_property
    def brief(self) -> str:
        scope = {"pet": "one pet: ", "display": "whole display: ", "business": "business: "}
        return scope.get(self.formula.scope, "") + self.formula.brief()


@lru_cache(maxsize=1024)
def spoken(markup: str) -> str:
    """Our rules text for a terminal. Each of its icons stands beside its word, and is dropped."""
    return " ".join("".join(span.text for span in parse(markup) if not span.icon).split())


def ability_text(ability: PetzAbility) -> str:
    """When and on what terms, and then what it does."""
    is_optional = bool(ability.costs) or ability.limit != "always"
    lead = [LIMITS.get(ability.limit, ""), _moment(ability)]
    lead += [f"if {ability.test.say(None)}"] if ability.test.conditions else []
    lead = [*filter(None, lead), *(cost.say(None) for cost in ability.costs)]
    steps, name = ability.steps.say(None), ability.data.get("name")
    body = ". ".join(filter(None, [steps, ability.manual]))
    if is_optional or not steps:
        return paragraph(name, lead, body)
    return paragraph(name, [], ", ".join([*lead, body]))


def _moment(ability: PetzAbility) -> str:
    when, is_once = ability.when or "", ability.limit == "single_use"
    if ability.steps.verbs and when in [each.name for each in CAGE_TRIGGERS]:
        # A cage's verbs name their need, and walls that are always there need no moment at all.
        if when in ("anger", "magic") and not (is_once or ability.costs):
            return ""
        when = "care"
    return OPENINGS.get(when, ("", ""))[is_once]


def stands_of(figures: Mapping[str, Any], food: Mapping[str, Any]) -> dict[str, dict[str, int]]:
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
        self.pack, self.figures = pack, pack.figures
        self.breed = cache(self._breed)
        self.gear = cache(self._gear)
        self.judge = cache(self._judge)
        self.name = cache(self._name)
        self.label = cache(self._label)
        self.is_stand_in = cache(self._is_stand_in)
        self.opening_stands = stands_of(self.figures, {})

    def is_listed(self, id: str) -> bool:
        return id != STARTING_CAGE and not id.startswith("{")

    def _is_stand_in(self, kind: str, id: str) -> bool:
        return any(key not in self.pack.piece(kind, id) for key in _WRITTEN[kind])

    def _name(self, kind: str, id: str) -> str:
        return str(self._data(kind, id)["name"])

    def _label(self, kind: str, id: str) -> str:
        piece: Breed | Gear | Judge
        if kind == "pets":
            piece = self.breed(id)
        else:
            piece = self.gear(kind, id) if kind in GEAR else self.judge(kind, id)
        return f"{piece.name} ({piece.brief})" if piece.brief else piece.name

    def _data(self, kind: str, id: str) -> Mapping[str, Any]:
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
        abilities = [
            _compiled(each, Source(kind, id, ("abilities", at)))
            for at, each in enumerate(data.get("abilities", ()))
        ]
        said = [spoken(ability_text(ability)).removesuffix(".") for ability in abilities]
        strength = antimagic = 0
        if kind == "cages":
            numbers = {**self.figures["typical"]["cages"], **data}
            strength, antimagic = numbers["strength"], numbers["antimagic"]
            said.insert(0, f"strength {strength}, antimagic {antimagic}")
        return Gear(data["name"], strength, antimagic, abilities, "; ".join(said))

    def _judge(self, kind: str, id: str) -> Judge:
        data = self._data(kind, id)
        scope = data.get("scope", "pet") if kind == "exhibitions" else "customer"
        usual = self.figures["typical"]["likes"]
        if data.get("final"):
            usual = {"gold": 1} if scope == "business" else {"pets": 1}
            scope = data.get("scope", "display")
        formula = Formula(scope, data.get("score", usual))
        return Judge(data["name"], formula, stands_of(self.figures, data.get("food", {})))


def _compiled(data: Mapping[str, Any], source: Source) -> PetzAbility:
    """Each verb has one moment, so `when` can be left out."""
    ability = VOCABULARY.ability(data, source)
    moments = [word.triggers[0] for word in walk(ability.steps.verbs) if word.triggers]
    return replace(ability, when=moments[0]) if moments and not ability.when else ability


@lru_cache(maxsize=16)
def pieces_of(pack: Pack) -> Pieces:
    return Pieces(pack)


def all_abilities(pack: Pack) -> Iterator[PetzAbility]:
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
