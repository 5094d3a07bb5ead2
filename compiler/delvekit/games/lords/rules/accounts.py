"""What people are told beside the transcript: why a thing fails, and how a battle went."""

from delvekit.diagnostics import series, several
from delvekit.engine import Panel, Row
from delvekit.games.lords.pieces import Price
from delvekit.games.lords.state import DECOY, Creature, Invader, seat_name
from delvekit.games.lords.words.labour import Labour
from delvekit.games.lords.words.prices import GOODS, price_text
from delvekit.games.lords.words.scene import Moves, Scene

_NOTHING_THERE = {
    "dig": "There is nowhere left to dig.",
    "add_tunnels": "There is nowhere left to dig.",
    "mine": "Each gold needs an unconquered tunnel of its own, and none is left.",
    "buy_traps": "The trap deck is empty.",
    "hire": "No creature on offer has a wage that can be paid.",
    "build": "No room on offer has a tunnel in its zone that is not beside another room.",
}


def shortfall(moves: Moves, seat: int, price: Price, payee: Creature | None = None) -> str:
    """Why a price cannot be paid, as a clause. Empty if it can."""
    if moves.can_pay(seat, price, payee):
        return ""
    lord = moves.lords[seat]
    for what, n in price.items():
        if moves.can_pay(seat, {what: n}, payee):
            continue
        held = moves.stock(lord, what)
        if what == "evil":
            return f"{n} more evil would pass the top of the track"
        if what == "work" and held < n:
            return f"it takes {several(n, 'idle imp')}, with {held or 'none'} left"
        if held < n:
            return f"it takes {GOODS[what](n)}, with {held or 'none'} in stock"
    return f"{price_text(price)} cannot be paid now"


def why_idle(scene: Scene) -> str:
    """Why an order space or a room can do nothing for the player, if that can be said."""
    ability, idle = scene.ability, scene.lord.idle
    if short := shortfall(scene.moves, scene.seat, ability.price):
        return f"{short[0].upper()}{short[1:]}."
    if not ability.test.holds(scene):
        return "Its condition is not met."
    for verb in ability.steps.verbs:
        if isinstance(verb, Labour) and idle <= int(verb.supervised):
            return "The one idle imp cannot both work and supervise." if idle else "No imp is idle."
        if verb.name in _NOTHING_THERE and not verb.matters(scene):
            return _NOTHING_THERE[verb.name]
    return ""


def idle_rooms(moves: Moves, seat: int, working: list[str]) -> list[str]:
    """Why each room that produces, and is not at one of these places, cannot be run."""
    said, lord = [], moves.lords[seat]
    for place, id in lord.open_rooms().items():
        room = moves.box.rooms[id]
        if place not in working and (jobs := room.at("production")):
            why = why_idle(Scene(moves, jobs[0], seat, place=place))
            said.append(f"{room.name} cannot run. {why}".strip())
    return said


def sum_up_arrivals(moves: Moves, arrivals: list[tuple[int, int | None, Invader]]) -> None:
    """Each is an evil, the seat that has it or None for the neutral marker, and whom it draws."""
    rows = [
        Row(
            (
                "Neutral marker" if seat is None else seat_name(seat),
                str(evil),
                f"{who.name} ({who.role}, rank {who.rank})",
            )
        )
        for evil, seat, who in arrivals
    ]
    note = "The weakest goes to the least evil. Between equals, the earlier in turn is less evil."
    if rows:
        moves.log.summary(Panel("Adventurers arrive", rows, ("", "Evil", "Attracts"), [note]))


class BattleAccount:
    """It compares the party before and after each step, so the state keeps nothing for it."""

    def __init__(self, moves: Moves, seat: int) -> None:
        self.moves, self.seat, self.lord = moves, seat, moves.lords[seat]
        self.rows: list[Row] = []
        self._wounds: list[tuple[Invader, int]] = []
        self._look()

    def _look(self) -> None:
        self._wounds = [(each, each.wounds) for each in self.lord.party]

    def enter(self, source: str, remark: str = "", is_always: bool = True) -> None:
        """All that has befallen the party since the last entry came from this source."""
        dealt = sum([each.wounds - before for each, before in self._wounds])
        caught = [each.name for each, _ in self._wounds if not each.left and each.role != DECOY]
        remarks = [remark] * bool(remark) + ([f"captures {series(caught)}"] if caught else [])
        if is_always or dealt or remarks:
            wounds = f"{dealt:+}".replace("-", "−") if dealt else "0"
            self.rows.append(Row((source, wounds, "; ".join(remarks))))
        self._look()

    def close(self, place: str) -> None:
        lord, who = self.lord, seat_name(self.seat)
        self.enter("Other abilities", is_always=False)
        notes = []
        if place in lord.conquered:
            title = f"{who} loses {place}"
            points = -self.moves.figures["points"]["conquered"]
            notes.append(f"Survivors conquer the tile, which costs {several(points, 'point')}.")
        else:
            title = f"{who} holds {place}"
        left = [
            f"{each.name} {each.left}/{each.hp}"
            + (f" ({each.poison} poison to come)" if each.poison else "")
            for each in lord.party
        ]
        notes.append(f"Still free: {', '.join(left)}." if left else "No invader is left.")
        title = f"Round {self.moves.table.round}: {title}"
        self.moves.log.summary(Panel(title, self.rows, ("", "Wounds", ""), notes), self.seat)
