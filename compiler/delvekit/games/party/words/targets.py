"""Whom a step can be aimed at, and the verbs that are aimed."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Final

from delvekit import abilities
from delvekit.abilities import (
    BEARER,
    SAME,
    Ability,
    Acting,
    Amount,
    Pool,
    Problem,
    Role,
    Selector,
    Written,
    any_kind,
    the_same,
)
from delvekit.games.party.state import Character, Fighter, Monster
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.voice import THAT_MONSTER, THE_HERO, Voice
from delvekit.pack import Pack
from delvekit.phrases import YOU, Noun, Pattern, Said, a, phrase

_PICKED: Final = Pattern("that character")


def _monster(scene: Scene) -> list[Monster]:
    monster = scene.monster
    return [monster] if monster else []


def _monsters(scene: Scene) -> list[Monster]:
    return scene.table.monsters()


def _other_monsters(scene: Scene) -> list[Monster]:
    one = scene.listener.monster or scene.monster
    return [each for each in scene.table.monsters() if each is not one]


def _underlings(scene: Scene) -> list[Monster]:
    return [each for each in scene.table.monsters() if each.underling]


def _leader(scene: Scene) -> list[Monster]:
    return [each for each in scene.table.monsters() if not each.underling][:1]


def _itself(scene: Scene) -> Sequence[Fighter]:
    who: Fighter | None = scene.bearer or scene.listener.monster
    return [who] if who else _monster(scene)


def _owner(scene: Scene) -> list[Character]:
    return [scene.table.character_behind(scene.user)]


def _character(scene: Scene) -> list[Character]:
    return [scene.character] if scene.character else []


def _attacker(scene: Scene) -> list[Character]:
    return [scene.attack.attacker] if scene.attack else []


def _leftwards(scene: Scene) -> list[Character]:
    return scene.table.clockwise(scene.character or scene.user)[1:]


def _next_fighting(scene: Scene) -> list[Character]:
    return [who for who in _leftwards(scene)[:: scene.table.direction()] if who.stands][:1]


def _rightwards(scene: Scene) -> list[Character]:
    return _leftwards(scene)[::-1]


def _everyone(scene: Scene) -> list[Character]:
    return scene.table.clockwise(scene.user)


def _allies(scene: Scene) -> list[Character]:
    user = scene.user
    return [who for who in _everyone(scene) if who is not user]


def _neighbours(scene: Scene) -> list[Character]:
    return scene.table.neighbours(scene.user)


def _companions(scene: Scene) -> list[Character]:
    # One that people have corrected to 0 HP is cleared away only after the battle.
    return [each for each in scene.table.companions if each.hp]


def _party(scene: Scene) -> list[Character]:
    return _everyone(scene) + _companions(scene)


def _fallen(scene: Scene) -> list[Character]:
    return [who for who in _everyone(scene) if not who.hp]


def _weakest_first(scene: Scene) -> list[Character]:
    """A tie goes to the first clockwise, and nobody is asked."""
    return sorted(_everyone(scene), key=lambda who: who.hp)


def _to_the_left(voice: Voice) -> Noun:
    return Noun(phrase("the character to {whose} left", whose=voice.character.possessive))


def _to_the_right(voice: Voice) -> Noun:
    return Noun(phrase("the character to {whose} right", whose=voice.character.possessive))


def _same_kind(ability: Ability) -> str:
    """What `same` is: whatever the ability's steps pick."""
    aimed = [word for word in ability.words() if isinstance(word, abilities.Aimed)]
    kinds = {word.target.kind for word in aimed if word.singles_out()}
    if "treasure" in kinds:
        return "treasure"
    return "monster" if kinds == {"monster"} else "character"


def _the_same(voice: Voice) -> Noun:
    return THAT_MONSTER if _same_kind(voice.ability) == "monster" else Noun(_PICKED)


def selected(
    voice: Voice, selector: Selector, other: bool, noun: str = "", known: str | Pattern = _PICKED
) -> Noun:
    """`each other Elf`, `a character of your choice`."""
    noun = noun or phrase("character")
    if selector == "each":
        return Noun(
            phrase("each other {noun}", noun=noun) if other else phrase("each {noun}", noun=noun)
        )
    some = phrase("another {noun}", noun=noun) if other else a(noun)
    if selector == "random":
        return Noun(phrase("{someone} picked at random", someone=some), known_as=known)
    if voice.bearer is YOU:
        return Noun(phrase("{someone} of your choice", someone=some), known_as=known)
    return Noun(phrase("{someone} of the party's choice", someone=some), known_as=known)


def _among_monsters(voice: Voice, selector: Selector, other: bool, noun: str) -> Noun:
    who = selected(voice, selector, other, noun, THAT_MONSTER.subject)
    who.own = THAT_MONSTER.own
    return who


def _neighbour(voice: Voice, kind: str = "") -> str:
    kind, of = kind or phrase("character"), voice.bearer or voice.character
    return phrase("{character} next to {whom}", character=kind, whom=of.object)


def _in_the_party(voice: Voice, selector: Selector) -> Noun:
    if selector == "each":
        return Noun(phrase("each character and companion"))
    return selected(voice, selector, False, phrase("character or companion"))


ROLES: Final[list[Role[Scene, Voice]]] = [
    Role("self", BEARER, _itself, lambda voice: voice.itself(), "self"),
    Role("character", "character", _character, lambda voice: voice.character, "character"),
    Role("attacker", "character", _attacker, lambda voice: voice.attacker(), "attacker"),
    Role("monster", "monster", _monster, lambda voice: voice.monster, "monster"),
    Role("hero", "character", lambda scene: [scene.table.the_hero()], lambda voice: THE_HERO),
    Role("left", "character", _leftwards, _to_the_left, "character"),
    Role("right", "character", _rightwards, _to_the_right, "character"),
    Role(
        "next",
        "character",
        _next_fighting,
        lambda _: Noun(phrase("the next character still fighting")),
        "character",
    ),
    Role("owner", "character", _owner, lambda _: Noun(phrase("its owner")), "owner"),
    Role(
        "leader",
        "monster",
        _leader,
        lambda _: Noun(phrase("the monsters' leader"), own=THAT_MONSTER.own),
        "battle",
    ),
    Role(
        "weakest",
        "character",
        _weakest_first,
        lambda _: Noun(phrase("the character with the least HP")),
    ),
    Role(SAME, "character", the_same, _the_same),
]
POOLS: Final[list[Pool[Scene, Voice]]] = [
    Pool("character", "character", _everyone, lambda voice, how: selected(voice, how, False)),
    Pool(
        "ally",
        "character",
        _allies,
        lambda voice, how: selected(voice, how, True),
        "character",
    ),
    Pool(
        "neighbour",
        "character",
        _neighbours,
        lambda voice, how: selected(voice, how, False, _neighbour(voice)),
        "character",
    ),
    Pool(
        "fallen",
        "character",
        _fallen,
        lambda voice, how: selected(voice, how, False, phrase("knocked-out character")),
    ),
    Pool(
        "companion",
        "character",
        _companions,
        lambda voice, how: selected(
            voice, how, False, phrase("companion"), phrase("that companion")
        ),
    ),
    Pool("party", "character", _party, _in_the_party),
    Pool(
        "monster",
        "monster",
        _monsters,
        lambda voice, how: _among_monsters(voice, how, False, phrase("monster")),
        "battle",
    ),
    Pool(
        "other_monster",
        "monster",
        _other_monsters,
        lambda voice, how: _among_monsters(voice, how, True, phrase("monster")),
        "monster",
    ),
    Pool(
        "underling",
        "monster",
        _underlings,
        lambda voice, how: _among_monsters(voice, how, False, phrase("underling")),
        "battle",
    ),
]


class Aimed(abilities.Aimed[Scene, Voice, Fighter]):
    """A verb that is done to a character, and perhaps to the monster."""

    kinds: ClassVar[tuple[str, ...]] = ("character",)
    rescues: ClassVar[bool] = False
    """Whether it works on the one whose fall it answers (P79)."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.only: list[str] = self.target.data.get("only", [])
        self._suits_monsters = "monster" in self.kinds

    def fits(self, who: Character) -> bool:
        """Whether it would do anything to this character."""
        return who.hp > 0 and who.away is None

    def fits_monster(self, scene: Scene, who: Monster) -> bool:
        """The same for one that is still fighting, if the verb's `kinds` have monsters."""
        return True

    def admits(self, scene: Scene, who: Fighter) -> bool:
        return not self.only or scene.moves.coaster(who.coaster).is_any_of(self.only)

    def suits(self, scene: Scene, who: Fighter) -> bool:
        if isinstance(who, Monster):
            if who.defeated or who.gone or not self._suits_monsters:
                return False
            if who.hp:
                return self.fits_monster(scene, who)
            return self.rescues and self.ability.when == "dies" and self.target.role is not None
        has_just_fallen = not who.hp and who is scene.character
        if has_just_fallen and self.rescues and self.ability.when == "knocked_out":
            return who.away is None and self.target.name in ("self", "character", "hero")
        return self.fits(who)

    def matters(self, scene: Scene) -> bool:
        """It is asked before most bounces, so it looks no further than the first candidate."""
        target = self.target
        if target.ranks or scene.stage is not None or target.name == SAME:
            return super().matters(scene)
        return self._first(scene) is not None

    def act(self, scene: Scene) -> Acting | None:
        """A role is one fighter, with nothing to ask about whom."""
        if self.target.role is None or scene.stage is not None:
            return super().act(scene)
        who = self._first(scene)
        return None if who is None else self.apply(scene, who)

    def _first(self, scene: Scene) -> Fighter | None:
        members: Sequence[Any] = self.target.members(scene)
        for member in members:
            who: Fighter = member
            if self.suits(scene, who) and self.admits(scene, who):
                return who
        return None

    def could_follow(self, scene: Scene, who: Fighter) -> bool:
        return who.stands

    def plain_noun(self) -> str:
        """What a selector picks, where that is not just a character."""
        return any_kind(self.only)

    def say(self, voice: Voice) -> Said:
        target, selector = self.target, self.target.selector
        noun = self.plain_noun()
        if selector is None or target.pool is None or not noun:
            return self.tell(target.noun(voice), voice)
        if target.pool.name == "neighbour":
            noun = _neighbour(voice, noun)
        elif target.pool.name == "fallen" and self.only:
            noun = phrase("knocked-out {character}", character=noun)
        who = selected(voice, selector, target.pool.name == "ally", noun)
        return self.tell(target.narrowed(who, voice), voice)

    def aimed_kind(self) -> str:
        """Whether it is done to a `character` or a `monster`."""
        return _same_kind(self.ability) if self.target.name == SAME else self.target.kind

    def problems(self, pack: Pack) -> Iterable[Problem]:
        found, target = list(super().problems(pack)), self.target
        if target.name == SAME and (kind := self.aimed_kind()) not in set(self.kinds) - {
            "treasure"
        }:
            message = f"`{self.name}` is only for characters here, and a {kind} was picked."
            found.append(Problem(target.field, "misplaced-role", message, "Name a character."))
        if (
            self.only
            and target.pool
            and (target.kind == "monster" or target.pool.name == "companion")
        ):
            message, hint = "Only characters have a race and a class.", "Narrow it with `where`."
            found.append(Problem((*target.field, "only"), "misplaced-role", message, hint))
        return found


class AimedAmount(Aimed):
    """An aimed verb whose value is an amount."""

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.amount = Amount(self.value, self.field, written.reader)
        self.parts = self.amount.parts

    def matters(self, scene: Scene) -> bool:
        return self.amount.of(scene) != 0 and Aimed.matters(self, scene)


def a_character(who: Fighter) -> Character:
    """For verbs that the lint keeps away from the monster."""
    assert isinstance(who, Character)
    return who
