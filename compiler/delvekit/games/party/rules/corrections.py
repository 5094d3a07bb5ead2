"""The HP that people at a real table may correct."""

from delvekit.engine import Gauge
from delvekit.games.party.state import Character, Monster, Table


def gauges(table: Table) -> list[Gauge]:
    return [
        Gauge(who.key, f"{who.name}'s HP", who.hp)
        for who in table.fighters()
        if who.hp or (isinstance(who, Character) and who.owner is None)
    ]


def correct(table: Table, gauge: str, value: int) -> bool:
    """Says whether that ends the turn in hand, as the fall of its attacker or its target does."""
    attacker = table.attacking()
    who = next(who for who in table.fighters() if who.key == gauge)
    falls = who.hp > 0 and not value
    who.hp = value
    fights_on = any(each.hp for each in table.monsters())
    if isinstance(who, Monster):
        who.slayer = None if value else table.attacker
        return attacker is not None and falls and (who.key == table.target or not fights_on)
    return falls and fights_on and (who is attacker or bool(attacker and not table.standing()))
