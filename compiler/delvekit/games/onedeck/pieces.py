"""A pack's cards, compiled for play. Owned cards that give only a name get typical numbers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Literal, TypeAlias

from delvekit import abilities
from delvekit.abilities import Ability, Data, Holder, OfQuantity, Vocabulary
from delvekit.abilities.effects.lasting import Forbid, Modify
from delvekit.abilities.effects.present import Effects, has_effects
from delvekit.diagnostics import FieldPath
from delvekit.engine import PieceRef, Setup, public_part
from delvekit.games.onedeck.state import ANY, COLORS, Box, Hero
from delvekit.pack import Pack, Piece, Source
from delvekit.phrases import phrase

Side: TypeAlias = Literal["solo", "paired"]
SIDES_OF_A_HERO: Final[tuple[Side, Side]] = ("solo", "paired")
KINDS: Final = ("combat", "peril")
BASIC: Final = "basic"
DIFFICULTIES: Final = 3
LASTING: Final = (
    "modify", "forbid", "grant", "gain_potion", "lose_potion", "regain_time", "keep", "save",
    "set_aside", "take_back",
)  # fmt: skip
"""The verbs whose worth does not show in the dice of one encounter."""
_OWNED: Final = ("feat", "skill", "trait")
_APART: Final = (("potion",), ("item",))
_DICE_NEEDED: Final = {"pair": 2, "triple": 3, "run": 3}
_USUAL_WHEN = {"feat": "before_roll", "skill": "placing", "potion": "placing"}


def foe_of(source: Source) -> Literal["card", "floor", "boss"] | None:
    """What an ability is written on. None if it is a feat, a skill or a potion."""
    if source.kind == "bosses":
        return "boss"
    if source.kind == "dungeons":
        return "boss" if "boss" in source.field else "floor"
    return "card" if source.kind == "encounters" and source.field[0] == "abilities" else None


def place_of(source: Source) -> str:
    """What holds an ability's uses and counters. Floors, bosses, potions and items have theirs."""
    kind, id, field = source
    part = field[:-2] if kind == "dungeons" else field[:1] if field[:1] in _APART else ()
    return "/".join(map(str, (kind, id, *part)))


class Power:
    """A feat, a skill, a potion, a hero's trait, or an effect of a foe, floor or boss."""

    def __init__(self, role: str, ability: Ability) -> None:
        self.role, self.ability = role, ability
        self.name = ability.holder.name
        self.piece: PieceRef = ability.source.kind, ability.source.id
        self.is_heros = role != "effect"
        self._place = place_of(ability.source)
        data, words = ability.data, ability.words()
        self.kinds: Sequence[str] = data.get("in", KINDS)
        self.suits_any = len(self.kinds) == len(KINDS)
        self.whens: list[str] = list(dict.fromkeys([ability.when or "", *data.get("also", ())]))
        self.works_at_boss: bool = data.get("boss", True)
        self.price = ability.price
        self.costs_dice = any(color in self.price for color in COLORS)
        self.is_invisibility = role == "potion" and ability.uses("skip_to_loot")
        self.is_personal = any(
            isinstance(word, abilities.Aimed) or any(need == "hero" for _, need in word.needs())
            for word in words
        )
        """Whether it matters which hero uses it."""
        self.only_adds = all(word.name in ("gain", "roll") for word in words)
        self.has_counters = ability.has_counters()
        self.lasts = any(word.name in LASTING or word.name == "wound_boss" for word in words)
        heard = data["when"].values() if isinstance(data.get("when"), dict) else ()
        deeds = [*data.get("forbid", ()), *heard]
        self.at_the_door = ability.when in ("door_opens", "flees") or "flee" in deeds
        """On a foe, it holds before the foe is faced (O67)."""

    def key_for(self, hero: Hero | None) -> str:
        """Each hero has their own copy of a feat or a skill. All else is the party's."""
        if hero and self.ability.holder.is_granted:
            return hero.card
        return f"{hero.id}/{self._place}" if hero and self.role in _OWNED else f"/{self._place}"

    def use_key(self, hero: Hero) -> str:
        return f"use {hero.id} {self.name.casefold()}"


class Card:
    """A card, a floor or a boss, which compiles what is written on it."""

    def __init__(
        self, words: Vocabulary, data: Data, source: Source, name: str, is_listed: bool = True
    ) -> None:
        self._words, self._source = words, source
        self.name = name
        self.holder = Holder(name, counters=data.get("counters"), is_listed=is_listed)
        role = "trait" if source.kind == "heroes" else "effect"
        self.powers = [
            self._power(role, ability, ("abilities", at))
            for at, ability in enumerate(data.get("abilities", ()))
        ]

    def _power(self, role: str, data: Data, field: FieldPath) -> Power:
        when = (
            None
            if role in ("effect", "trait") and "do" not in data
            else _USUAL_WHEN.get(role, "always")
        )
        is_at_will = role in ("feat", "trait") and data.get("when") == "placing"
        limit = "once_per_encounter" if role == "skill" or is_at_will else "always"  # O44
        limit = "always" if "modify" in data or "forbid" in data else limit
        if is_at_will and data.get("limit") == "always":
            data = {**data, "limit": limit}
        name, roles = data.get("name", self.name), ["hero"] * (role != "effect")
        is_tucked = role != "effect" and self._source.kind == "encounters"
        own, lies_on = self.holder, name if is_tucked else self.name
        holder = Holder(name, roles, "".join(roles), own.counters, own.is_listed, lies_on)
        source = self._source._replace(field=(*self._source.field, *field))
        ability = self._words.ability(data, holder, source, when, limit)
        ability.name = data.get("name", "")
        # Effects just happen, and so does a feat that only stores dice for free.
        is_choice = role == "skill" or bool(ability.costs)
        is_choice = is_choice or (role == "feat" and ability.when == "before_roll")
        ability.optional = role in _OWNED and is_choice and ability.when != "standing"
        return Power(role, ability)

    def _boxes(self, data: Data, key: str) -> list["Printed"]:
        field = (*self._source.field, key)
        return [Printed(self._words, box, (*field, at)) for at, box in enumerate(data.get(key, ()))]


def granted_power(ability: Ability) -> Power:
    """Only heroes are granted abilities."""
    ability.optional = bool(ability.costs)
    return Power("trait", ability)


@lru_cache(maxsize=1)
def no_power(words: Vocabulary) -> Power:
    """For a scene in which something is only counted."""
    return Power("effect", words.ability({}, Holder(""), Source("", "", ())))


class Printed:
    """A box as it is printed. Its number may be one that is counted in play."""

    def __init__(self, words: Vocabulary, data: Data, field: FieldPath, wide: bool = False) -> None:
        color = next(color for color in (*COLORS, ANY) if color in data)
        self.field = (*field, color)
        # The box adds its own `plus`, which it prints in front.
        number = data[color] if isinstance(data[color], int) else data[color] | {"plus": 0}
        self.amount = words.amount(number, self.field, no_power(words).ability)
        per = self.amount.per
        self.counted = per.quantity.name if isinstance(per, OfQuantity) else ""
        self.plus: int = data[color]["plus"] if per else 0
        marks = [data.get(key, 0) for key in ("hearts", "time", "skulls")]
        needs = data.get("needs", "")
        wide, armor = data.get("wide", wide and needs in ("", "exact")), data.get("armor", False)
        self.box = Box(color, self.amount.times, wide, armor, *marks)
        if needs:
            dice = data.get("dice", _DICE_NEEDED.get(needs, 1))
            self.box = self.box._replace(needs=needs, dice=dice)

    def settled(self, scene: abilities.Scene) -> Box:
        if self.amount.per is None:
            return self.box
        return self.box._replace(number=max(1, self.amount.of(scene) + self.plus))


@dataclass(frozen=True)
class Option:
    key: str
    name: str
    cost: int
    printed: Printed


def _typical(pack: Pack, what: str) -> Data:
    typical: Data = pack.figures["typical"][what]
    return typical


class Encounter(Card):
    def __init__(self, pack: Pack, words: Vocabulary, piece: Data, is_listed: bool = True) -> None:
        self.id: str = piece["id"]
        self.ref: PieceRef = "encounters", self.id
        super().__init__(words, piece, Source(*self.ref, ()), piece["name"], is_listed)
        typical = _typical(pack, "encounter")
        missing = [key for key in ("xp", "item") if key not in piece]
        missing += ["boxes"] * ("boxes" not in piece and "options" not in piece)
        self.stands_in = bool(missing)
        data = {**piece, **{key: typical[key] for key in missing}}
        self.xp: int = data["xp"]
        self.item: Mapping[str, int] = {k: n for k, n in data["item"].items() if isinstance(n, int)}
        self.traits = [
            self._power("trait", ability, ("item", "abilities", at))
            for at, ability in enumerate(data["item"].get("abilities", ()))
        ]
        """Its abilities as an item."""
        self.kind: Literal["combat", "peril"] = "peril" if "options" in data else "combat"
        self.boxes = self._boxes(data, "boxes")
        self.options = [
            Option(key, way["name"], way.get("cost", 0), Printed(words, way, ("options", at), True))
            for at, way in enumerate(data.get("options", ()))
            for key in ["first" if at == 0 else "second"]
        ]
        self.skill, self.potion = (
            self._power(use, data[use], (use,)) if use in data else None
            for use in ("skill", "potion")
        )


class HeroCard(Card):
    """One side of a hero."""

    def __init__(self, pack: Pack, words: Vocabulary, piece: Piece, side: Side) -> None:
        super().__init__(words, piece, Source("heroes", piece["id"], ()), piece["name"])
        self.stands_in = side not in piece
        data = piece.get(side) or _typical(pack, side)
        self.dice: dict[str, int] = {color: data.get(color, 0) for color in COLORS}
        self.health: int = data["health"]

        def written(key: str) -> tuple[Data | None, FieldPath]:
            return data.get(key, piece.get(key)), (side, key) if key in data else (key,)

        feat, field = written("feat")
        self.feat: list[Power] = []
        """The feat, once for each of its triggers. They share its limit."""
        if feat:
            first = self._power("feat", feat, field)
            more = [self._power("feat", {**feat, "when": w}, field) for w in first.whens[1:]]
            self.feat = [first, *more]
        self.feat_at_boss = not self.feat or self.feat[0].works_at_boss
        skill, field = written("skill")
        self.skill = self._power("skill", skill, field) if skill else None
        self.traits = self.powers
        self.powers = [*self.feat, *filter(None, [self.skill]), *self.traits]


class BasicSkill(Card):
    def __init__(self, words: Vocabulary, piece: Piece) -> None:
        super().__init__(words, piece, Source("basic_skills", piece["id"], ()), piece["name"])
        is_blank = "do" not in piece and "manual" not in piece
        data = {**piece, "manual": phrase("See its card.")} if is_blank else piece
        self.skill = self._power("skill", data, ())


class Floor(Card):
    def __init__(self, words: Vocabulary, data: Data, source: Source, number: int) -> None:
        super().__init__(words, data, source, f"Floor {number}")
        self.boxes = {kind: self._boxes(data, kind) for kind in KINDS}


class Boss(Card):
    def __init__(self, words: Vocabulary, data: Data, source: Source) -> None:
        super().__init__(words, data, source, data["name"])
        self.field = source.field
        self.ref: PieceRef = source.kind, source.id
        self.reverse: str = data.get("reverse", "")
        self.health: int = data["health"]
        self.boxes = self._boxes(data, "boxes")
        self.looks: dict[str, object] = {k: data.get(k, "") for k in ("icon", "art", "flavor")}
        self.looks.update({key: data[key] for key in ("focus", "art_zoom") if key in data})


def forms_of(pack: Pack, words: Vocabulary) -> dict[str, Boss]:
    """What a boss can become."""
    return {p["id"]: Boss(words, p, Source("bosses", p["id"], ())) for p in pack.of("bosses")}


def is_playable(dungeon: Piece) -> bool:
    return "floors" in dungeon and "boss" in dungeon


class Dungeon:
    """A playable dungeon, as one hero or two meet it."""

    def __init__(self, words: Vocabulary, piece: Piece, side: Side) -> None:
        self.ref: PieceRef = "dungeons", piece["id"]
        self.name: str = piece["name"]
        self.story: str = piece.get("story", "")
        self.difficulty: int = piece.get("difficulty", 1)
        paired = piece.get("paired", {}) if side == "paired" else {}
        data = {**piece, **paired}
        self.floors_field, boss_field = (
            ("paired", key) if key in paired else (key,) for key in ("floors", "boss")
        )
        self.floors = [
            Floor(words, floor, Source(*self.ref, (*self.floors_field, at)), at + 1)
            for at, floor in enumerate(data["floors"])
        ]
        self.boss = Boss(words, data["boss"], Source(*self.ref, boss_field))
        self.in_force = [
            [power for floor in self.floors[:depth] for power in floor.powers]
            for depth in range(len(self.floors) + 1)
        ]
        """The floors' powers, by how many floors are revealed."""


class Talent:
    """A row of a campaign sheet."""

    def __init__(self, data: Data) -> None:
        self.name: str = data["name"]
        self.key = self.name.casefold()
        self.group: str = data["group"].casefold()
        self.slots: list[int] = data["slots"]
        self.health: int = data.get("health", 0)
        self.potions: int = data.get("potions", 0)
        self.basic_skill: str = data.get("basic_skill", "")
        self.healing: int = data.get("healing", 0)
        self.rest: int = data.get("rest", 0)

    def empty_slots(self, marks: Mapping[str, Sequence[int]]) -> list[int]:
        """By difficulty."""
        filled = marks.get(self.key, [0] * DIFFICULTIES)
        return [max(0, slots - filled[at]) for at, slots in enumerate(self.slots)]


def talents_of(pack: Pack) -> list[Talent]:
    sheets = (sheet["talents"] for sheet in pack.of("campaigns") if "talents" in sheet)
    return [Talent(data) for data in next(sheets, ())]


class Cards:
    """All that one setup plays with, and every seat knows: not which cards make up the deck."""

    def __init__(self, pack: Pack, words: Vocabulary, setup: Setup, deck_size: int) -> None:
        assert setup.dungeon is not None
        self.pack = pack = public_part(pack, secrets=["encounters", "draw"])
        self._words, self.setup, self.deck_size = words, setup, deck_size
        self.side = side = SIDES_OF_A_HERO[len(setup.party) - 1]
        self.dungeon = Dungeon(words, pack.piece("dungeons", setup.dungeon), side)
        self.heroes = {
            id: HeroCard(pack, words, pack.piece("heroes", id), side) for id in setup.party
        }
        self.encounters = {p["id"]: Encounter(pack, words, p) for p in pack.of("encounters")}
        self.basic_skills = {p["id"]: BasicSkill(words, p).skill for p in pack.of("basic_skills")}
        self.no_power = no_power(words)
        powers = [power for hero in self.heroes.values() for power in hero.powers]
        powers += [card.skill for card in self.encounters.values() if card.skill]
        powers += self.basic_skills.values()
        on_items = [power for card in self.encounters.values() for power in card.traits]
        self.has_item_traits = bool(on_items)
        powers += on_items
        self.has_counters = any(power.has_counters for power in powers)
        self.heard = {power.ability.when for power in powers}
        """The triggers that any feat or skill listens for."""
        powers += [card.potion for card in self.encounters.values() if card.potion]
        self.builds_up = self.has_counters or any(power.lasts for power in powers)
        """Some skill or potion may be worth using when every box is covered."""
        self.forms = forms_of(pack, words)
        self.effects: Effects | None = None
        self.modified: set[str] = set()
        """The numbers that any effect changes."""
        self.forbidden: set[str] = set()
        self.counts_covered = False
        """An effect may change as each box is covered."""
        self._powers: dict[Ability, Power] = {}
        if words.hosting and has_effects(pack):
            for foe in (*self.encounters.values(), self.dungeon.boss, *self.forms.values()):
                powers += foe.powers
            self._powers = {power.ability: power for power in powers + self.dungeon.in_force[-1]}
            self.effects = Effects(pack, words.hosting, self._powers)
            read = [word for each in self.effects.abilities for word in each.words()]
            self.counts_covered = any(
                isinstance(word, OfQuantity) and word.quantity.name == "covered_box"
                for word in read
            )
            laid = self.effects.by_key.values()
            self.forbidden = {name for e in laid if isinstance(e, Forbid) for name in e.deeds}
            self.modified = {name for e in laid if isinstance(e, Modify) for name in e.amounts}

    def power_of(self, ability: Ability) -> Power:
        if ability not in self._powers:
            self._powers[ability] = granted_power(ability)
        return self._powers[ability]

    def encounter(self, id: str, unlisted: Mapping[str, Data]) -> Encounter:
        return self.encounters.get(id) or Encounter(self.pack, self._words, unlisted[id], False)


def all_powers(pack: Pack, words: Vocabulary) -> list[Power]:
    """Each power that is written in a pack, once for each of its triggers."""
    powers: list[Power] = []
    for piece in pack.of("heroes"):
        for side in SIDES_OF_A_HERO:
            powers += HeroCard(pack, words, piece, side).powers
    for piece in pack.of("encounters"):
        card = Encounter(pack, words, piece)
        powers += filter(None, (*card.powers, *card.traits, card.skill, card.potion))
    for piece in filter(is_playable, pack.of("dungeons")):
        for dungeon in (Dungeon(words, piece, side) for side in SIDES_OF_A_HERO):
            powers += dungeon.in_force[-1] + dungeon.boss.powers
    powers += [power for boss in forms_of(pack, words).values() for power in boss.powers]
    powers += [BasicSkill(words, piece).skill for piece in pack.of("basic_skills")]
    return list({(each.ability.source, each.ability.when): each for each in powers}.values())


def peers(kind: str, piece: Piece) -> object:
    """Cards that could take one another's place: combats or perils of one XP, or heroes."""
    if kind == "encounters":
        return "options" in piece, piece.get("xp")
    return kind if kind == "heroes" else None
