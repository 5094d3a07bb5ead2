"""What a curse has done ends when the curse is lifted (P77)."""

from delvekit.games.party.state import Character, Fighter, Held, Monster, Plight, Table


def curse_key(victim: Character, curse: Held) -> str:
    return f"{victim.key}/{curse.id}"


def lift_curses(table: Table, victim: Character, curses: list[Held]) -> None:
    lifted = {curse_key(victim, curse) for curse in curses}
    victim.curses = [curse for curse in victim.curses if curse not in curses]
    for who in table.fighters():
        ended = [plight for plight in who.plights if plight.curse in lifted]
        who.plights = [plight for plight in who.plights if plight.curse not in lifted]
        for plight in ended:
            _end(who, plight)


def _end(who: Fighter, plight: Plight) -> None:
    remains = any(other.kind == plight.kind for other in who.plights)
    if plight.kind == "powerless":
        who.powerless = remains
    elif plight.kind == "defense":
        who.extra_defense -= plight.amount
    elif plight.kind == "lost_turn":
        who.lost_turns -= 1
    elif isinstance(who, Monster):
        return
    elif plight.kind == "trap_attempts":
        who.trap_attempts -= plight.amount
    elif plight.kind == "petrified":
        who.away = None
    elif not remains and plight.kind in who.handicaps:
        who.handicaps.remove(plight.kind)


def serve_lost_turn(who: Fighter) -> None:
    """The oldest is served first."""
    who.lost_turns -= 1
    owed = [plight for plight in who.plights if plight.kind == "lost_turn"]
    if len(owed) > who.lost_turns:
        who.plights.remove(owed[0])


def is_powerless_for_good(who: Fighter) -> bool:
    """Whether lifting every curse would still leave it without powers this battle."""
    causes = [plight.curse for plight in who.plights if plight.kind == "powerless"]
    return who.powerless and not (causes and all(causes))


def as_disabled(owner: Character, treasure: Held) -> tuple[str, int]:
    """The kind and the amount of the plight that stops this copy from working (P156)."""
    twins = [each for each in owner.treasures if each.id == treasure.id]
    return f"disabled {treasure.id}", twins.index(treasure)


def is_disabled(owner: Character, held: Held) -> bool:
    if not (owner.plights and held in owner.treasures):
        return False
    return as_disabled(owner, held) in [(each.kind, each.amount) for each in owner.plights]
