"""Limited abilities: how many uses they have left, and the step that makes them ready again."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from delvekit.abilities.core.choice import Ways
from delvekit.abilities.core.players import Players, Seated
from delvekit.abilities.language.declarations import Holder
from delvekit.abilities.language.limits import LIMITS, Limited, period_text, uses_left
from delvekit.abilities.language.words import Acting, Problem, Steps, Words, Written
from delvekit.abilities.runtime.pieces import InPlay
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.abilities.worth import GeneralVerb, Judge
from delvekit.diagnostics import FieldPath, suggest
from delvekit.engine import Decision, decide
from delvekit.pack import Pack
from delvekit.pack.markup import escape
from delvekit.phrases import phrase


def use_notes(piece: InPlay | None, holder: Holder, singles: bool = False) -> list[str]:
    """For the game's status: `2 of 3 uses left`. With `singles`, one-off uses are told too."""
    notes = []
    for at, each in enumerate(holder.limited.values(), 1):
        left = uses_left(piece.spent if piece else {}, each.key, each.times)
        if each.times > 1 or (singles and not left):
            name = f"{each.name or f'ability {at}'}: " * (len(holder.limited) > 1)
            notes.append(name + (f"{left} of {each.times} uses left" if each.times > 1 else "used"))
    return notes


class Refresh(GeneralVerb):
    """It never readies an ability that itself refreshes, so that two cannot go on for ever."""

    name: ClassVar[str] = "refresh"
    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.whose, self._reader = Players(written, "to"), written.reader
        self.named: str = self.value["ability"] if isinstance(self.value, dict) else ""
        self.limit = "" if self.named else LIMITS.get(self.value, "")

    def _covers(self, ability: Limited) -> bool:
        if ability.refreshes:
            return False
        if self.named:
            return ability.name.casefold() == self.named.casefold()
        return self.limit in ("", ability.limit)

    def _spent(self, scene: Scene, who: Seated | None) -> list[tuple[InPlay, Limited]]:
        return [
            (piece, each)
            for piece, holder in scene.pieces_of(who)
            for each in holder.limited.values()
            if uses_left(piece.spent, each.key, each.times) < each.times and self._covers(each)
        ]

    def _able(self, scene: Scene) -> list[Seated | None]:
        found: list[Seated | None] = [*self.whose.members(scene)] if self.whose.target else [None]
        return [who for who in found if self._spent(scene, who)]

    def act(self, scene: Scene) -> Acting:
        able, target = self._able(scene), self.whose.target
        if able and target and target.name == "choose":
            among = {who.key: who for who in able if who}
            prompt = scene.log.words("{piece}: whose abilities?", piece=self.ability.holder.name)
            options = {key: who.name for key, who in among.items()}
            about = Ways({key: Steps([]) for key in among}, scene.about())
            asked = Decision(scene.chooser().seat, scene.way_topic, prompt, options, about)
            key = yield from decide(asked)
            able = [among[key]]
        for who in able:
            for piece, ability in self._spent(scene, who):
                for key in [each for each in piece.spent if each.split("#")[0] == ability.key]:
                    del piece.spent[key]
                name = ability.name or (f"An ability of {who.name}" if who else "An ability")
                scene.log("refresh", "{name} is ready again.", name=name)

    def matters(self, scene: Scene) -> bool:
        return bool(self._able(scene))

    def say(self, voice: Voice) -> str:
        who = self.whose.noun(voice)
        own = who.own if self.whose.target else phrase("the")
        if self.named:
            what = escape(self.named)
        elif self.limit:
            period = period_text(self.limit, voice.periods)
            what = phrase("{own} used once-per-{period} abilities", own=own, period=period)
        else:
            what = phrase("{own} used abilities", own=own)
        if self.whose.target:
            return str(who.does("{who} regains {what}", "{who} regain {what}", what=self._of(what)))
        if self.named:
            return phrase("refresh {what}", what=what)
        return phrase("refresh {what} on {piece}", what=what, piece=voice.piece.object)

    def _of(self, what: str) -> str:
        return phrase("the use of {ability}", ability=what) if self.named else what

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return self.whose.needs()

    def problems(self, pack: Pack) -> Iterable[Problem]:
        source = self.ability.source
        within = pack.pieces if self.whose.target else pack.piece(source.kind, source.id)
        names = _names(within)
        if not self.named or self.named.casefold() in [name.casefold() for name in names]:
            return []
        where = "No piece has an" if self.whose.target else "This piece has no"
        hint = suggest(self.named, names) or "Give the ability that `name`."
        return [Problem(self.field, "unknown-ability", f"{where} ability '{self.named}'.", hint)]

    def worth(self, judge: Judge) -> float:
        if not judge.matters(self):
            return 0.0
        if self.whose.target or not judge.looks_ahead():
            return judge.refresh() * (2 if self.whose.are_several else 1)
        limited, total = self.ability.holder.limited, 0.0
        for each in self.ability.siblings():
            if each.key in limited and self._covers(limited[each.key]):
                total += self._reader.leaning(each) * judge.side(True) / 2 or judge.refresh()
        return total or judge.refresh()


def _names(data: object) -> list[str]:
    """Those of all the abilities within it."""
    if isinstance(data, (list, tuple)):
        return [name for each in data for name in _names(each)]
    if not isinstance(data, dict):
        return []
    own = [data["name"]] if "name" in data and ("do" in data or "manual" in data) else []
    return own + _names(list(data.values()))


WORDS: Words = (Refresh,)
