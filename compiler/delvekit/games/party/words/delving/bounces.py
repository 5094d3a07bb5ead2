"""A bounce as a test (P117)."""

from typing import ClassVar

from delvekit.abilities import Acting, Words, Written
from delvekit.games.party.state import Character, Fighter
from delvekit.games.party.words.delving.gems import Bestowing
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.targets import a_character
from delvekit.games.party.words.voice import Voice
from delvekit.phrases import Noun, Order, Said, phrase


class Bounce(Bestowing):
    name: ClassVar[str] = "bounce"
    branches: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        data = written.data
        aimed = {**data, "to": data["by"]} if "by" in data else data
        super().__init__(Written(aimed, written.key, written.field, written.reader))
        if "by" in data:
            self.target.field = written.beside("by")
        self.is_at_the_room = "at" in data
        self.hit = written.reader.steps(self.value.get("hit", ()), (*self.field, "hit"))
        self.miss = written.reader.steps(self.value.get("miss", ()), (*self.field, "miss"))
        self.parts = [*self.parts, *self.hit.verbs, *self.miss.verbs]

    def fits(self, who: Character) -> bool:
        return who.stands

    def suits(self, scene: Scene, who: Fighter) -> bool:
        """On their own turn, even the knocked out can bounce (P149)."""
        is_theirs = self.ability.when == "fallen_turn" and who is scene.character
        return is_theirs or super().suits(scene, who)

    def singles_out(self) -> bool:
        return True

    def apply(self, scene: Scene, who: Fighter) -> Acting:
        room = scene.table.room if self.is_at_the_room else None
        at = scene.moves.coaster(room) if room else scene.listener.coaster
        landed = yield from scene.moves.try_bounce(a_character(who), at.name)
        scene.log("tested", "{name} hits." if landed else "{name} misses.", name=who.name)
        scene.chosen = who
        yield from (self.hit if landed else self.miss).run(scene)

    def tell(self, who: Noun, voice: Voice) -> Said:
        at = phrase("the room") if self.is_at_the_room else phrase("this coaster")
        test = who.does("{who} bounces at {foe}", "{who} bounce at {foe}", foe=at)
        if isinstance(test, Order):
            return Order(self._outcomes(test.text, voice), self._outcomes(test.addressed, voice))
        return self._outcomes(test.text, voice)

    def _outcomes(self, test: str, voice: Voice) -> str:
        hit, miss = self.hit.say_within(voice), self.miss.say_within(voice)
        if not miss:
            return phrase("{test}: on a hit, {hit}", test=test, hit=hit)
        if not hit:
            return phrase("{test}: on a miss, {miss}", test=test, miss=miss)
        return phrase("{test}: on a hit, {hit}; on a miss, {miss}", test=test, hit=hit, miss=miss)


WORDS: Words = (Bounce,)
