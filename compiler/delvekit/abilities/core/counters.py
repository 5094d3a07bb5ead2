"""Named counters, which lie on a piece or a player."""

from collections.abc import Iterable, Mapping
from typing import ClassVar, Final

from delvekit.abilities.core.amounts import Amount
from delvekit.abilities.core.measures import OfCounter, counters_of, held, held_by, no_counters
from delvekit.abilities.core.targets import Aimed
from delvekit.abilities.language.declarations import Holder, Marked, Subject
from delvekit.abilities.language.words import Ability, Acting, Cost, Problem, Words, Written
from delvekit.abilities.runtime.pieces import InPlay
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.voice import Voice
from delvekit.abilities.worth import GeneralVerb, Judge
from delvekit.pack import Pack
from delvekit.pack.markup import escape, plain
from delvekit.phrases import Noun, Said, a, all_of, merged, own_word, phrase

_TO_COME: Final = 0.5
"""What a counter leads to comes later, if at all."""
_SEVERAL: Final = 3
"""More counters than this are seldom all used."""


def counter_notes(piece: InPlay | None, holder: Holder) -> list[str]:
    """All that lie on a piece, for the game's status: `2 wax`."""
    lying = holder.starting | piece.counters if piece else holder.starting
    return [f"{n} {name}" for name, n in lying.items() if n]


def marks(marked: Marked) -> list[str]:
    """The same for someone who starts with none."""
    return [f"{n} {name}" for name, n in marked.counters.items() if n]


def starts_with(holder: Holder) -> list[str]:
    """The paragraph for a piece's starting counters, if it has any."""
    said = all_of([counters_of(n, name) for name, n in holder.counters.items() if n])
    return [phrase("Starts with {counters}.", counters=said)] if said else []


def _change(scene: Scene, numbers: Mapping[str, int], sign: int) -> None:
    for name, n in numbers.items():
        left = max(0, held(scene, name) + sign * n)
        scene.piece().counters[name.casefold()] = left
        _tell(scene, scene.ability.holder.piece_name, name, left)


def _tell(scene: Scene, piece: str, name: str, left: int) -> None:
    if scene.log.is_read:
        scene.log(
            "counter", "{piece} has {held}.", piece=piece, held=plain(counters_of(left, name))
        )


def _so_many(amount: Amount, name: str, voice: Voice) -> str:
    if amount.share_of("amount") == "all":
        return phrase("that many {name} counters", name=escape(own_word(name)))
    said = amount.plural("{n} {name} counter", "{n} {name} counters", name=escape(own_word(name)))
    return amount.each(said, voice)


class _Marking(Aimed[Scene, Voice, Subject]):
    """The part of a change of counters that is done `to` someone."""

    name: ClassVar[str] = "mark"

    def __init__(self, written: Written, change: "Changing") -> None:
        super().__init__(written)
        self.change, self.game = change, written.reader.game

    def suits(self, scene: Scene, who: Subject) -> bool:
        pool = self.target.pool
        return pool is None or self.game.contents.is_active(scene, pool.name, who)

    def apply(self, scene: Scene, who: Subject) -> None:
        marked = self.game.contents.marked(scene, who)
        if marked is None:
            return
        for name, amount in self.change.amounts.items():
            left = self.change.result(held_by(scene, self.game, who, name), amount.of(scene))
            # A new mapping, since a bot's copy of the table may share the old one.
            marked.counters = {**marked.counters, name.casefold(): left}
            _tell(scene, who.name, name, left)

    def tell(self, who: Noun, voice: Voice) -> Said:
        return self.change.tell(who, voice)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if self.game.contents.bears_counters(self.target.kind):
            return super().problems(pack)
        message = f"Counters cannot lie on {a(self.target.kind)}."
        return [Problem(self.target.field, "misplaced-role", message)]


def _share(ability: Ability, name: str) -> float:
    """How much of an ability one more of a counter brings about. Below 0, it holds it off."""
    name, test = name.casefold(), ability.data.get("if", {})
    for word in ability.words():
        if isinstance(word, PayCounters):
            for paid, n in word.value.items():
                if paid.casefold() == name:
                    return 1.0 / int(n)
    if str(test.get("counter", "")).casefold() == name:
        if "at_most" in test or "less_than" in test:
            return -0.5
        least = test.get("at_least", 1)
        return 1.0 / max(1, least) if isinstance(least, int) else 0.5
    read = [word.value for word in ability.words() if isinstance(word, OfCounter)]
    return 0.5 if name in [each.casefold() for each in read] else 0.0


class Changing(GeneralVerb):
    """A change to the counters on this piece, or on whomever `to` names."""

    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        reader = written.reader
        self.amounts = {key: Amount(n, (*self.field, key), reader) for key, n in self.value.items()}
        self.marking = _Marking(written, self) if "to" in written.data else None
        self.parts = [word for amount in self.amounts.values() for word in amount.parts]
        self.aims = [self.marking] if self.marking else []
        self._reader = reader
        self._leanings: dict[str, float] = {}

    def one_more(self, name: str, judge: Judge) -> float:
        """What it is worth that there is one more, by what the piece's abilities do with it."""
        if not judge.looks_ahead():
            return judge.counter()
        if name not in self._leanings:
            shares = [(each, _share(each, name)) for each in self.ability.siblings()]
            leanings = [share * self._reader.leaning(each) for each, share in shares if share]
            self._leanings[name] = max(leanings, key=abs) if leanings else 0.0
        each = _TO_COME * self._leanings[name] * judge.side(True) or judge.counter()
        marking = self.marking
        return each * judge.reach(marking, marking.target.reach()) if marking else each

    def result(self, before: int, amount: int) -> int:
        raise NotImplementedError

    def tell(self, who: Noun, voice: Voice) -> Said:
        raise NotImplementedError

    def act(self, scene: Scene) -> Acting | None:
        if self.marking:
            return self.marking.act(scene)
        for name, amount in self.amounts.items():
            before = held(scene, name)
            _change(scene, {name: self.result(before, amount.of(scene)) - before}, 1)
        return None

    def matters(self, scene: Scene) -> bool:
        marking = self.marking
        if marking and marking.awaits_pick(scene):
            return True
        for name, amount in self.amounts.items():
            if marking:
                lying = [held_by(scene, marking.game, w, name) for w in marking.candidates(scene)]
            else:
                lying = [held(scene, name)]
            if any(amount.roll or self.result(n, amount.of(scene)) != n for n in lying):
                return True
        return False

    def say(self, voice: Voice) -> Said:
        return self.marking.say(voice) if self.marking else self.tell(voice.piece, voice)

    def counters(self) -> Iterable[str]:
        return [] if self.marking else list(self.value)


class AddCounter(Changing):
    name: ClassVar[str] = "add_counter"

    def result(self, before: int, amount: int) -> int:
        return max(0, before + amount)

    def tell(self, who: Noun, voice: Voice) -> str:
        said = []
        for name, amount in self.amounts.items():
            what = _so_many(amount, name, voice)
            if amount.lead < 0:
                said.append(who.does("{who} loses {what}", "{who} lose {what}", what=what))
            else:
                said.append(who.does("{who} gains {what}", "{who} gain {what}", what=what))
        return str(merged(said))

    def problems(self, pack: Pack) -> Iterable[Problem]:
        hint = "Give it another number. To take them all away, use `set_counter`."
        return [
            Problem(self.field, "does-nothing", f"It adds no {name} counters.", hint, "warning")
            for name, n in self.value.items()
            if not n
        ]

    def worth(self, judge: Judge) -> float:
        total = 0.0
        for name, amount in self.amounts.items():
            total += self.one_more(name, judge) * max(-_SEVERAL, min(_SEVERAL, amount.guess()))
        return total


class SetCounter(Changing):
    name: ClassVar[str] = "set_counter"

    def result(self, before: int, amount: int) -> int:
        return amount

    def tell(self, who: Noun, voice: Voice) -> Said:
        amounts = self.amounts.items()
        if not any(n.times for _, n in amounts):
            names = all_of([escape(own_word(key)) for key, _ in amounts])
            return who.does(
                "{who} loses all {names} counters", "{who} lose all {names} counters", names=names
            )
        what = all_of(
            [_so_many(n, key, voice) if n.times else no_counters(key) for key, n in amounts]
        )
        return who.states("{who} is left with {what}", "{who} are left with {what}", what=what)

    def worth(self, judge: Judge) -> float:
        total = 0.0
        for name, amount in self.amounts.items():
            total += self.one_more(name, judge) * (1 if amount.guess() else -1)
        return total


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
