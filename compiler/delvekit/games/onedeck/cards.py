"""A pack's cards, compiled for play. Owned cards that give only a name get typical numbers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from delvekit.diagnostics import FieldPath
from delvekit.dialect import Amount, Source, walk
from delvekit.engine import PieceRef
from delvekit.games.onedeck.dice import ANY, COLORS, Box
from delvekit.games.onedeck.words import VOCABULARY, DeckAbility
from delvekit.games.onedeck.words.triggers import Aimed
from delvekit.pack import Pack, Piece

if TYPE_CHECKING:
    from delvekit.games.onedeck.scene import Scene

Data = Mapping[str, Any]
Role = Literal["feat", "skill", "potion", "effect"]
Side = Literal["solo", "paired"]
SIDES_OF_A_HERO: tuple[Side, Side] = ("solo", "paired")

_DEFAULT_WHEN = {"feat": "before_roll", "skill": "placing", "potion": "placing", "effect": "always"}


@dataclass(frozen=True, eq=False)
class Power:
    """A feat, a skill, a potion, or an effect of a foe, floor or boss."""

    role: Role
    name: str
    ability: DeckAbility

    @property
    def is_heros(self) -> bool:
        return self.role != "effect"

    @property
    def piece(self) -> PieceRef:
        return self.ability.source.kind, self.ability.source.id

    @cached_property
    def key(self) -> str:
        kind, id, field = self.ability.source
        return "/".join(map(str, (kind, id, *field)))

    @cached_property
    def kinds(self) -> Sequence[str]:
        kinds: Sequence[str] = self.ability.data.get("in", ("combat", "peril"))
        return kinds

    @cached_property
    def is_invisibility(self) -> bool:
        return self.role == "potion" and self.ability.uses("skip_to_loot")

    @cached_property
    def is_personal(self) -> bool:
        """Whether it matters which hero uses it."""
        words = walk(self.ability.words())
        return any(isinstance(word, Aimed) or "hero" in word.roles for word in words)

    @cached_property
    def costs_dice(self) -> bool:
        return any(cost.name in COLORS for cost in self.ability.costs)

    @cached_property
    def only_adds(self) -> bool:
        return all(verb.name in ("gain", "roll") for verb in walk(self.ability.words()))


def _power(role: Role, data: Data, source: Source, name: str = "") -> Power:
    when = None if role == "effect" and "do" not in data else _DEFAULT_WHEN[role]
    is_at_will = role == "feat" and data.get("when") == "placing"
    limit = "once_per_encounter" if role == "skill" or is_at_will else "always"  # O44
    if is_at_will and data.get("limit") == "always":
        data = {**data, "limit": limit}
    ability = VOCABULARY.ability(data, source, when, limit, ["hero"] * (role != "effect"))
    return Power(role, data.get("name", name), ability)


NO_POWER = _power("effect", {}, Source("", "", ()))
"""For a scene in which something is only counted."""


def _within(source: Source, *field: str | int) -> Source:
    return source._replace(field=(*source.field, *field))


def _effects(data: Data, source: Source, name: str) -> list[Power]:
    return [
        _power("effect", ability, _within(source, "abilities", at), name)
        for at, ability in enumerate(data.get("abilities", ()))
    ]


class Printed:
    """A box as it is printed. Its number may be one that is counted in play."""

    def __init__(self, data: Data, field: FieldPath, wide: bool = False) -> None:
        color = next(color for color in (*COLORS, ANY) if color in data)
        self.field = (*field, color)
        self.amount = Amount(data[color], self.field, VOCABULARY)
        self.plus: int = data[color]["plus"] if self.amount.per else 0
        marks = [data.get(key, 0) for key in ("hearts", "time", "skulls")]
        wide, armor = data.get("wide", wide), data.get("armor", False)
        self.box = Box(color, self.amount.times, wide, armor, *marks)

    def settled(self, scene: Scene) -> Box:
        if self.amount.per is None:
            return self.box
        return self.box._replace(number=max(1, self.amount.of(scene) + self.plus))


def _boxes(data: Data, key: str, field: FieldPath = ()) -> list[Printed]:
    return [Printed(box, (*field, key, at)) for at, box in enumerate(data.get(key, ()))]


@dataclass(frozen=True)
class Option:
    key: str
    name: str
    cost: int
    printed: Printed


def _typical(pack: Pack, what: str) -> Data:
    typical: Data = pack.figures["typical"][what]
    return typical


class Encounter:
    def __init__(self, pack: Pack, piece: Data) -> None:
        self.id: str = piece["id"]
        self.name: str = piece["name"]
        typical = _typical(pack, "encounter")
        missing = [key for key in ("xp", "item") if key not in piece]
        missing += ["boxes"] * ("boxes" not in piece and "options" not in piece)
        self.stands_in = bool(missing)
        data = {**piece, **{key: typical[key] for key in missing}}
        source = Source("encounters", self.id, ())
        self.xp: int = data["xp"]
        self.item: Mapping[str, int] = data["item"]
        self.kind: Literal["combat", "peril"] = "peril" if "options" in data else "combat"
        self.boxes = _boxes(data, "boxes")
        self.options = [
            Option(key, way["name"], way.get("cost", 0), Printed(way, ("options", at), wide=True))
            for at, way in enumerate(data.get("options", ()))
            for key in ["first" if at == 0 else "second"]
        ]
        self.powers = _effects(data, source, self.name)
        self.skill = self.potion = None
        if "skill" in data:
            self.skill = _power("skill", data["skill"], _within(source, "skill"))
        if "potion" in data:
            self.potion = _power("potion", data["potion"], _within(source, "potion"))

    @property
    def ref(self) -> PieceRef:
        return "encounters", self.id

    def all_powers(self) -> list[Power]:
        return [*self.powers, *filter(None, (self.skill, self.potion))]


class HeroCard:
    """One side of a hero."""

    def __init__(self, pack: Pack, piece: Piece, side: Side) -> None:
        self.stands_in = side not in piece
        data = piece.get(side) or _typical(pack, side)
        self.dice: dict[str, int] = {color: data.get(color, 0) for color in COLORS}
        self.health: int = data["health"]

        def written(key: str) -> tuple[Data | None, Source]:
            field = (side, key) if key in data else (key,)
            return data.get(key, piece.get(key)), Source("heroes", piece["id"], field)

        feat, source = written("feat")
        self.feat: list[Power] = []
        """The feat, once for each of its triggers."""
        if feat:
            first = _power("feat", feat, source)
            more = [when for when in feat.get("also", ()) if when != first.ability.when]
            self.feat = [first, *(_power("feat", {**feat, "when": w}, source) for w in more)]
        self.feat_at_boss: bool = not feat or feat["boss"]
        skill, source = written("skill")
        self.skill = _power("skill", skill, source) if skill else None


class Floor:
    def __init__(self, data: Data, source: Source, number: int) -> None:
        self.boxes = {kind: _boxes(data, kind, source.field) for kind in ("combat", "peril")}
        self.powers = _effects(data, source, f"Floor {number}")


class Boss:
    def __init__(self, data: Data, source: Source) -> None:
        self.data, self.field = data, source.field
        self.name: str = data["name"]
        self.health: int = data["health"]
        self.boxes = _boxes(data, "boxes", source.field)
        self.powers = _effects(data, source, self.name)


def is_playable(dungeon: Piece) -> bool:
    return "floors" in dungeon and "boss" in dungeon


class Dungeon:
    """A playable dungeon, as one hero or two meet it."""

    def __init__(self, piece: Piece, side: Side) -> None:
        self.id: str = piece["id"]
        self.name: str = piece["name"]
        self.difficulty: int = piece.get("difficulty", 1)

        def written(key: str) -> tuple[Any, Source]:
            if side == "paired" and key in piece.get("paired", ()):
                return piece["paired"][key], Source("dungeons", self.id, ("paired", key))
            return piece[key], Source("dungeons", self.id, (key,))

        floors, source = written("floors")
        self.floors_field = source.field
        self.floors = [Floor(data, _within(source, at), at + 1) for at, data in enumerate(floors)]
        self.boss = Boss(*written("boss"))
        self.in_force = [
            [power for floor in self.floors[:depth] for power in floor.powers]
            for depth in range(len(self.floors) + 1)
        ]
        """The floors' powers, by how many floors are revealed."""

    @property
    def ref(self) -> PieceRef:
        return "dungeons", self.id

    def all_powers(self) -> list[Power]:
        return [power for floor in self.floors for power in floor.powers] + self.boss.powers


def basic_skill(piece: Piece) -> Power:
    data = piece if "do" in piece or "manual" in piece else {**piece, "manual": "See its card."}
    return _power("skill", data, Source("basic_skills", piece["id"], ()))


class Cards:
    """All that one setup plays with."""

    def __init__(self, pack: Pack, dungeon: str, party: Sequence[str]) -> None:
        self.pack = pack
        self.side = SIDES_OF_A_HERO[len(party) - 1]
        self.dungeon = Dungeon(pack.piece("dungeons", dungeon), self.side)
        self.heroes = {id: HeroCard(pack, pack.piece("heroes", id), self.side) for id in party}
        self.encounters = {piece["id"]: Encounter(pack, piece) for piece in pack.of("encounters")}
        self.basic_skills = {piece["id"]: basic_skill(piece) for piece in pack.of("basic_skills")}
        self.heard = {power.ability.when for power in self._heros_powers()}
        """The triggers that any feat or skill listens for."""

    def _heros_powers(self) -> Iterator[Power]:
        yield from self.basic_skills.values()
        yield from (card.skill for card in self.encounters.values() if card.skill)
        for hero in self.heroes.values():
            yield from filter(None, (*hero.feat, hero.skill))

    def encounter(self, id: str, unlisted: Mapping[str, Data]) -> Encounter:
        return self.encounters.get(id) or Encounter(self.pack, unlisted[id])


def powers_of(pack: Pack, kind: str, piece: Piece) -> list[Power]:
    """Each power that is written on a piece, once."""
    powers: list[Power] = []
    if kind == "encounters":
        powers = Encounter(pack, piece).all_powers()
    elif kind == "basic_skills":
        powers = [basic_skill(piece)]
    for side in SIDES_OF_A_HERO:
        if kind == "heroes":
            hero = HeroCard(pack, piece, side)
            powers += filter(None, (*hero.feat, hero.skill))
        elif kind == "dungeons" and is_playable(piece):
            powers += Dungeon(piece, side).all_powers()
    return list({(power.key, power.ability.when): power for power in powers}.values())


def all_powers(pack: Pack) -> Iterator[Power]:
    for kind in ("heroes", "encounters", "dungeons", "basic_skills"):
        for piece in pack.of(kind):
            yield from powers_of(pack, kind, piece)


def all_abilities(pack: Pack) -> Iterable[DeckAbility]:
    return [power.ability for power in all_powers(pack)]


def peers(kind: str, piece: Piece) -> object:
    """Cards that could take one another's place: combats or perils of one XP, or heroes."""
    if kind == "encounters":
        return "options" in piece, piece.get("xp")
    return kind if kind == "heroes" else None
