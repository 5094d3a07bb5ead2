"""What the words of every game are worth to a bot, in whatever unit its game weighs things."""

from mypy_extensions import mypyc_attr

from delvekit.abilities.language.words import AnyCost, AnyVerb, Steps, Test
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.outlines import Outlined


@mypyc_attr(allow_interpreted_subclasses=True)
class Judge:
    """A bot's valuation. Its game weighs its own verbs, and general verbs weigh themselves."""

    def steps(self, steps: Steps) -> float:
        total = 0.0
        for verb in steps.verbs:
            total += verb.worth(self) if isinstance(verb, GeneralVerb) else self.verb(verb)
        return total

    def verb(self, verb: AnyVerb) -> float:
        """One of the game's own verbs, or `gain` or `lose`, whose goods are the game's."""
        raise NotImplementedError

    def holds(self, test: Test) -> bool | None:
        """None where the bot cannot tell."""
        return None

    def chance(self, test: Test) -> float:
        """How likely it is to hold."""
        holds = self.holds(test)
        return 0.5 if holds is None else float(holds)

    def counter(self) -> float:
        """What a change of counters is worth, which is some other ability's gain to come."""
        return 0.1

    def side(self, is_players: bool) -> float:
        """What 1 HP is worth on one of the players, or on one of their foes."""
        return 1.0 if is_players else -1.0

    def occasions(self, until: str) -> float:
        """How often an effect will count before it ends. With no `until`, it never does."""
        return 2.0 if until else 4.0

    def event_amount(self) -> int:
        """That of the event which the ability has heard, or a usual one."""
        return 2

    def cost(self, cost: AnyCost) -> float:
        """What is lost by paying it. A game weighs its own resources."""
        return self.counter() if list(cost.counters()) else 1.0

    def refresh(self) -> float:
        """What it is worth to have a used ability again."""
        return 1.0


class GeneralVerb(Outlined[Scene]):
    """A verb that works in any game's scene."""

    def worth(self, judge: Judge) -> float:
        raise NotImplementedError
