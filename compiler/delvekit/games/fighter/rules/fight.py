"""Moving, meeting a monster, and the turns of a fight (F19–F28, F42–F45, F67–F70)."""

from contextlib import suppress

from delvekit.abilities import InPlay
from delvekit.diagnostics import several
from delvekit.engine import Corrected, Decision, Flow, decide
from delvekit.games.fighter.pieces import Room, throw_names
from delvekit.games.fighter.rules.attack import attack
from delvekit.games.fighter.rules.referee import YES_OR_NO, Referee
from delvekit.games.fighter.rules.stacks import count_tiers, draw_boss, draw_monster, monsters_left
from delvekit.games.fighter.state import BOSS, DUNGEON, MONSTER, WHITE, Fight, Monster
from delvekit.games.fighter.words.voice import GOODS, card_text, room_label
from delvekit.pack.markup import plain

RECLAIM = "reclaim"
IMPOSSIBLE = "impossible"
GIVE_UP = "give up"


def move(referee: Referee) -> Flow[None]:
    """Follow one arrow; the leader has the last word (F19)."""
    facts, table, log = referee.facts, referee.table, referee.log
    ways = {
        f"{board + 1}/{room.key}" if room else BOSS: (board, room)
        for board, room in facts.ways(table, table.board, table.room)
    }
    options = {
        key: (_label(referee, room) if room else "The boss") if log.is_read else ""
        for key, (_, room) in ways.items()
    }
    seat = table.heroes[table.leader].seat
    answer = yield from decide(Decision(seat, "move", "Where does the party go?", options, ways))
    table.board, room = ways[answer]
    table.room, table.at_boss = (room.key, False) if room else (None, True)  # F67
    table.rounds += 1
    table.fight, table.stage = Fight(table.starter), "reveal"
    table.places = {key: held for key, held in table.places.items() if key == DUNGEON}
    if room and room.rules:  # F92
        table.places[answer] = InPlay(room.key)
    log.heading("Round {n}: {room}", n=table.rounds, room=options[answer])
    if log.is_charted:
        name = "Boss" if table.at_boss else f"Fight {table.rounds}"
        log.stage((1,) if table.at_boss else (0, table.rounds), name, table.health())


def _label(referee: Referee, room: Room) -> str:
    said = [room_label(referee.pack, room)]
    if room.rules:
        card = referee.facts.cards.place(*room.rules)
        said += [plain(card_text(referee.pack, card, key)) for key in card.abilities]
    return " ".join(said)


def reveal(referee: Referee) -> Flow[None]:
    table, fight = referee.table, referee.table.fight
    tier = None
    if table.at_boss:
        card = yield from draw_boss(referee)
    else:
        card, tier = yield from draw_monster(referee)
    table.monster = Monster(
        card.kind, InPlay(card.id), card.name, card.hp, card.hp, card.damage, tier
    )
    table.stage, fight.passed_over = "fight", None
    due = referee.ending("fight_starts")
    with suppress(Corrected):
        yield from referee.appear()
        if not fight.begun:
            fight.begun = True
            yield from referee.places_act("fight_starts")
            yield from referee.everyones_gear("fight_starts", fight.turn)
    referee.end(due)
    yield from _settle(referee)


def turn(referee: Referee) -> Flow[None]:
    referee.table.fight.turns += 1
    with suppress(Corrected):
        yield from _turn(referee)
    yield from _settle(referee)


def _turn(referee: Referee) -> Flow[None]:
    table, fight = referee.table, referee.table.fight
    at = fight.turn
    hero = table.heroes[at]
    cards = referee.playable(referee.any_time_scenes(at))
    options = _dice(referee, at) | referee.labels(cards)
    if _may_swap(referee):
        label = "Call the throw impossible: another monster, for {n} HP each"
        options[IMPOSSIBLE] = referee.log.words(label, n=referee.figures["impossible_hp"])
    prompt = referee.log.words("Which die does {name} throw?", name=hero.name)
    if not table.unused_dice():
        prompt = referee.log.words(
            "The hero dice are used up. What does {name} do?", name=hero.name
        )
    about = {answer: scene.about() for answer, scene in cards.items()}
    answer = yield from referee.menu(Decision(hero.seat, "turn", prompt, options, about))
    if answer in cards:
        yield from referee.play(cards[answer], hero.seat)
    elif answer == IMPOSSIBLE:
        yield from _swap(referee, hero.seat)
    elif answer == RECLAIM:
        yield from _reclaim(referee)
    elif answer == GIVE_UP:  # F70
        table.result = "lost"
        referee.log("end", "No die is left to throw at the boss.")
    elif answer is not None:
        if answer == WHITE:
            table.white -= 1
            fight.white_thrown += 1
        else:
            fight.used.append(answer)
        fight.last_thrower, fight.throws = at, fight.throws + 1
        with suppress(Corrected):
            yield from attack(referee, at, answer)
        fight.turn = (at + 1) % len(table.heroes)
        table.refresh("once_per_turn")


def _dice(referee: Referee, at: int) -> dict[str, str]:
    """An unused hero die (F22) or, when there is none, options A and B (F24)."""
    table, hero = referee.table, referee.table.heroes[at]
    sheet, words = referee.sheet(at), referee.log.words
    options = {}
    for color in table.unused_dice():
        works = color in sheet.abilities and color not in hero.scarred
        options[color] = (
            referee.color_label(sheet, color)
            if works
            else words("{color}: no ability", color=color.title())
        )
    if options:
        return options
    if table.white:
        options[WHITE] = words("Throw a white die ({n} in the treasury)", n=table.white)
    if table.monster and not table.monster.is_boss:  # F68
        options[RECLAIM] = words(
            "Take back the hero dice: every hero loses {n} HP", n=table.monster.full_damage
        )
    return options or {GIVE_UP: "Give up: no die is left"}


def _reclaim(referee: Referee) -> Flow[None]:
    """Option B (F25). Nothing reduces its damage (F26), and the turn does not pass (F27)."""
    table = referee.table
    assert table.monster is not None
    referee.log("reclaim", "The party takes back the hero dice. The leader token is defeated.")
    for at in table.awake():
        yield from referee.monster_harms(at, table.monster.full_damage)
    table.fight.used, table.defeated = [], True


def _may_swap(referee: Referee) -> bool:
    return bool(
        referee.facts.options["impossible_throws"]
        and not referee.table.at_boss  # F45
        and referee.imposed()
        and monsters_left(referee.state)
    )


def _swap(referee: Referee, proposer: int) -> Flow[None]:
    """If all agree that the throw is impossible, the monster goes under its pile (F43)."""
    table, card = referee.table, referee.monster_card()
    names = throw_names(referee.pack, referee.imposed()) if referee.log.is_read else ""
    prompt = referee.log.words("Do you agree that {names} is impossible?", names=names)
    for seat in sorted({table.heroes[at].seat for at in table.survivors()} - {proposer}):
        answer = yield Decision(seat, "agree", prompt, YES_OR_NO, None, "yes")
        if answer == "no":
            referee.log("swap", "Not everyone agrees: {name} stays.", name=card.name)
            return
    assert table.monster and table.monster.tier is not None
    tier = referee.state.tower[table.monster.tier]
    referee.log("swap", "The party backs away. {name} goes under its pile.", name=card.name)
    for at in table.awake():
        referee.hurt(at, referee.figures["impossible_hp"], card)
    if not tier.size:  # F44
        table.fight.passed_over = table.monster.tier
    tier.under.append(card.id)
    count_tiers(referee.state)
    if stage := referee.staged:  # F83
        laid = [(hero.sheet, each) for hero in table.heroes for each in stage.on_throws(hero)]
        stage.end([(sheet, each) for sheet, each in laid if each.granter == MONSTER])
    table.monster, table.stage = None, "reveal"


def _fall(referee: Referee, monster: Monster) -> None:
    table = referee.table
    if monster.fled:  # F88
        referee.log("flee", "{name} flees.", name=monster.name)
        monster.stolen = {}
        return
    referee.log("kill", "{name} is dead.", name=monster.name)
    stolen, monster.stolen = monster.stolen, {}  # F87
    table.gold += stolen.get("gold", 0)
    table.white += stolen.get("white_dice", 0)
    for what, n in stolen.items():
        referee.log("steal", "The treasury gets back {goods}.", goods=GOODS[what](n))


def _next_to_throw(referee: Referee) -> int:
    """Those who miss a turn are passed over (F89)."""
    table = referee.table
    at = table.awake(table.fight.turn)[0]
    while table.heroes[at].skips:
        table.heroes[at].skips -= 1
        referee.log("skip", "{name} misses a turn.", name=table.heroes[at].name)
        at = table.awake(at + 1)[0]
    return at


def _settle(referee: Referee) -> Flow[None]:
    """See whether the fight is over, and if not whose turn it is."""
    table, monster = referee.table, referee.table.monster
    if monster and not (monster.hp or monster.fled):  # F90
        with suppress(Corrected):
            yield from referee.monster_acts("dies")
    awake = table.awake(table.fight.turn)  # F23
    if not awake:  # F70
        table.result = "lost"
        referee.log("end", "Every hero is unconscious.")
    elif monster and not monster.hp:  # F42, F69
        _fall(referee, monster)
        table.stage, table.result = "clean_up", "won" if monster.is_boss else None
    elif table.fight.turns >= referee.figures["stalemate_turns"]:
        table.result = "stalemate"
        referee.log(
            "end", "The fight is called off after {n}.", n=several(table.fight.turns, "turn")
        )
    else:
        table.fight.turn = _next_to_throw(referee)
