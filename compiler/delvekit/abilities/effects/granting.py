"""`grant`, which gives someone abilities, and what such abilities are worth."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from delvekit.abilities.core.targets import Aimed
from delvekit.abilities.effects.hosting import FOES, STANDING, Hosting
from delvekit.abilities.effects.lasting import Effect, amount_of
from delvekit.abilities.language.declarations import Holder
from delvekit.abilities.language.words import (
    Ability,
    AnyVerb,
    Data,
    Problem,
    Written,
)
from delvekit.abilities.runtime.pieces import Lasting
from delvekit.abilities.text.assembler import ability_text
from delvekit.abilities.text.voice import Voice
from delvekit.abilities.worth import Judge
from delvekit.diagnostics import series
from delvekit.pack import Pack, Source
from delvekit.pack.keywords import KEYWORDS, MARK, keyword_of
from delvekit.phrases import (
    Noun,
    Said,
    phrase,
)


class Grant(Effect):
    name: ClassVar[str] = "grant"
    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self._reader = written.reader
        self.keyword = self.value if isinstance(self.value, str) else ""
        self.given: list[Ability] = []
        """Filled in by `abilities`, since a keyword's are in the pack."""

    def needs_bearer(self) -> bool:
        return True

    def abilities(self, pack: Pack) -> list[Ability]:
        if self.given:
            return self.given
        kind, id, _ = self.ability.source
        name = self.ability.holder.name
        written: Sequence[tuple[Data, Source]] = [(self.value, Source(kind, id, self.field))]
        if self.keyword:
            use = keyword_of(pack, self.keyword)
            name = use.label
            written = [
                (each, Source(KEYWORDS, each[MARK]["id"], ("abilities", each[MARK]["at"])))
                for each in use.abilities
            ]
        roles = [self.kind]
        if self.ability.holder.bearer in (self.hosting.players, FOES):
            roles.append("granter")
        holder = Holder(name, roles, self.kind, is_listed=False)
        holder.is_granted, holder.granted_by = True, self.ability.holder.bearer
        holder.runs_out = bool(self.times)
        for data, source in written:
            ability = self._reader.granted(data, holder, source)
            ability.key = "/".join(["granted", source.id, *map(str, source.field)])
            self.given.append(ability)
        return self.given

    def shields(self) -> bool:
        return any(each.uses("heal", "prevent", "cancel") for each in self.given)

    def _what(self, pack: Pack) -> str:
        if self.keyword:
            return keyword_of(pack, self.keyword).markup
        (ability,) = self.abilities(pack)
        return phrase("“{ability}”", ability=ability_text(self.hosting.voice(pack, ability)))

    def tell(self, who: Noun | None, voice: Voice) -> Said:
        assert who is not None
        return who.does("{who} gains {what}", "{who} gain {what}", what=self._what(voice.pack))

    def note(self, lasting: Lasting, pack: Pack) -> str:
        return self._what(pack)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        found, heard = [], self.hosting.heard_by.get(self.kind, ())
        for ability in self.abilities(pack):
            if ability.hearing is None and ability.when not in heard:
                moment = f"at `{ability.when}`" if ability.when else "without a `when`"
                message = f"An ability that is granted to a {self.kind} does not work {moment}."
                hint = (
                    f"It works at {series([*[f'`{each}`' for each in heard], 'an event'], 'or')}."
                )
                found.append(Problem(self.field, "misplaced-verb", message, hint))
            if self.times and ability.when == STANDING:
                message = "A standing effect counts all the time, so it has no `times`."
                found.append(Problem(self.field, "misplaced-verb", message, "Write `until`."))
        return found

    def leaning(self) -> float:
        total, judge = 0.0, Leaning(self.hosting)
        for ability in self.given:
            total += judge.of(ability)
        return total * judge.side(self.kind == self.hosting.players) or 0.5


class Leaning(Judge):
    """What an ability does for the players, judged by its words alone."""

    def __init__(self, hosting: Hosting) -> None:
        self.hosting = hosting

    def of(self, ability: Ability) -> float:
        if any(isinstance(verb, Grant) for verb in ability.verbs()):  # It may grant itself.
            return self.side(ability.holder.bearer == self.hosting.players)
        return self.steps(ability.steps)

    def occasions(self, until: str) -> float:
        return 1.0

    def looks_ahead(self) -> bool:
        return False

    def verb(self, verb: AnyVerb) -> float:
        kind = verb.target.kind if isinstance(verb, Aimed) else verb.ability.holder.bearer
        amount = amount_of(verb)
        good = self.hosting.deed(verb.name).good * (amount.guess() if amount else 1)
        return good * self.side(kind == self.hosting.players)


def with_granted(pack: Pack, abilities: Iterable[Ability]) -> list[Ability]:
    """The abilities, and all that they can grant. A keyword may grant itself."""
    found, seen = list(abilities), set[str]()
    for ability in found:
        for verb in ability.verbs():
            if isinstance(verb, Grant) and verb.key not in seen:
                seen.add(verb.key)
                found += verb.abilities(pack)
    return found
