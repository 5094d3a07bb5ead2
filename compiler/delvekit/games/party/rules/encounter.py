"""One encounter, in the order of the rules: room, battle, treasure (P25 to P63)."""

from delvekit.diagnostics import several
from delvekit.engine import Decision, Flow, decide
from delvekit.games.party.pieces import Coaster
from delvekit.games.party.rules.battle import battle, end_battle
from delvekit.games.party.rules.referee import Referee
from delvekit.games.party.rules.stack import turn_up
from delvekit.games.party.setup import level_name
from delvekit.games.party.state import Character, Held
from delvekit.pack.markup import plain


def encounter(referee: Referee) -> Flow[None]:
    table, level = referee.table, referee.level()
    if referee.log.is_read:
        referee.log.heading(
            "Encounter {number} of {total}: {level}",
            number=table.encounter + 1,
            total=len(referee.encounters),
            level=level_name(level),
        )
    _refresh(referee)
    if referee.table.standing():
        yield from _room(referee)
    if referee.table.standing():
        monster = yield from turn_up(referee, "monsters")
        referee.summon(monster, level)
        referee.read_out(monster)
        yield from battle(referee)
    if table.result:
        referee.log("stalemate", "Neither side can win: the battle is called a stalemate.")
    elif table.is_cleared() and table.treasure_gone and level == "boss":  # P93
        referee.log("defeat", "The Boss's treasure is gone, and the quest with it.")
        table.result = "lost"
    elif table.is_cleared():  # P75: even if nobody is left standing
        yield from _victory(referee)
    elif level != "boss" and any(who.away == "escaped" for who in referee.table.characters):  # P51
        referee.log("escape", "The party gets away, with no treasure.")
        yield from _recover(referee)
    else:
        referee.log("defeat", "Nobody is left to fight.")
        table.result = "lost"  # P64
    if not table.result:
        _move_on(referee)


def _refresh(referee: Referee) -> None:
    """Abilities that work once per encounter are ready again (P38, P62)."""
    held = [referee.table.dungeon] if referee.table.dungeon else []
    for who in referee.table.characters:
        held += [who.coaster, *who.curses, *who.treasures]
    for each in held:
        each.refresh("once_per_encounter")


def _room(referee: Referee) -> Flow[None]:
    """Its effect, its trap, then its curse (P26)."""
    room = yield from turn_up(referee, "rooms")
    held = referee.table.room = room.held()
    referee.log("room", "Room: {name}.", name=room.name)
    referee.read_out(room)
    if room.story:
        referee.log.prompt("{story}", story=plain(room.story))
    referee.reveal(room)
    yield from referee.fire("room_entered")
    if room.trap and referee.table.standing():
        disarmer = yield from _pick_disarmer(referee, room, "Who tries to disarm the trap?")  # P27
        yield from _disarm(referee, room, held, disarmer)  # P28: the party enters either way
    if room.curse:
        yield from _curse(referee, room, room.curse)


def _attempts(referee: Referee, who: Character) -> int:
    attempts = {name.casefold(): n for name, n in referee.pack.figures["trap_attempts"].items()}
    by_class: int = attempts.get(referee.coaster(who.coaster).calling, 1)
    return max(1, by_class + who.trap_attempts)  # P29


def _pick_disarmer(referee: Referee, trapped: Coaster, prompt: str) -> Flow[Character]:
    able = {who.key: who for who in referee.table.clockwise(referee.table.the_hero()) if who.stands}
    attempts = {key: _attempts(referee, who) for key, who in able.items()}
    options = {
        key: referee.log.words("{who} ({n})", who=who.name, n=several(attempts[key], "attempt"))
        for key, who in able.items()
    }
    return able[
        (
            yield from decide(
                Decision(referee.table.the_hero().seat, "disarm", prompt, options, attempts)
            )
        )
    ]


def _disarm(referee: Referee, trapped: Coaster, held: Held, who: Character) -> Flow[bool]:
    for _ in range(_attempts(referee, who)):
        if (yield from referee.bounce(who, f"{trapped.kind} trap", trapped.name)):
            referee.log("disarmed", "{name} disarms the trap.", name=who.name)
            return True
        referee.log("trap_missed", "{name} misses the trap.", name=who.name)
    yield from referee.spring(trapped, held, who)  # P30: once, after the last attempt
    return False


def _curse(referee: Referee, room: Coaster, curse: Coaster) -> Flow[None]:
    for who in referee.table.clockwise(referee.table.the_hero()):  # P32
        if not who.stands:  # P74
            continue
        if not (yield from referee.bounce(who, "curse", room.name)):
            who.curses.append(curse.held())  # P33
            referee.log("cursed", "{name} misses, and is cursed.", name=who.name)
            referee.reveal(curse)
            return
        referee.log("resisted", "{name} resists the curse.", name=who.name)


def _victory(referee: Referee) -> Flow[None]:
    table, has_treasure = referee.table, not referee.table.treasure_gone
    if table.victor is None:  # P93
        referee.log(
            "victory", "No monster is left. {hero} stays the hero.", hero=table.the_hero().name
        )
    else:
        table.hero = table.victor  # P53, P88
        hero, beaten = (
            table.the_hero().name,
            "the monsters" if table.summoned else table.the_monster().name,
        )
        referee.log(
            "victory", "{hero} defeats {monster} and is the hero.", hero=hero, monster=beaten
        )
        if referee.setup.options["drinking"]:
            referee.log.prompt("{name}'s player makes a toast.", name=hero)  # P70
    yield from _recover(referee)  # P61
    table.clear_battle()
    if has_treasure:
        yield from _treasure(referee)
    if referee.level() == "boss":
        table.result = "won"  # P65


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


def _treasure(referee: Referee) -> Flow[None]:
    treasure = yield from turn_up(referee, "treasures")
    held, finder = treasure.held(), referee.table.the_hero()
    gems = several(treasure.gems, "gem")
    referee.log("treasure", "Treasure: {name}, {gems}.", name=treasure.name, gems=gems)
    referee.read_out(treasure)
    referee.reveal(treasure)
    if treasure.trap:
        disarmed = False
        if referee.table.standing():
            question = "Does {who} disarm {name}, or ask someone else?"
            prompt = referee.log.words(question, who=finder.name, name=treasure.name)
            finder = yield from _pick_disarmer(referee, treasure, prompt)  # P58, P60
            disarmed = yield from _disarm(referee, treasure, held, finder)
        if not disarmed:
            referee.log("destroyed", "{name} is destroyed.", name=treasure.name)  # P59
            return
    takers = {who.key: who for who in referee.table.clockwise(finder)}
    users = [key for key, who in takers.items() if treasure.suits(referee.coaster(who.coaster))]
    prompt, options, about = "", dict.fromkeys(takers, ""), (treasure, users)
    if referee.log.is_read:
        prompt = f"{finder.name} has {treasure.name}. Who gets it?"
        options = {
            key: ("Keep it" if who is finder else f"Give it to {who.name}")
            + ("" if key in users else " (for its gems alone)")
            for key, who in takers.items()
        }
    key = yield from decide(Decision(finder.seat, "gift", prompt, options, about, finder.key))
    takers[key].treasures.append(held)  # P55
    referee.changed()
    referee.log("taken", "{who} takes {name}.", who=takers[key].name, name=treasure.name)


def _move_on(referee: Referee) -> None:
    table = referee.table
    for who in referee.table.characters:
        who.trap_attempts = 0
        who.plights = [plight for plight in who.plights if plight.kind != "trap_attempts"]
        who.curses = [  # P34
            held for held in who.curses if referee.coaster(held).lasts == "until_removed"
        ]
    table.room = None
    table.clear_battle()
    table.encounter += 1
