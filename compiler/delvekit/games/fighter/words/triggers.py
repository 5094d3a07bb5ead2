"""The moments at which abilities resolve, and what all of this game's verbs share."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple, TypeAlias

from delvekit.dialect import Ability, Problem, Trigger, Verb, Vocabulary
from delvekit.games.fighter.scene import Scene
from delvekit.pack import Pack

HEROES = ("heroes", "equipment")
MONSTERS = ("monsters", "bosses")
THROWN = ("throws", "hits", "misses")
IN_A_FIGHT = ("fight_starts", *THROWN, "struck", "any_time")


class Voice(NamedTuple):
    """The point of view of one ability's text."""

    when: str | None
    of_monster: bool


FighterAbility: TypeAlias = Ability[Scene, Voice]

_DIE = frozenset({"die"})
VOCABULARY: Vocabulary[Scene, Voice] = Vocabulary(
    [
        Trigger("fight_starts", "The monster has been revealed."),
        Trigger("throws", "The die has come to rest, hit or miss.", _DIE),
        Trigger("hits", "The throw has hit, and its damage is not yet dealt.", _DIE),
        Trigger("misses", "The throw has missed. A monster acts after its damage.", _DIE),
        Trigger("struck", "A hero is about to take a miss's damage."),
        Trigger("clean_up", "The fight is over, and the fainted have been revived."),
        Trigger("any_time", "Between turns and fights, and wherever it could change a throw."),
    ],
    {"die": "thrown die"},
)


class FighterVerb(Verb[Scene, Voice]):
    holders: ClassVar[tuple[str, ...]] = HEROES
    """The kinds of piece that may have it."""

    def problems(self, ability: FighterAbility, pack: Pack) -> Iterable[Problem]:
        if ability.source.kind not in self.holders:
            whose = "heroes and equipment" if self.holders == HEROES else "monsters and bosses"
            yield Problem(self.field, "misplaced-verb", f"`{self.name}` is for {whose} only.")
