"""Dungeon Party: bounce coins onto coasters to slay monsters."""

from delvekit.games.definition import Deferred, Game, Play
from delvekit.games.party.lint import lint
from delvekit.games.party.print.battles import summoned_copies
from delvekit.games.party.print.delving import extras
from delvekit.games.party.print.faces import face
from delvekit.games.party.print.labels import LABELS
from delvekit.games.party.setup import settle_setup
from delvekit.games.party.words import VOCABULARY, all_abilities
from delvekit.games.party.words.voice import Voice


def _play() -> Play:
    from delvekit.games.party.play import PLAY

    return PLAY


GAME = Game(
    id="party",
    title="Dungeon Party",
    labels=LABELS,
    lint=lint,
    face=face,
    extras=extras,
    copies=summoned_copies,
    vocabulary=VOCABULARY,
    abilities=all_abilities,
    voice=Voice,
    play=Deferred(_play, settle_setup, is_of_skill=True),
)
