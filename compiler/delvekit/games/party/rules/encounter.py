"""One encounter, in the order of the rules: room, battle, treasure (P25 to P63)."""

from functools import partial
from typing import Final

from delvekit.abilities.language.limits import SHORT_LIMITS
from delvekit.engine import Flow
from delvekit.games.party.pieces import Coaster, Power
from delvekit.games.party.rules.accounts import sum_up_battle
from delvekit.games.party.rules.battle import battle, end_battle
from delvekit.games.party.rules.curve import chart_encounter
from delvekit.games.party.rules.guide import Guide
from delvekit.games.party.rules.referee import Referee
from delvekit.games.party.rules.stack import draw_spare, turn_up
from delvekit.games.party.rules.traps import disarm, pick_disarmer
from delvekit.games.party.rules.treasure import claim, find
from delvekit.games.party.setup import level_name
from delvekit.games.party.state import Character, Held
from delvekit.games.party.words.arrivals import creature_of, enter
from delvekit.games.party.words.delving.holdings import as_events, gain_curse
from delvekit.games.party.words.scene import Listener, Scene
from delvekit.pack.markup import plain

_WITHIN_AN_ENCOUNTER: Final = ["once_per_encounter", *SHORT_LIMITS]


def encounter(referee: Guide) -> Flow[None]:
    table, plan, laid = referee.table, referee.plan, referee.encounter
    if laid.gates and not _is_open(referee):
        del referee.course()[table.encounter]
        return
    if referee.log.is_charted:
        chart_encounter(referee)
    if referee.log.is_read:
        referee.log.heading(
            "Encounter {number} of {total}: {level}",
            number=table.encounter + 1,
            total=referee.length(),
            level=level_name(laid.level),
        )
    _refresh(referee)
    plan.skips += laid.skips
    if table.anyone_stands():
        yield from _room(referee)
    if plan.ambushes:
        yield from _ambushes(referee)
    is_the_boss = referee.level() == "boss"
    if table.result:
        is_won = False
    elif not table.anyone_stands():
        is_won = yield from _after_battle(referee, is_the_boss)
    elif (yield from _monster(referee)):
        yield from battle(referee, referee.encounter.escorts)
        is_won = yield from _after_battle(referee, is_the_boss)
    else:
        is_won = True  # P118
    if is_won:
        yield from _treasure(referee)
    else:
        plan.treasures = 0
    if plan.ambushes or plan.treasures:
        yield from _what_was_added(referee)
    if table.result:
        return
    if laid.level == "boss":
        yield from _the_end(referee)
        return
    if referee.coasters.heeds_lulls:  # P108
        yield from referee.fire("between_encounters")
        yield from _what_was_added(referee)
    if not table.result:
        _move_on(referee)


def _is_open(referee: Guide) -> bool:
    """Each `if` is tested once, when the party first comes to it (P124)."""
    table = referee.table
    assert table.dungeon is not None
    dungeon = referee.coaster(table.dungeon)
    for key in referee.encounter.gates:
        if key not in table.gates:
            listener = Listener(Power(dungeon.gates[key], -1), dungeon, table.dungeon, None)
            scene = Scene(referee, listener, None, None)
            table.gates[key] = scene.ability.test.holds(scene)
            if table.gates[key]:
                referee.log.fired(scene.ability.source)
            said = "A way opens on {level}." if table.gates[key] else "A way on {level} stays shut."
            if referee.log.is_read:
                referee.log("gate", said, level=level_name(referee.level()))
        if not table.gates[key]:
            return False
    return True


def _refresh(referee: Referee) -> None:
    """Abilities that work once per encounter are ready again (P38, P62)."""
    for held in referee.table.lasting_coasters():
        if held.spent:
            held.refresh(*_WITHIN_AN_ENCOUNTER)


def _room(referee: Guide) -> Flow[None]:
    """Its effect, its trap, then its curse (P26)."""
    room = yield from turn_up(referee, "rooms", referee.encounter)
    if room is None:
        return
    held = referee.table.room = room.held()
    if referee.log.is_read:
        referee.log("room", "Room: {name}.", name=room.name)
        referee.read_out(room)
        if room.story:
            referee.log.prompt("{story}", story=plain(room.story))
    referee.reveal(room)
    yield from referee.fire("room_entered")
    if room.trap and referee.table.anyone_stands() and "trap" not in referee.plan.skips:
        disarmer = yield from pick_disarmer(referee, room, "Who tries to disarm the trap?")  # P27
        yield from disarm(referee, room, held, disarmer)  # P28: the party enters either way
    if room.curse and "curse" not in referee.plan.skips:
        yield from _curse(referee, room, room.curse)


def _curse(referee: Referee, room: Coaster, curse: Coaster) -> Flow[None]:
    for who in referee.table.clockwise(referee.table.the_hero()):  # P32
        if not who.stands:  # P74
            continue
        if not (yield from referee.bounce(who, "curse", room.name)):
            held = curse.held()
            lay = partial(_lay, referee, who, held)
            yield from as_events(referee, held, None, [("lay_curse", who)], lay)
            return
        referee.log("resisted", "{name} resists the curse.", name=who.name)


def _lay(referee: Referee, who: Character, curse: Held) -> None:
    gain_curse(referee, who, curse)  # P33
    referee.log("cursed", "{name} misses, and is cursed.", name=who.name)
    referee.reveal(referee.coaster(curse))


def _monster(referee: Guide) -> Flow[bool]:
    """Says whether there is one to fight."""
    plan, monster = referee.plan, None
    if "monster" not in plan.skips:
        monster = plan.monster or (yield from turn_up(referee, "monsters", referee.encounter))
    if monster is None:
        referee.log("no_monster", "There is no monster to fight.")
        return False
    referee.summon(monster, referee.level())
    referee.read_out(monster)
    return True


def _ambushes(referee: Guide) -> Flow[None]:
    """The fights that abilities have called for, each for the treasure that waits on it (P119)."""
    table, waiting = referee.table, referee.plan.ambushes
    while waiting and not table.result:
        ambush = waiting.pop(0)
        if ambush.monster and table.anyone_stands():
            table.waiting.insert(0, creature_of(referee, ambush.monster, ambush.level))
        is_won = not table.waiting and table.anyone_stands()
        if not is_won:
            if table.anyone_stands():
                first = table.waiting.pop(0)
                enter(referee, first)
                referee.read_out(referee.coaster(first.coaster))
                yield from battle(referee, ())
            is_won = yield from _after_battle(referee, False)
        if ambush.prize:
            table.loose.remove(ambush.prize)
            if is_won:
                yield from claim(referee, ambush.prize, table.the_hero(), True)


def _after_battle(referee: Guide, is_the_boss: bool) -> Flow[bool]:
    """Or in place of one, if nobody was left to begin it. Says whether its treasure is won."""
    table = referee.table
    if table.result:
        referee.log("stalemate", "Neither side can win: the battle is called a stalemate.")
    elif table.is_cleared() and table.treasure_gone and is_the_boss:  # P93
        referee.log("defeat", "The Boss's treasure is gone, and the quest with it.")
        table.result = "lost"
    elif table.is_cleared():  # P75: even if nobody is left standing
        return (yield from _victory(referee))
    elif not is_the_boss and any(who.away == "escaped" for who in table.characters):  # P51
        referee.log("escape", "The party gets away, with no treasure.")
        sum_up_battle(referee, "The party gets away")
        yield from _recover(referee)
        table.clear_battle()
        referee.changed()
    else:
        referee.log("defeat", "Nobody is left to fight.")
        table.result = "lost"  # P64
        sum_up_battle(referee, "The battle is lost")
    return False


def _victory(referee: Referee) -> Flow[bool]:
    table, has_treasure = referee.table, not referee.table.treasure_gone
    if table.victor is not None:
        table.hero = table.victor  # P53, P88
    if referee.log.is_read:
        _tell_of_victory(referee)
    yield from _recover(referee)  # P61
    table.clear_battle()
    referee.changed()
    return has_treasure


def _tell_of_victory(referee: Referee) -> None:
    table, hero = referee.table, referee.table.the_hero().name
    if table.victor is None:  # P93
        referee.log("victory", "No monster is left. {hero} stays the hero.", hero=hero)
    else:
        beaten = "the monsters" if table.summoned else table.the_monster().name
        template = "{hero} defeats {monster} and is the hero."
        referee.log("victory", template, hero=hero, monster=beaten)
        if referee.setup.options["drinking"]:
            referee.log.prompt("{name}'s player makes a toast.", name=hero)  # P70
    sum_up_battle(referee, "The battle is won", "Everyone now returns to full HP.")


def _recover(referee: Referee) -> Flow[None]:
    """Everyone returns at full HP (P50, P52). Curses stay (P73)."""
    offer_drink = referee.setup.options["drinking"] and any(
        who.hp for who in referee.table.characters
    )
    for who in referee.table.characters:
        if offer_drink and not who.hp:  # P69, P72: they return either way
            referee.log.prompt("{name}'s player may take a big drink to return.", name=who.name)
        who.recover(referee.max_hp_of(who))
    if referee.table.monster:
        yield from end_battle(referee)


def _treasure(referee: Guide) -> Flow[None]:
    if "treasure" not in referee.plan.skips:
        treasure = yield from turn_up(referee, "treasures", referee.encounter)
        if treasure:
            yield from find(referee, treasure, referee.table.the_hero(), True)


def _what_was_added(referee: Guide) -> Flow[None]:
    """The fights and the treasures that abilities have added (P119, P120)."""
    table, plan = referee.table, referee.plan
    while plan.treasures or plan.ambushes:
        yield from _ambushes(referee)
        if table.result or not plan.treasures:
            return
        plan.treasures -= 1
        treasure = yield from draw_spare(referee, "treasures", 0, None)
        if treasure is None:
            plan.treasures = 0
        else:
            yield from find(referee, treasure, table.the_hero(), True)


def _the_end(referee: Guide) -> Flow[None]:
    """Everyone is on their feet for the counting of gems (P108)."""
    if referee.listeners("game_ends") or referee.stage:
        for who in referee.table.characters:
            who.recover(referee.max_hp_of(who))
        yield from referee.fire("game_ends")
        yield from _what_was_added(referee)
    referee.table.result = referee.table.result or "won"  # P65


def _move_on(referee: Referee) -> None:
    table = referee.table
    for who in referee.table.characters:
        who.trap_attempts = 0
        if who.plights:
            who.plights = [plight for plight in who.plights if plight.kind != "trap_attempts"]
        if who.curses:  # P34
            who.curses = [c for c in who.curses if referee.coaster(c).lasts == "until_removed"]
    table.room = None
    table.clear_battle()
    table.encounter += 1
    referee.recount()
