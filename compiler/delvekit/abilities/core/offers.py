"""`may`: steps that someone can take or leave, perhaps at a price."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from delvekit.abilities.core.choice import NO, YES, Choosing, OneOf, Ways, prompt_of
from delvekit.abilities.core.players import Seated
from delvekit.abilities.language.words import (
    Acting,
    AnyVerb,
    AnyWord,
    Problem,
    Words,
    Written,
)
from delvekit.abilities.runtime.resolving import affords
from delvekit.abilities.runtime.scene import Chooser, Scene
from delvekit.abilities.text.outlines import (
    Outline,
    branch,
    has_colon,
    lines,
    outline,
)
from delvekit.abilities.text.voice import Voice
from delvekit.abilities.worth import Judge
from delvekit.engine import Decision
from delvekit.pack import Pack
from delvekit.pack.forms import BULLET
from delvekit.phrases import YOU, Order, capital, joined, phrase


class May(Choosing):
    """`{may: STEPS, pay: PRICE, otherwise: STEPS}`. Whoever is asked pays."""

    name: ClassVar[str] = "may"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        reader, data = written.reader, written.data
        self.steps = reader.steps(self.value, self.field)
        self.costs = reader.costs(data.get("pay", {}), written.beside("pay"))
        self.otherwise = reader.steps(data.get("otherwise", ()), written.beside("otherwise"))
        self._stray_else = written.beside("else") if "else" in data else None
        # A named payer needs no bearer, so then the costs are checked here.
        own: list[AnyWord] = [] if self.by.target else [*self.costs]
        self.parts = [*own, *self.steps.verbs, *self.otherwise.verbs]

    def _can_pay(self, scene: Scene, who: Seated | None) -> bool:
        before = scene.hand_to(who) if who and self.costs else None
        is_affordable = affords(scene, self.costs)
        if who and self.costs:
            scene.hand_to(before)
        return is_affordable

    def _pay(self, scene: Scene, who: Seated | None) -> Acting:
        before = scene.hand_to(who) if who else None
        try:
            for cost in self.costs:
                paying = cost.act(scene) if scene.stage is None else scene.stage.paying(cost, scene)
                if paying is not None:
                    yield from paying
        finally:
            if who:
                scene.hand_to(before)

    def _is_open(self, scene: Scene, who: Seated | None) -> bool:
        is_worth_asking = self.steps.matters(scene) or self.otherwise.matters(scene)
        return is_worth_asking and self._can_pay(scene, who)

    def ask(self, scene: Scene, chooser: Chooser, who: Seated | None) -> Acting:
        key = NO
        if self._is_open(scene, who):
            options = self._options(scene) if scene.log.is_read else {YES: "", NO: ""}
            prompt = prompt_of(self.ability, scene, chooser)
            # Where both are worth the same, a bot takes the first.
            ways = {NO: self.otherwise, YES: self.steps}
            about = Ways(
                ways, scene.about(), self.costs, self.by.are_rivals, who.key if who else ""
            )
            key = yield Decision(chooser.seat, scene.way_topic, prompt, options, about)
            scene.log("way", "{name} chooses: {way}.", name=chooser.name, way=options[key])
        # Asking takes time, in which people may correct the table.
        if key == YES and self._can_pay(scene, who):
            if self.costs:
                yield from self._pay(scene, who)
            yield from self.steps.run(scene)
        else:
            yield from self.otherwise.run(scene)

    def _options(self, scene: Scene) -> dict[str, str]:
        voice = scene.voice()
        yes, no = self.steps.say(voice), self.otherwise.say(voice)
        if self.costs:
            yes = f"{self._price(voice)}, and {yes}" if yes else self._price(voice)
        return {YES: capital(voice.spoken(yes)), NO: voice.spoken(f"No, and {no}") if no else "No"}

    def matters(self, scene: Scene) -> bool:
        if self.by.target:
            return self.steps.matters(scene) or self.otherwise.matters(scene)
        return self._is_open(scene, None) or self.otherwise.matters(scene)

    def _price(self, voice: Voice) -> str:
        return joined([cost.say(voice) for cost in self.costs])

    def _offer(self, voice: Voice, steps: str) -> str:
        who, verbs = self.by.noun(voice), self.steps.verbs
        if self.costs:
            offer = who.states("{who} may {act}", "{who} may {act}", act=self._price(voice))
            if not verbs:
                return str(offer)
            return phrase("{offer}; if so, {steps}", offer=offer, steps=steps)
        if who.person == "you" and all(_is_an_order(each, voice) for each in verbs):
            return phrase("you may {act}", act=steps)
        wish = who.states("if {who} wishes", "if {who} wish")
        if self.by.are_several:
            wish = who.states("for {who} who wishes", "for {who} who wish")
        return phrase("{first}, {next}", first=wish, next=steps)

    def say(self, voice: Voice) -> str:
        said = self._offer(voice, self.steps.say_within(voice, not self.otherwise.verbs))
        if not self.otherwise.verbs:
            return said
        other = self.otherwise.say_within(voice)
        return phrase("{offer}; if not, {other}", offer=said, other=other)

    def wants_lines(self) -> bool:
        return branch(self.steps.verbs) or branch(self.otherwise.verbs)

    def has_colon(self) -> bool:
        return has_colon(self.steps.verbs) or has_colon(self.otherwise.verbs)

    def outline(self, voice: Voice) -> Outline:
        who = self.by.noun(voice)
        yes, no = outline(self.steps, voice), outline(self.otherwise, voice)
        if self.costs:
            head = who.states("{who} may {act}", "{who} may {act}", act=self._price(voice))
            yes = Outline(phrase("if so, {steps}", steps=yes.head), yes.rows)
        else:
            head = who.states("{who} may choose this", "{who} may choose this")
        rows = lines(BULLET, yes) if self.steps.verbs else []
        if self.otherwise.verbs:
            rows += lines(BULLET, Outline(phrase("if not, {other}", other=no.head), no.rows))
        return Outline(str(head), rows)

    def moments(self) -> Sequence[str] | None:
        limited = [moments for cost in self.costs if (moments := cost.moments()) is not None]
        if not (limited and self.by.target):
            return None
        return [name for name in limited[0] if all(name in each for each in limited)]

    def counters(self) -> Iterable[str]:
        return [name for cost in self.costs if self.by.target for name in cost.counters()]

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if self._stray_else:
            hint = "For what happens when the offer is declined, write `otherwise`."
            return [Problem(self._stray_else, "misplaced-verb", "`else` needs an `if`.", hint)]
        if not (self.steps.verbs or (self.costs and self.otherwise.verbs)):
            hint = "Give it steps, or else both `pay` and what happens `otherwise`."
            return [Problem(self.field, "out-of-range", "This offers nothing.", hint)]
        if self.by.target and self.by.are_rivals and self.costs:
            message, hint = "Another player cannot be asked to pay.", "Leave out `by` or `pay`."
            return [Problem(self.by.target.field, "misplaced-role", message, hint)]
        return super().problems(pack)

    def worth(self, judge: Judge) -> float:
        price = float(sum([judge.cost(cost) for cost in self.costs]))
        return self._picked([judge.steps(self.steps) - price, judge.steps(self.otherwise)])


def _is_an_order(verb: AnyVerb, voice: Voice) -> bool:
    if isinstance(verb, OneOf):
        return verb.by.target is None and not voice.is_brief and voice.chooser() is YOU
    return isinstance(verb.say(voice), Order)


WORDS: Words = (May,)
