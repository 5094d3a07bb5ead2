"""Dungeon Petz: imps raise monsters, show them, and sell them to dungeon lords."""

from delvekit.games.definition import Deferred, Game, Play
from delvekit.games.petz.lint import lint
from delvekit.games.petz.pieces import all_abilities
from delvekit.games.petz.print.extras import extras
from delvekit.games.petz.print.faces import face
from delvekit.games.petz.print.labels import LABELS
from delvekit.games.petz.setup import settle_setup
from delvekit.games.petz.words import VOCABULARY
from delvekit.games.petz.words.voice import Voice


def _play() -> Play:
    from delvekit.games.petz.play import PLAY

    return PLAY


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
    play=Deferred(_play, settle_setup),
)
