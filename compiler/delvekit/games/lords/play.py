"""How Dungeon Lords is played, simulated and set out. A check needs none of it."""

from functools import partial

from delvekit.games.definition import Play
from delvekit.games.lords.bot import smart_bot
from delvekit.games.lords.design import DESIGNER
from delvekit.games.lords.help import help_for
from delvekit.games.lords.lint.dungeons import dungeon_faults
from delvekit.games.lords.print.kit import kit
from delvekit.games.lords.print.tabletop import table
from delvekit.games.lords.rules.scenario import rules_for
from delvekit.games.lords.setup import peers, settle_setup

PLAY = Play(
    False,
    partial(settle_setup, dungeon_faults),
    rules_for,
    smart_bot,
    kit,
    peers,
    usual_games=200,
    designer=DESIGNER,
    table=table,
    help=help_for,
)
