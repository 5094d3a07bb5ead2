"""Effects, with `modify` and `forbid`. As steps they last, and in place of `do` they stand."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from delvekit.abilities.core.amounts import Amount
from delvekit.abilities.core.measures import OfQuantity
from delvekit.abilities.core.targets import Aimed, Target
from delvekit.abilities.effects.hearing import Sort, hosted, unpicked
from delvekit.abilities.effects.hosting import AFTER, STANDING, TARGETED, Hosting
from delvekit.abilities.language.declarations import Subject
from delvekit.abilities.language.words import (
    Acting,
    AnyVerb,
    AnyWord,
    Condition,
    Problem,
    Rolled,
    Watcher,
    Written,
    walk,
)
from delvekit.abilities.runtime.pieces import OR, Lasting
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.abilities.worth import GeneralVerb, Judge
from delvekit.diagnostics import FieldPath, series
from delvekit.pack import Pack
from delvekit.phrases import (
    IT,
    THEY,
    YOU,
    Clause,
    Noun,
    Order,
    Pattern,
    Said,
    all_of,
    any_of,
    phrase,
    plural,
    signed,
)

_NOBODY: Final = Noun(Pattern("nobody"))
_ANYONE: Final = Noun(Pattern("anyone"))
_FLOOR: Final = "down_to"
_READS_TOO: Final = {"max_hp": ("hp",)}


def after(event: str) -> str:
    """An event as an effect's `until`."""
    return f"{AFTER} {event}"


@mypyc_attr(allow_interpreted_subclasses=True)
class Keeper(Watcher):
    """The part of a stage that effects see."""

    def lay(self, effect: "Effect", scene: Scene, who: Subject | None) -> None:
        raise NotImplementedError


class While(Condition[Scene, Voice]):
    """What a standing effect has in place of a trigger."""

    name: ClassVar[str] = "while"

    def say(self, voice: Voice, negated: bool) -> str:
        test = self.ability.test
        return phrase("while {test}", test=test.say(voice)) if test.conditions else ""

    def problems(self, pack: Pack) -> Iterable[Problem]:
        ability, found = self.ability, []
        for key in ("when", "do", "pay", "limit"):
            if ability.data.get(key, "always") != "always":
                message = f"A standing effect is always in force, so it has no `{key}`."
                hint = "For one that begins at some moment, put it under `do`, with `until`."
                found.append(Problem((*self.field[:-1], key), "misplaced-verb", message, hint))
        changed = list(ability.data.get("modify", ()))
        for word in ability.words():
            read = word.quantity.name if isinstance(word, OfQuantity) else ""
            for name in changed:
                if read == name or read in _READS_TOO.get(name, ()):
                    message = f"This effect reads `{read}`, and changes `{name}`."
                    hint = "Test or count something else, or make it a step with `until`."
                    found.append(Problem(word.field, "modifies-what-it-reads", message, hint))
        return found


class _Laying(Aimed[Scene, Voice, Subject]):
    """Picks those on whom an effect is laid."""

    name: ClassVar[str] = "effect"

    def __init__(self, written: Written, effect: "Effect") -> None:
        self.effect = effect
        super().__init__(written)

    def suits(self, scene: Scene, who: Subject) -> bool:
        """Nobody picks one who is out of play."""
        pool = self.target.pool
        return not (pool and self.target.picks) or self._contents.is_active(scene, pool.name, who)

    def usual_target(self) -> object:
        return self.effect.hosting.usual_target(self.effect.meant_for(), self.ability.holder.bearer)

    def event(self) -> str:
        return self.effect.name

    def tell(self, who: Noun, voice: Voice) -> Said:
        return self.effect.tell(who, voice)

    def shields(self) -> bool:
        return self.effect.shields()

    def apply(self, scene: Scene, who: Subject) -> None:
        if isinstance(scene.stage, Keeper):
            scene.stage.lay(self.effect, scene, who)


class Effect(GeneralVerb):
    def __init__(self, written: Written) -> None:
        super().__init__(written)
        data, holder, source = written.data, self.ability.holder, self.ability.source
        self.hosting: Hosting = hosted(written).hosted()
        self.stands = self.ability.when == STANDING
        until = data.get("until", "")
        endings = until if isinstance(until, list) else [until]
        self.ended_by: dict[str, str] = {
            after(each[AFTER]): each[AFTER] for each in endings if isinstance(each, dict)
        }
        """The events that end it, each by its part of `until`."""
        self.until: str = OR.join([after(e[AFTER]) if isinstance(e, dict) else e for e in endings])
        self._has_several = isinstance(until, list)
        self._ending = Sort({}, written.beside("until"), hosted(written))
        self.times: int = data.get("times", 0)
        self.key = "/".join(
            [source.kind, source.id, holder.name, holder.bearer, *map(str, self.field)]
        )
        """How a save names it."""
        self._laying: _Laying | None = None
        self.target: Target | None = None
        """None for an effect on the whole table."""
        if "to" in data or self.needs_bearer():
            self._laying = _Laying(written, self)
            self.target, self.parts = self._laying.target, [self._laying]
        self.kind = self.target.kind if self.target else ""

    def event(self) -> str:
        """With a target, it is one for each on whom it is laid."""
        return "" if self._laying else self.name

    def needs_bearer(self) -> bool:
        return bool(self.ability.holder.bearer)

    def meant_for(self) -> Sequence[str]:
        """The only kinds of subject that it does anything to, if it is not for all."""
        return ()

    def act(self, scene: Scene) -> Acting | None:
        if self._laying:
            return self._laying.act(scene)
        if isinstance(scene.stage, Keeper):
            scene.stage.lay(self, scene, None)
        return None

    def matters(self, scene: Scene) -> bool:
        return self._laying is None or self._laying.matters(scene)

    def laid(self, scene: Scene) -> Lasting:
        return Lasting(self.key, self.until, self.times)

    def tell(self, who: Noun | None, voice: Voice) -> Said:
        raise NotImplementedError

    def note(self, lasting: Lasting, pack: Pack) -> str:
        """A few words for the status, as markup."""
        raise NotImplementedError

    def say(self, voice: Voice) -> Said:
        who = self.target.noun(voice) if self.target else None
        said = self.tell(who, voice)
        if self.stands:
            return said
        if isinstance(said, str):
            return self._lasting(said, who)
        text = self._lasting(said.text, who)
        if isinstance(said, Order):
            return Order(text, self._lasting(said.addressed, who))
        return Clause(text, self._lasting(said.continued, who), said.topic, said.known_as)

    def _lasting(self, said: str, who: Noun | None) -> str:
        if not (self.until or self.times):
            return phrase("{effect} from now on", effect=said)
        return self.for_how_long(said, self.times, who)

    def endings(self) -> list[str]:
        """It lasts until the first of these."""
        return self.until.split(OR)

    def how_often(self, times: int) -> str:
        return plural("for one use", "for {n} uses", times)

    def for_how_long(self, said: str, times: int, who: Noun | None = None) -> str:
        if times:
            said = phrase("{effect} {duration}", effect=said, duration=self.how_often(times))
        if not self.until:
            return said
        until = any_of([self._duration(each, who) for each in self.endings()])
        if times:
            return phrase("{effect} ({duration})", effect=said, duration=until)
        return phrase("{effect} {duration}", effect=said, duration=until)

    def _duration(self, until: str, who: Noun | None) -> str:
        if until not in self.ended_by:
            return self.hosting.duration(until, self.kind, who)
        one = THEY if self.kind == self.hosting.players else IT if self.kind else _ANYONE
        one = YOU if who is YOU else one
        acts = self.hosting.deed(self.ended_by[until]).said("", one)
        return phrase("until {who} next {acts}", who=one, acts=acts)

    def _ending_problems(self, until: str, pack: Pack) -> list[Problem]:
        at: FieldPath = (self.endings().index(until),) if self._has_several else ()
        deed, field = self.hosting.deed(self.ended_by[until]), (*self._ending.field, *at, AFTER)
        found = self._ending.problems(deed, field, pack)
        if deed.name == TARGETED:
            hint = "Name a verb, such as `damage`."
            found.append(Problem(field, "misplaced-verb", "`targeted` is no event.", hint))
        elif self.kind and deed.kinds and self.kind not in deed.kinds:
            message = f"`{deed.name}` never happens to a {self.kind}, so this would not end."
            found.append(Problem(field, "misplaced-role", message, "Name another verb."))
        return found

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if not self.stands:
            return [each for until in self.ended_by for each in self._ending_problems(until, pack)]
        found = unpicked(self.target, "a standing effect")
        for word in walk([*self.parts, *self.ability.test.conditions]):
            if isinstance(word, Rolled):
                message, hint = "A standing effect rolls no dice.", "Make it a step with `until`."
                found.append(Problem(word.field, "misplaced-verb", message, hint))
        return found

    def leaning(self) -> float:
        """What it does for the one who is under it, each time that it counts."""
        raise NotImplementedError

    def worth(self, judge: Judge) -> float:
        side = judge.side(self.kind in ("", self.hosting.players))
        many = judge.reach(self._laying, self._laying.target.reach()) if self._laying else 1.0
        occasions = min([judge.occasions(each) for each in self.endings()])
        return side * many * self.leaning() * (self.times or occasions)


class Modify(Effect):
    name: ClassVar[str] = "modify"
    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.amounts = {
            name: Amount(value, (*self.field, name), written.reader)
            for name, value in self.value.items()
            if name != _FLOOR
        }
        self.floor: int = self.value.get(_FLOOR, 0)
        """It lowers nothing past this. Only a game whose schema has `down_to` reads it."""
        counted: list[AnyWord] = [part for each in self.amounts.values() for part in each.parts]
        self.parts = [*counted, *self.parts]

    def needs_bearer(self) -> bool:
        return any(bool(kinds) for kinds in self._owners())

    def meant_for(self) -> Sequence[str]:
        return next(iter(self._owners()), ())

    def _owners(self) -> list[Sequence[str]]:
        return [self.hosting.modifiable[name].kinds for name in self.value if name != _FLOOR]

    def _floored(self, what: str) -> str:
        if not self.floor:
            return what
        return phrase("{what} (to a minimum of {n})", what=what, n=self.floor)

    def laid(self, scene: Scene) -> Lasting:
        amounts = {name: amount.of(scene) for name, amount in self.amounts.items()}
        return Lasting(self.key, self.until, self.times, amounts)

    def shields(self) -> bool:
        return self.leaning() > 0 and not self.amounts.keys().isdisjoint(("defense", "max_hp"))

    def _said(self, name: str, amount: Amount, voice: Voice) -> str:
        return amount.each(self.hosting.modifiable[name].amount(n=amount.signed), voice)

    def tell(self, who: Noun | None, voice: Voice) -> Said:
        what = all_of([self._said(name, amount, voice) for name, amount in self.amounts.items()])
        what = self._floored(what)
        is_own = self.target is not None and self.target.name == "self"
        if who is None or (self.stands and is_own and not self.ability.test.conditions):
            return what
        if self.stands:
            return who.has(what)
        return who.does("{who} gets {what}", "{who} get {what}", what=what)

    def note(self, lasting: Lasting, pack: Pack) -> str:
        known = self.hosting.modifiable
        said = [known[name].amount(n=signed(n)) for name, n in lasting.amounts.items()]
        return self._floored(all_of(said))

    def problems(self, pack: Pack) -> Iterable[Problem]:
        found = list(super().problems(pack))
        if self.floor and not any(each.times < 0 for each in self.amounts.values()):
            message = "`down_to` is for a number that is lowered."
            hint = "Write it beside one, as in `{damage: -2, down_to: 1}`."
            found.append(Problem((*self.field, _FLOOR), "misplaced-verb", message, hint))
        for name in self.amounts:
            quantity, field = self.hosting.modifiable[name], (*self.field, name)
            if self.target and not quantity.kinds:
                message = f"`{name}` belongs to nobody in particular."
                hint = "Give it an effect of its own, with no `to`."
                found.append(Problem(field, "misplaced-role", message, hint))
            elif quantity.kinds and self.kind not in quantity.kinds:
                message = f"Only {series([f'a {each}' for each in quantity.kinds], 'or')} has it."
                found.append(Problem(field, "misplaced-role", message, "Say whose, with `to`."))
            if self.times and not quantity.is_used:
                message = f"`{name}` counts all the time, so it cannot last so many `times`."
                found.append(Problem(field, "misplaced-verb", message, "Write `until`."))
            if self.value[name] == 0:
                message, hint = f"It changes `{name}` by 0.", "Give it another number."
                found.append(Problem(field, "does-nothing", message, hint, "warning"))
        return found

    def leaning(self) -> float:
        total = 0.0
        for name, amount in self.amounts.items():
            total += self.hosting.modifiable[name].good * amount.guess()
        return total


class Forbid(Effect):
    name: ClassVar[str] = "forbid"
    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.deeds = {name: self.hosting.deed(name) for name in self.value}
        self.sort = Sort(written.data, self.field[:-1], hosted(written))

    def meant_for(self) -> Sequence[str]:
        return self.hosting.deed(self.value[0]).kinds

    def shields(self) -> bool:
        return self.leaning() > 0

    def how_often(self, times: int) -> str:
        return plural(
            "the next time that would happen", "the next {n} times that would happen", times
        )

    def _acts(self, pack: Pack) -> str:
        return any_of([self.sort.said(deed, pack) for deed in self.deeds.values()])

    def tell(self, who: Noun | None, voice: Voice) -> Said:
        act, target = self._acts(voice.pack), self.target
        if who is None or target is None:
            return phrase("{who} can {act}", who=_NOBODY, act=act)
        if target.name == "each" and target.pool and target.among:
            nobody = target.among.narrowed(phrase("no {member}", member=target.pool.bare(1)), voice)
            return phrase("{who} can {act}", who=nobody, act=act)
        return who.states("{who} cannot {act}", "{who} cannot {act}", act=act)

    def note(self, lasting: Lasting, pack: Pack) -> str:
        return phrase("cannot {act}", act=self._acts(pack))

    def problems(self, pack: Pack) -> Iterable[Problem]:
        found = list(super().problems(pack))
        for deed in self.deeds.values():
            found += self.sort.problems(deed, self.field, pack)
        if self.times and not self.deeds.keys().isdisjoint((TARGETED, "pay")):
            message = "Nobody tries that while it is forbidden, so there are no `times` to count."
            found.append(Problem(self.field, "misplaced-verb", message, "Write `until`."))
        return found

    def leaning(self) -> float:
        total = 0.0
        for deed in self.deeds.values():
            total -= deed.good
        return total


def amount_of(verb: AnyVerb) -> Amount | None:
    amount = getattr(verb, "amount", None)
    return amount if isinstance(amount, Amount) else None
