"""Gems: counting, gaining, losing and paying them (P109)."""

from typing import ClassVar, Final

from delvekit.abilities import (
    Acting,
    Amount,
    Bound,
    Holder,
    Quantity,
    Resource,
    Subject,
    Words,
    Written,
)
from delvekit.games.party.state import Character, Fighter
from delvekit.games.party.words.delving.holdings import change_gems, gems_of, move_gems
from delvekit.games.party.words.delving.pools import PERSONAL, Owned
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.targets import Aimed, a_character
from delvekit.games.party.words.voice import Voice
from delvekit.phrases import Noun, Plural, Said

GEMS: Final = Plural("{n} gem", "{n} gems")


class Gems(Quantity[Scene, Voice]):
    def usual_role(self, holder: Holder) -> str:
        return "self" if "bearer" in holder.roles else "character"

    def read(self, scene: Scene, who: Subject | None) -> int:
        if isinstance(who, Owned):
            return scene.moves.coasters.worth(who.held, scene.table)
        return gems_of(scene.moves, who) if isinstance(who, Character) else 0

    def each(self, voice: Voice, who: Noun | None) -> str:
        assert who is not None
        return str(who.states("gem {who} has", "gem {who} have"))

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        assert who is not None
        return who.has(bound.of(GEMS(bound.number or 0)))


class Purse(Resource[Scene, Voice]):
    def can_pay(self, scene: Scene, n: int) -> bool:
        return gems_of(scene.moves, scene.user) >= n

    def pay(self, scene: Scene, n: int) -> None:
        change_gems(scene.moves, scene.user, -n, "pays")


class Bestowing(Aimed):
    """With no `to`, it is for the bearer, or else the event's character, or else the hero."""

    changes_table: ClassVar[bool] = True

    def usual_target(self) -> object:
        if "bearer" in self.ability.holder.roles:
            return "self"
        when = self.ability.when
        return "character" if when in PERSONAL or when in ("would", "after") else "hero"

    def fits(self, who: Character) -> bool:
        return True


class GainGems(Bestowing):
    name: ClassVar[str] = "gain"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.amount = Amount(self.value["gems"], (*self.field, "gems"), written.reader)
        self.parts = [*self.parts, *self.amount.parts]

    def apply(self, scene: Scene, who: Fighter) -> Acting:
        return move_gems(scene, self.name, a_character(who), self.amount.of(scene))

    def tell(self, who: Noun, voice: Voice) -> Said:
        gems = self.amount.say(GEMS, voice)
        return who.does("{who} gains {gems}", "{who} gain {gems}", gems=gems)


class LoseGems(GainGems):
    name: ClassVar[str] = "lose"

    def suits(self, scene: Scene, who: Fighter) -> bool:
        return isinstance(who, Character) and gems_of(scene.moves, who) > 0

    def tell(self, who: Noun, voice: Voice) -> Said:
        gems = self.amount.say(GEMS, voice)
        return who.does("{who} loses {gems}", "{who} lose {gems}", gems=gems)


QUANTITY: Final = Gems("gems", kinds=("character", "treasure"))
RESOURCE: Final = Purse("gems", GEMS)
WORDS: Words = (GainGems, LoseGems)
