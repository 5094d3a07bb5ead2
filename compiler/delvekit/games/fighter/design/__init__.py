"""Arranging, generating and tuning Dungeon Fighter's dungeons."""

from delvekit.games.design import Designer
from delvekit.games.fighter.design.arrangement import ARRANGER
from delvekit.games.fighter.design.dials import dials
from delvekit.games.fighter.design.new_dungeons import difficulties, draft

DESIGNER = Designer(draft, dials, difficulties, late_kinds=("bosses",), arranger=ARRANGER)
