"""What a game says of its table, for the pieces that one export holds."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from delvekit.api.play import setup_for
from delvekit.diagnostics import UsageError
from delvekit.engine import Setup
from delvekit.games import get_game
from delvekit.games.keywords import with_glossary
from delvekit.pack import Pack
from delvekit.pack.tables import Supply, Table
from delvekit.phrases import phrase
from delvekit.press.export.tabletop import Setting
from delvekit.press.paper.notes import Notes
from delvekit.press.selection import Order

_USUAL_SEATS = 4


def setting_for(
    pack: Pack, orders: Sequence[Order], setup: Setup | None, is_whole: bool, seed: int
) -> Setting:
    """With no `setup`, the table is set for the game that `play` would start."""
    game = get_game(pack.game)
    setting = Setting(Table((), [()] * _USUAL_SEATS * is_whole), seed=seed, is_whole=is_whole)
    if game.play is None:
        return setting
    setting = replace(setting, split=game.play.split)
    kit = None
    with suppress(UsageError):  # A set of a few pieces has no game of its own to set up.
        setup = setup or setup_for(pack)
        kit = with_glossary(pack, game.play.kit(pack, setup, False))
    if not (is_whole and setup and kit):
        return setting
    seats: list[tuple[()]] = [()] * max(1, setup.players)
    rules = Notes(kit.title, [*kit.sections, *kit.on_pieces])
    setting = replace(setting, table=Table((), seats), drawn=kit.drawn, rules=rules)
    supply = Supply(orders, setting.pile_name, seed)
    if kit.copies() - supply.left:
        note = phrase("The pieces are sorted, but not set up: {name} needs more.", name=kit.title)
        return replace(setting, note=note)
    if game.play.table is None:
        note = phrase("{name}. The notebook says how to set up and play.", name=kit.title)
        return replace(setting, note=note)
    note = phrase(
        "{name}. The piles are shuffled, and the rules are in the notebook.", name=kit.title
    )
    return replace(setting, table=game.play.table(pack, setup, supply), note=note)
