"""Verbs that change the encounter in hand, or add one (P118 to P121)."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final

from delvekit.abilities import Acting, Data, Measured, Problem, Verb, Words, Written
from delvekit.diagnostics import FieldPath
from delvekit.engine import Flow
from delvekit.games.party.pieces import Coaster, Level
from delvekit.games.party.setup import STACKED, level_name
from delvekit.games.party.state import Stop
from delvekit.games.party.words.outside import Ambush
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.triggers import TRIGGERS
from delvekit.games.party.words.voice import Voice
from delvekit.pack import Pack
from delvekit.pack.markup import escape
from delvekit.phrases import Noun, Pattern, Plural, Said, all_of, phrase

MOST_FIGHTS: Final = 10
"""That abilities call for in one encounter."""
MOST_ADDED: Final = 20
"""Encounters that abilities add to one dungeon."""
DURING_PLAY: Final = tuple([each.name for each in TRIGGERS if each.name != "game_ends"])
_IN_AN_ENCOUNTER: Final = tuple([each for each in DURING_PLAY if each != "between_encounters"])
_TOP: Final = 5
_SHIFTS: Final = {"lower": -1, "same": 0, "higher": 1}
_MONSTERS: Final = {
    "lower": Pattern("a monster one level lower"),
    "same": Pattern("a monster of this level"),
    "higher": Pattern("a monster one level higher"),
}
_ENCOUNTERS: Final = {
    "lower": Pattern("an encounter one level lower"),
    "same": Pattern("an encounter of this level"),
    "higher": Pattern("an encounter one level higher"),
}
_PARTS: Final = {
    "trap": Pattern("the trap"),
    "curse": Pattern("the curse"),
    "monster": Pattern("the fight"),
    "treasure": Pattern("the treasure"),
}
LACKS: Final = {
    "trap": Pattern("no trap"),
    "curse": Pattern("no curse"),
    "monster": Pattern("no monster"),
    "treasure": Pattern("no treasure"),
}
_PARTY: Final = Noun(Pattern("the party"))
_EXTRA: Final = Plural("{n} extra treasure", "{n} extra treasures")


def level_from(written: Level, here: Level) -> int:
    """From 1 to 5. The Boss's level counts as 6."""
    if isinstance(written, int):
        return written
    return max(1, min(_TOP, (here if isinstance(here, int) else _TOP + 1) + _SHIFTS[written]))


def bold(pack: Pack, kind: str, id: str) -> str:
    return phrase("**{name}**", name=escape(pack.piece(kind, id)["name"]))


class Skip(Verb[Scene, Voice]):
    name: ClassVar[str] = "skip"
    changes_table: ClassVar[bool] = True

    def moments(self) -> Sequence[str] | None:
        if "monster" in self.value or "curse" in self.value:
            return ("room_entered",)
        return ("room_entered", "treasure_revealed") if "trap" in self.value else _IN_AN_ENCOUNTER

    def _parts(self, scene: Scene) -> list[str]:
        """Those that are there to be skipped. Nobody walks past the Boss."""
        moves, table = scene.moves, scene.table
        held = table.loose[-1] if self.ability.when == "treasure_revealed" else table.room
        coaster = moves.coaster(held) if held else None
        there = {
            "trap": bool(coaster and coaster.trap),
            "curse": bool(coaster and coaster.curse),
            "monster": moves.level() != "boss",
            "treasure": True,
        }
        if "monster" in self.value and not there["monster"]:
            return []
        return [each for each in self.value if there[each] and each not in moves.plan.skips]

    def act(self, scene: Scene) -> None:
        scene.moves.plan.skips += self._parts(scene)

    def matters(self, scene: Scene) -> bool:
        return bool(self._parts(scene))

    def say(self, voice: Voice) -> Said:
        return _PARTY.states(
            "{who} skips {parts}",
            "{who} skip {parts}",
            parts=all_of([_PARTS[p]() for p in self.value]),
        )


class Calling(Verb[Scene, Voice]):
    """A verb that names a monster, or draws a spare one of some level."""

    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.named: str = self.value if isinstance(self.value, str) else ""
        self.level: Level = "same" if self.named else self.value["level"]

    def is_allowed(self, scene: Scene) -> bool:
        return True

    def here(self, scene: Scene) -> Level:
        """The level from which its own is counted."""
        return scene.moves.level()

    def matters(self, scene: Scene) -> bool:
        level = level_from(self.level, self.here(scene))
        return self.is_allowed(scene) and (
            bool(self.named) or scene.moves.has_spare("monsters", level)
        )

    def monster(self, scene: Scene) -> Flow[Coaster | None]:
        if not self.is_allowed(scene):
            return None
        if self.named:
            return scene.moves.coasters.get("monsters", self.named)
        level = level_from(self.level, self.here(scene))
        return (yield from scene.moves.draw_spare("monsters", level))

    def noun(self, voice: Voice) -> str:
        if self.named:
            return bold(voice.pack, "monsters", self.named)
        if isinstance(self.level, int):
            return phrase("a level {n} monster", n=self.level)
        return _MONSTERS[self.level]()


class Fight(Calling):
    name: ClassVar[str] = "fight"
    triggers: ClassVar[tuple[str, ...] | None] = DURING_PLAY
    causes: ClassVar[tuple[str, ...]] = ("battle_starts", "battle_ends")

    def act(self, scene: Scene) -> Acting:
        plan, piece = scene.moves.plan, self.ability.holder.name
        if plan.fights == MOST_FIGHTS:
            template = "{piece} calls for one fight too many: an encounter has at most {n}."
            scene.log("chain", template, piece=piece, n=MOST_FIGHTS)
            return
        monster = yield from self.monster(scene)
        if monster:
            plan.fights += 1
            plan.ambushes.append(Ambush(monster, level_from(self.level, scene.moves.level())))

    def say(self, voice: Voice) -> Said:
        if voice.when == "treasure_revealed":
            return phrase("the party must fight {monster} for it", monster=self.noun(voice))
        if voice.when == "room_entered":
            return phrase("the party first fights {monster}", monster=self.noun(voice))
        if voice.when == "between_encounters":
            return phrase("the party fights {monster}", monster=self.noun(voice))
        return phrase("the party fights {monster} next", monster=self.noun(voice))


class SwapMonster(Calling):
    name: ClassVar[str] = "swap_monster"
    triggers: ClassVar[tuple[str, ...] | None] = ("room_entered",)

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.is_ahead = "in" in written.data

    def moments(self) -> Sequence[str] | None:
        return DURING_PLAY if self.is_ahead else self.triggers

    def _next(self, scene: Scene) -> Stop:
        """The Boss's is the last, and has none after it."""
        course = scene.moves.course()
        return course[min(scene.table.encounter + 1, len(course) - 1)]

    def here(self, scene: Scene) -> Level:
        return self._next(scene).level if self.is_ahead else scene.moves.level()

    def is_allowed(self, scene: Scene) -> bool:
        moves = scene.moves
        skips = moves.skips_of(self._next(scene)) if self.is_ahead else moves.plan.skips
        return self.here(scene) != "boss" and "monster" not in skips

    def act(self, scene: Scene) -> Acting:
        monster = yield from self.monster(scene)
        if monster and self.is_ahead:  # P163
            self._next(scene).seen["monsters"] = monster.id
            scene.log("swapped", "The next encounter's monster is now {name}.", name=monster.name)
            scene.moves.show(monster)
        elif monster:
            scene.moves.plan.monster = monster

    def say(self, voice: Voice) -> Said:
        if self.is_ahead:
            is_alike = not self.named and self.level == "same"
            return phrase(
                "the next encounter's monster (never the Boss) is swapped for {monster}",
                monster=phrase("a spare one of the same level") if is_alike else self.noun(voice),
            )
        return _PARTY.states(
            "{who} fights {monster} instead",
            "{who} fight {monster} instead",
            monster=self.noun(voice),
        )


class AddTreasure(Measured[Scene, Voice]):
    name: ClassVar[str] = "add_treasure"
    triggers: ClassVar[tuple[str, ...] | None] = _IN_AN_ENCOUNTER
    changes_table: ClassVar[bool] = True

    def act(self, scene: Scene) -> None:
        scene.moves.plan.treasures += max(0, self.amount.of(scene))

    def matters(self, scene: Scene) -> bool:
        return scene.moves.has_spare("treasures", 0)

    def say(self, voice: Voice) -> Said:
        more = self.amount.say(_EXTRA, voice)
        if voice.when in ("dies", "treasure_revealed"):
            return _PARTY.states("{who} wins {treasures}", "{who} win {treasures}", treasures=more)
        return _PARTY.states(
            "{who} stands to win {treasures}", "{who} stand to win {treasures}", treasures=more
        )


class AddEncounter(Verb[Scene, Voice]):
    name: ClassVar[str] = "add_encounter"
    triggers: ClassVar[tuple[str, ...] | None] = DURING_PLAY
    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        data: Data = {} if self.value is True else self.value
        self.level: Level = data.get("level", "same")
        self.named: dict[str, str] = {k: data[key] for k, key in STACKED.items() if key in data}
        self.skips: list[str] = data.get("skip", [])

    def act(self, scene: Scene) -> None:
        if scene.table.added == MOST_ADDED:
            template = "{piece} adds one encounter too many: a dungeon gains at most {n}."
            scene.log("chain", template, piece=self.ability.holder.name, n=MOST_ADDED)
        elif self.matters(scene):
            level = level_from(self.level, scene.moves.level())
            stop = Stop(level, None, dict(self.named), list(self.skips))
            scene.moves.course().insert(scene.table.encounter + 1, stop)
            scene.table.added += 1
            if scene.log.is_read:
                scene.log("added", "An encounter is added: {level}.", level=level_name(level))

    def matters(self, scene: Scene) -> bool:
        moves = scene.moves
        if moves.level() == "boss":
            return False
        is_settled = "monsters" in self.named or "monster" in self.skips
        return is_settled or moves.has_spare("monsters", level_from(self.level, moves.level()))

    def say(self, voice: Voice) -> Said:
        if isinstance(self.level, int):
            encounter = phrase("a level {n} encounter", n=self.level)
        else:
            encounter = _ENCOUNTERS[self.level]()
        parts = [bold(voice.pack, kind, id) for kind, id in self.named.items()]
        parts += [LACKS[each]() for each in self.skips]
        if parts:
            return phrase(
                "{encounter} is added next, with {parts}", encounter=encounter, parts=all_of(parts)
            )
        return phrase("{encounter} is added next", encounter=encounter)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return skipped_and_named(self.value if self.skips else {}, self.field)


def skipped_and_named(encounter: Data, field: FieldPath) -> list[Problem]:
    hint = "Take it out of `skip`, or do not name it."
    skips = encounter.get("skip", ())
    return [
        Problem((*field, key), "does-nothing", f"The {part} is skipped.", hint, "warning")
        for key, part in (("monster", "monster"), ("with", "monster"), ("treasure", "treasure"))
        if key in encounter and part in skips
    ]


WORDS: Words = (Skip, Fight, SwapMonster, AddTreasure, AddEncounter)
