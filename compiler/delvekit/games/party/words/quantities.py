"""The numbers that an ability can test and count, and paying with health."""

from typing import Final

from delvekit.abilities import HP, Bound, HitPoints, Holder, Quantity, Resource, Subject, Tally
from delvekit.engine import Flow
from delvekit.games.party.state import Character
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.voice import Voice
from delvekit.phrases import Noun, Pattern, Said, phrase, plural


class Hp(HitPoints[Scene, Voice]):
    def usual_role(self, holder: Holder) -> str:
        return "self" if "self" in holder.roles else "character"


class Treasures(Quantity[Scene, Voice]):
    def usual_role(self, holder: Holder) -> str:
        return "character"

    def read(self, scene: Scene, who: Subject | None) -> int:
        assert isinstance(who, Character)
        return len(who.treasures)

    def each(self, voice: Voice, who: Noun | None) -> str:
        assert who is not None
        return str(who.states("treasure {who} holds", "treasure {who} hold"))

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        assert who is not None
        return who.has(bound.of(plural("{n} treasure", "{n} treasures", bound.number or 0)))


class KnockedOut(Tally[Scene, Voice]):
    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("knocked-out ally") if voice.bearer else super().each(voice, who)


class Health(Resource[Scene, Voice]):
    def can_pay(self, scene: Scene, n: int) -> bool:
        return scene.user.hp > n

    def pay(self, scene: Scene, n: int) -> Flow[None]:
        return scene.moves.hurt(scene.user, n, scene.listener.coaster, scene.attack)


QUANTITIES: Final[list[Quantity[Scene, Voice]]] = [
    Hp("hp", kinds=("character", "monster")),
    Treasures("treasure", kinds=("character",)),
    KnockedOut(
        "knocked_out",
        lambda scene: len([who for who in scene.table.characters if not who.hp]),
        Pattern("knocked-out character"),
        Pattern("the knocked out number {bound}"),
    ),
    Tally(
        "standing",
        lambda scene: len(scene.table.standing()),
        Pattern("character still fighting"),
        Pattern("those still fighting number {bound}"),
    ),
]
RESOURCES: Final = [Health("hp", HP, roles=("bearer",))]
