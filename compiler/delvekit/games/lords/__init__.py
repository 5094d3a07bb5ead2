"""Dungeon Lords: run a dungeon for two years, and keep the adventurers out of it."""

from delvekit.games.definition import Game, Play
from delvekit.games.lords.bot import smart_bot
from delvekit.games.lords.box import all_abilities
from delvekit.games.lords.decks import peers
from delvekit.games.lords.extras import extras
from delvekit.games.lords.faces import face
from delvekit.games.lords.kit import kit
from delvekit.games.lords.lint import lint
from delvekit.games.lords.search import search
from delvekit.games.lords.setup import rules_for, settle_setup
from delvekit.games.lords.words import VOCABULARY

GAME = Game(
    id="lords",
    title="Dungeon Lords",
    lint=lint,
    face=face,
    extras=extras,
    vocabulary=VOCABULARY,
    abilities=all_abilities,
    play=Play(False, settle_setup, rules_for, smart_bot, kit, peers, usual_games=200),
    search=search,
)
