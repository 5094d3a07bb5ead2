"""Which dungeon is played, and by how many (L10)."""

from dataclasses import replace

from delvekit.diagnostics import UsageError
from delvekit.engine import Setup
from delvekit.engine.choices import pick_dungeon
from delvekit.games.lords.box import SEATS
from delvekit.games.lords.lint.dungeons import dungeon_faults
from delvekit.games.lords.puzzle import PuzzleRules
from delvekit.games.lords.rules import LordsRules
from delvekit.pack import Pack


def settle_setup(pack: Pack, setup: Setup) -> Setup:
    if setup.party or setup.skill:
        raise UsageError("Dungeon Lords has no party to pick and no skill to set.")
    dungeon = pick_dungeon(pack, setup.dungeon)
    # A used set's dungeon was checked under other figures, and with other pieces.
    for fault in dungeon_faults(pack, dungeon):
        if fault.severity == "error":
            raise UsageError(f"{dungeon['name']} cannot be set up. {fault.message} {fault.hint}")
    if "combat" in dungeon:
        if setup.players > 1:
            raise UsageError(f"{dungeon['name']} is a combat scenario, for one player.")
        return replace(setup, dungeon=dungeon["id"], players=1)
    players = setup.players or dungeon.get("players", SEATS)
    if not 2 <= players <= SEATS:
        raise UsageError(
            f"Dungeon Lords is for 2 to {SEATS} players. To play alone, "
            "seat a bot with --bot human,smart, or pick a combat scenario with --dungeon."
        )
    return replace(setup, dungeon=dungeon["id"], players=players)


def rules_for(pack: Pack, setup: Setup) -> LordsRules:
    is_puzzle = "combat" in pick_dungeon(pack, setup.dungeon)
    return (PuzzleRules if is_puzzle else LordsRules)(pack, setup)
