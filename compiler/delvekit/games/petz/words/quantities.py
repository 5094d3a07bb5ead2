"""The numbers that an ability can test and count."""

from delvekit import abilities
from delvekit.abilities import Bound, Holder, Quantity, Subject, Tally
from delvekit.games.petz.state import Pet
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.tallies import pet_or_display, usual_subject
from delvekit.games.petz.words.voice import Voice
from delvekit.pack import Pack, Source
from delvekit.phrases import YOU, Clause, Noun, Pattern, Said, phrase

_SIZES = {
    "at_least": Pattern("{pet} is size {n} or more"),
    "under": Pattern("{pet} is below size {n}"),
    "at_most": Pattern("{pet} is size {n} or less"),
    "over": Pattern("{pet} is above size {n}"),
    "is": Pattern("{pet} is size {n}"),
    "is_not": Pattern("{pet} is not size {n}"),
}


class Suffering(Quantity[Scene, Voice]):
    def read(self, scene: Scene, who: Subject | None) -> int:
        return sum(pet.suffering for pet in ([who] if isinstance(who, Pet) else scene.player.pets))

    def usual_role(self, holder: Holder) -> str:
        return usual_subject(holder)

    def things(self, voice: Voice, who: Noun | None) -> str:
        if who is YOU:
            return phrase("the [suffering] suffering on your pets")
        return super().things(voice, who)

    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("[suffering] suffering on {pet}", pet=pet_or_display(who))

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> str:
        return phrase("{value} is {bound}", value=self.things(voice, who), bound=bound)


class Size(Quantity[Scene, Voice]):
    def read(self, scene: Scene, who: Subject | None) -> int:
        assert isinstance(who, Pet)
        return who.size

    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("point of {value}", value=self.things(voice, who))

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> Said:
        said = _SIZES[bound.relation](pet=who, n=bound.number)
        return Clause(said, said, str(who))

    def never(self, bound: Bound, pack: Pack, source: Source) -> str | None:
        young, full = pack.figures["sizes"]["young"], pack.figures["sizes"]["full"]
        if bound.needs_over(full):
            return f"pets stop growing at size {full}"
        return f"pets start at size {young}" if bound.needs_under(young) else None


class Round(abilities.Round[Scene, Voice]):
    def never(self, bound: Bound, pack: Pack, source: Source) -> str | None:
        last = max(pack.figures["rounds"].values())
        is_outside = bound.needs_under(1) or bound.needs_over(last)
        return f"the rounds are 1 to {last}" if is_outside else None


class Wall(Quantity[Scene, Voice]):
    """The strength or the antimagic of a pet's cage, with all effects."""

    def read(self, scene: Scene, who: Subject | None) -> int:
        assert isinstance(who, Pet)
        return scene.moves.wall(scene.player, who, self.name)

    def each(self, voice: Voice, who: Noun | None) -> str:
        return phrase("point of {value}", value=self.things(voice, who))

    def compared(self, voice: Voice, who: Noun | None, bound: Bound) -> str:
        return phrase("{value} is {bound}", value=self.things(voice, who), bound=bound)


class Price(Wall):
    def read(self, scene: Scene, who: Subject | None) -> int:
        assert isinstance(who, Pet)
        return max(0, scene.moves.price(scene.player, who) or 0)


QUANTITIES: list[Quantity[Scene, Voice]] = [
    Size("size", kinds=("pet",))
    .called(Pattern("size"), "scale")
    .ranging(Pattern("largest"), Pattern("smallest")),
    Suffering("suffering", kinds=("pet", "player")).called(Pattern("[suffering] suffering")),
    Wall("strength", kinds=("pet",)).called(Pattern("[strength] cage strength"), "scale"),
    Wall("antimagic", kinds=("pet",)).called(Pattern("[antimagic] antimagic"), "scale"),
    Price("price", kinds=("pet",)).called(Pattern("price"), "scale"),
    Round("round", lambda scene: scene.moves.table.round),
    Tally(
        "gold",
        lambda scene: scene.player.spare_gold,
        Pattern("[gold] gold you have"),
        Pattern("your [gold] gold is {bound}"),
    ).called(Pattern("your [gold] gold")),
    Tally(
        "pets",
        lambda scene: len(scene.player.pets),
        Pattern("pet you have"),
        Pattern("your pets number {bound}"),
    ).called(Pattern("your pets"), "count"),
]
