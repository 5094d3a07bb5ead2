"""Verbs that change the needs which a pet shows this round (Z120)."""

from collections.abc import Iterable

from delvekit.abilities import Aimed, Problem, Words
from delvekit.games.petz.state import Pet
from delvekit.games.petz.words import cards
from delvekit.games.petz.words.nouns import need_id, need_markup
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.tallies import unknown_needs
from delvekit.games.petz.words.voice import Voice, spoken
from delvekit.pack import Pack
from delvekit.phrases import Noun, Said, phrase


class OnNeeds(Aimed[Scene, Voice, Pet]):
    triggers = ("care",)
    kinds = ("pet",)

    def names(self) -> tuple[str, str]:
        """The need that goes and the need that comes. Either may be empty."""
        raise NotImplementedError

    def ids(self, pack: Pack) -> tuple[str, str]:
        old, new = self.names()
        return old and need_id(pack, old), new and need_id(pack, new)

    def suits(self, scene: Scene, who: Pet) -> bool:
        old, _ = self.ids(scene.moves.pack)
        has_needs = cards.count(who.cards, old) > 0 if old else bool(who.assigned or who.cards)
        return has_needs and scene.player.keeps(who)

    def apply(self, scene: Scene, who: Pet) -> None:
        old, new = self.ids(scene.moves.pack)
        who.assigned = who.assigned or list(who.cards)
        who.cards = _changed(who.cards, old, new)
        if scene.log.is_read:
            said = spoken(str(self.tell(Noun(who.name), scene.voice())))
            scene.log("needs", "{said}: {name}.", said=said, name=self.ability.holder.name)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        found = [*super().problems(pack), *unknown_needs(pack, filter(None, self.names()), self)]
        old, new = self.ids(pack)
        if old and old == new:
            message, hint = "It changes a need into itself.", "Name another under `into`."
            found.append(Problem(self.field, "does-nothing", message, hint, "warning"))
        return found


def _changed(held: list[str], old: str, new: str) -> list[str]:
    if not old:
        return [*held, f"{cards.EXTRA} {new}"]
    at = next(at for at, card in enumerate(held) if old in cards.read(card).needs)
    color, needs = cards.read(held[at])
    left = list(needs)
    place = left.index(old)
    left[place : place + 1] = [new] if new else []
    return held[:at] + [f"{color} {'+'.join(left)}"] * bool(left) + held[at + 1 :]


class AddNeed(OnNeeds):
    name = "add_need"

    def names(self) -> tuple[str, str]:
        return "", self.value

    def tell(self, who: Noun, voice: Voice) -> Said:
        need = need_markup(voice.pack, self.value)
        return who.states(
            "{who} has 1 extra {need} need", "{who} have 1 extra {need} need", need=need
        )


class RemoveNeed(OnNeeds):
    name = "remove_need"

    def names(self) -> tuple[str, str]:
        return self.value, ""

    def tell(self, who: Noun, voice: Voice) -> Said:
        need = need_markup(voice.pack, self.value)
        return who.states("{who} ignores 1 {need} need", "{who} ignore 1 {need} need", need=need)


class ChangeNeed(OnNeeds):
    name = "change_need"

    def names(self) -> tuple[str, str]:
        return self.value["from"], self.value["into"]

    def tell(self, who: Noun, voice: Voice) -> Said:
        old, new = [need_markup(voice.pack, name) for name in self.names()]
        return phrase("count 1 {old} need on {pet} as {new}", old=old, new=new, pet=who.object)


WORDS: Words = (AddNeed, RemoveNeed, ChangeNeed)
