"""Dungeon Fighter: bounce dice onto a target, in ever sillier ways, to clear a dungeon."""

from delvekit.games.definition import Game, Play
from delvekit.games.fighter.aim import aim
from delvekit.games.fighter.bot import SmartBot
from delvekit.games.fighter.design import DESIGNER
from delvekit.games.fighter.help import help_for
from delvekit.games.fighter.lint import lint
from delvekit.games.fighter.pieces import peers
from delvekit.games.fighter.print.extras import extras
from delvekit.games.fighter.print.faces import face
from delvekit.games.fighter.print.kit import kit
from delvekit.games.fighter.print.labels import LABELS
from delvekit.games.fighter.print.tabletop import table
from delvekit.games.fighter.rules.attack import landed
from delvekit.games.fighter.rules.game import FighterRules, settle_setup
from delvekit.games.fighter.words import VOCABULARY, all_abilities, voice_of

GAME = Game(
    id="fighter",
    title="Dungeon Fighter",
    labels=LABELS,
    lint=lint,
    face=face,
    extras=extras,
    vocabulary=VOCABULARY,
    abilities=all_abilities,
    voice=voice_of,
    play=Play(
        True,
        settle_setup,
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
    ),
)
