"""What amounts and titles count, conditions on a player, and points."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar

from delvekit.diagnostics import series
from delvekit.dialect import Condition, Count
from delvekit.dialect.english import several, title
from delvekit.games.lords.prices import price_text
from delvekit.games.lords.scene import Scene, Voice
from delvekit.games.lords.words.triggers import VOCABULARY, Effect, Measured
from delvekit.pack import Pack
from delvekit.pack.markup import escape


class Tally(Count[Scene, Voice]):
    """Something that a player has, and that a title can be given for."""

    each: ClassVar[str]
    many: ClassVar[str]

    def say(self, voice: Voice) -> str:
        return self.each

    def for_title(self, scene: Scene) -> int:
        return self.count(scene)

    def plural(self, options: Mapping[str, Any]) -> str:
        return self.many


def _tally(word: str, one: str, all: str, counter: Callable[[Scene], int]) -> None:
    @VOCABULARY.word
    class Counted(Tally):
        name, each, many = word, one, all

        def count(self, scene: Scene) -> int:
            return counter(scene)


def _rooms(scene: Scene) -> int:
    return sum(map(bool, scene.lord.tiles.values()))


def _monsters(scene: Scene) -> int:
    return scene.referee.stock(scene.lord, "monsters")


_tally("evil", "point of your evil", "evil", lambda s: s.lord.evil)
_tally("gold", "gold you have", "gold", lambda s: s.lord.gold)
_tally("food", "food you have", "food", lambda s: s.lord.food)
_tally("imps", "imp you have", "imps", lambda s: s.lord.imps)
_tally("traps", "trap you hold", "traps", lambda s: len(s.lord.traps))
_tally("monsters", "monster you have", "monsters", _monsters)
_tally("ghosts", "ghost you have", "ghosts", lambda s: len(s.lord.creatures) - _monsters(s))
_tally("prisoners", "prisoner you hold", "prisoners", lambda s: len(s.lord.prison))
_tally("rooms", "room you have, conquered or not", "rooms, conquered or not", _rooms)
_tally(
    "tunnels",
    "tunnel you have, conquered or not",
    "tunnels, conquered or not",
    lambda s: len(s.lord.tiles) - _rooms(s),
)
_tally(
    "wealth",
    "gold, food and trap you have",
    "gold, food and traps together",
    lambda s: s.lord.gold + s.lord.food + len(s.lord.traps),
)


@VOCABULARY.word
class Conquered(Tally):
    """A title counts rooms or tiles, by the option `defence_title`."""

    name, each = "conquered", "of your conquered tiles"

    def count(self, scene: Scene) -> int:
        return len(scene.lord.conquered)

    def for_title(self, scene: Scene) -> int:
        if scene.referee.options["defence_title"] == "tiles":
            return self.count(scene)
        return sum(bool(scene.lord.tiles[place]) for place in scene.lord.conquered)

    def plural(self, options: Mapping[str, Any]) -> str:
        return f"conquered {options['defence_title']}"


@VOCABULARY.word
class OfKind(Count[Scene, Voice]):
    name = "kind"

    def count(self, scene: Scene) -> int:
        breeds = scene.referee.box.creatures
        return sum(breeds[creature.id].kind in self.value for creature in scene.lord.creatures)

    def say(self, voice: Voice) -> str:
        return f"{kinds_text(self.value, 'or')} you have"


@VOCABULARY.word
class SoleTitles(Count[Scene, Voice]):
    name, roles = "sole_titles", ("titles",)

    def count(self, scene: Scene) -> int:
        return scene.sole_titles

    def say(self, voice: Voice) -> str:
        return "title you hold alone"


def kinds_text(kinds: list[str], last: str) -> str:
    return series([escape(title(kind)) for kind in kinds], last)


@VOCABULARY.word
class PlayersAtLeast(Condition[Scene, Voice]):
    name = "players_at_least"

    def holds(self, scene: Scene) -> bool:
        return bool(len(scene.referee.lords) >= self.value)

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"there are {'fewer than' if negated else 'at least'} {self.value} players"


@VOCABULARY.word
class InYear(Condition[Scene, Voice]):
    name = "year"

    def holds(self, scene: Scene) -> bool:
        return bool(scene.referee.table.year == self.value)

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"it is {'not ' * negated}year {self.value}"


@VOCABULARY.word
class Has(Condition[Scene, Voice]):
    name = "has"

    def holds(self, scene: Scene) -> bool:
        return all(scene.referee.stock(scene.lord, what) >= n for what, n in self.value.items())

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"you {'do not ' * negated}have at least {price_text(self.value)}"

    def never(self, ability: Effect, pack: Pack) -> str | None:
        most = pack.figures["evil"]["most"]
        return f"evil stops at {most}" if self.value.get("evil", 0) > most else None


@VOCABULARY.word
class Score(Measured):
    name, triggers = "score", ("scoring",)

    def act(self, scene: Scene) -> None:
        scene.points += self.amount.of(scene)

    def say(self, voice: Voice) -> str:
        points = several(abs(self.amount.times), "point") + self.amount.each(voice)
        return f"{'lose' if self.amount.times < 0 else 'score'} {points}"
