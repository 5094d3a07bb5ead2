"""What `if` can test, beyond numbers."""

from typing import Final

from delvekit.abilities import Condition, Words
from delvekit.games.onedeck.pieces import KINDS, foe_of
from delvekit.games.onedeck.words.nouns import icon
from delvekit.games.onedeck.words.scene import Scene
from delvekit.games.onedeck.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Pattern, any_of, phrase

_FIGHTS: Final = {
    "combat": Pattern("a combat"),
    "peril": Pattern("a peril"),
    "boss": Pattern("the boss"),
}


def _it_is(what: object, negated: bool) -> str:
    return phrase("it is not {what}", what=what) if negated else phrase("it is {what}", what=what)


class In(Condition[Scene, Voice]):
    name = "in"

    def holds(self, scene: Scene) -> bool:
        if scene.moves.at_boss:
            return self.value in ("boss", "combat")
        card = scene.moves.foe()
        return card is not None and card.kind == self.value

    def say(self, voice: Voice, negated: bool) -> str:
        return _it_is(_FIGHTS[self.value], negated)

    def never(self, pack: Pack) -> str | None:
        source = self.ability.source
        foe, kinds = foe_of(source), self.ability.data.get("in", KINDS)
        if foe in ("card", "floor") and self.value == "boss":
            return "only the boss's own rules hold in its fight"
        if foe == "card":
            kinds = ["peril" if "options" in pack.piece(source.kind, source.id) else "combat"]
        elif foe == "boss":
            kinds = ["combat"]
        if ("combat" if self.value == "boss" else self.value) in kinds:
            return None
        return f"it works only in a {kinds[0]}"


class Value(Condition[Scene, Voice]):
    name = "value"
    roles = ("die",)

    def holds(self, scene: Scene) -> bool:
        return scene.event.die is not None and scene.event.die.value in self.value

    def say(self, voice: Voice, negated: bool) -> str:
        values = any_of(sorted(self.value))
        if negated:
            return phrase("it does not show {values}", values=values)
        return phrase("it shows {values}", values=values)


class DieColor(Condition[Scene, Voice]):
    name = "color"
    roles = ("die",)

    def holds(self, scene: Scene) -> bool:
        return scene.event.die is not None and scene.event.die.color == self.value

    def say(self, voice: Voice, negated: bool) -> str:
        return _it_is(icon(self.value), negated)


WORDS: Words = (In, Value, DieColor)
