"""`when: {would: VERB}` and `{after: VERB}`, and the words that read or change the event."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from delvekit.abilities.core.amounts import Amount, Measured
from delvekit.abilities.core.targets import SAME, AimedAmount, Target
from delvekit.abilities.effects.hosting import AFTER, FOES, TARGETED, WOULD, Deed, Hosting
from delvekit.abilities.language.declarations import (
    BEARER,
    AnyRole,
    Declarations,
    Role,
    Subject,
    Tally,
)
from delvekit.abilities.language.filters import Filter
from delvekit.abilities.language.words import (
    Ability,
    AnyVerb,
    AnyWord,
    Condition,
    Data,
    Problem,
    Reader,
    Rolled,
    Written,
)
from delvekit.abilities.runtime.events import Event
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.abilities.worth import GeneralVerb, Judge
from delvekit.diagnostics import FieldPath, series
from delvekit.engine import PieceRef
from delvekit.pack import Pack
from delvekit.phrases import Clause, Noun, Order, Pattern, Said, all_of, phrase

_ANYONE: Final = Noun(Pattern("anyone"))
_DOER: Final = Noun(Pattern("whoever did it"))
_GRANTER: Final = Noun(Pattern("whoever granted this"))
_FOE_DOER: Final = Noun(Pattern("the monster that did it"))
_FOE_GRANTER: Final = Noun(Pattern("the monster that granted this"))
_WITH_GOODS: Final = ("gain", "lose", "pay")
_NO_EVENTS: Final = ("cancel", "amount")


@mypyc_attr(allow_interpreted_subclasses=True)
class HostedReader(Reader):
    """The reader of a game that has declared its `Hosting`."""

    def hosted(self) -> Hosting:
        raise NotImplementedError

    def verb_called(self, name: str) -> type[AnyVerb] | None:
        raise NotImplementedError


def hosted(written: Written) -> HostedReader:
    assert isinstance(written.reader, HostedReader)
    return written.reader


def fits(wanted: Filter, pieces: Sequence[PieceRef], pack: Pack) -> bool:
    for kind, id in pieces:
        piece = pack.find(kind, id) if kind in pack.pieces else None
        if piece and wanted.matches(kind, piece):
            return True
    return False


def covers(target: Target, scene: Scene, who: Subject) -> bool:
    for each in target.members(scene):  # noqa: SIM110 (a generator costs more than the test)
        if each is who:
            return True
    return False


def unpicked(target: Target | None, what: str) -> list[Problem]:
    if target is None or not (target.picks or target.name == SAME):
        return []
    message = f"Nobody is picked for {what}."
    hint = f"Name a role, or write `{{each: {target.kind}}}`, perhaps with `where`."
    return [Problem(target.field, "misplaced-role", message, hint)]


class Sort:
    """Which events of a verb are meant: by `source`, and by the argument, `what` or `which`."""

    def __init__(self, data: Data, field: FieldPath, reader: HostedReader) -> None:
        self.field, self.reader = field, reader
        self.source = Filter(data["source"], (*field, "source")) if "source" in data else None
        self.which = Filter(data["which"], (*field, "which")) if "which" in data else None
        self.what: str = data.get("what", "")

    def admits(self, event: Event, pack: Pack) -> bool:
        if self.what and self.what != event.what:
            return False
        if self.which and not (event.piece and fits(self.which, [event.piece], pack)):
            return False
        return self.source is None or fits(self.source, event.sources, pack)

    def said(self, deed: Deed, pack: Pack, who: Noun | None = None) -> str:
        what = self.reader.hosted().noun(self.what) if self.what else ""
        said = deed.said(self.which.some(pack) if self.which else what, who)
        if self.source is None:
            return said
        source = self.source.some(pack)
        if deed.name == TARGETED:
            return phrase("{act} by {source}", act=said, source=source)
        return deed.caused(act=said, source=source)

    def problems(self, deed: Deed, field: FieldPath, pack: Pack) -> list[Problem]:
        name, found = deed.name, []
        verb = self.reader.verb_called(name)
        if name in _NO_EVENTS or (verb is not None and verb.branches):
            hint = "Name a verb that does something itself, such as one of its steps."
            found.append(Problem(field, "misplaced-verb", f"`{name}` is no event.", hint))
        if self.what and name not in _WITH_GOODS:
            hint = f"`what` goes with {series([f'`{each}`' for each in _WITH_GOODS], 'or')}."
            message = f"`{name}` is not done with goods."
            found.append(Problem((*self.field, "what"), "misplaced-verb", message, hint))
        if self.which and not deed.has_piece:
            message, hint = f"`{name}` is not done with a piece.", "For its cause, write `source`."
            found.append(Problem(self.which.field, "misplaced-verb", message, hint))
        for each in (self.source, self.which):
            found += each.problems(pack) if each else []
        return found


class Hearing(Condition[Scene, Voice]):
    """An ability hears what happens to its bearer, unless `to` or `by` says whose events."""

    name: ClassVar[str] = "when"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        data, reader, field = self.value, hosted(written), self.field
        self.when = WOULD if WOULD in data else AFTER
        self.hosting = reader.hosted()
        self.deed = self.hosting.deed(data[self.when])
        self.sort = Sort(data, field, reader)
        self.by = Target(data["by"], (*field, "by"), reader) if "by" in data else None
        self.to: Target | None = None
        self.is_own = "to" not in data and not self.by and bool(self.ability.holder.bearer)
        usual = self.hosting.usual_target(self.deed.kinds, self.ability.holder.bearer)
        if "to" in data or self.is_own or usual != "self":
            self.to = Target(data.get("to", usual), (*field, "to"), reader)
        self.kind = self.to.kind if self.to else ""
        verb = reader.verb_called(self.deed.name)
        is_measured = verb is not None and issubclass(verb, (Measured, AimedAmount))
        self.has_amount = self.deed.has_amount or is_measured
        self._targets = [each for each in (self.to, self.by) if each]
        self.parts = [part for each in self._targets for part in each.parts]

    def singles_out(self) -> bool:
        return self.kind == self.hosting.players

    def hears(self, scene: Scene, event: Event, pack: Pack) -> bool:
        if self.to and event.who and not covers(self.to, scene, event.who):
            return False
        if self.by and not (event.by and covers(self.by, scene, event.by)):
            return False
        return self.sort.admits(event, pack)

    def say(self, voice: Voice, negated: bool) -> Said:
        return self.said(voice, "")

    def doer(self, voice: Voice) -> Noun | None:
        return _any_of(self.by, voice) if self.by else None

    def said(self, voice: Voice, cause: str) -> Said:
        """A `cause` is said in place of whoever does it."""
        # Whoever uses or pays is also the one to whom that happens.
        is_doer = self.to is None and self.deed.name in ("use", "pay")
        who = _any_of(self.by if is_doer else self.to, voice)
        act = self.sort.said(self.deed, voice.pack, who if self.when == AFTER else None)
        if cause:
            act = self.deed.caused(act=act, source=cause)
        elif self.by and not is_doer:
            act = self.deed.caused(act=act, source=_any_of(self.by, voice).object)
        if self.when == WOULD:
            said = phrase("when {who} would {act}", who=who, act=act)
        else:
            said = phrase("after {who} {acts}", who=who, acts=act)
        names_another = cause or self.by or self.sort.source or self.sort.which
        return said if names_another else Clause(said, said, str(who))

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [(each.field, each.needs) for each in self._targets if each.needs]

    def problems(self, pack: Pack) -> Iterable[Problem]:
        found = self.sort.problems(self.deed, (*self.field, self.when), pack)
        if self.deed.name == TARGETED:
            hint = "It can only be forbidden: `forbid: [targeted]`."
            found.append(Problem(self.field, "misplaced-verb", "`targeted` is no event.", hint))
        for each in self._targets:
            found += unpicked(each, "an event that is heard") + self._unknown_yet(each)
        return found

    def _unknown_yet(self, target: Target) -> list[Problem]:
        """The event cannot be told by someone whom only the event supplies."""
        ability, kind = self.ability, self.hosting.players
        if target.needs != kind or kind not in ability.supplied or ability.holder.bearer == kind:
            return []
        message = f"No {kind} is meant until the event has been heard, so it never would be."
        hint = f"For any {kind}, write `{{each: {kind}}}`."
        return [Problem(target.field, "misplaced-role", message, hint)]


def _any_of(target: Target | None, voice: Voice) -> Noun:
    if target is None:
        return _ANYONE
    if target.pool is None or target.among is None:
        return target.noun(voice)
    return Noun(target.among.narrowed(phrase("any {member}", member=target.pool.bare(1)), voice))


def hearing_of(ability: Ability) -> Hearing | None:
    return ability.hearing if isinstance(ability.hearing, Hearing) else None


def event_amount(scene: Scene) -> int | None:
    return scene.heard.amount if scene.heard else None


def declare(game: Declarations, hosting: Hosting) -> None:
    """Add the quantity and the roles that events and grants bring with them."""

    def players(scene: Scene, who: Subject | None) -> Sequence[Subject]:
        return [each for each in game.pools[hosting.players].members(scene) if each is who]

    def doer(scene: Scene) -> Sequence[Subject]:
        return players(scene, scene.heard.by if scene.heard else None)

    def granter(scene: Scene) -> Sequence[Subject]:
        return players(scene, scene.granter)

    each, test = Pattern("point of that amount"), Pattern("the amount is {bound}")
    amount: Tally[Scene, Voice] = Tally("amount", event_amount, each, test, roles=("amount",))
    game.quantities["amount"] = amount.called(Pattern("that amount"))
    game.roles["doer"] = Role("doer", hosting.players, doer, lambda voice: _DOER, "doer")
    game.roles["granter"] = Role(
        "granter", hosting.players, granter, lambda voice: _GRANTER, "granter"
    )
    supplied = {"amount": "event with an amount", "doer": "doer", "granter": "granter"}
    game.supplies = {**game.supplies, **supplied}


def foe_role(game: Declarations, ability: Ability, name: str, players: str) -> AnyRole | None:
    """`doer` and `granter` where they are a monster, and not one of the players."""
    side = game.pools.get(FOES) or game.roles.get(FOES)
    if side is None:
        return None
    members = side.members

    def foes(scene: Scene) -> Sequence[Subject]:
        who = scene.granter if name == "granter" else scene.heard.by if scene.heard else None
        return [each for each in members(scene) if each is who]

    if name == "granter" and ability.holder.granted_by == FOES:
        return Role(name, FOES, foes, lambda voice: _FOE_GRANTER, name)
    when = ability.data.get("when")
    if name != "doer" or not isinstance(when, dict):
        return None
    if "by" in when:
        is_foes = _kind(game, ability, when["by"]) == FOES
    else:  # It is their foes who damage the players.
        is_damage = "damage" in (when.get(WOULD), when.get(AFTER))
        is_foes = is_damage and _kind(game, ability, when.get("to", "self")) == players
    return Role(name, FOES, foes, lambda voice: _FOE_DOER, name) if is_foes else None


def _kind(game: Declarations, ability: Ability, target: object) -> str:
    """That of a target as it is written, before it is compiled."""
    if isinstance(target, str):
        target = game.spellings.targets.get(target, target)
    if isinstance(target, dict):
        return game.pools[target["each"]].kind if "each" in target else ""
    role = game.role(str(target))
    kind = role.kind if role else ""
    return ability.holder.bearer if kind == BEARER else kind


def _not_before(word: AnyWord) -> list[Problem]:
    if word.ability.when == WOULD:
        return []
    message = f"`{word.name}` works only before an event."
    return [Problem(word.field, "misplaced-verb", message, "Write `when: {would: VERB}`.")]


def _worth_of_one(ability: Ability, judge: Judge) -> float:
    hearing = hearing_of(ability)
    if hearing is None:
        return 0.0
    players = hearing.hosting.players
    # What the players' own pieces do unto others, they do to their foes.
    is_dealt = hearing.by is not None and hearing.by.kind == players and hearing.deed.good < 0
    is_players = hearing.kind == players if hearing.kind else not is_dealt
    return hearing.deed.good * judge.side(is_players)


class Cancel(GeneralVerb):
    name: ClassVar[str] = "cancel"

    def event(self) -> str:
        return ""

    def act(self, scene: Scene) -> None:
        if scene.heard:
            scene.heard.cancelled = True

    def matters(self, scene: Scene) -> bool:
        return scene.heard is not None and not scene.heard.cancelled

    def only_cancels(self) -> bool:
        hearing = hearing_of(self.ability)
        return hearing is not None and hearing.deed.name != "damage" and not hearing.deed.averted

    def say(self, voice: Voice) -> Said:
        hearing = hearing_of(self.ability)
        if hearing and hearing.deed.name == "damage":
            return Order(phrase("prevent that damage"), phrase("prevent that damage"))
        if hearing and hearing.deed.averted:
            return str(hearing.deed.averted)
        return phrase("cancel that")

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return _not_before(self)

    def worth(self, judge: Judge) -> float:
        return -_worth_of_one(self.ability, judge) * judge.event_amount()


class ChangeAmount(GeneralVerb):
    """`{amount: {less: 1}}`. It is set, then multiplied, then added to, and stays at 0 or more."""

    name: ClassVar[str] = "amount"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.changes = {
            how: Amount(self.value[how], (*self.field, how), written.reader)
            for how in ("set", "times", "more", "less")
            if how in self.value
        }
        self.parts = [part for amount in self.changes.values() for part in amount.parts]

    def event(self) -> str:
        return ""

    def _changed(self, n: int, scene: Scene | None) -> int:
        for how, amount in self.changes.items():
            by = amount.of(scene) if scene else amount.guess()
            n = {"set": by, "times": n * by, "more": n + by, "less": n - by}[how]
        return max(0, n)

    def act(self, scene: Scene) -> None:
        event = scene.heard
        if event and event.amount is not None:
            event.amount = self._changed(event.amount, scene)

    def say(self, voice: Voice) -> str:
        hearing, said = hearing_of(self.ability), []
        is_damage = hearing is not None and hearing.deed.name == "damage"
        it = phrase("that damage") if is_damage else phrase("the amount")
        for how, amount in self.changes.items():
            n = amount.shown
            if how == "times" and amount.is_fixed and amount.lead == 2:
                said.append(phrase("double {it}", it=it))
            elif how == "set" and (halving := _HALVINGS.get(amount.share_of("amount"))):
                said.append(halving(it=it))
            else:
                said.append(amount.each(_CHANGES[how](it=it, n=n), voice))
        return all_of(said)

    def needs(self) -> Sequence[tuple[FieldPath, str]]:
        return [(self.field, "amount")] if self.ability.when == WOULD else []

    def problems(self, pack: Pack) -> Iterable[Problem]:
        return _not_before(self)

    def worth(self, judge: Judge) -> float:
        n = judge.event_amount()
        return _worth_of_one(self.ability, judge) * (self._changed(n, None) - n)


def sure_change(scene: Scene, event: Event, pack: Pack) -> int:
    """The event's amount after an ability that leaves nothing to choice or to chance."""
    ability, hearing, n = scene.ability, hearing_of(scene.ability), event.amount or 0
    if ability.optional or ability.costs or ability.key in scene.piece().spent:
        return n
    if not (hearing and hearing.hears(scene, event, pack) and ability.test.holds(scene)):
        return n
    for verb in ability.steps.verbs:
        if isinstance(verb, Cancel):
            return 0
        if isinstance(verb, ChangeAmount) and not any(isinstance(p, Rolled) for p in verb.parts):
            n = verb._changed(n, scene)
    return n


_HALVINGS: Final = {
    "half_up": Pattern("halve {it} (rounded up)"),
    "half_down": Pattern("halve {it} (rounded down)"),
}
_CHANGES: Final = {
    "set": Pattern("make {it} {n}"),
    "times": Pattern("multiply {it} by {n}"),
    "more": Pattern("increase {it} by {n}"),
    "less": Pattern("reduce {it} by {n}"),
}
