"""Dungeon Fighter: bounce dice onto a target, in ever sillier ways, to clear a dungeon."""

from functools import partial

from delvekit.games.definition import Deferred, Game, Play
from delvekit.games.fighter.lint import lint
from delvekit.games.fighter.lint.dungeons import refuse_faulty
from delvekit.games.fighter.print.extras import extras
from delvekit.games.fighter.print.faces import face
from delvekit.games.fighter.print.labels import LABELS
from delvekit.games.fighter.setup import settle_setup
from delvekit.games.fighter.words import VOCABULARY, all_abilities, voice_of


def _play() -> Play:
    from delvekit.games.fighter.play import PLAY

    return PLAY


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
    play=Deferred(_play, partial(settle_setup, refuse_faulty), is_of_skill=True),
)
