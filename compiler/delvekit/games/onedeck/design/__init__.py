"""Arranging, generating and tuning One Deck Dungeon's dungeons."""

from delvekit.games.design import Designer
from delvekit.games.onedeck.design.arrangement import ARRANGER
from delvekit.games.onedeck.design.dials import dials
from delvekit.games.onedeck.design.new_dungeons import difficulties, draft

DESIGNER = Designer(draft, dials, difficulties, arranger=ARRANGER)
