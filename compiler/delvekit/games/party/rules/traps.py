"""Traps, on rooms and on treasures (P27 to P30, P58)."""

from delvekit.abilities.runtime.events import Event
from delvekit.diagnostics import several
from delvekit.engine import Corrected, Decision, Flow, decide
from delvekit.games.party.pieces import Coaster
from delvekit.games.party.rules.referee import Referee
from delvekit.games.party.state import Character, Held


def _attempts(referee: Referee, who: Character) -> int:
    by_class = referee.coasters.trap_attempts.get(referee.coaster(who.coaster).calling, 1)
    return max(1, by_class + who.trap_attempts)  # P29


def pick_disarmer(referee: Referee, trapped: Coaster, prompt: str) -> Flow[Character]:
    able, is_again = _standing(referee), False
    while True:
        choice = _choice_of(referee, able, prompt)
        try:
            if is_again:  # Even if one is left, as a save may hold the answer.
                return able[(yield choice)]
            return able[(yield from decide(choice))]
        except Corrected:
            able, is_again = _standing(referee) or able, True


def _standing(referee: Referee) -> dict[str, Character]:
    return {who.key: who for who in referee.table.clockwise(referee.table.the_hero()) if who.stands}


def _choice_of(referee: Referee, able: dict[str, Character], prompt: str) -> Decision:
    attempts = {key: _attempts(referee, who) for key, who in able.items()}
    options = dict.fromkeys(able, "")
    if referee.log.is_read:
        options = {
            key: f"{able[key].name} ({several(n, 'attempt')})" for key, n in attempts.items()
        }
    return Decision(referee.table.the_hero().seat, "disarm", prompt, options, attempts)


def disarm(referee: Referee, trapped: Coaster, held: Held, who: Character) -> Flow[bool]:
    for _ in range(_attempts(referee, who)):
        if (yield from referee.bounce(who, f"{trapped.kind} trap", trapped.name)):
            referee.log("disarmed", "{name} disarms the trap.", name=who.name)
            return True
        referee.log("trap_missed", "{name} misses the trap.", name=who.name)
    if referee.stage is None:
        yield from referee.spring(trapped, held, who)  # P30: once, after the last attempt
        return False
    event = Event("fail_trap", who, sources=[trapped.ref])  # P154
    yield from referee.stage.happen(event, lambda n: referee.spring(trapped, held, who))
    if event.cancelled:
        referee.log("disarmed", "The trap counts as disarmed.", name=who.name)
    return event.cancelled
