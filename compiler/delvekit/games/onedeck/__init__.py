"""One Deck Dungeon: cover boxes with dice, and keep each beaten card as loot."""

from delvekit.games.definition import Deferred, Game, Play
from delvekit.games.onedeck.lint import lint
from delvekit.games.onedeck.print.extras import extras
from delvekit.games.onedeck.print.faces import face
from delvekit.games.onedeck.print.labels import LABELS
from delvekit.games.onedeck.setup import settle_setup
from delvekit.games.onedeck.words import VOCABULARY, all_abilities, voice_of


def _play() -> Play:
    from delvekit.games.onedeck.play import PLAY

    return PLAY


GAME = Game(
    id="onedeck",
    title="One Deck Dungeon",
    labels=LABELS,
    lint=lint,
    face=face,
    extras=extras,
    vocabulary=VOCABULARY,
    abilities=all_abilities,
    voice=voice_of,
    play=Deferred(_play, settle_setup),
)
