"""Arranging, generating and tuning Dungeon Petz's seasons."""

from delvekit.games.design import Designer
from delvekit.games.petz.design.arrangement import ARRANGER
from delvekit.games.petz.design.dials import dials
from delvekit.games.petz.design.new_seasons import difficulties, draft

DESIGNER = Designer(draft, dials, difficulties, arranger=ARRANGER)
