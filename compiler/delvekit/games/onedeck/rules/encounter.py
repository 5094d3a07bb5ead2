"""An encounter, or a round against the boss: from the foe's ability to the consequences."""

from collections.abc import Sequence
from typing import Any

from delvekit.diagnostics import several
from delvekit.engine import Decision, Flow, PieceRef
from delvekit.games.onedeck.pieces import Encounter, Option, Power, Printed
from delvekit.games.onedeck.rules.accounts import explain_toll, sum_up
from delvekit.games.onedeck.rules.menu import Menu
from delvekit.games.onedeck.rules.placing import place_dice
from delvekit.games.onedeck.rules.referee import Referee
from delvekit.games.onedeck.rules.solver import uncovered
from delvekit.games.onedeck.state import COLORS, HEROIC, Bout, Box, Die, Hero, listed
from delvekit.games.onedeck.words.nouns import option_text, stakes
from delvekit.games.onedeck.words.scene import Happening, Scene, Terms, Toll


def face(referee: Referee, card: Encounter) -> Flow[bool]:
    """Play an encounter, and say whether there is loot."""
    yield from _begin(referee, card.powers)  # O18
    option = None
    if card.kind == "peril":
        option = yield from _choose_option(referee, card)
        yield from referee.spend_time(option.cost, card.ref)
    colors = [option.printed.box.color] if option else COLORS  # O21
    toll = yield from _contest(referee, printed_boxes(referee, card, option), colors, card.ref)
    referee.bout.returns = toll.returns
    yield from _end(referee, toll)
    if toll.xp and toll.loot and not referee.bout.returns:  # O99
        extra = referee.table.extra_xp
        extra[card.id] = sorted([*extra.get(card.id, ()), toll.xp], reverse=True)
    return toll.loot


def boss_round(referee: Referee) -> Flow[None]:
    table, log, boss = referee.table, referee.log, referee.boss
    table.round += 1
    table.bout = Bout(None, "combat")
    log.heading("{name}, round {round}", name=boss.name, round=table.round)
    if table.round == 1 and log.is_charted:
        log.stage((table.floor,), "Boss", referee.weakest())
    if table.round == 1 and log.is_read:
        for power in boss.powers:
            if power.ability.when is not None:
                log("text", "{text}", text=referee.label(power))
    yield from _begin(referee, boss.powers if table.round == 1 else ())
    boss, before, dealt = referee.boss, table.wounds, Happening()
    toll = yield from _contest(referee, boss.boxes, COLORS, boss.ref)
    dealt.damage = by_powers = table.wounds - before
    if healed := min(toll.boss_heals, table.wounds):
        table.wounds -= healed
        log("boss healed", "{name} heals {n}.", name=boss.name, n=healed)
    skulls = sum(box.skulls for box in referee.bout.boxes) - toll.left.skulls  # O59
    table.wounds += skulls
    dealt.damage += skulls
    template = "{name} takes {wounds}, and has {left} of {health} health left."
    facts: dict[str, Any] = {"total": table.wounds, "left": max(0, boss.health - table.wounds)}
    wounds = several(skulls, "wound")
    log("wounded", template, name=boss.name, wounds=wounds, health=boss.health, **facts)
    if dealt.damage > 0 and table.wounds < boss.health:  # O80
        yield from referee.fire("wounded", None, dealt)
    if table.wounds < referee.boss.health:
        yield from _end(referee, toll)
    if table.wounds >= referee.boss.health:
        yield from referee.fire("dies")
        referee.lapse("encounter_ends")
    if log.is_read:
        parts = [("Covered skulls", skulls), ("Abilities", by_powers), ("It heals", -healed)]
        sum_up(referee, f"{boss.name}: round {table.round} is over", parts)
    referee.lapse("turn_ends")
    clear_dice(referee)
    if table.wounds >= referee.boss.health:  # O60
        table.result = "won"
    elif table.round >= referee.figures["stalemate_rounds"]:  # O55
        table.result = "stalemate"


def _end(referee: Referee, toll: Toll) -> Flow[None]:
    event = Happening()
    event.toll = toll
    return referee.fire("encounter_ends", None, event)


def _begin(referee: Referee, powers: Sequence[Power]) -> Flow[None]:
    referee.table.bouts += 1
    referee.table.refresh(*["once_per_turn"] * referee.at_boss)
    referee.bout.stage = "opening"
    referee.reveal(powers)
    yield from referee.fire("faced")


def _choose_option(referee: Referee, card: Encounter) -> Flow[Option]:
    labels = {
        way.key: option_text(referee.cards.pack, way) if referee.log.is_read else ""
        for way in card.options
    }
    key = yield from referee.ask(lambda: Menu("option", "Which way through?", labels))
    option = next(way for way in card.options if way.key == key)
    referee.log("option", "The party chooses: {name}.", name=option.name)
    return option


def printed_boxes(referee: Referee, card: Encounter, option: Option | None) -> list[Printed]:
    """The card's boxes, and those of every floor so far (O24)."""
    floors = referee.cards.dungeon.floors[: referee.table.floor]
    own = [option.printed] if option else card.boxes
    return own + [box for floor in floors for box in floor.boxes[card.kind]]


def boxes_in_play(referee: Referee, printed: Sequence[Printed], terms: Terms) -> list[Box]:
    scene = Scene(referee, referee.cards.no_power, None, Happening())
    boxes = []
    for box in (each.settled(scene) for each in printed):
        if box.color in terms.armored:
            box = box._replace(armor=True)
        if terms.apart:
            box = box._replace(apart=True)
        if box.skulls and "no_heroic" in terms.skulls:
            box = box._replace(no_heroic=True)
        if box.skulls and "twice" in terms.skulls:
            boxes.append(box._replace(skulls=0))
            box = box._replace(armor=False, hearts=0, time=0, again=True)
        boxes.append(box)
    return boxes


def _contest(
    referee: Referee, printed: Sequence[Printed], colors: Sequence[str], cause: PieceRef
) -> Flow[Toll]:
    table, bout = referee.table, referee.bout
    terms = referee.terms(told=True)
    bout.boxes[:0], bout.trade_dice = boxes_in_play(referee, printed, terms), terms.trade_dice
    bout.placed = [[] for _ in bout.boxes]
    heroic = {}
    for hero in table.heroes:  # O19
        yield from referee.fire("before_roll", hero)
        heroic[hero.id] = yield from _stored_dice(referee, hero)
    yield from _roll(referee, colors, heroic, terms.heroic)
    if len(colors) == 1:
        referee.log.why("In a peril only {color} and heroic dice are rolled.", color=colors[0])
    for hero in table.heroes:  # O23
        yield from referee.fire("after_roll", hero)
    for hero in table.heroes:
        if hero.saved and referee.has_feat(hero):
            yield from _saved_dice(referee, hero)
    bout.stage = "placing"
    yield from place_dice(referee)
    bout.stage = "over"
    since = len(referee.log.events)
    toll = referee.toll(uncovered(bout.boxes, bout.covered()), told=True)
    if referee.log.is_read:
        cost = stakes(toll.hearts, 0 if referee.at_boss else toll.time) or "none"
        referee.log("consequences", "Consequences: {cost}.", cost=cost)
        explain_toll(referee, toll, since)
    yield from referee.split_damage(toll.hearts, cause)
    yield from referee.spend_time(toll.time, cause)  # The stairs' damage comes last (O34).
    return toll


def _stored_dice(referee: Referee, hero: Hero) -> Flow[int]:
    """How many of the hero's stored dice join this roll. The others keep (O68)."""
    if not hero.stored or not referee.has_feat(hero):
        return 0
    options = {f"roll {n}": f"Roll {n}" for n in range(hero.stored, 0, -1)} | {"keep": "Keep them"}
    dice = several(hero.stored, "heroic die", "heroic dice")
    prompt = referee.log.words("{name} holds {dice}.", name=hero.name, dice=dice)
    menu = Menu("stored", prompt, options, f"roll {hero.stored}", hero.id, seat=hero.seat)
    key = yield from referee.ask(lambda: menu)
    return 0 if key == "keep" else int(key.removeprefix("roll "))


def _saved_dice(referee: Referee, hero: Hero) -> Flow[None]:
    """O96."""
    while hero.saved:
        options = {"keep": "No"} | {f"add {n}": f"Add heroic {n}" for n in hero.saved}
        prompt = referee.log.words("Does {name} add a saved die?", name=hero.name)
        key = yield Decision(hero.seat, "saved", prompt, options, hero.id, "keep")
        if key == "keep":
            return
        die = Die(HEROIC, int(key.removeprefix("add ")))
        hero.saved.remove(die.value)
        hero.dice.append(die)
        referee.log("gained", "{name} adds the saved {die}.", name=hero.name, die=die.label)


def _roll(
    referee: Referee, colors: Sequence[str], stored: dict[str, int], bonus: int
) -> Flow[None]:
    """Each hero's own, items', stored and allotted dice (O20, O58)."""
    heroes = referee.table.heroes
    allotted = []
    for _ in range(min(bonus, referee.supply(HEROIC))):
        allotted.append((yield from referee.pick_hero("heroic", "Who rolls a heroic die?", heroes)))
    for hero in heroes:
        dice, kept = referee.dice(hero), len(hero.kept)
        hero.stored -= stored[hero.id]
        heroic = stored[hero.id] + sum(each is hero for each in allotted)
        if referee.stage:
            heroic = max(0, referee.number(HEROIC, hero, heroic))  # O79
            for color in (*colors, HEROIC):
                referee.stage.used(color, hero)
        handful = [color for color in colors for _ in range(dice[color])] + [HEROIC] * heroic
        yield from referee.roll(hero, handful)
        if kept:  # O94. What was kept from this very roll waits for the next.
            back, hero.kept = hero.kept[:kept], hero.kept[kept:]
            referee.log("kept", "{name} has kept {dice}.", name=hero.name, dice=listed(back))
            hero.dice += back


def clear_dice(referee: Referee) -> None:
    """All but stored and kept dice return to the supply (O35)."""
    referee.table.bout = None
    for hero in referee.table.heroes:
        hero.dice = []
    if referee.stage:
        referee.stage.changed()
