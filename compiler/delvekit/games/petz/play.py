"""How Dungeon Petz is played, simulated and set out. A check needs none of it."""

from delvekit.games.definition import Play
from delvekit.games.petz.bot import SmartBot
from delvekit.games.petz.design import DESIGNER
from delvekit.games.petz.help import help_for
from delvekit.games.petz.pieces import peers
from delvekit.games.petz.print.kit import kit
from delvekit.games.petz.print.tabletop import split, table
from delvekit.games.petz.rules.game import PetzRules
from delvekit.games.petz.setup import settle_setup

PLAY = Play(
    False,
    settle_setup,
    PetzRules,
    SmartBot,
    kit,
    peers,
    usual_games=200,
    designer=DESIGNER,
    table=table,
    split=split,
    help=help_for,
)
