"""From the form to a game that waits for its first answer."""

from typing import Literal

from delvekit.api.play import start_with
from delvekit.diagnostics import UsageError
from delvekit.engine import Run
from delvekit.engine.sitting import HUMAN, Seating
from delvekit.games import get_game
from delvekit.lobby import setups
from delvekit.lobby.form import Form
from delvekit.table.pace import PacedSitting

_CHANCES: dict[str, Literal["simulated", "table", "deal"]] = {
    "": "simulated",
    "table": "table",
    "deal": "deal",
}


def started(form: Form) -> PacedSitting:
    pack, setup = form.pack, setups.setup_of(form)
    others = HUMAN if get_game(pack.game).played().cooperative else "smart"
    seats = setups.seats_of(form, [HUMAN, *[others] * (setup.players - 1)])
    if form.text("chance") not in _CHANCES:
        raise UsageError("Choose whether to play on the screen or at a table.")
    seating = Seating(seats, _CHANCES[form.text("chance")])
    sitting = PacedSitting(start_with(pack, setup, setups.seed_of(form)), seating)
    sitting.play_on()
    return sitting


def started_again(played: PacedSitting) -> PacedSitting:
    """With the game's own pack and seed, so that a puzzle is the same puzzle."""
    sitting = PacedSitting(Run(played.run.rules, played.run.seed), played.seating)
    sitting.play_on()
    return sitting
