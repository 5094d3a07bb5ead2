"""The game as a host of abilities: its scene, its voice, its one verb, and what it declares."""

from typing import ClassVar

from delvekit import abilities
from delvekit.abilities import (
    SAME,
    Ability,
    AimedAmount,
    Chooser,
    Declarations,
    Holder,
    InPlay,
    Pool,
    Resource,
    Role,
    Selector,
    Tally,
    Trigger,
    Vocabulary,
    the_same,
)
from delvekit.engine import Log
from delvekit.pack import Pack, Piece, Source
from delvekit.phrases import YOU, Noun, Pattern, Plural, Said, phrase
from delvekit_lantern.state import Delver, Table

OIL = Plural("{n} oil", "{n} oil")
_OPENINGS = {
    "turn_starts": Pattern("at the start of your turn"),
    "stumbles": Pattern("when you stumble"),
}
_THAT_DELVER = Pattern("that delver")
_SELECTED = {
    "each": Noun(Pattern("each delver")),
    "choose": Noun(Pattern("a delver of your choice"), known_as=_THAT_DELVER),
    "random": Noun(Pattern("a delver picked at random"), known_as=_THAT_DELVER),
}


class Voice(abilities.Voice):
    """A room speaks to the delver whose turn it is."""

    def frame(self) -> abilities.Frame:
        frame = super().frame()
        frame.opening, frame.leads = _OPENINGS[self.ability.when or ""](), True
        return frame


class Scene(abilities.Scene):
    """All that a room's ability can see and change. None is optional, so there is no `offer`."""

    def __init__(self, ability: Ability, log: Log, pack: Pack, table: Table) -> None:
        super().__init__(ability, log)
        self.pack, self.table = pack, table
        self.delver = table.delvers[table.turn]

    def piece(self) -> InPlay:
        assert self.table.room is not None
        return self.table.room

    def chooser(self) -> Chooser:
        return Chooser(self.delver.seat, self.delver.name)

    def voice(self) -> Voice:
        return Voice(self.pack, self.ability)


def hurt(who: Delver, n: int, log: Log) -> None:
    who.hp = max(0, who.hp - n)
    log("hurt", "{name} loses {n} HP, and has {hp} left.", name=who.name, n=n, hp=who.hp)


class Hurt(AimedAmount[Scene, Voice, Delver]):
    """A verb keeps what it does beside what it says."""

    name: ClassVar[str] = "hurt"

    def apply(self, scene: Scene, who: Delver) -> None:
        hurt(who, self.amount.of(scene), scene.log)

    def tell(self, who: Noun, voice: Voice) -> Said:
        hp = self.amount.each(phrase("{n} HP", n=self.amount.shown), voice)
        return who.does("{who} loses {hp}", "{who} lose {hp}", hp=hp)


class Oil(Resource[Scene, Voice]):
    """This is all that `pay`, `gain` and `lose` need."""

    def can_pay(self, scene: Scene, n: int) -> bool:
        return scene.table.oil >= n

    def can_lose(self, scene: Scene, n: int) -> bool:
        return scene.table.oil > 0

    def gain(self, scene: Scene, n: int) -> None:
        scene.table.oil = max(0, scene.table.oil + n)
        scene.log("oil", "The lantern holds {n} oil.", n=scene.table.oil)

    def lose(self, scene: Scene, n: int) -> None:
        self.gain(scene, -n)


def _selected(voice: Voice, how: Selector) -> Noun:
    return _SELECTED[how]


VOCABULARY = Vocabulary(
    Declarations(
        triggers=[
            Trigger("turn_starts", "A delver is about to burn oil or sneak."),
            Trigger("stumbles", "A delver has stumbled, and lost HP for it."),
        ],
        supplies={},
        roles=[
            Role("self", "delver", lambda scene: [scene.delver], lambda voice: YOU),
            Role(SAME, "delver", the_same, lambda voice: Noun(_THAT_DELVER)),
        ],
        pools=[Pool("delver", "delver", lambda scene: scene.table.delvers, _selected)],
        quantities=[
            Tally(
                "oil",
                lambda scene: scene.table.oil,
                each=Pattern("oil in the lantern"),
                test=Pattern("the lantern's oil is {bound}"),
            )
        ],
        resources=[Oil("oil", OIL)],
    ),
    [Hurt],
)


def holder_of(room: Piece) -> Holder:
    return Holder(room["name"], counters=room.get("counters"))


def abilities_of(room: Piece) -> list[Ability]:
    return [
        VOCABULARY.ability(data, holder_of(room), Source("rooms", room["id"], ("abilities", at)))
        for at, data in enumerate(room.get("abilities", ()))
    ]


def all_abilities(pack: Pack) -> list[Ability]:
    return [ability for room in pack.of("rooms") for ability in abilities_of(room)]
