"""What makes a Dungeon Lords set illegal, or unlikely to be what its designer meant."""

from collections.abc import Iterator
from dataclasses import replace

from delvekit.abilities import ability_faults
from delvekit.diagnostics import Fault
from delvekit.games.lords.lint.dungeons import dungeon_faults, figure_faults
from delvekit.games.lords.lint.passives import passive_faults
from delvekit.games.lords.lint.pieces import piece_faults
from delvekit.games.lords.lint.supply import supply_faults
from delvekit.games.lords.words import VOCABULARY, all_abilities, box_of
from delvekit.pack import Pack


def lint(pack: Pack) -> Iterator[Fault]:
    yield from ability_faults(pack, VOCABULARY.game, all_abilities(pack))
    yield from passive_faults(box_of(pack))
    if wrong := list(figure_faults(pack)):
        yield from wrong
        return
    for dungeon in pack.own("dungeons"):
        faults = list(dungeon_faults(pack, dungeon))
        yield from faults
        if "combat" not in dungeon and not any(f.code == "unknown-reference" for f in faults):
            yield from supply_faults(pack, dungeon)
    yield from piece_faults(pack)
    yield from _borrowed_game(pack)


def _borrowed_game(pack: Pack) -> Iterator[Fault]:
    """A set with no game of its own answers for what it has done to the one that it borrows."""
    games = [dungeon for dungeon in pack.of("dungeons") if "combat" not in dungeon]
    if any(map(pack.is_own, games)) or (pack.of("dungeons") and not games):
        return
    faults = list(supply_faults(pack, games[0] if games else {"id": "", "draw": "own_first"}))
    if games:
        faults += [f for f in dungeon_faults(pack, games[0]) if f.code == "too-few-locations"]
    for fault in faults:
        yield replace(fault, kind="", id="", field=("without",))
