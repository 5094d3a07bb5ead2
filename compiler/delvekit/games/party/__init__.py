"""Dungeon Party: bounce coins onto coasters to slay monsters."""

from delvekit.games.definition import Game, Play
from delvekit.games.designing import Designer
from delvekit.games.party.bot import SmartBot
from delvekit.games.party.coasters import all_abilities
from delvekit.games.party.dials import dials
from delvekit.games.party.drafting import draft
from delvekit.games.party.faces import face
from delvekit.games.party.kit import kit
from delvekit.games.party.lint import lint
from delvekit.games.party.measures import landed, peers
from delvekit.games.party.rules import PartyRules
from delvekit.games.party.setup import settle_setup
from delvekit.games.party.words import VOCABULARY

GAME = Game(
    id="party",
    title="Dungeon Party",
    lint=lint,
    face=face,
    vocabulary=VOCABULARY,
    abilities=all_abilities,
    play=Play(
        True,
        settle_setup,
        PartyRules,
        SmartBot,
        kit,
        peers,
        landed,
        designer=Designer(draft, dials),
    ),
)
