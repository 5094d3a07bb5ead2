"""Arranging, generating and tuning Dungeon Lords' scenarios."""

from delvekit.games.design import Designer, Puzzles
from delvekit.games.lords.design.arrangement import ARRANGER
from delvekit.games.lords.design.dials import dials
from delvekit.games.lords.design.new_scenarios import difficulties, draft, solution

DESIGNER = Designer(
    draft,
    dials,
    difficulties,
    puzzles=Puzzles(lambda dungeon: "combat" in dungeon, solution),
    arranger=ARRANGER,
)
