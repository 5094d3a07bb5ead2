"""The pieces in play as events and effects see them. A game's stage says which those are."""

from collections.abc import Callable, Sequence

from mypy_extensions import mypyc_attr

from delvekit.abilities.core.goods import Gain, Payment, Transfer
from delvekit.abilities.effects.granting import Grant
from delvekit.abilities.effects.hearing import covers, hearing_of, sure_change
from delvekit.abilities.effects.hosting import AFTER, STANDING, TARGETED, WOULD
from delvekit.abilities.effects.lasting import Effect, Forbid, Keeper, Modify, after, amount_of
from delvekit.abilities.effects.present import Effects, Present, Working, is_same, rank, unstacked
from delvekit.abilities.language.declarations import Subject
from delvekit.abilities.language.words import Ability, Acting, AnyCost, AnyVerb
from delvekit.abilities.runtime.events import Chain, Event
from delvekit.abilities.runtime.pieces import InPlay, Lasting
from delvekit.abilities.runtime.resolving import resolve
from delvekit.abilities.runtime.scene import Scene
from delvekit.engine import Flow, Log
from delvekit.pack.keywords import parted


@mypyc_attr(allow_interpreted_subclasses=True)
class Stage(Keeper):
    """It lives no longer than a phase: all that lasts is on the pieces."""

    def __init__(self, effects: Effects, log: Log) -> None:
        self.effects, self.log = effects, log
        self.chain = Chain(log)
        self.is_blind = False
        """A standing effect is being read, which ignores all the others."""

    # What a game gives.

    def present(self) -> Sequence[Present]:
        """In the order in which abilities resolve."""
        raise NotImplementedError

    def active(self) -> Sequence[Present]:
        """The same, but it may leave out a piece with neither abilities nor lasting effects."""
        return self.present()

    def bearers(self) -> Sequence[Subject]:
        """Of the pieces that are present. A game may know a shorter way."""
        return [at.bearer for at in self.present() if at.bearer]

    def scene(self, ability: Ability, at: Present) -> Scene:
        """With its `stage` set. The ability may be a granted one."""
        raise NotImplementedError

    def home(self, who: Subject | None) -> InPlay:
        """The piece on which someone's lasting effects lie, or the whole table's."""
        raise NotImplementedError

    def bearer(self, scene: Scene) -> Subject | None:
        raise NotImplementedError

    def play(self, scene: Scene) -> Flow[object]:
        """An ability that has heard an event."""
        return resolve(scene)

    def changed(self) -> None:
        """Something has happened, so a game that stores modified numbers works them out anew."""

    # Events

    def event(
        self, name: str, scene: Scene, who: Subject | None, n: int | None = None, what: str = ""
    ) -> Event:
        """One that an ability causes. What a granted ability does, its granter does."""
        kind, id, _ = scene.ability.source
        sources, by = [(kind, id)], scene.granter or self.bearer(scene)
        if scene.lasting:
            kind, id, _ = self.effects.by_key[scene.lasting.effect].ability.source
            sources.append((kind, id))
        return Event(name, who, n, by, sources, what)

    def happen(self, event: Event, do: Callable[[int], Flow[int | None]]) -> Flow[None]:
        """`do` is given the amount, and may say how much came of it. Of 0, nothing is heard."""
        if event.amount == 0 or self._stops(event):
            event.cancelled = True
            return
        # Listed now, since nothing hears the event that created it.
        hearers = self._hearers(event)
        due = self._ended_by(event) if event.name in self.effects.endings else []
        yield from self._hear(WOULD, event, hearers)
        if event.cancelled or event.amount == 0:
            return
        done = yield from do(event.amount or 0)
        event.amount = event.amount if done is None else done
        self.changed()
        if event.amount != 0:
            yield from self._hear(AFTER, event, hearers)
            if due:
                self.end(due)

    def _hearers(self, event: Event) -> list[Working]:
        if event.name not in self.effects.heard:
            return []
        return [each for each in self._working() if _verb_heard(each.ability) == event.name]

    def _ended_by(self, event: Event) -> list[tuple[InPlay, Lasting]]:
        return self.ending([after(event.name)], [event.who] if event.who else None)

    def happened(self, event: Event) -> Flow[None]:
        """Something that nothing could stop or change is heard only afterwards."""
        self.changed()
        if event.amount != 0:
            hearers = self._hearers(event)
            due = self._ended_by(event) if event.name in self.effects.endings else []
            yield from self._hear(AFTER, event, hearers)
            if due:
                self.end(due)

    def simply(self, event: Event, do: Callable[[int], int | None]) -> Flow[None]:
        """The same, for something that asks nothing."""
        return self.happen(event, lambda n: _done(do(n)))

    def _hear(self, when: str, event: Event, hearers: Sequence[Working]) -> Flow[None]:
        for each in hearers:
            hearing = hearing_of(each.ability)
            if hearing is None or hearing.when != when or event.cancelled:
                continue
            if not any(is_same(each, other) for other in self._working()):
                continue
            scene = self._scene(each)
            scene.heard = event
            scene.chosen = event.who if hearing.kind == self.effects.hosting.players else None
            if not hearing.hears(scene, event, self.effects.pack):
                continue
            if self.chain.enter(each.ability.holder.name):
                try:
                    yield from self.play(scene)
                finally:
                    self.chain.leave()

    # What the shared words report.

    def step(self, verb: AnyVerb, scene: object) -> Acting:
        assert isinstance(scene, Scene)
        if isinstance(verb, Transfer) and not self.effects.hosting.deed(verb.name).is_ruled:
            return self._transfer(verb, scene)
        if verb.is_aimed:
            return _run(verb.act(scene))
        return self.onto(verb, scene, self.bearer(scene), lambda: verb.act(scene))

    def onto(
        self, verb: AnyVerb, scene: object, who: Subject | None, do: Callable[[], Acting | None]
    ) -> Acting:
        assert isinstance(scene, Scene)
        name = verb.event()
        if not name or self.effects.hosting.deed(name).is_ruled:
            return _run(do())
        amount = amount_of(verb)
        if amount and amount.of(scene) < 0:  # Such as less damage: there is no amount to change.
            amount = None

        def doing(n: int) -> Flow[int | None]:
            scene.changed = None if amount is None else (amount, n)
            yield from _run(do())
            scene.changed = None
            return None

        return self.happen(
            self.event(name, scene, who, amount.of(scene) if amount else None), doing
        )

    def _transfer(self, verb: Transfer, scene: Scene) -> Acting:
        for goods in verb.goods:
            resource = goods.resource
            move = resource.gain if isinstance(verb, Gain) else resource.lose
            n = goods.of(scene)
            if resource.can_gain(scene, n) if isinstance(verb, Gain) else goods.can_be_lost(scene):
                event = self.event(verb.name, scene, self.bearer(scene), n, resource.name)
                yield from self._move(event, scene, move)
            else:
                yield from _run(move(scene, n))

    def _move(
        self, event: Event, scene: Scene, move: Callable[[Scene, int], Acting | None]
    ) -> Acting:
        return self.happen(event, lambda n: _run(move(scene, n)))

    def price(self, event: Event) -> int:
        """What a payment would come to, after the discounts that are sure to apply."""
        n = event.amount or 0
        for each in self._working():
            ability = each.ability
            if ability.when != WOULD or _verb_heard(ability) != event.name:
                continue
            scene = self._scene(each)
            scene.heard = Event(event.name, event.who, n, event.by, event.sources, event.what)
            n = sure_change(scene, scene.heard, self.effects.pack)
        return min(n, event.amount or 0)

    def affords(self, cost: AnyCost, scene: object) -> bool:
        assert isinstance(scene, Scene)
        if not isinstance(cost, Payment):
            return cost.affordable(scene)
        event = self.event("pay", scene, self.bearer(scene), cost.number, cost.resource.name)
        if self.is_forbidden(event):
            return False
        return cost.affordable(scene) or cost.resource.can_pay(scene, self.price(event))

    def paying(self, cost: AnyCost, scene: object) -> Acting:
        assert isinstance(scene, Scene)
        if not isinstance(cost, Payment):
            return _run(cost.act(scene))
        resource = cost.resource

        def pay(n: int) -> Flow[int | None]:
            while n and not resource.can_pay(scene, n):  # A price may have been raised.
                n -= 1
            yield from _run(resource.pay(scene, n))
            return n

        event = self.event("pay", scene, self.bearer(scene), cost.number, resource.name)
        return self.happen(event, pay)

    def using(self, scene: object) -> Acting:
        assert isinstance(scene, Scene)
        if scene.lasting:
            self._count(scene.piece(), scene.lasting)
        if scene.ability.hearing is None:
            yield from self.happen(self._use(scene), lambda n: scene.ability.steps.run(scene))
        else:
            yield from scene.ability.steps.run(scene)
        self.changed()

    def _use(self, scene: Scene) -> Event:
        event = self.event("use", scene, self.bearer(scene))
        event.piece = event.sources[0]
        return event

    def allows(self, scene: object) -> bool:
        assert isinstance(scene, Scene)
        ability, who = scene.ability, self.bearer(scene)
        if scene.lasting and scene.lasting not in scene.piece().effects:
            return False
        if not scene.lasting and rank(ability) and scene.piece().effects:
            working = [each.ability for each in self._working() if each.at.piece is scene.piece()]
            if ability not in working:
                return False
        if ability.hearing is None and self.is_forbidden(self._use(scene)):
            return False
        events = [self.event("pay", scene, who, None, name) for name in ability.price]
        return not any(self.is_forbidden(event) for event in events)

    def spares(self, verb: AnyVerb, scene: object, who: Subject, is_singled_out: bool) -> bool:
        assert isinstance(scene, Scene)
        if (
            is_singled_out
            and who is not self.bearer(scene)
            and self.is_forbidden(self.event(TARGETED, scene, who))
        ):
            return True
        return verb.ability.optional and self.is_forbidden(self.event(verb.event(), scene, who))

    # Standing and lasting effects

    def number(self, name: str, who: Subject | None, base: int) -> int:
        """A modifiable quantity, from its printed number. It may come out below 0."""
        if self.is_blind:
            return base
        for lasting in self._lying_on(who):
            base += lasting.amounts.get(name, 0)
        if name not in self.effects.standing_numbers:
            return base
        self.is_blind = True
        try:
            for effect, scene in self._standing(who):
                if isinstance(effect, Modify) and name in effect.amounts:
                    base += effect.amounts[name].of(scene)
        finally:
            self.is_blind = False
        return base

    def used(self, name: str, who: Subject | None) -> None:
        """A modifiable quantity has just counted."""
        for lasting in self._lying_on(who):
            if name in lasting.amounts:
                self._count(self.home(who), lasting)

    def is_forbidden(self, event: Event) -> bool:
        """What is forbidden only so many `times` must be tried, and so is left out."""
        if self.is_blind or event.name not in self.effects.forbidden:
            return False
        if any(not lasting.times for _, lasting in self._bans(event)):
            return True
        self.is_blind = True
        try:
            return any(self._bans_it(effect, event) for effect, _ in self._standing(event.who))
        finally:
            self.is_blind = False

    def _bans_it(self, effect: Effect, event: Event) -> bool:
        if not (isinstance(effect, Forbid) and event.name in effect.deeds):
            return False
        return effect.sort.admits(event, self.effects.pack)

    def _bans(self, event: Event) -> list[tuple[InPlay, Lasting]]:
        return [
            (at.piece, lasting)
            for at in self.active()
            for lasting in at.piece.effects
            if self._bans_it(effect := self.effects.by_key[lasting.effect], event)
            and (effect.target is None or event.who is None or at.bearer is event.who)
        ]

    def _stops(self, event: Event) -> bool:
        if event.name not in self.effects.forbidden:
            return False
        if not self.is_forbidden(event):
            bans = self._bans(event)
            if not bans:
                return False
            self._count(*bans[0])
        hosting, name = self.effects.hosting, event.who.name if event.who else "The party"
        act = hosting.deed(event.name).said(hosting.noun(event.what) if event.what else "")
        self.log("forbidden", "{name} cannot {act}.", name=name, act=act)
        return True

    def _lying_on(self, who: Subject | None) -> list[Lasting]:
        return list(self.home(who).effects)

    def _standing(self, who: Subject | None) -> list[tuple[Effect, Scene]]:
        return [
            (effect, scene)
            for effect, scene in self._in_force()
            if effect.target is None or who is None or covers(effect.target, scene, who)
        ]

    def _in_force(self) -> list[tuple[Effect, Scene]]:
        """The standing effects whose tests hold, on whomever they lie."""
        found = []
        for each in self._working() if self.effects.standing else []:
            if each.ability.when != STANDING:
                continue
            scene = self._scene(each)
            for effect in each.ability.steps.verbs if each.ability.test.holds(scene) else []:
                assert isinstance(effect, Effect)
                found.append((effect, scene))
        return found

    def lay(self, effect: Effect, scene: Scene, who: Subject | None) -> None:
        piece, lasting = self.home(who), effect.laid(scene)
        giver = self.bearer(scene)
        lasting.granter = giver.key if giver else ""
        if isinstance(effect, Grant) and effect.keyword:
            self._unstack(piece, lasting)
        piece.effects.append(lasting)
        if self.log.is_read:
            name, note = who.name if who else "The table", self.effects.note(lasting)
            self.log("effect", "{name}: {effect}.", name=name, effect=note)

    def _unstack(self, piece: InPlay, new: Lasting) -> None:
        """Of a keyword that is granted twice, the higher N lasts until the later end."""
        ranks = {id(each): self._keyword(each) for each in [new, *piece.effects]}
        twins = [each for each in piece.effects if ranks[id(each)][0] == ranks[id(new)][0]]
        best = max([new, *twins], key=lambda each: ranks[id(each)][1]).effect
        for each in [new, *twins]:
            each.effect = best
        for each in twins:
            if each.until == new.until and bool(each.times) == bool(new.times):
                new.times = max(new.times, each.times)
                piece.effects.remove(each)

    def _keyword(self, lasting: Lasting) -> tuple[str, int]:
        effect = self.effects.by_key[lasting.effect]
        word, n = parted(effect.keyword) if isinstance(effect, Grant) else ("", "")
        return word, int(n) if n.isdigit() else 0

    def _count(self, piece: InPlay, lasting: Lasting) -> None:
        if lasting.times == 1:
            self.end([(piece, lasting)])
        elif lasting.times:
            lasting.times -= 1

    def ending(
        self, triggers: Sequence[str], among: Sequence[Subject] | None = None
    ) -> list[tuple[InPlay, Lasting]]:
        """What lasts `until` these, on these subjects or on all.

        Ask before the triggers' abilities, and `end` it after them.
        """
        if self.effects.untils.isdisjoint(triggers):
            return []
        return [
            (at.piece, lasting)
            for at in self.active()
            if among is None or at.bearer is None or any(who is at.bearer for who in among)
            for lasting in at.piece.effects
            if lasting.ends_at(triggers)
        ]

    def end(self, due: Sequence[tuple[InPlay, Lasting]]) -> None:
        for piece, lasting in due:
            if lasting in piece.effects:
                piece.effects.remove(lasting)
                if self.log.is_read:
                    note = self.effects.by_key[lasting.effect].note(lasting, self.effects.pack)
                    note = self.effects.hosting.spoken(note)
                    on = [at.bearer for at in self.present() if at.piece is piece and at.bearer]
                    if on:
                        name = on[0].name
                        self.log(
                            "effect",
                            "For {name}, an effect ends: {effect}.",
                            name=name,
                            effect=note,
                        )
                    else:
                        self.log("effect", "An effect ends: {effect}.", effect=note)
        self.changed()

    def granted(self, triggers: Sequence[str], who: Subject | None = None) -> list[Scene]:
        """The granted abilities that wait for one of the game's triggers: someone's, or all."""
        if self.effects.granted_whens.isdisjoint(triggers):
            return []
        return [
            self._scene(each)
            for each in self._working()
            if each.lasting and each.ability.when in triggers
            if who is None or each.at.bearer is who
        ]

    def _working(self) -> list[Working]:
        """Printed abilities before granted ones."""
        printed: list[Working] = []
        given: list[Working] = []
        for at in self.active():
            if not at.works:
                continue
            if not at.piece.effects:
                for ability in at.abilities:
                    printed.append(Working(ability, at, None))
                continue
            own = [Working(ability, at, None) for ability in at.abilities]
            for lasting in at.piece.effects:
                effect = self.effects.by_key[lasting.effect]
                if isinstance(effect, Grant):
                    own += [Working(a, at, lasting) for a in effect.abilities(self.effects.pack)]
            for each in unstacked(own):
                (given if each.lasting else printed).append(each)
        return printed + given

    def _scene(self, working: Working) -> Scene:
        scene, lasting = self.scene(working.ability, working.at), working.lasting
        if lasting:
            scene.lasting = lasting
            scene.granter = next((w for w in self.bearers() if w.key == lasting.granter), None)
        return scene


def _verb_heard(ability: Ability) -> str:
    hearing = hearing_of(ability)
    return hearing.deed.name if hearing else ""


def _run(acting: Acting | None) -> Acting:
    if acting is not None:
        yield from acting


def _done(result: int | None) -> Flow[int | None]:
    yield from _run(None)
    return result
