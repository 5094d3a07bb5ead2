"""Named counters, which lie on the coaster that names them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from delvekit.abilities import Condition, Cost, Count, Problem, Verb, Word
from delvekit.abilities.english import several
from delvekit.diagnostics import series, suggest
from delvekit.games.party.words.triggers import VOCABULARY, PartyAbility
from delvekit.games.party.words.voice import Voice
from delvekit.pack import Pack
from delvekit.pack.markup import escape

if TYPE_CHECKING:
    from delvekit.games.party.scene import Scene


class Counting(Word["Scene", Voice]):
    """A word whose value gives a number for each counter that it names."""

    @property
    def numbers(self) -> Mapping[str, int]:
        numbers: Mapping[str, int] = self.value
        return numbers

    def pairs(self, scene: Scene) -> list[tuple[int, int]]:
        """For each counter, how many there are and the word's number."""
        counters = scene.listener.held.counters
        return [(counters[name.casefold()], n) for name, n in self.numbers.items()]

    def change(self, scene: Scene, sign: int) -> None:
        counters = scene.listener.held.counters
        for name, n in self.numbers.items():
            left = counters[name.casefold()] = max(0, counters[name.casefold()] + sign * n)
            piece = scene.listener.coaster.name
            held = several(left, f"{name} counter")
            scene.referee.log("counter", "{piece} has {held}.", piece=piece, held=held)

    def problems(self, ability: PartyAbility, pack: Pack) -> Iterable[Problem]:
        kind, id, field = ability.source
        holder: Mapping[str, Any] = pack.piece(kind, id)
        known = (holder["curse"] if field[0] == "curse" else holder).get("counters", {})
        for name in self.numbers:
            if name.casefold() not in map(str.casefold, known):
                hint = suggest(name, known) or f"Give the coaster `counters: {{{name}: 0}}`."
                yield Problem(self.field, "unknown-counter", f"It has no counter '{name}'.", hint)


def counters_of(n: int, name: str) -> str:
    return several(n, f"{escape(name)} counter")


def _this(voice: Voice) -> str:
    return "it" if voice.kind == "monsters" else "this"


@VOCABULARY.word
class AddCounter(Counting, Verb["Scene", Voice]):
    name = "add_counter"

    def act(self, scene: Scene) -> None:
        self.change(scene, 1)

    def matters(self, scene: Scene) -> bool:
        return any(n > 0 or (n and held) for held, n in self.pairs(scene))

    def say(self, voice: Voice) -> str:
        changes = [
            f"{'loses' if n < 0 else 'gains'} {counters_of(abs(n), name)}"
            for name, n in self.numbers.items()
        ]
        return f"{_this(voice)} {series(changes)}"


@VOCABULARY.word
class CounterAtLeast(Counting, Condition["Scene", Voice]):
    name = "counter_at_least"

    def holds(self, scene: Scene) -> bool:
        return all(held >= n for held, n in self.pairs(scene))

    def say(self, voice: Voice, negated: bool = False) -> str:
        said = [
            _fewer_than(n, name) if negated else _at_least(n, name)
            for name, n in self.numbers.items()
        ]
        return f"{_this(voice)} has {series(said, 'or' if negated else 'and')}"


def _at_least(n: int, name: str) -> str:
    return f"any {escape(name)} counters" if n == 1 else f"at least {counters_of(n, name)}"


def _fewer_than(n: int, name: str) -> str:
    return f"no {escape(name)} counters" if n == 1 else f"fewer than {counters_of(n, name)}"


@VOCABULARY.word
class PayCounters(Counting, Cost["Scene", Voice]):
    name = "counters"

    def affordable(self, scene: Scene) -> bool:
        return all(held >= n for held, n in self.pairs(scene))

    def act(self, scene: Scene) -> None:
        self.change(scene, -1)

    def say(self, voice: Voice) -> str:
        return "spend " + series([counters_of(n, name) for name, n in self.numbers.items()])


@VOCABULARY.word
class PerCounter(Counting, Count["Scene", Voice]):
    name = "counter"

    @property
    def numbers(self) -> Mapping[str, int]:
        return {self.value: 1}

    def count(self, scene: Scene) -> int:
        return self.pairs(scene)[0][0]

    def say(self, voice: Voice) -> str:
        return f"{escape(self.value)} counter on {_this(voice)}"
