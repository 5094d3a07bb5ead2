"""Heroes, monsters, bosses and equipment, compiled for play."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from delvekit.dialect import Source
from delvekit.games.fighter.state import COLORS, SLOTS
from delvekit.games.fighter.words import VOCABULARY, FighterAbility
from delvekit.pack import Pack, Piece

KINDS = ("heroes", "monsters", "bosses", "equipment")
CAPTIVE = "captives"
"""The kind of a monster that a hero has captured."""
LEVELS = ("I", "II", "III", "IV")


@dataclass(frozen=True, eq=False)
class Card:
    kind: str
    data: Piece
    abilities: Mapping[str, FighterAbility]
    """By colour on a hero, and otherwise by place in the list."""
    stands_in: bool = False
    """Its numbers are typical ones, in place of a piece that the designer owns."""

    @cached_property
    def id(self) -> str:
        return str(self.data["id"])

    @cached_property
    def name(self) -> str:
        return str(self.data["name"])

    @property
    def ref(self) -> tuple[str, str] | None:
        """None for a card that was typed in at the table."""
        kind = "monsters" if self.kind == CAPTIVE else self.kind
        return (kind, self.id) if "origin" in self.data else None

    @cached_property
    def throws(self) -> tuple[str, ...]:
        return tuple(self.data.get("throw", ()))

    @cached_property
    def triggers(self) -> frozenset[str | None]:
        return frozenset(ability.when for ability in self.abilities.values())

    @cached_property
    def single_use(self) -> bool:
        return bool(self.data.get("single_use"))

    @cached_property
    def is_weapon(self) -> bool:
        return self.data.get("kind") == "weapon"

    @cached_property
    def rethrows(self) -> frozenset[str]:
        """The abilities that are offered before anything else comes of a throw."""
        return frozenset(key for key, each in self.abilities.items() if each.uses("rethrow"))

    def is_optional(self, key: str) -> bool:
        """Whatever costs something, or can be saved for later, is the player's choice."""
        ability = self.abilities[key]
        spends = self.single_use or bool(ability.costs) or ability.limit != "always"
        is_choice = spends or ability.when == "any_time" or key in self.rethrows
        return is_choice and self.kind not in ("monsters", "bosses")


def level_of(monster: Piece) -> int:
    return int(monster.get("level", 1))


def _stood_in(pack: Pack, kind: str, piece: Piece) -> Piece:
    """An owned piece, with typical numbers for those that it leaves out."""
    typical = pack.figures["typical"]
    if kind == "heroes":
        return {"slots": dict.fromkeys(SLOTS, typical["slots"])} | piece
    if kind == "equipment":
        damage = {"damage": typical["weapon_damage"]} if piece.get("kind") == "weapon" else {}
        return {"kind": "item", "price": typical["price"]} | damage | piece
    usual: Piece = typical["boss" if kind == "bosses" else f"level_{level_of(piece)}"]
    if kind == "monsters" and "hp" not in piece and not piece["gold"]:
        return usual | piece | {"gold": usual["gold"]}
    return usual | piece


def compile_card(pack: Pack, kind: str, piece: Piece) -> Card:
    data = _stood_in(pack, kind, piece) if piece.get("owned") else piece
    stands_in = len(data) > len(piece)
    written: list[tuple[str | int, Any]] = list(enumerate(piece.get("abilities", ())))
    if kind == "heroes":
        data = {"hp": pack.figures["hero_hp"]} | data
        abilities = piece.get("abilities", {})
        written = [(color, abilities[color]) for color in COLORS if color in abilities]
    compiled = {
        str(at): VOCABULARY.ability(
            ability, Source(kind, piece["id"], ("abilities", at)), _usual_when(kind, data, ability)
        )
        for at, ability in written
    }
    return Card(kind, data, compiled, stands_in)


def _usual_when(kind: str, piece: Piece, ability: Mapping[str, Any]) -> str | None:
    if kind in ("monsters", "bosses"):
        return "fight_starts"
    if piece.get("single_use"):
        return "any_time"
    return None if kind == "equipment" and ability.keys() <= {"name", "manual"} else "hits"


def all_abilities(pack: Pack) -> Iterator[FighterAbility]:
    for kind in KINDS:
        for piece in pack.of(kind):
            yield from compile_card(pack, kind, piece).abilities.values()


class Cards:
    """A pack's cards, each compiled once."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._cards = {
            (kind, piece["id"]): compile_card(pack, kind, piece)
            for kind in KINDS
            for piece in pack.of(kind)
        }
        self.equipment = {p["id"]: self._cards["equipment", p["id"]] for p in pack.of("equipment")}
        for piece in pack.of("monsters"):
            self._cards[CAPTIVE, piece["id"]] = _captive(self._cards["monsters", piece["id"]])

    def get(self, kind: str, id: str, unlisted: Mapping[str, Piece] | None = None) -> Card:
        if not unlisted or id not in unlisted:
            return self._cards[kind, id]
        card = Card(kind, unlisted[id], {})
        return _captive(card) if kind == CAPTIVE else card


def _captive(monster: Card) -> Card:
    """A captured monster is played like a single-use card, on its captor's own throws."""
    data = {"when": "throws", "do": [{"add_damage": monster.data["damage"]}]}
    ability = VOCABULARY.ability(data, Source(CAPTIVE, monster.id, ()))
    return Card(CAPTIVE, monster.data | {"single_use": True}, {"0": ability})
