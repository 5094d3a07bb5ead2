"""How many play, and which scenario."""

from dataclasses import replace

from delvekit.diagnostics import UsageError
from delvekit.dialect.english import several
from delvekit.engine import Setup
from delvekit.engine.choices import pick_dungeon
from delvekit.games.petz.plan import FREE_PLAY, Plan
from delvekit.games.petz.spaces import COUNTS
from delvekit.pack import Pack


def plan_of(pack: Pack, setup: Setup) -> Plan:
    dungeon = pack.piece("dungeons", setup.dungeon) if setup.dungeon else FREE_PLAY
    return Plan(pack, dungeon, setup.players)


def settle_setup(pack: Pack, setup: Setup) -> Setup:
    if setup.party or setup.skill:
        raise UsageError(
            "Dungeon Petz has no party and no skill. Say how many play with --players."
        )
    has_one = setup.dungeon is not None or pack.of("dungeons")
    dungeon = pick_dungeon(pack, setup.dungeon) if has_one else FREE_PLAY
    players = setup.players or dungeon.get("players", max(COUNTS))
    if players not in COUNTS:
        raise UsageError(f"Dungeon Petz is for 2 to 4 players, not {players}.")
    setup = replace(setup, dungeon=dungeon["id"] or None, players=players)
    for noun, needed, found, is_fatal in plan_of(pack, setup).shortages():
        if is_fatal:
            raise UsageError(
                f"{dungeon['name']} needs {several(needed, noun)} for {players} players, and has "
                f"{found}. Add some, or `uses: [base]`."
            )
    return setup
