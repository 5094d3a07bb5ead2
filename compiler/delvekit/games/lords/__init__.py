"""Dungeon Lords: run a dungeon for two years, and keep the adventurers out of it."""

from functools import partial

from delvekit.games.definition import Game, Play
from delvekit.games.lords.bot import smart_bot
from delvekit.games.lords.design import DESIGNER
from delvekit.games.lords.help import help_for
from delvekit.games.lords.lint import lint
from delvekit.games.lords.lint.dungeons import dungeon_faults
from delvekit.games.lords.lint.goals import goal_verdicts
from delvekit.games.lords.print.extras import extras
from delvekit.games.lords.print.faces import face
from delvekit.games.lords.print.kit import kit
from delvekit.games.lords.print.labels import LABELS
from delvekit.games.lords.print.tabletop import table
from delvekit.games.lords.rules.scenario import rules_for
from delvekit.games.lords.setup import peers, settle_setup
from delvekit.games.lords.words import VOCABULARY, all_abilities
from delvekit.games.lords.words.voice import Voice

GAME = Game(
    id="lords",
    title="Dungeon Lords",
    labels=LABELS,
    lint=lint,
    face=face,
    extras=extras,
    vocabulary=VOCABULARY,
    abilities=all_abilities,
    voice=Voice,
    play=Play(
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
    ),
    search=goal_verdicts,
)
