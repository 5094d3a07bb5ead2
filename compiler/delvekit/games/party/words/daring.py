"""Words that change what comes of a bounce, or try one's luck again (P145 to P148)."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final

from delvekit.abilities import Acting, Condition, Problem, Verb, Words
from delvekit.abilities.core.offers import May
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.diagnostics import FieldPath
from delvekit.games.party.state import Fighter
from delvekit.games.party.words.scene import Attack, Scene
from delvekit.games.party.words.targets import Aimed, a_character
from delvekit.games.party.words.triggers import OUTSIDE, TRIGGERS
from delvekit.games.party.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import YOU, Noun, Said, phrase

_NO_STRIKER: Final = (*OUTSIDE, "dies", "battle_ends")
_WHILE_IT_FIGHTS: Final = tuple([each.name for each in TRIGGERS if each.name not in _NO_STRIKER])


class HitInstead(Verb[Scene, Voice]):
    name: ClassVar[str] = "hit_instead"
    triggers: ClassVar[tuple[str, ...] | None] = ("misses",)

    def act(self, scene: Scene) -> None:
        scene.current.again = scene.current.counts_as_hit = True

    def matters(self, scene: Scene) -> bool:
        attack = scene.current
        return not attack.counts_as_hit and attack.attacker.stands and attack.target.stands

    def say(self, voice: Voice) -> Said:
        return phrase("the miss counts as a hit")


class ExtraStrike(Aimed):
    name: ClassVar[str] = "extra_strike"
    triggers: ClassVar[tuple[str, ...] | None] = _WHILE_IT_FIGHTS
    causes: ClassVar[tuple[str, ...]] = ("would_strike", "strikes")
    aimed_by_value: ClassVar[bool] = True
    changes_table: ClassVar[bool] = True

    def suits(self, scene: Scene, who: Fighter) -> bool:
        monster = scene.monster
        return monster is not None and monster.stands and super().suits(scene, who)

    def apply(self, scene: Scene, who: Fighter) -> Acting:
        monster = scene.monster
        assert monster is not None
        attack = Attack(a_character(who), monster)
        attack.coin = scene.attack.coin if scene.attack else None
        return scene.moves.strike(attack)

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [*super().needs(), (self.field, "monster")]

    def tell(self, who: Noun, voice: Voice) -> Said:
        if voice.must_say_survival():
            return voice.monster.states(
                "{who} strikes {whom} if it survives",
                "{who} strike {whom} if they survive",
                whom=who.object,
            )
        return voice.monster.states("{who} strikes {whom}", "{who} strike {whom}", whom=who.object)


class StartOver(Verb[Scene, Voice]):
    name: ClassVar[str] = "start_over"
    changes_table: ClassVar[bool] = True

    def act(self, scene: Scene) -> Acting:
        return scene.moves.start_over(scene)

    def say(self, voice: Voice) -> Said:
        first = self.ability.steps.verbs[0]
        if voice.bearer is YOU and isinstance(first, May) and first.by.target is None:
            return phrase("you may do all this again")
        return phrase("do all this again")

    def problems(self, pack: Pack) -> Iterable[Problem]:
        message = "Nothing ever stops these steps from starting over."
        hint = "Put it under an `if`, or in a branch of `may`, `bounce`, `toss` or `table`."
        is_sure = self in self.ability.steps.verbs
        return [Problem(self.field, "misplaced-verb", message, hint)] * is_sure


class ReversePlay(Verb[Scene, Voice]):
    name: ClassVar[str] = "reverse_play"
    triggers: ClassVar[tuple[str, ...] | None] = _WHILE_IT_FIGHTS
    changes_table: ClassVar[bool] = True

    def act(self, scene: Scene) -> None:
        if self.matters(scene):
            scene.table.reversals += 1
            scene.log("reversed", "Play now goes to the {side}.", side=scene.table.side())

    def matters(self, scene: Scene) -> bool:
        return bool(scene.table.monsters())

    def say(self, voice: Voice) -> Said:
        return phrase("the direction of play reverses")


class IsBlow(Condition[Scene, Voice]):
    """Tells the damage of a hit or a strike from that of a step."""

    name: ClassVar[str] = "blow"

    def holds(self, scene: Scene) -> bool:
        return (scene.heard is scene.moves.landing) == bool(self.value)

    def say(self, voice: Voice, negated: bool) -> Said:
        hearing = hearing_of(self.ability)
        blows = {"monster": phrase("a hit"), "character": phrase("a strike")}
        blow = blows.get(hearing.kind if hearing else "", phrase("a hit or a strike"))
        if negated == self.value:
            return phrase("that is not from {blow}", blow=blow)
        return phrase("that is from {blow}", blow=blow)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        hearing = hearing_of(self.ability)
        if hearing and hearing.deed.name == "damage":
            return []
        hint = "Write `when: {would: damage}` or `when: {after: damage}`."
        return [Problem(self.field, "misplaced-verb", "`blow` is a test of damage.", hint)]


WORDS: Words = (HitInstead, ExtraStrike, StartOver, ReversePlay, IsBlow)
