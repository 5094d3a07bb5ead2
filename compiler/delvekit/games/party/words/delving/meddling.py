"""A treasure that stops working or changes in worth, and the worth of one just dealt with."""

from collections.abc import Iterable, Iterator
from typing import ClassVar, Final

from delvekit.abilities import Ability, Amount, Problem, Tally, Verb, Words, Written
from delvekit.abilities.core.measures import OfQuantity
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.games.party.state import Character, Held
from delvekit.games.party.words.curses import as_disabled, is_disabled
from delvekit.games.party.words.delving.gems import GEMS
from delvekit.games.party.words.delving.holdings import Deed
from delvekit.games.party.words.delving.parting import Taking, is_on_a_treasure
from delvekit.games.party.words.scene import Scene
from delvekit.games.party.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Noun, Pattern, Said, phrase


class DisableTreasure(Taking):
    name: ClassVar[str] = "disable_treasure"
    question: ClassVar[str] = "Which of {name}'s treasures stops working?"

    def able(self, scene: Scene, owner: Character) -> list[Held]:
        """One that is only gems has nothing to stop."""
        return [
            held
            for held in super().able(scene, owner)
            if scene.moves.coaster(held).powers and not is_disabled(owner, held)
        ]

    def deeds(self, scene: Scene, owner: Character) -> list[Deed]:
        return [(self.name, owner)]

    def take(self, scene: Scene, owner: Character, held: Held) -> None:
        kind, copy = as_disabled(owner, held)
        scene.afflict(owner, kind, copy)
        name = scene.moves.coaster(held).name
        scene.log("disabled", "{who}'s {name} does nothing for now.", who=owner.name, name=name)
        scene.moves.changed()

    def tell(self, who: Noun, voice: Voice) -> Said:
        some = self.which.some(voice)
        if not self.which.is_this:
            some = phrase("{treasure} of {whose} choice", treasure=some, whose=who.own)
        return who.does(
            "{who} loses the use of {treasure} {battle}",
            "{who} lose the use of {treasure} {battle}",
            treasure=some,
            battle=voice.battle(),
        )

    def tell_of(self, treasure: Noun, voice: Voice) -> Said:
        return phrase("{treasure} does nothing {battle}", treasure=treasure, battle=voice.battle())


class SetGems(Verb[Scene, Voice]):
    """Its number is no `amount`, since an event of 0 does not happen."""

    name: ClassVar[str] = "set_gems"
    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.gems = Amount(self.value, self.field, written.reader)
        self.parts = self.gems.parts
        self._is_placed = is_on_a_treasure(written)

    def act(self, scene: Scene) -> None:
        held = scene.listener.held
        held.gems = max(0, self.gems.of(scene))  # P162
        name, gems = scene.listener.coaster.name, GEMS(held.gems)
        scene.log("worth", "{name} is now worth {gems}.", name=name, gems=gems)
        scene.moves.recount()

    def say(self, voice: Voice) -> Said:
        gems = phrase("no gems") if self.value == 0 else self.gems.say(GEMS, voice)
        return phrase("this is worth {gems} from now on", gems=gems)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        message, hint = "`set_gems` is for a treasure's own abilities.", "Use `gain` or `lose`."
        return [] if self._is_placed else [Problem(self.field, "misplaced-verb", message, hint)]


def _worth(scene: Scene) -> int:
    held, piece = scene.parted, scene.heard.piece if scene.heard else None
    if held is not None:
        return scene.moves.coasters.worth(held, scene.table)
    if piece is None or piece[0] != "treasures":
        return 0
    return scene.moves.coasters.get("treasures", piece[1], scene.table.unlisted).gems


def stray_worths(ability: Ability) -> Iterator[Problem]:
    hearing = hearing_of(ability)
    if hearing and hearing.deed.has_piece:
        return
    for word in ability.words():
        if isinstance(word, Taking):
            return
        if isinstance(word, OfQuantity) and word.quantity is WORTH:
            hint = "Put `lose_treasure` or `steal_treasure` before it, or answer `gain_treasure`."
            yield Problem(word.field, "misplaced-role", "`worth` has no treasure here.", hint)


WORTH: Final[Tally[Scene, Voice]] = Tally(
    "worth", _worth, Pattern("gem on that treasure"), Pattern("that treasure's worth is {bound}")
)
WORTH.called(Pattern("that treasure's worth"))
WORDS: Words = (DisableTreasure, SetGems)
