"""One Deck Dungeon: cover boxes with dice, and keep each beaten card as loot."""

from delvekit.games.definition import Game, Play
from delvekit.games.onedeck.bot import SmartBot
from delvekit.games.onedeck.design import DESIGNER
from delvekit.games.onedeck.help import help_for
from delvekit.games.onedeck.lint import lint
from delvekit.games.onedeck.pieces import peers
from delvekit.games.onedeck.print.extras import extras
from delvekit.games.onedeck.print.faces import face
from delvekit.games.onedeck.print.kit import kit
from delvekit.games.onedeck.print.labels import LABELS
from delvekit.games.onedeck.print.tabletop import table
from delvekit.games.onedeck.rules.game import DeckRules
from delvekit.games.onedeck.setup import read_record, settle_setup
from delvekit.games.onedeck.words import VOCABULARY, all_abilities, voice_of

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
    play=Play(
        True,
        settle_setup,
        DeckRules,
        SmartBot,
        kit,
        peers,
        campaign=read_record,
        usual_games=100,
        sweep_games=100,
        designer=DESIGNER,
        table=table,
        help=help_for,
    ),
)
