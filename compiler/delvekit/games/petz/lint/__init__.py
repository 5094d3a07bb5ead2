"""What makes a Dungeon Petz set illegal, or unlikely to be what its designer meant."""

from collections.abc import Iterator

from delvekit.diagnostics import Fault
from delvekit.games.petz.lint.pieces import figure_faults, piece_faults
from delvekit.games.petz.lint.scenarios import scenario_faults
from delvekit.pack import Pack


def lint(pack: Pack) -> Iterator[Fault]:
    if clashes := list(figure_faults(pack)):
        yield from clashes
        return
    yield from piece_faults(pack)
    yield from scenario_faults(pack)
