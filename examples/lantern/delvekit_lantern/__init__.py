"""Last Lantern: cross the dark rooms before anyone falls."""

from delvekit.games.definition import Game, Play
from delvekit_lantern.bot import SmartBot
from delvekit_lantern.lint import lint
from delvekit_lantern.printing import face, kit
from delvekit_lantern.rules import LanternRules, settle_setup
from delvekit_lantern.words import VOCABULARY, Voice, all_abilities

GAME = Game(
    id="lantern",
    title="Last Lantern",
    lint=lint,
    face=face,
    vocabulary=VOCABULARY,
    abilities=all_abilities,
    voice=Voice,
    play=Play(
        cooperative=True, setup=settle_setup, rules=LanternRules, smart_bot=SmartBot, kit=kit
    ),
)
