"""Who plays which characters, and in which dungeon (P13, P14)."""

from dataclasses import replace

from delvekit.diagnostics import UsageError
from delvekit.engine import Setup
from delvekit.engine.choices import pick_dungeon, pick_party, skill_of_each
from delvekit.games.party.lint import shortages
from delvekit.games.party.plan import is_playable
from delvekit.pack import Pack, Piece

RANDOM = "random"
"""As a dungeon's name, when no dungeon has it: draw one."""
MOST_CHARACTERS = 100


def playable_dungeons(pack: Pack) -> list[Piece]:
    """A used set's dungeon may have lost its coasters to `without`."""
    return [d for d in pack.of("dungeons") if is_playable(d) and not any(shortages(pack, d))]


def settle_setup(pack: Pack, setup: Setup) -> Setup:
    dungeon: Piece = {}
    playable = playable_dungeons(pack)
    if setup.dungeon is None and playable:
        dungeon = playable[0]
    elif not (setup.dungeon == RANDOM and playable and not pack.find("dungeons", RANDOM)):
        dungeon = pick_dungeon(pack, setup.dungeon)
        if not is_playable(dungeon):
            raise UsageError(f"{dungeon['name']} needs its `levels` and `boss` to be played.")
        for _, message, hint in shortages(pack, dungeon):  # P18
            raise UsageError(f"{dungeon['name']} cannot be set up. {message} {hint}")
    players = setup.players or (len(setup.skill) if len(setup.skill) > 1 else 0)
    size = _party_size(pack, players)
    party = pick_party(pack, "characters", setup.party or dungeon.get("party", ()), size)
    players = players or len(party)
    if players > len(party):
        raise UsageError(
            f"{players} players need a character each, and the party has {len(party)}. "
            "Name more with --party; one character may be named twice."
        )
    if len(party) > MOST_CHARACTERS:
        raise UsageError(f"A party has at most {MOST_CHARACTERS} characters.")
    skill = skill_of_each(setup.skill, players)
    return replace(setup, dungeon=dungeon.get("id"), party=party, players=players, skill=skill)


def _party_size(pack: Pack, players: int) -> int:
    each: list[int] = pack.figures["characters_each"]
    players = players or 1
    return players * (each[players - 1] if players <= len(each) else 1)
