"""Simulating games."""

from collections.abc import Mapping, Sequence

from delvekit.api.play import fresh_seed, setup_for
from delvekit.balance.simulation import Simulation, run_games
from delvekit.diagnostics import UsageError
from delvekit.engine.sitting import one_a_seat
from delvekit.pack import Pack


def simulate(
    pack: Pack,
    *,
    dungeon: str | None = None,
    party: Sequence[str] = (),
    players: int | None = None,
    skill: float | Sequence[float] = (),
    options: Mapping[str, object] | None = None,
    bots: Sequence[str] = ("smart",),
    games: int = 1000,
    seed: int | None = None,
) -> Simulation:
    """Let bots play many games. `bots` names one for all seats, or one for each."""
    if games < 1:
        raise UsageError("Simulate at least 1 game.")
    setup = setup_for(
        pack, dungeon=dungeon, party=party, players=players, skill=skill, options=options
    )
    seats = one_a_seat(bots, setup.players)
    return run_games(pack, setup, seats, games, fresh_seed() if seed is None else seed)
