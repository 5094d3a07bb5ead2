"""What the words of every game are worth to a bot, in whatever unit its game weighs things."""

from collections.abc import Mapping

from mypy_extensions import mypyc_attr

from delvekit.abilities.language.declarations import Subject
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
        """What a change of counters is worth, where nothing on its piece shows what it is for."""
        return 0.1

    def looks_ahead(self) -> bool:
        """Whether counters and refreshing are weighed by the abilities that they serve."""
        return True

    def matters(self, verb: AnyVerb) -> bool:
        """False where it can see that a general verb would do nothing."""
        return True

    def reach(self, verb: AnyVerb, usual: float) -> float:
        """How many an aimed verb comes to. A game that can see the table counts them."""
        return usual

    def asked_of(self, key: str) -> "Judge":
        """As it looks to the player with this key, who pays, and who is `same`."""
        return self

    def vigour(self, who: Subject) -> float:
        """How long someone will last, against the others of their kind."""
        return float(getattr(who, "hp", 0))

    def pick(self, verb: AnyVerb, able: Mapping[str, Subject]) -> str:
        """Whom an effect or a counter is laid on: a shield on the frailest, and else the stoutest.

        A boon is used for longest by the stoutest, and a bane is best borne by them.
        """
        sign = -1 if verb.shields() else 1
        return max(able, key=lambda key: sign * self.vigour(able[key]))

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
