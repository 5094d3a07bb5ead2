"""How Dungeon Party is played, simulated and set out. A check needs none of it."""

from delvekit.games.definition import Play
from delvekit.games.design import Designer
from delvekit.games.party.aim import aim
from delvekit.games.party.bot import SmartBot
from delvekit.games.party.design.arrangement import ARRANGER
from delvekit.games.party.design.dials import dials
from delvekit.games.party.design.new_dungeons import difficulties, draft
from delvekit.games.party.help import help_for
from delvekit.games.party.pieces import peers
from delvekit.games.party.print.kit import kit
from delvekit.games.party.print.tabletop import split, table
from delvekit.games.party.rules.game import PartyRules
from delvekit.games.party.rules.referee import landed
from delvekit.games.party.setup import read_record, settle_setup

PLAY = Play(
    True,
    settle_setup,
    PartyRules,
    SmartBot,
    kit,
    peers,
    landed,
    campaign=read_record,
    rejoins=True,
    designer=Designer(
        draft, dials, difficulties, games=1000, late_kinds=("monsters",), arranger=ARRANGER
    ),
    table=table,
    split=split,
    help=help_for,
    aim=aim,
)
