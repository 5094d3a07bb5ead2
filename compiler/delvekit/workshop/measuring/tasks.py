"""What the workers do."""

from dataclasses import replace
from time import perf_counter

from delvekit.balance.runner.match import Match
from delvekit.balance.runner.tally import Tally, Watch
from delvekit.diagnostics import Fault
from delvekit.games import get_game
from delvekit.workshop.worker import Tell

SEED = 1
"""That of `check --balance`. Every version plays the same games, so a change is seen sooner."""
_SLICE = 0.2  # seconds


def play(match: Match, numbers: range, tell: Tell) -> Tally:
    """The first few of these games. No slice is so long that a newer version must wait for it."""
    tally, until = Tally(), perf_counter() + _SLICE
    for number in numbers:
        tally.play(match, SEED, number, Watch())
        if perf_counter() > until:
            break
    return tally


def solve(match: Match, tell: Tell) -> list[Fault]:
    """What `check --balance` says of one puzzle."""
    pack = match.pack
    alone = [each for each in pack.of("dungeons") if each["id"] == match.setup.dungeon]
    alone = [each | {"origin": pack.id} for each in alone]
    return list(
        get_game(pack.game).search(replace(pack, pieces={**pack.pieces, "dungeons": alone}))
    )
