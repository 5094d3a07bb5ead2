"""Effects that impose a special throw on a hero, or cancel one (F83, F84)."""

from collections.abc import Iterable, Sequence

from delvekit.abilities import Problem, Voice, Words, Written
from delvekit.abilities.effects.lasting import Effect
from delvekit.abilities.runtime.pieces import Lasting
from delvekit.games.fighter.pieces import throw_names
from delvekit.pack import Pack
from delvekit.pack.markup import escape
from delvekit.phrases import Noun, Pattern, Said, phrase, plural

_CANCELLED = {
    "all": Pattern("all special throws"),
    "room": Pattern("the room's special throw"),
    "monster": Pattern("the monster's special throws"),
    "weapon": Pattern("weapons' special throws"),
}


class OnThrows(Effect):
    """With no `until` and no `times`, it lasts for the fight. Its `times` are turns."""

    changes_table = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        if not (self.stands or self.until or self.times):
            self.until = "clean_up"

    def needs_bearer(self) -> bool:
        return True

    def meant_for(self) -> Sequence[str]:
        return ("hero",)

    def for_how_long(self, said: str, times: int, who: Noun | None = None) -> str:
        if times:
            often = plural("for one turn", "for {n} turns", times)
            said = phrase("{effect} {duration}", effect=said, duration=often)
        if times and self.until:
            until = self.hosting.durations[self.until]
            return phrase("{effect} ({duration})", effect=said, duration=until)
        return super().for_how_long(said, 0, who)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        yield from super().problems(pack)
        if self.target and self.kind != "hero":
            hint = "Write `to: {each: hero}`."
            yield Problem(self.target.field, "misplaced-role", "Only heroes throw.", hint)


class ImposeThrow(OnThrows):
    name = "impose_throw"

    def _what(self, pack: Pack) -> str:
        names = escape(throw_names(pack, self.value))
        return plural("the {names} throw", "the {names} throws", len(self.value), names=names)

    def tell(self, who: Noun | None, voice: Voice) -> Said:
        assert who is not None
        what = self._what(voice.pack)
        return who.states("{who} must use {what}", "{who} must use {what}", what=what)

    def note(self, lasting: Lasting, pack: Pack) -> str:
        return phrase("must use {what}", what=self._what(pack))

    def leaning(self) -> float:
        return -1.0 * len(self.value)


class CancelThrow(OnThrows):
    name = "cancel_throw"

    def excuses(self) -> list[str]:
        """As a hero's `excused` holds them."""
        if isinstance(self.value, str):
            return [self.value]
        return [f"throw {id}" for id in self.value["throw"]]

    def _what(self, pack: Pack) -> str:
        if isinstance(self.value, str):
            return _CANCELLED[self.value]()
        ids = self.value["throw"]
        names = escape(throw_names(pack, ids))
        return plural("the {names} throw", "the {names} throws", len(ids), names=names)

    def tell(self, who: Noun | None, voice: Voice) -> Said:
        assert who is not None
        return who.does("{who} ignores {what}", "{who} ignore {what}", what=self._what(voice.pack))

    def note(self, lasting: Lasting, pack: Pack) -> str:
        return phrase("ignores {what}", what=self._what(pack))

    def leaning(self) -> float:
        return 1.0 if self.value == "all" else 0.5


WORDS: Words = (ImposeThrow, CancelThrow)
