"""Verbs that bring a creature into play, or turn a monster into another."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final

from delvekit.abilities import HP, Acting, Amount, Problem, Words, Written
from delvekit.abilities.core.targets import Target
from delvekit.diagnostics import FieldPath
from delvekit.engine import copy_of
from delvekit.games.party.state import Creature, Held, Monster
from delvekit.games.party.words import arrivals
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.voice import Changing, Voice
from delvekit.pack import Pack
from delvekit.pack.markup import escape
from delvekit.phrases import IT, YOU, Said, a, commas, phrase

_LAST: Final = "last_defeated"
_HALF_ITS_HP: Final = ({"half": "hp"}, {"half": "hp", "times": 1})
_CHANGING: Final = (
    "battle_starts", "before_bounce", "hits", "misses", "strikes", "turn_ends", "dies",
    "appears", "round_starts", "round_ends", "fallen_turn", "turn_starts",
)  # fmt: skip
_UNCHANGING: Final = (
    "would_hit",
    "would_strike",
    "knocked_out",
    "battle_ends",
    "room_entered",
    None,
)
_BEFORE_A_BATTLE: Final = ("room_entered", "battle_ends", "between_encounters", None)


def _can_change(scene: Scene) -> bool:
    """Only its own death lets a monster at 0 HP change, and only once."""
    monster = scene.monster
    if monster is None or not monster.is_in_play:
        return False
    return bool(monster.hp) != (scene.ability.when == "dies")


def not_a_monster(pack: Pack, id: str, field: FieldPath) -> list[Problem]:
    piece = pack.piece("monsters", id)
    message = f"{piece['name']} is a companion, which fights only for the party."
    hint = "Name another, or take `companion: true` off it."
    return [Problem(field, "misplaced-role", message, hint)] * bool(piece.get("companion"))


class Become(Changing[Scene, Voice]):
    name: ClassVar[str] = "become"
    triggers: ClassVar[tuple[str, ...] | None] = _CHANGING
    roles: ClassVar[tuple[str, ...]] = ("monster",)

    def moments(self) -> Sequence[str] | None:
        return _CHANGING if self.ability.when in _UNCHANGING else None

    def act(self, scene: Scene) -> Acting | None:
        monster, moves = scene.monster, scene.moves
        if monster is None or not _can_change(scene):
            return None
        scene.log("become", "{name} changes!", name=monster.name)
        form = moves.coasters.get("monsters", self.value)
        arrivals.turn_into(moves, monster, arrivals.creature_of(moves, form, moves.level()))
        return moves.appear(monster)

    def matters(self, scene: Scene) -> bool:
        return _can_change(scene)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return not_a_monster(pack, self.value, self.field)

    def is_a_flip(self, pack: Pack) -> bool:
        """Whether the new form is the other side of its own coaster."""
        kind, id, _ = self.ability.source
        return kind == "monsters" and (
            pack.piece(kind, id).get("reverse") == self.value
            or pack.piece(kind, self.value).get("reverse") == id
        )

    def say(self, voice: Voice) -> Said:
        form, who = escape(voice.pack.piece("monsters", self.value)["name"]), voice.monster
        if voice.must_say_survival():
            return who.does(
                "{who} becomes **{form}** if it survives",
                "{who} become **{form}** if they survive",
                form=form,
            )
        if voice.on_monster and self.is_a_flip(voice.pack):
            return who.does(
                "{who} turns over and becomes **{form}**",
                "{who} turn over and become **{form}**",
                form=form,
            )
        return who.does("{who} becomes **{form}**", "{who} become **{form}**", form=form)


class Summon(Changing[Scene, Voice]):
    name: ClassVar[str] = "summon"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        data, reader = written.data, written.reader
        self.id: str = self.value if isinstance(self.value, str) else ""
        copy = "" if self.id else self.value["copy"]
        self.raises = copy == _LAST
        self.original: Target | None = None
        if copy and not self.raises:
            self.original = Target(copy, (*self.field, "copy"), reader)
        self.count = Amount(data.get("count", 1), written.beside("count"), reader)
        self.is_single = bool(data.get("count", 1) == 1)
        self.hp = Amount(data["hp"], written.beside("hp"), reader) if "hp" in data else None
        self.parts = [*self.count.parts, *(self.hp.parts if self.hp else ())]
        self.side: str = data.get("as", "")
        self.up_to: int = data.get("up_to", arrivals.MOST_AT_ONCE)
        self.stays: bool = data.get("stays", False)
        self.instead: bool = data.get("instead", False)
        self.data = data

    def replaces_monster(self) -> bool:
        return self.instead

    def is_companion(self, pack: Pack) -> bool:
        """It takes the side of whoever calls it, unless the step or its coaster says (P96)."""
        if self.side:
            return self.side == "companion"
        if self.id and pack.piece("monsters", self.id).get("companion"):
            return True
        ability = self.ability
        kind, _, field = ability.source
        if self.instead or field[0] == "trap" or ability.when == "treasure_revealed":
            return False
        return kind in ("characters", "treasures") or "owner" in ability.holder.roles

    def _creature(self, scene: Scene) -> Creature | None:
        moves = scene.moves
        if self.id:
            coaster = moves.coasters.get("monsters", self.id)
            return arrivals.creature_of(moves, coaster, moves.level())
        if self.original is None:
            slain = scene.table.slain
            if slain is None:
                return None
            return Creature(moves.coaster(slain.coaster).held(), slain.hp, slain.damage)
        for one in self.original.members(scene):
            if isinstance(one, Monster):  # P101
                held = Held(one.coaster.id, dict(one.coaster.counters), kind="monsters")
                held.spent = copy_of(one.coaster, Held).spent
                return Creature(held, one.full_hp, one.damage, one.underling)
        return None

    def _room(self, scene: Scene, id: str) -> int:
        """How many more can come (P86)."""
        table = scene.table
        if self.is_companion(scene.moves.pack):
            there = [each.coaster.id for each in table.companions if each.hp]
            room = arrivals.MOST_AT_ONCE - len(there)
        else:
            there = [each.coaster.id for each in table.monsters() if each.hp]
            there += [each.coaster.id for each in table.waiting]
            room = arrivals.room_for_monsters(table)
        return min(room, self.up_to - there.count(id))

    def matters(self, scene: Scene) -> bool:
        creature = self._creature(scene)
        if creature is None:
            return False
        return _can_change(scene) if self.instead else self._room(scene, creature.coaster.id) > 0

    def act(self, scene: Scene) -> Acting:
        moves, table = scene.moves, scene.table
        creature = self._creature(scene)
        if creature is None or (self.instead and not _can_change(scene)):
            return
        wanted = self.count.of(scene)
        if self.hp is not None:
            creature.hp = self.hp.of(scene)
        creature.underling = self.side == "underling" or (creature.underling and not self.side)
        replaced, come = scene.monster if self.instead else None, []
        for at in range(wanted if creature.hp > 0 else 0):
            each = copy_of(creature, Creature)
            if replaced is not None and not at:
                scene.log("become", "{name} changes!", name=replaced.name)
                arrivals.turn_into(moves, replaced, each)
                come.append(replaced)
            elif self._room(scene, each.coaster.id) <= 0:
                scene.log("no_room", "There is no room for any more.")
                break
            elif self.is_companion(moves.pack):
                arrivals.befriend(moves, each, table.character_behind(scene.user), self.stays)
            elif arrivals.is_in_battle(table):
                come.append(arrivals.enter(moves, each))
            else:
                table.waiting.append(each)  # P102
                name = moves.coaster(each.coaster).name
                scene.log("waiting", "{name} will join the next battle.", name=name)
            if self.raises:
                table.slain = None
        for monster in come:
            yield from moves.appear(monster)

    def moments(self) -> Sequence[str] | None:
        return _CHANGING if self.instead and self.ability.when in _UNCHANGING else None

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        original = self.original
        roles = [(original.field, original.needs)] if original and original.needs else []
        return roles + [(self.field, "monster")] * self.instead

    def problems(self, pack: Pack) -> Iterable[Problem]:
        found, is_companion = [], self.is_companion(pack)
        if self.id and not is_companion:
            found += not_a_monster(pack, self.id, self.field)
        if self.original and self.original.kind != "monster":
            message, hint = "Only a monster can be copied.", "Write `{copy: monster}`, or a name."
            found.append(Problem(self.original.field, "misplaced-role", message, hint))
        for key, is_wrong, message in (
            ("stays", self.stays and not is_companion, "Only a companion stays after a battle."),
            ("instead", self.instead and is_companion, "Only monsters take a monster's place."),
            ("count", self.raises and not self.is_single, "A monster is raised just once."),
        ):
            if is_wrong:
                field = (*self.field[:-1], key)
                found.append(Problem(field, "misplaced-role", message, f"Leave out `{key}`."))
        piece = pack.piece("monsters", self.id) if self.id else {}
        if is_companion and piece.get("abilities") and not piece.get("companion"):
            message = f"{piece['name']} has a monster's powers, which a companion does not use."
            hint = "Give it `companion: true`, or summon it `as: monster`."
            found.append(Problem(self.field, "does-nothing", message, hint, "warning"))
        return found

    def _what(self, voice: Voice) -> str:
        if self.raises:
            return phrase("the last monster defeated")
        if self.original is not None:
            one = self.original.noun(voice)
            is_caller = voice.is_monsters and one is voice.itself()
            of = phrase("itself") if is_caller or (self.instead and one is IT) else str(one.object)
        else:
            piece = voice.pack.piece("monsters", self.id)
            of = f"**{escape(piece['name'])}**"
            if self.is_single:
                return of if piece.get("level") == "boss" else a(of)
        if self.is_single:
            return phrase("a copy of {one}", one=of)
        return self.count.each(
            self.count.plural("{n} copy of {one}", "{n} copies of {one}", one=of), voice
        )

    def _terms(self, voice: Voice) -> str:
        """What follows its name."""
        terms, is_single = [], self.is_single
        if self.is_companion(voice.pack):
            whose = (voice.bearer or voice.character).possessive
            if "owner" in self.ability.holder.roles:
                whose = phrase("its owner's")
            elif not voice.bearer and voice.is_for_all():
                whose = phrase("the hero's")
            one = phrase("as {whose} companion", whose=whose)
            terms.append(one if is_single else phrase("as {whose} companions", whose=whose))
        elif self.side == "underling":
            terms.append(phrase("as an underling") if is_single else phrase("as underlings"))
        elif self.side and not voice.is_monsters:
            terms.append(phrase("against the party"))
        if self.stays:
            terms.append(phrase("until it falls") if is_single else phrase("until they fall"))
        if self.hp is not None:
            hp = self.hp.say(HP, voice)
            if voice.on_monster and self.data["hp"] in _HALF_ITS_HP:
                hp = phrase("half the HP it has left (rounded up)")
            terms.append(
                phrase("with {hp}", hp=hp) if is_single else phrase("each with {hp}", hp=hp)
            )
        return commas(terms)

    def say(self, voice: Voice) -> Said:
        what, terms = self._what(voice), self._terms(voice)
        if terms and (self.side or self.is_companion(voice.pack) or self.is_single):
            what = phrase("{creature} {terms}", creature=what, terms=terms)
        elif terms:
            what = commas([what, terms])
        if "up_to" in self.data:
            what = phrase("{creature} (at most {n} in play)", creature=what, n=self.up_to)
        if self.instead and self.is_single:
            return voice.monster.does("{who} becomes {what}", "{who} become {what}", what=what)
        if self.instead and voice.must_say_survival():
            return voice.monster.does(
                "{who} splits, if it survives, into {what}",
                "{who} split, if they survive, into {what}",
                what=what,
            )
        if self.instead:
            return voice.monster.does(
                "{who} splits into {what}", "{who} split into {what}", what=what
            )
        if not self.is_companion(voice.pack) and self.ability.when in _BEFORE_A_BATTLE:
            what = phrase("{creature} for the coming battle", creature=what)
        who = voice.itself() if voice.kind == "monsters" else YOU
        if self.raises:
            return who.does("{who} raises {what}", "{who} raise {what}", what=what)
        return who.does("{who} summons {what}", "{who} summon {what}", what=what)


WORDS: Words = (Become, Summon)
