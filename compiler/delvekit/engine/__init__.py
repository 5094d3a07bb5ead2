"""Requests, chance, the running game, saves and the interface of a bot."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from delvekit.engine.codec import copy_of
from delvekit.engine.events import Event, PieceRef
from delvekit.engine.log import Log
from delvekit.engine.piles import Pile, build_pile, draw_faults, draw_from
from delvekit.engine.requests import (
    DONE,
    Blank,
    Chance,
    Corrected,
    Decision,
    Flow,
    Request,
    decide,
    roll_die,
    unlisted_answer,
    unlisted_values,
)
from delvekit.engine.rules import Outcome, Rules, Setup, public_part

# Checking a set runs no game, so these are imported on first use.
ON_FIRST_USE = {
    "bots": ("Bot", "BotMaker", "Played", "RandomBot", "play_out", "seat_bot"),
    "branches": ("Branch",),
    "luck": ("Luck",),
    "run": ("Run", "Snapshot", "Step"),
    "status": ("Briefing", "Fact", "Gauge", "Gloss", "Meter", "Panel", "Row", "Spot", "Thing"),
}
if TYPE_CHECKING:
    from delvekit.engine.bots import Bot, BotMaker, Played, RandomBot, play_out, seat_bot
    from delvekit.engine.branches import Branch
    from delvekit.engine.luck import Luck
    from delvekit.engine.run import Run, Snapshot, Step
    from delvekit.engine.status import Briefing, Fact, Gauge, Gloss, Meter, Panel, Row, Spot, Thing
else:

    def __getattr__(name: str) -> Any:
        for module, names in ON_FIRST_USE.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module '{__name__}' has no attribute '{name}'")


__all__ = [
    "DONE",
    "Blank",
    "Bot",
    "BotMaker",
    "Branch",
    "Briefing",
    "Chance",
    "Corrected",
    "Decision",
    "Event",
    "Fact",
    "Flow",
    "Gauge",
    "Gloss",
    "Log",
    "Luck",
    "Meter",
    "Outcome",
    "Panel",
    "PieceRef",
    "Pile",
    "Played",
    "RandomBot",
    "Request",
    "Row",
    "Rules",
    "Run",
    "Setup",
    "Snapshot",
    "Spot",
    "Step",
    "Thing",
    "build_pile",
    "copy_of",
    "decide",
    "draw_faults",
    "draw_from",
    "play_out",
    "public_part",
    "roll_die",
    "seat_bot",
    "unlisted_answer",
    "unlisted_values",
]
