"""The interface of a bot, and a whole game played by bots."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, Final, NamedTuple, Protocol, TypeAlias

from delvekit.engine.events import Event
from delvekit.engine.log import Log
from delvekit.engine.luck import Luck
from delvekit.engine.requests import Decision, Flow
from delvekit.engine.rules import Outcome, Rules


class Bot(Protocol):
    """Plays one seat for one game. It may be made anew at any decision, after an undo or resume.

    Two attributes of its maker speed simulations up. With `only_looks = True` it promises to leave
    a view as it found it and to keep none. With `uses_random = False` it needs no seed.
    """

    def answer(self, decision: Decision, look: Callable[[], Any]) -> str:
        """Pick an option. `look()` gives the seat's view, which is all that a bot may know."""


BotMaker: TypeAlias = Callable[[Any, Random], Bot]
"""Makes a bot from the game's `Rules.facts` and the bot's own randomness."""
UNSEEDED: Final = Random(0)
"""What a bot is given that does not use its randomness."""


class RandomBot:
    """Picks any legal answer."""

    def __init__(self, facts: object, random: Random) -> None:
        self.random = random

    def answer(self, decision: Decision, look: Callable[[], Any]) -> str:
        return self.random.choice([*decision.options])


def seat_bot(maker: BotMaker, rules: Rules[Any, Any], seed: int, seat: int) -> Bot:
    return maker(rules.facts(), Random(bot_seed(seed, seat)) if uses_random(maker) else UNSEEDED)


def uses_random(maker: BotMaker) -> bool:
    return bool(getattr(maker, "uses_random", True))


def bot_seed(seed: int, seat: int) -> str:
    return f"{seed}/bot/{seat}"


class Played(NamedTuple):
    outcome: Outcome
    events: list[Event]
    decisions: int


def play_out(
    rules: Rules[Any, Any],
    makers: Sequence[BotMaker],
    seed: int,
    is_charted: bool = False,
    is_counted: bool = True,
) -> Played:
    """The game that a `Run` with this seed and these bots gives, with no history and no words."""
    state, log, luck = rules.begin(), Log(False, is_charted, is_counted), Luck(seed)
    bots = [seat_bot(maker, rules, seed, seat) for seat, maker in enumerate(makers)]
    looks = looks_at(rules, state, makers)
    decisions = 0
    while (outcome := rules.outcome(state)) is None:
        decisions += play_phase(rules.phase(state, log), bots, looks, luck)
    return Played(outcome, log.events, decisions)


def looks_at(
    rules: Rules[Any, Any], state: Any, makers: Sequence[BotMaker]
) -> list[Callable[[], Any]]:
    return [
        partial(rules.glance if getattr(maker, "only_looks", False) else rules.view, state, seat)
        for seat, maker in enumerate(makers)
    ]


def play_phase(
    flow: Flow[None], bots: list[Bot], looks: list[Callable[[], Any]], luck: Luck
) -> int:
    """Up to the next boundary. Says how many decisions were made."""
    decisions = 0
    request = next(flow, None)
    while request is not None:
        if isinstance(request, Decision):
            answer = bots[request.seat].answer(request, looks[request.seat])
            decisions += 1
        else:
            answer = luck.fall(request)
        try:
            request = flow.send(answer)
        except StopIteration:
            break
    return decisions
