"""Using another character's spent power as one's own (P164)."""

from collections.abc import Iterable
from typing import ClassVar

from delvekit.abilities import Acting, Problem, Ways, Words
from delvekit.abilities.runtime.resolving import can_pay, carry_out, matters, spend
from delvekit.engine import Decision, decide
from delvekit.games.party.pieces import Coaster, Power
from delvekit.games.party.state import Character, Fighter, Held
from delvekit.games.party.words.scene import Listener, Scene
from delvekit.games.party.words.targets import Aimed, a_character
from delvekit.games.party.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Noun, Said


def lendable(coaster: Coaster, held: Held) -> list[Power]:
    return [
        power
        for power in coaster.powers
        if power.declared
        and power.ability.limit == "once_per_encounter"
        and power.ability.key in held.spent
        and not power.ability.uses(BorrowPower.name)
    ]


class BorrowPower(Aimed):
    name: ClassVar[str] = "borrow_power"
    triggers: ClassVar[tuple[str, ...] | None] = ("before_bounce",)
    aimed_by_value: ClassVar[bool] = True
    changes_table: ClassVar[bool] = True

    def _scenes(self, scene: Scene, lender: Character) -> dict[str, Scene]:
        coaster, user, found = scene.moves.coaster(lender.coaster), scene.user, {}
        for power in lendable(coaster, lender.coaster):
            # A copy that spends the user's counters, and is itself forgotten.
            copy = Held(coaster.id, user.coaster.counters, {}, coaster.kind)
            listener = Listener(power, coaster, copy, user)
            listener.is_borrowed = True
            lent = Scene(scene.moves, listener, user, scene.attack)
            could = power.reads_coin or (power.ability.test.holds(lent) and matters(lent))
            if could and can_pay(lent):
                found[scene.way_key.format(power.at + 1)] = lent
        return found

    def suits(self, scene: Scene, who: Fighter) -> bool:
        return isinstance(who, Character) and bool(self._scenes(scene, who))

    def apply(self, scene: Scene, who: Fighter) -> Acting:
        able, user = self._scenes(scene, a_character(who)), scene.user
        options = {key: each.label() for key, each in able.items()}
        ways = Ways({key: each.ability.steps for key, each in able.items()}, scene.about())
        prompt = scene.log.words("Which power does {name} use?", name=user.name)
        lent = able[
            (yield from decide(Decision(user.seat, scene.way_topic, prompt, options, ways)))
        ]
        yield from spend(lent)
        if lent.ability.when == "before_bounce":
            yield from carry_out(lent)
        else:
            scene.current.declared.append(lent.listener)

    def tell(self, who: Noun, voice: Voice) -> Said:
        return (voice.bearer or voice.character).does(
            "{who} uses a spent once-per-encounter power of {whom} as {own} own",
            "{who} use a spent once-per-encounter power of {whom} as {own} own",
            whom=who.object,
            own=(voice.bearer or voice.character).own,
        )

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if "bearer" in self.ability.holder.roles and "whose" not in self.ability.data:
            return super().problems(pack)
        message = "A power is borrowed only for one's own bounce."
        hint = "Put it on a character or a treasure, with no `whose`."
        return [Problem(self.field, "misplaced-role", message, hint)]


WORDS: Words = (BorrowPower,)
