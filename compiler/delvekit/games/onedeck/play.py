"""How One Deck Dungeon is played, simulated and set out. A check needs none of it."""

from delvekit.games.definition import Play
from delvekit.games.onedeck.bot import SmartBot
from delvekit.games.onedeck.design import DESIGNER
from delvekit.games.onedeck.help import help_for
from delvekit.games.onedeck.pieces import peers
from delvekit.games.onedeck.print.kit import kit
from delvekit.games.onedeck.print.tabletop import table
from delvekit.games.onedeck.rules.game import DeckRules
from delvekit.games.onedeck.setup import read_record, settle_setup

PLAY = Play(
    True,
    settle_setup,
    DeckRules,
    SmartBot,
    kit,
    peers,
    campaign=read_record,
    usual_games=100,
    sweep_games=100,
    designer=DESIGNER,
    table=table,
    help=help_for,
)
