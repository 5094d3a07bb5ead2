"""Dungeon Lords: run a dungeon for two years, and keep the adventurers out of it."""

from collections.abc import Iterator
from functools import partial

from delvekit.diagnostics import Fault
from delvekit.games.definition import Deferred, Game, Play
from delvekit.games.lords.lint import lint
from delvekit.games.lords.lint.dungeons import dungeon_faults
from delvekit.games.lords.print.extras import extras
from delvekit.games.lords.print.faces import face
from delvekit.games.lords.print.labels import LABELS
from delvekit.games.lords.setup import settle_setup
from delvekit.games.lords.words import VOCABULARY, all_abilities
from delvekit.games.lords.words.voice import Voice
from delvekit.pack import Pack


def _play() -> Play:
    from delvekit.games.lords.play import PLAY

    return PLAY


def _search(pack: Pack) -> Iterator[Fault]:
    from delvekit.games.lords.lint import goals

    return goals.goal_verdicts(pack)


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
    play=Deferred(_play, partial(settle_setup, dungeon_faults)),
    search=_search,
)
