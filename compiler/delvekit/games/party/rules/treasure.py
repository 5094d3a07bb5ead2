"""A treasure, from being turned up to being taken (P53 to P61, P107)."""

from delvekit.diagnostics import several
from delvekit.engine import Decision, Flow, decide
from delvekit.games.party.pieces import Coaster
from delvekit.games.party.rules.referee import Referee
from delvekit.games.party.rules.traps import disarm, pick_disarmer
from delvekit.games.party.state import Character, Held
from delvekit.games.party.words.delving.holdings import as_events, gain_treasure
from delvekit.games.party.words.outside import Ambush
from delvekit.games.party.words.scene import Listener


def find(referee: Referee, treasure: Coaster, finder: Character, is_won: bool) -> Flow[None]:
    """One that `is_won`, and not just gained by a step, may be given away."""
    held = treasure.held()
    if referee.log.is_read:
        gems = several(treasure.gems, "gem")
        referee.log("treasure", "Treasure: {name}, {gems}.", name=treasure.name, gems=gems)
        referee.read_out(treasure)
    referee.reveal(treasure)
    skips: list[str] = []
    if referee.coasters.heeds_lulls:
        ambushes = referee.plan.ambushes
        before, summoned = len(ambushes), len(referee.table.waiting)
        skips = yield from _revealed(referee, treasure, held, finder)
        if len(referee.table.waiting) > summoned and len(ambushes) == before:
            ambushes.append(Ambush(None, referee.level()))
        if "treasure" in skips:
            referee.log("left", "{name} is left behind.", name=treasure.name)
            return
        if len(ambushes) > before:  # P119
            ambushes[-1].prize = held
            referee.table.loose.append(held)
            return
    yield from claim(referee, held, finder, is_won, "trap" not in skips)


def _revealed(
    referee: Referee, treasure: Coaster, held: Held, finder: Character
) -> Flow[list[str]]:
    """Its own abilities, then all others. Says what they skip, which is of this treasure alone."""
    plan = referee.plan
    outer, plan.skips = plan.skips, []
    referee.table.loose.append(held)
    for power in treasure.greets:
        yield from referee.resolve(Listener(power, treasure, held, finder), finder, None)
    listeners = referee.listeners("treasure_revealed", finder)
    others = [each for each in listeners if each.power not in each.coaster.greets]
    yield from referee.hear(others, finder, None)
    referee.table.loose.remove(held)
    skips, plan.skips = plan.skips, outer
    return skips


def claim(
    referee: Referee, held: Held, finder: Character, is_won: bool, is_armed: bool = True
) -> Flow[None]:
    treasure = referee.coaster(held)
    if treasure.trap and is_armed:
        disarmed = False
        if referee.table.standing():
            question = "Does {who} disarm {name}, or ask someone else?"
            prompt = referee.log.words(question, who=finder.name, name=treasure.name)
            disarmer = yield from pick_disarmer(referee, treasure, prompt)  # P58, P60
            disarmed = yield from disarm(referee, treasure, held, disarmer)
            finder = disarmer if is_won else finder  # P111
        if not disarmed:
            referee.log("destroyed", "{name} is destroyed.", name=treasure.name)  # P59
            return
    taker = (yield from _gift(referee, treasure, finder)) if is_won else finder

    def take() -> None:
        gain_treasure(referee, taker, held)
        if referee.log.is_read:
            referee.log("taken", "{who} takes {name}.", who=taker.name, name=treasure.name)

    if not (yield from as_events(referee, held, None, [("gain_treasure", taker)], take)):
        referee.log("left", "{name} is left behind.", name=treasure.name)


def _gift(referee: Referee, treasure: Coaster, finder: Character) -> Flow[Character]:
    """P55."""
    takers = {who.key: who for who in referee.table.clockwise(finder)}
    users = list(takers)
    if treasure.only:
        users = [key for key in users if treasure.suits(referee.coaster(takers[key].coaster))]
    prompt, options, about = "", dict.fromkeys(takers, ""), (treasure, users)
    if referee.log.is_read:
        prompt = f"{finder.name} has {treasure.name}. Who gets it?"
        options = {
            key: ("Keep it" if who is finder else f"Give it to {who.name}")
            + ("" if key in users else " (for its gems alone)")
            for key, who in takers.items()
        }
    key = yield from decide(Decision(finder.seat, "gift", prompt, options, about, finder.key))
    return takers[key]
