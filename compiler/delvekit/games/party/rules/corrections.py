"""The HP and the gems that people at a real table may correct."""

from delvekit.engine import Gauge
from delvekit.games.party.pieces import Coasters
from delvekit.games.party.state import Character, Monster, Table

_GEMS = "gems of "


def gauges(coasters: Coasters, table: Table) -> list[Gauge]:
    health = [
        Gauge(
            who.key, f"{who.name}'s HP", who.hp, 0, max(who.hp, coasters.max_hp_of(who, table)), 999
        )
        for who in table.fighters()
        if who.hp or (isinstance(who, Character) and who.owner is None)
    ]
    return health + [
        Gauge(_GEMS + who.key, f"{who.name}'s gems", max(0, coasters.gems_of(who, table)))
        for who in table.characters
        if who.treasures or who.purse or table.encounter
    ]


def correct(coasters: Coasters, table: Table, gauge: str, value: int) -> bool:
    """Says whether that ends the turn in hand, as the fall of its attacker or its target does."""
    for holder in table.characters:
        if gauge == _GEMS + holder.key:  # In tokens, as treasures give no change (P109).
            holder.purse += value - coasters.gems_of(holder, table)
            return False
    attacker = table.attacking()
    who = next(who for who in table.fighters() if who.key == gauge)
    falls = who.hp > 0 and not value
    who.hp = value
    fights_on = any(each.hp for each in table.monsters())
    if isinstance(who, Monster):
        who.slayer = None if value else table.attacker
        return attacker is not None and falls and (who.key == table.target or not fights_on)
    return falls and fights_on and (who is attacker or bool(attacker and not table.standing()))
