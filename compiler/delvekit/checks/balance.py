"""The slow checks, under `check --balance`: what dungeons expect, and the game's own search."""

from collections.abc import Sequence

from delvekit.balance.expectations import expectation_faults, expectations_of
from delvekit.balance.runner.batches import Runner
from delvekit.balance.verdicts import games_for, verdicts
from delvekit.checks.run import Checked, has_errors, ordered
from delvekit.diagnostics import Fault
from delvekit.games import get_game


def check_balance(results: Sequence[Checked], runner: Runner) -> None:
    """Add the findings to each set that has no errors, and so can be played."""
    for checked in results:
        if not has_errors(checked.diagnostics):
            # A stored pack has not been asked this yet.
            _add(checked, list(expectation_faults(checked.pack)))
    sound = [(c, expectations_of(c.pack)) for c in results if not has_errors(c.diagnostics)]
    later = sum(games_for(each) for _, expectations in sound for each in expectations)
    for checked, expectations in sound:
        game, faults = get_game(checked.pack.game), list[Fault]()
        for expectation in expectations:
            later -= games_for(expectation)
            faults += verdicts(runner, expectation, later)
        if not runner.should_stop():
            for fault in game.search(checked.pack):
                faults.append(fault)
                if runner.should_stop():
                    break
        if game.play and not (faults or runner.stopped):
            message = "No dungeon of this set says what it expects, so no game was played."
            hint = "Give one a line such as `expect: {win_rate: [0.4, 0.7]}`."
            faults.append(Fault("", "", (), "note", "nothing-expected", message, hint))
        _add(checked, faults)


def _add(checked: Checked, faults: list[Fault]) -> None:
    checked.diagnostics = ordered([*checked.diagnostics, *checked.locate(faults)])
