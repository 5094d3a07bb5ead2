"""Named counters, which lie on the piece that names them."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from delvekit.abilities.language.declarations import Bound, Holder
from delvekit.abilities.language.words import Cost, Problem, Words
from delvekit.abilities.runtime.pieces import InPlay
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.abilities.worth import GeneralVerb, Judge
from delvekit.pack import Pack
from delvekit.pack.markup import escape, plain
from delvekit.phrases import Said, all_of, merged, phrase, plural


def counter_notes(piece: InPlay | None, holder: Holder) -> list[str]:
    """All that lie on a piece, for the game's status: `2 wax`."""
    lying = holder.starting | piece.counters if piece else holder.starting
    return [f"{n} {name}" for name, n in lying.items()]


def counters_of(n: int, name: str) -> str:
    return plural("{n} {name} counter", "{n} {name} counters", n, name=escape(name))


def _none(name: str) -> str:
    return phrase("no {name} counters", name=escape(name))


def starts_with(holder: Holder) -> list[str]:
    """The paragraph for a piece's starting counters, if it has any."""
    said = all_of([counters_of(n, name) for name, n in holder.counters.items() if n])
    return [phrase("Starts with {counters}.", counters=said)] if said else []


def held(scene: Scene, name: str) -> int:
    name = name.casefold()
    return scene.piece().counters.get(name, scene.ability.holder.starting[name])


def compared(voice: Voice, name: str, bound: Bound) -> Said:
    n, relation = bound.number or 0, bound.relation
    if (relation, n) in (("at_least", 1), ("over", 0)):
        amount = phrase("any {name} counters", name=escape(name))
    elif (relation, n) in (("under", 1), ("at_most", 0)):
        amount = _none(name)
    elif relation == "at_least":
        amount = phrase("at least {counters}", counters=counters_of(n, name))
    elif relation == "under":
        amount = phrase("fewer than {counters}", counters=counters_of(n, name))
    elif relation == "at_most":
        amount = phrase("at most {counters}", counters=counters_of(n, name))
    else:
        amount = bound.of(counters_of(n, name))
    return voice.piece.has(amount)


def _change(scene: Scene, numbers: Mapping[str, int], sign: int) -> None:
    for name, n in numbers.items():
        left = max(0, held(scene, name) + sign * n)
        scene.piece().counters[name.casefold()] = left
        if scene.log.is_read:
            piece, said = scene.ability.holder.piece_name, plain(counters_of(left, name))
            scene.log("counter", "{piece} has {held}.", piece=piece, held=said)


class AddCounter(GeneralVerb):
    name: ClassVar[str] = "add_counter"
    changes_table: ClassVar[bool] = True

    def act(self, scene: Scene) -> None:
        _change(scene, self.value, 1)

    def matters(self, scene: Scene) -> bool:
        return any(n > 0 or (n and held(scene, name)) for name, n in self.value.items())

    def say(self, voice: Voice) -> str:
        who, said = voice.piece, []
        for name, n in self.value.items():
            what = counters_of(abs(n), name)
            if n < 0:
                said.append(who.does("{who} loses {what}", "{who} lose {what}", what=what))
            else:
                said.append(who.does("{who} gains {what}", "{who} gain {what}", what=what))
        return str(merged(said))

    def counters(self) -> Iterable[str]:
        return list(self.value)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        hint = "Give it another number. To take them all away, use `set_counter`."
        return [
            Problem(self.field, "does-nothing", f"It adds no {name} counters.", hint, "warning")
            for name, n in self.value.items()
            if not n
        ]

    def worth(self, judge: Judge) -> float:
        return judge.counter()


class SetCounter(GeneralVerb):
    name: ClassVar[str] = "set_counter"
    changes_table: ClassVar[bool] = True

    def act(self, scene: Scene) -> None:
        _change(scene, {name: n - held(scene, name) for name, n in self.value.items()}, 1)

    def matters(self, scene: Scene) -> bool:
        return any(held(scene, name) != n for name, n in self.value.items())

    def say(self, voice: Voice) -> Said:
        numbers = self.value.items()
        what = all_of([counters_of(n, name) if n else _none(name) for name, n in numbers])
        return voice.piece.states(
            "{who} is left with {what}", "{who} are left with {what}", what=what
        )

    def counters(self) -> Iterable[str]:
        return list(self.value)

    def worth(self, judge: Judge) -> float:
        return judge.counter() if any(self.value.values()) else -judge.counter()


class PayCounters(Cost[Scene, Voice]):
    name: ClassVar[str] = "counters"

    def affordable(self, scene: Scene) -> bool:
        return all(held(scene, name) >= n for name, n in self.value.items())

    def act(self, scene: Scene) -> None:
        _change(scene, self.value, -1)

    def say(self, voice: Voice) -> str:
        counters = all_of([counters_of(n, name) for name, n in self.value.items()])
        return phrase("spend {counters}", counters=counters)

    def counters(self) -> Iterable[str]:
        return list(self.value)


WORDS: Words = (AddCounter, SetCounter, PayCounters)
