"""A pack's pieces, compiled once for play, wording and lint."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType
from typing import Any

from delvekit.diagnostics import FieldPath
from delvekit.dialect import Source, walk
from delvekit.games.lords.grid import Grid
from delvekit.games.lords.prices import Price, added
from delvekit.games.lords.state import PALADIN, Invader
from delvekit.games.lords.words import VOCABULARY, Effect, Tally
from delvekit.pack import Pack, Piece

YEARS = (1, 2)
SEATS = 4
"""At the table. Those that no player takes are dummies."""


@dataclass(frozen=True, eq=False)
class Breed:
    """A creature as it is printed."""

    name: str
    kind: str
    wage: Price
    ghost: bool
    labourer: bool
    modes: Mapping[str, Effect]


@dataclass(frozen=True, eq=False)
class Room:
    name: str
    zones: tuple[str, ...]
    holds: Mapping[str, int]
    abilities: tuple[Effect, ...]

    def at(self, when: str) -> list[Effect]:
        return [ability for ability in self.abilities if ability.when == when]


@dataclass(frozen=True, eq=False)
class CombatCard:
    name: str
    fatigue: int
    speed: str
    spell: Effect | None


@dataclass(frozen=True, eq=False)
class Location:
    name: str
    spaces: tuple[Effect, ...]
    reverse: bool
    hires: bool


@dataclass(frozen=True, eq=False)
class Title:
    name: str
    most: bool
    count: Tally


def by_year(figure: list[int], year: int) -> int:
    return figure[min(year, len(figure)) - 1]


class Box:
    def __init__(self, pack: Pack) -> None:
        self.pack, self.figures = pack, pack.figures
        self.grid = Grid(pack.figures["grid"])
        self.seasons = len(pack.figures["events"]) + 1
        self.effects: list[Effect] = []
        self.creatures = {p["id"]: self._breed(p) for p in pack.of("creatures")}
        self.rooms = {p["id"]: self._room(p) for p in pack.of("rooms")}
        self.traps = {p["id"]: self._trap(p) for p in pack.of("traps")}
        self.cards = {p["id"]: self._card(p) for p in pack.of("combat_cards")}
        self.events = {p["id"]: self._effect("events", p, "event", p) for p in pack.of("events")}
        self.locations = {
            p["id"]: self._location(p)
            for p in sorted(pack.of("locations"), key=lambda p: p.get("position", 0))
            if "spaces" in p
        }
        self.titles = {
            p["id"]: self._title(p, "most" if "most" in p else "least")
            for p in pack.of("titles")
            if "most" in p or "least" in p
        }
        self.orders = {id: location.name for id, location in self.locations.items()}
        self._adventurers = {p["id"]: self._adventurer(p) for p in pack.of("adventurers")}
        self.stand_ins = {
            (kind, piece["id"])
            for kind, telling in _TELLING.items()
            for piece in pack.of(kind)
            if piece["owned"] and not any(field in piece for field in telling)
        }
        """The owned pieces that play by typical numbers, or by none."""

    def name(self, kind: str, id: str) -> str:
        name: str = self.pack.piece(kind, id)["name"]
        return name

    def trap(self, id: str, year: int) -> Effect:
        return self.traps[id][year - 1]

    def holds(self, room: str) -> Mapping[str, int]:
        """How many traps and monsters a tile takes, and its surcharge on a trap (L51, L52)."""
        return self.rooms[room].holds if room else self.figures["holds"]["tunnel"]

    def trap_price(self, id: str, year: int, room: str) -> Price:
        price, surcharge = price_of(self.trap(id, year)), self.holds(room)["surcharge"]
        return added(price, {"gold": surcharge}) if surcharge else price

    def space_price(self, location: Location, at: int, options: Mapping[str, Any]) -> Price:
        """L30."""
        dear = 0 if options["hire_surcharge"] == "first" else len(location.spaces) - 1
        price = price_of(location.spaces[at])
        return (
            added(price, self.figures["hire_surcharge"]) if location.hires and at == dear else price
        )

    def adventurer(self, id: str) -> Invader:
        return self._adventurers[id].copy()

    def _adventurer(self, piece: Piece) -> Invader:
        """What it leaves unwritten comes from its year's table (L7)."""
        id = piece["id"]
        table = self.figures["adventurers"][f"year_{piece['year']}"]
        role = piece.get("class", "warrior")

        def number(field: str, column: str) -> int:
            value: int = piece.get(field, table[column][piece.get("grade", 2) - 1])
            return value

        hp = number("hp", "warrior_hp" if role == "warrior" else "hp")
        power = 0 if role == "warrior" else number("power", "power")
        return Invader(id, id, piece["name"], role, number("rank", "rank"), hp, power)

    def paladin(self, id: str) -> Invader:
        piece = self.pack.piece("paladins", id)
        numbers = self.figures["adventurers"][f"year_{piece['year']}"]["paladin"] | piece
        key = f"{PALADIN}:{id}"
        return Invader(id, key, piece["name"], PALADIN, 0, numbers["hp"], numbers["power"])

    def _effect(
        self, kind: str, piece: Piece, when: str, data: Mapping[str, Any], field: FieldPath = ()
    ) -> Effect:
        self.effects.append(VOCABULARY.ability(data, Source(kind, piece["id"], field), when))
        return self.effects[-1]

    def _listed(self, kind: str, piece: Piece, when: str, field: str) -> tuple[Effect, ...]:
        listed = enumerate(piece.get(field, ()))
        return tuple(self._effect(kind, piece, when, data, (field, at)) for at, data in listed)

    def _typical_blow(self, kind: str) -> dict[str, Any]:
        return {"do": [{"damage": self.figures["typical"][kind], "to": "front"}]}

    def _breed(self, piece: Piece) -> Breed:
        if "modes" not in piece:
            food = {"food": self.figures["typical"]["creature_food"]}
            piece = {"wage": food, "modes": [self._typical_blow("creature_damage")]} | piece
        modes: dict[str, Effect] = {}
        for at, mode in enumerate(self._listed("creatures", piece, "attack", "modes")):
            modes[f"mode-{at + 1}"] = mode
        tags, wage = piece.get("tags", ()), added(piece.get("wage", {}))
        kind = piece.get("kind", "")
        return Breed(piece["name"], kind, wage, "ghost" in tags, "labourer" in tags, modes)

    def _room(self, piece: Piece) -> Room:
        holds = self.figures["holds"]["room"] | piece.get("holds", {})
        abilities = self._listed("rooms", piece, "production", "abilities")
        return Room(piece["name"], tuple(piece.get("zone", ())), holds, abilities)

    def _trap(self, piece: Piece) -> tuple[Effect, Effect]:
        written = piece if _acts(piece) else self._typical_blow("trap_damage") | piece
        first = self._effect("traps", piece, "trap", written)
        if "year_2" not in piece:
            return first, first  # L93
        second = {"pay": dict(price_of(first))} | piece["year_2"]
        return first, self._effect("traps", piece, "trap", second, ("year_2",))

    def _card(self, piece: Piece) -> CombatCard:
        spell = self._effect("combat_cards", piece, "spell", piece) if _acts(piece) else None
        fast = spell and any(getattr(word, "fast", False) for word in walk(spell.words()))  # L99
        typical = by_year(self.figures["typical"]["fatigue"], piece["year"])
        speed = piece.get("speed", "fast" if fast else "slow")
        return CombatCard(piece["name"], piece.get("fatigue", typical), speed, spell)

    def _location(self, piece: Piece) -> Location:
        spaces = self._listed("locations", piece, "order", "spaces")
        hires = any(space.uses("hire") for space in spaces)
        return Location(piece["name"], spaces, piece["reverse"], hires)

    def _title(self, piece: Piece, field: str) -> Title:
        count = VOCABULARY.counts[piece[field]]({piece[field]: True}, (field,), VOCABULARY)
        assert isinstance(count, Tally)
        return Title(piece["name"], field == "most", count)


_TELLING = {
    "creatures": ("modes",),
    "rooms": ("abilities", "holds"),
    "traps": ("do", "manual"),
    "adventurers": ("hp", "grade"),
    "paladins": ("hp",),
    "combat_cards": ("fatigue",),
    "events": ("do", "manual"),
}


_FREE: Price = MappingProxyType({})


def _acts(piece: Piece) -> bool:
    return "do" in piece or "manual" in piece


def price_of(effect: Effect) -> Price:
    price: Price = effect.data.get("pay", _FREE)
    return price


@lru_cache(maxsize=16)
def box_of(pack: Pack) -> Box:
    return Box(pack)


def all_abilities(pack: Pack) -> Iterator[Effect]:
    return iter(box_of(pack).effects)
