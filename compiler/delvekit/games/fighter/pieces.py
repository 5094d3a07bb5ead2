"""A pack's pieces as the rules use them: cards, special throws, the target and the boards."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from graphlib import TopologicalSorter
from itertools import combinations
from math import prod
from typing import NamedTuple

from delvekit.abilities import Ability, Data, Holder, Vocabulary
from delvekit.abilities.effects.hosting import STANDING
from delvekit.diagnostics import FieldPath, series
from delvekit.games.fighter.state import COLORS, SLOTS
from delvekit.pack import Pack, Piece, Source
from delvekit.phrases import all_of

KINDS = ("heroes", "monsters", "bosses", "equipment")
MONSTERS = ("monsters", "bosses")
BOARD_KINDS = ("maps", "boss_boards")
CAPTIVE = "captives"
"""The kind of a monster that a hero has captured."""
PLACE = "places"
"""The kind of a room or a dungeon, as a holder of abilities."""
LEVELS = ("I", "II", "III", "IV")
EXIT = "exit"


class Card:
    """A hero, monster, boss or piece of equipment. What its kind does not have is 0 or empty."""

    def __init__(self, kind: str, data: Data, stands_in: bool = False) -> None:
        self.kind = kind
        self.id: str = data["id"]
        self.name: str = data["name"]
        self.ref = (kind, self.id) if "origin" in data else None
        """None for a card that was typed in at the table."""
        self.stands_in = stands_in
        """Its numbers are typical ones, in place of a piece that the designer owns."""
        self.level = level_of(data)
        self.type: str = data.get("type", "")
        self.hp: int = data.get("hp", 0)
        self.damage: int = data.get("damage", 0)
        self.gold: int = data.get("gold", 0)
        self.throws: tuple[str, ...] = tuple(data.get("throw", ()))
        self.slots: Mapping[str, int] = data.get("slots", {})
        self.slot: str = data.get("kind", "")
        """The kind of slot that equipment takes."""
        self.price: int = data.get("price", 0)
        self.single_use: bool = data.get("single_use", False)
        self.is_weapon = self.slot == "weapon"
        self.is_monster = kind in MONSTERS
        self.is_place = kind == PLACE
        self.acts_alone = self.is_monster or self.is_place
        """No hero has it, so its abilities are nobody's choice."""
        bearer = "monster" if self.is_monster else "" if self.is_place else "hero"
        roles = [bearer] * bool(bearer)
        self.holder = Holder(self.name, roles, bearer, data.get("counters"), bool(self.ref))
        self.abilities: dict[str, Ability] = {}
        """By colour on a hero, and otherwise by place in the list."""
        self.triggers: set[str | None] = set()
        self.rethrows: set[str] = set()
        """The abilities that are offered before anything else comes of a throw."""

    def add(
        self, vocabulary: Vocabulary, at: str | int, written: Data, within: Source | None = None
    ) -> None:
        kind, id, field = within or (self.kind, self.id, ())
        source = Source(kind, id, (*field, "abilities", at))
        ability = vocabulary.ability(written, self.holder, source, self._usual_when(written))
        self.abilities[ability.key] = ability
        self.triggers.add(ability.when)
        if ability.uses("rethrow"):
            self.rethrows.add(ability.key)
        # Whatever costs something, or can be saved for later, is the player's choice.
        spends = self.is_spent_by(ability) or bool(ability.costs) or ability.limit != "always"
        is_choice = spends or ability.when == "any_time" or ability.key in self.rethrows
        ability.optional = is_choice and not self.acts_alone and ability.when != STANDING

    def is_spent_by(self, ability: Ability) -> bool:
        """A keyword works for the card's holder while it is held, and does not use it up."""
        return self.single_use and "keyword" not in ability.data

    def _usual_when(self, written: Data) -> str | None:
        if self.acts_alone:
            return "fight_starts"
        if self.single_use and "keyword" not in written:
            return "any_time"
        is_standing = self.kind == "equipment" or "keyword" in written
        is_words = written.keys() <= {"name", "manual", "text", "keyword"}
        return None if is_standing and is_words else "hits"


@lru_cache(maxsize=256)
def card_for(granted: Ability) -> Card:
    """A card to stand for an ability that is written on none."""
    kind = "monsters" if granted.holder.bearer == "monster" else "heroes"
    card = Card(kind, {"id": granted.source.id, "name": granted.holder.name})
    card.abilities[granted.key] = granted
    if granted.uses("rethrow"):
        card.rethrows.add(granted.key)
    granted.optional = kind == "heroes" and bool(granted.costs or card.rethrows)
    return card


def level_of(monster: Data) -> int:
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


class Cards:
    """Compiles each of a pack's cards once, when it is first needed."""

    def __init__(self, pack: Pack, vocabulary: Vocabulary) -> None:
        self.pack = pack
        self._vocabulary = vocabulary
        self._compiled: dict[tuple[str, str], Card] = {}
        self._latest: dict[str, Card] = {}
        """By id alone, which is quicker and seldom finds a card of another kind."""
        self._places: dict[Source, Card] = {}

    def get(self, kind: str, id: str, unlisted: Mapping[str, Piece] | None = None) -> Card:
        card = self._latest.get(id)
        if card is not None and card.kind == kind:
            return card
        if card := self._compiled.get((kind, id)):
            self._latest[id] = card
            return card
        if kind == CAPTIVE:
            card = self._captive(self.get("monsters", id, unlisted))
        elif unlisted and id in unlisted:
            card = Card(kind, unlisted[id])
        else:
            card = self._compile(kind, self.pack.piece(kind, id))
        if card.ref:  # In another game, the id of one that was typed in is another card.
            self._compiled[kind, id] = card
        return card

    def place(self, source: Source, data: Data) -> Card:
        """A room or a dungeon, from where it is written."""
        if source not in self._places:
            written = {key: data[key] for key in ("name", "counters") if key in data}
            card = self._places[source] = Card(PLACE, written | {"id": source.id, "origin": ""})
            card.ref = source.kind, source.id
            for at, ability in enumerate(data.get("abilities", ())):
                card.add(self._vocabulary, at, ability, source)
        return self._places[source]

    def places(self) -> list[Card]:
        """All that have abilities."""
        pack = self.pack
        found = [(Source("dungeons", each["id"], ()), each) for each in pack.of("dungeons")]
        for kind in BOARD_KINDS:
            for piece in pack.of(kind):
                for field, side in (((), piece), (("reverse",), piece.get("reverse", {}))):
                    for at, room in enumerate(side.get("rooms", ())):
                        found.append((Source(kind, piece["id"], (*field, "rooms", at)), room))
        return [self.place(source, data) for source, data in found if data.get("abilities")]

    def holding(self, source: Source, unlisted: Mapping[str, Piece] | None = None) -> Card:
        """The card on which an ability is written."""
        kind, id, field = source
        if kind in KINDS:
            return self.get(kind, id, unlisted)
        within = Source(kind, id, field[:-2])
        if within not in self._places:
            self.places()
        return self._places[within]

    def every(self) -> list[Card]:
        return [*(card for kind in KINDS for card in self.of(kind)), *self.places()]

    def of(self, kind: str) -> list[Card]:
        return [self.get(kind, piece["id"]) for piece in self.pack.of(kind)]

    def _compile(self, kind: str, piece: Piece) -> Card:
        data = _stood_in(self.pack, kind, piece) if piece.get("owned") else piece
        card = Card(kind, data, stands_in=len(data) > len(piece))
        written = piece.get("abilities", ())
        places: Sequence[str | int] = range(len(written))
        if kind == "heroes":
            card.hp = card.hp or self.pack.figures["hero_hp"]
            places = [color for color in COLORS if color in written]
            places = [*places, *(key for key in written if key not in COLORS)]  # its keywords'
        for at in places:
            card.add(self._vocabulary, at, written[at])
        return card

    def _captive(self, monster: Card) -> Card:
        """A captured monster is played like a single-use card, on its captor's own throws."""
        card = Card(CAPTIVE, {"id": monster.id, "name": monster.name, "single_use": True})
        card.ref = monster.ref
        card.add(self._vocabulary, 0, {"when": "throws", "do": [{"add_damage": monster.damage}]})
        return card


class Clash(NamedTuple):
    """Two special throws that need the same thing."""

    first: Piece
    second: Piece
    needs: list[str]

    def __str__(self) -> str:
        names = f"{self.first['name']} and {self.second['name']}"
        return f"{names} both need the {series(self.needs)}"


def combined(*requirements: Iterable[str]) -> tuple[str, ...]:
    """All apply together, and identical ones count once (F38, F39)."""
    ids: list[str] = []
    for throws in requirements:
        if throws:
            ids += throws
    return tuple(dict.fromkeys(ids) if len(ids) > 1 else ids)


def clashes(pack: Pack, throws: Iterable[str]) -> Iterator[Clash]:
    pieces = [pack.piece("throws", id) for id in combined(throws)]
    for first, second in combinations(pieces, 2):
        if shared := [need for need in first.get("needs", ()) if need in second.get("needs", ())]:
            yield Clash(first, second, shared)


def ease(pack: Pack, throws: Sequence[str]) -> float:
    """The share of a player's hits that is left under these requirements (F46)."""
    typical = pack.figures["typical"]["penalty"]
    penalties = [pack.piece("throws", id).get("penalty", typical) for id in throws]
    if any(clashes(pack, throws)):
        penalties.append(pack.figures["clash_penalty"])
    return float(prod(1 - penalty / 100 for penalty in penalties))


def throw_names(pack: Pack, throws: Iterable[str]) -> str:
    return all_of([pack.piece("throws", id)["name"] for id in throws])


def described(pack: Pack, target: Piece) -> Piece:
    """The target, with typical sections for those that an owned one leaves out."""
    typical = pack.figures["typical"]
    rings = [
        {"value": value, "odds": odds, "width": 1}
        for value, odds in enumerate(typical["ring_odds"], 1)
    ]
    return {"rings": rings, "bullseye": {"value": 10, "odds": typical["bullseye_odds"]}} | target


class Target:
    """What each section deals, and its share of the hits."""

    def __init__(self, pack: Pack, piece: Piece) -> None:
        self.piece = data = described(pack, piece)
        self.stands_in = len(data) > len(piece)
        self.bullseye: int = data["bullseye"]["value"]
        sections = [*data["rings"], *data.get("spots", ()), data["bullseye"]]
        total = sum(section["odds"] for section in sections) or 1
        self.shares = dict.fromkeys(sorted({section["value"] for section in sections}), 0.0)
        for section in sections:
            self.shares[section["value"]] += section["odds"] / total
        self.mean: float = sum([value * share for value, share in self.shares.items()])


def room_key(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip()).casefold()


@dataclass(frozen=True)
class Room:
    key: str
    name: str
    kind: str
    throws: tuple[str, ...]
    reward: Mapping[str, int]
    to: Sequence[str]
    field: FieldPath
    rules: tuple[Source, Data] | None = None
    """Where it is written, and what, if it has abilities."""


class Board:
    """One side of a board. Even a faulty map makes one, so that lint can say what is wrong."""

    def __init__(self, pack: Pack, kind: str, piece: Piece, reverse: bool = False) -> None:
        self.kind, self.piece, self.reverse = kind, piece, reverse
        self.is_last = kind == "boss_boards" and not reverse
        """Its exit leads to the boss. The back of a boss board is a map (F91)."""
        self.data: Data = piece["reverse"] if reverse else piece
        self.field: FieldPath = ("reverse",) if reverse else ()
        self.name: str = self.data["name"]
        self.stands_in = "rooms" not in self.data
        self.written = self.data.get("rooms") or _corridor(pack.figures["typical"]["rooms"])
        self.rooms: dict[str, Room] = {}
        for at, data in enumerate(self.written):
            room = _room(data, Source(kind, piece["id"], (*self.field, "rooms", at)))
            if room.key != EXIT:
                self.rooms.setdefault(room.key, room)
        named = dict.fromkeys(room_key(name) for name in self.data.get("entrance", ()))
        self.entrances = [key for key in named if key in self.rooms] or list(self.rooms)[:1]
        self._order: list[str] | None = None

    def onward(self, key: str) -> list[str]:
        """The rooms of this board that a room's arrows lead to."""
        return [other for other in self.rooms[key].to if other in self.rooms]

    @property
    def order(self) -> list[str]:
        """The rooms, each before all that it leads to. A cycle raises `CycleError`."""
        if self._order is None:
            graph = {key: self.onward(key) for key in self.rooms}
            self._order = list(TopologicalSorter(graph).static_order())[::-1]
        return self._order

    def route_lengths(self) -> tuple[int, int]:
        """The fewest and the most rooms on a way across a sound board."""
        spans = {EXIT: (0, 0)}
        for key in reversed(self.order):
            after = [spans[other] for other in self.rooms[key].to]
            spans[key] = (1 + min(s[0] for s in after), 1 + max(s[1] for s in after))
        starts = [spans[key] for key in self.entrances]
        return min(span[0] for span in starts), max(span[1] for span in starts)


def ways_on(boards: Sequence[Board], at: int, key: str | None) -> list[tuple[int, Room | None]]:
    """Where the arrows lead from a room, as boards and rooms. No room means the boss."""
    board = boards[at]
    if key is None:
        return [(at, board.rooms[entrance]) for entrance in board.entrances]
    ways: list[tuple[int, Room | None]] = [(at, board.rooms[k]) for k in board.onward(key)]
    if EXIT in board.rooms[key].to:
        ways += ways_on(boards, at + 1, None) if at + 1 < len(boards) else [(at, None)]
    return ways


def _room(data: Data, source: Source) -> Room:
    usual = "treasure" if "reward" in data else "dangerous" if "throw" in data else "plain"
    return Room(
        room_key(data["name"]),
        data["name"],
        data.get("kind", usual),
        tuple(data.get("throw", ())),
        data.get("reward", {}),
        list(dict.fromkeys(room_key(name) for name in data.get("to", ()))),
        source.field,
        (source, data) if data.get("abilities") else None,
    )


def _corridor(kinds: Sequence[str]) -> list[Data]:
    names = [f"Room {number}" for number in range(1, len(kinds) + 1)]
    return [
        {"name": name, "kind": kind, "to": [after]}
        for name, kind, after in zip(names, kinds, [*names[1:], EXIT], strict=True)
    ]


def sides(pack: Pack, kind: str, piece: Piece) -> Iterator[Board]:
    yield Board(pack, kind, piece)
    if "reverse" in piece:
        yield Board(pack, kind, piece, reverse=True)


def ratings(figures: Data) -> list[tuple[int, str]]:
    """Each rating above the lowest, with the score where it starts."""
    return sorted((each["from"], each["name"]) for each in figures["ratings"])


def peers(kind: str, piece: Piece) -> object:
    """Monsters of one level, and pieces that are drawn from one pile."""
    if kind == "monsters":
        return level_of(piece)
    return kind if kind in ("heroes", "bosses", "equipment", "maps", "boss_boards") else None


def forms_named(data: object) -> Iterator[str]:
    """The ids that some data's steps name in `become`."""
    if isinstance(data, dict):
        for key, value in data.items():
            yield from [value] if key == "become" and isinstance(value, str) else forms_named(value)
    elif isinstance(data, list):
        for each in data:
            yield from forms_named(each)


def later_forms(pack: Pack, boss: Piece) -> list[str]:
    """All that a boss can turn into, and whatever is on their backs (F90)."""
    found = [boss["id"]]
    for id in found:
        piece = pack.piece("bosses", id)
        named = [
            *forms_named(piece.get("abilities")),
            *([piece["reverse"]] if "reverse" in piece else []),
        ]
        found += [each for each in dict.fromkeys(named) if each not in found]
    return found[1:]


def first_forms(pack: Pack) -> list[Piece]:
    """The bosses that can be drawn. Of two that become each other, it is the front."""
    later: set[str] = set()
    for boss in sorted(pack.of("bosses"), key=lambda each: "reverse" not in each):
        if boss["id"] not in later:
            later.update(later_forms(pack, boss))
    return [boss for boss in pack.of("bosses") if boss["id"] not in later]
