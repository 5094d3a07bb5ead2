"""Whom a step is aimed at, and the verbs that are aimed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar

from delvekit.abilities import Amount, Problem, Verb, Word, walk
from delvekit.abilities.english import a
from delvekit.diagnostics import FieldPath
from delvekit.engine import Chance, Decision, Flow, decide
from delvekit.games.party.state import Character, Monster
from delvekit.games.party.words.triggers import PartyAbility, PartyVocabulary, either
from delvekit.games.party.words.voice import CHOSEN, Noun, Voice
from delvekit.pack import Pack
from delvekit.pack.markup import plain

if TYPE_CHECKING:
    from delvekit.games.party.scene import Scene

Fighter = Character | Monster
_NEEDS = {"left": "character"} | {
    role: role for role in ("self", "character", "attacker", "monster")
}
_ONE: dict[str, Callable[[Scene], Character | None]] = {
    "self": lambda scene: scene.bearer,
    "character": lambda scene: scene.character,
    "attacker": lambda scene: scene.attack.attacker if scene.attack else None,
    "hero": lambda scene: scene.referee.hero,
    "chosen": lambda scene: scene.chosen,
}


class Target:
    """A role such as `hero`, or a selector: `each`, `choose` or `contest`."""

    def __init__(self, value: Any, field: FieldPath) -> None:
        self.field = field
        self.only: list[str] = []
        self.among = "character"
        if isinstance(value, Mapping):
            self.role = next(key for key in ("each", "choose", "contest") if key in value)
            self.among, self.only = value[self.role], value.get("only", [])
        else:
            self.role = "self" if value is True else value

    def needs(self) -> Iterable[tuple[FieldPath, str]]:
        allies = self.among == "ally" and self.role != "contest"
        role = "character" if allies else _NEEDS.get(self.role)
        return [(self.field, role)] if role else []

    def is_monster(self, ability: PartyAbility) -> bool:
        return self.role == "monster" or (self.role == "self" and ability.source.kind == "monsters")

    def candidates(
        self, scene: Scene, suits: Callable[[Character], bool], rescues: bool = False
    ) -> list[Fighter]:
        """Whom it could be, before anyone has chosen. A rescue reaches whoever has just fallen."""
        referee, role = scene.referee, self.role
        if role == "monster" or (role == "self" and scene.bearer is None):
            monster = referee.table.monster
            return (
                [monster] if monster and (monster.hp or (rescues and scene.when == "dies")) else []
            )
        if role in _ONE:
            who = _ONE[role](scene)
            rescued = rescues and who is scene.fallen and who and not who.hp and not who.away
            return [who] if who and (rescued or suits(who)) else []
        others = role == "left" or (self.among == "ally" and role != "contest")
        first = scene.character if role == "left" and scene.character else scene.chooser
        able = [who for who in referee.clockwise(first)[others:] if suits(who)]
        if self.only:
            able = [who for who in able if self._is_listed(scene, who)]
        if role == "weakest":
            able.sort(key=lambda who: who.hp)
        return list(able[:1] if role in ("left", "weakest") else able)

    def _is_listed(self, scene: Scene, who: Character) -> bool:
        data = scene.referee.coaster(who.coaster).data
        return data.get("race") in self.only or data.get("class") in self.only

    def pick(self, scene: Scene, verb: Aimed) -> Flow[list[Fighter]]:
        """Settle a `choose` or a `contest`."""
        # A later step may be the one that matters to whoever is picked now.
        ability = scene.listener.power.ability
        reused = any(
            isinstance(word, Aimed) and word.target.role == "chosen"
            for word in walk(ability.words())
        )
        found = self.candidates(scene, lambda who: verb.suits(who) or (reused and who.stands))
        able = {who.key: who for who in found if isinstance(who, Character)}
        scene.chosen = None
        if not able:
            return []
        options = {key: f"{who.name} ({who.hp} HP)" for key, who in able.items()}
        referee, name = scene.referee, scene.listener.coaster.name
        if self.role == "contest":
            # Simulated as the lowest die roll, ties rolled again: an even chance for each.
            prompt = f"{name}: who is {plain(self.among)}? If in doubt, the lowest die roll."
            key = yield Chance("contest", prompt, options, None, referee.stream("contest"))
        else:
            asked = plain(verb.tell(Noun.named("who"), Voice(referee.pack, ability)))
            decision = Decision(scene.chooser.seat, "choose", f"{name}: {asked}?", options, verb)
            key = yield from decide(decision)
        scene.chosen = able[key]
        return [scene.chosen] if verb.suits(scene.chosen) else []

    def noun(self, voice: Voice) -> Noun:
        among = either(self.only) if self.only else "character"
        other = "other " if self.among == "ally" else ""
        if self.role == "each":
            return Noun.named(f"each {other}{among}")
        if self.role == "choose":
            some = f"another {among}" if other else a(among)
            return Noun.named(f"{some} {voice.choice}", fresh=True)
        if self.role == "contest":
            return Noun.named(self.among, fresh=True)
        return {
            "self": voice.itself,
            "character": voice.character,
            "attacker": voice.attacker,
            "monster": voice.monster,
            "hero": Noun.named("the hero"),
            "left": Noun.named(f"the character to {voice.character.possessive} left"),
            "weakest": Noun.named("the character with the least HP"),
            "chosen": Noun.named(CHOSEN),
        }[self.role]


class Aimed(Verb["Scene", Voice]):
    """A verb that is done to someone, who is named by `to` or by the verb's own value."""

    aimed_by_value: ClassVar[bool] = False
    on_monsters: ClassVar[bool] = False
    """Whether it can be aimed at the monster too."""
    rescues: ClassVar[bool] = False
    """Whether it works on the one whose fall it answers (P79)."""

    def __init__(
        self, data: Mapping[str, Any], field: FieldPath, vocabulary: PartyVocabulary
    ) -> None:
        super().__init__(data, field, vocabulary)
        if self.aimed_by_value or "to" not in data:
            self.target = Target(self.value if self.aimed_by_value else "self", self.field)
        else:
            self.target = Target(data["to"], (*field, "to"))

    def suits(self, who: Character) -> bool:
        """Whether it would do anything to this character."""
        return who.stands

    def apply(self, scene: Scene, who: Any) -> Flow[None] | None:
        raise NotImplementedError

    def tell(self, who: Noun, voice: Voice) -> str:
        raise NotImplementedError

    def act(self, scene: Scene) -> Flow[None]:
        if self.target.role in ("choose", "contest"):
            found = yield from self.target.pick(scene, self)
        else:
            found = self.target.candidates(scene, self.suits, self.rescues)
        for who in found:
            # An earlier target's fall may have changed things.
            if who is found[0] or isinstance(who, Monster) or self.suits(who):
                applying = self.apply(scene, who)
                if applying is not None:
                    yield from applying

    def say(self, voice: Voice) -> str:
        return self.tell(self.target.noun(voice), voice)

    def matters(self, scene: Scene) -> bool:
        able = self.target.candidates(scene, self.suits, self.rescues)
        return self.target.role == "chosen" or bool(able)

    def needs(self) -> Iterable[tuple[FieldPath, str]]:
        return [*super().needs(), *self.target.needs()]

    def problems(self, ability: PartyAbility, pack: Pack) -> Iterable[Problem]:
        role, field = self.target.role, self.target.field
        if self.target.is_monster(ability) and not self.on_monsters:
            key = self.name if self.aimed_by_value else "to"
            hint = f"Say whom, as in `{key}: hero` or `{key}: {{each: character}}`."
            yield Problem(field, "misplaced-role", f"`{self.name}` is only for characters.", hint)
        if role == "chosen":
            aimed = [word for word in walk(ability.words()) if isinstance(word, Aimed)]
            before = aimed[: aimed.index(self)]
            if not any(word.target.role in ("choose", "contest") for word in before):
                hint = "Put a step with `{choose: character}` before this one."
                yield Problem(field, "misplaced-role", "Nobody has been chosen yet.", hint)


class Measured(Aimed):
    """An aimed verb whose value is an amount."""

    def __init__(
        self, data: Mapping[str, Any], field: FieldPath, vocabulary: PartyVocabulary
    ) -> None:
        super().__init__(data, field, vocabulary)
        self.amount = Amount(self.value, self.field, vocabulary)

    def parts(self) -> Iterable[Word[Scene, Voice]]:
        return self.amount.parts()

    def matters(self, scene: Scene) -> bool:
        return bool(self.amount.of(scene)) and super().matters(scene)
