"""How Dungeon Fighter is played, simulated and set out. A check needs none of it."""

from functools import partial

from delvekit.games.definition import Play
from delvekit.games.fighter.aim import aim
from delvekit.games.fighter.bot import SmartBot
from delvekit.games.fighter.design import DESIGNER
from delvekit.games.fighter.help import help_for
from delvekit.games.fighter.lint.dungeons import refuse_faulty
from delvekit.games.fighter.pieces import peers
from delvekit.games.fighter.print.kit import kit
from delvekit.games.fighter.print.tabletop import table
from delvekit.games.fighter.rules.attack import landed
from delvekit.games.fighter.rules.game import FighterRules
from delvekit.games.fighter.setup import settle_setup

PLAY = Play(
    True,
    partial(settle_setup, refuse_faulty),
    FighterRules,
    SmartBot,
    kit,
    peers,
    landed,
    usual_games=200,
    sweep_games=20,
    designer=DESIGNER,
    table=table,
    help=help_for,
    aim=aim,
)
