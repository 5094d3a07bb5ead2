"""Who plays which heroes, and in which dungeon (F13–F15)."""

from collections import Counter
from dataclasses import replace

from delvekit.diagnostics import UsageError
from delvekit.dialect.english import several
from delvekit.engine import Setup
from delvekit.engine.choices import pick_dungeon, pick_party, skill_of_each
from delvekit.games.fighter.board_lint import board_errors
from delvekit.games.fighter.plan import Plan
from delvekit.pack import Pack

MOST_HEROES = 6


def settle_setup(pack: Pack, setup: Setup) -> Setup:
    dungeon = pick_dungeon(pack, setup.dungeon)
    plan = Plan(pack, dungeon)
    for shortage in plan.shortages():
        raise UsageError(f"{dungeon['name']} cannot be set up. {shortage.message} {shortage.hint}")
    for board in plan.boards():
        for fault in board_errors(board):
            raise UsageError(f"{board.name} cannot be played. {fault.message} {fault.hint}")
    players = setup.players or (len(setup.skill) if len(setup.skill) > 1 else 0)
    if players > MOST_HEROES:
        raise UsageError(f"Dungeon Fighter is for 1 to {MOST_HEROES} players.")
    named = setup.party or dungeon.get("party", ())
    party = pick_party(pack, "heroes", named, _party_size(pack, setup, players))
    players = players or len(party)
    if len(party) > MOST_HEROES:
        raise UsageError(f"A party has at most {MOST_HEROES} heroes.")
    if players > len(party):
        raise UsageError(
            f"{players} players need a hero each, and the party has {len(party)}. "
            "Name more with --party."
        )
    for id, wanted in Counter(party).items():
        hero = pack.piece("heroes", id)
        if wanted > hero["count"]:
            sheets = several(hero["count"], "sheet")
            raise UsageError(f"{hero['name']} is named {wanted} times, and has {sheets}.")
    skill = skill_of_each(setup.skill, players)
    return replace(setup, dungeon=dungeon["id"], party=party, players=players, skill=skill)


def _party_size(pack: Pack, setup: Setup, players: int) -> int:
    if not players:
        return int(pack.figures["party_size"])
    each: list[int] = pack.figures["heroes_each"] if setup.options["extra_heroes"] else []  # F14
    return players * (each[players - 1] if players <= len(each) else 1)
