"""Dungeon Petz: imps raise monsters, show them, and sell them to dungeon lords."""

from delvekit.games.definition import Game, Play
from delvekit.games.petz.bot import SmartBot
from delvekit.games.petz.design import DESIGNER
from delvekit.games.petz.help import help_for
from delvekit.games.petz.lint import lint
from delvekit.games.petz.pieces import all_abilities, peers
from delvekit.games.petz.print.extras import extras
from delvekit.games.petz.print.faces import face
from delvekit.games.petz.print.kit import kit
from delvekit.games.petz.print.labels import LABELS
from delvekit.games.petz.print.tabletop import split, table
from delvekit.games.petz.rules.game import PetzRules
from delvekit.games.petz.setup import settle_setup
from delvekit.games.petz.words import VOCABULARY
from delvekit.games.petz.words.voice import Voice

GAME = Game(
    id="petz",
    title="Dungeon Petz",
    labels=LABELS,
    lint=lint,
    face=face,
    extras=extras,
    vocabulary=VOCABULARY,
    abilities=all_abilities,
    voice=Voice,
    play=Play(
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
    ),
)
