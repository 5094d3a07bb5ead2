"""The numbers and reasons that go with each question."""

from collections.abc import Sequence

from delvekit.diagnostics import series
from delvekit.engine import Briefing, Decision, Fact, Meter, Request
from delvekit.games.onedeck.pieces import Encounter, Power
from delvekit.games.onedeck.rules.encounter import boxes_in_play, printed_boxes
from delvekit.games.onedeck.rules.placing import is_open
from delvekit.games.onedeck.rules.referee import Referee
from delvekit.games.onedeck.state import ANY, COLORS, DIE_COLORS, HEROIC, Box, Hero
from delvekit.games.onedeck.words.costs import DiceCost
from delvekit.games.onedeck.words.nouns import NAMES, box_label, boxes_text, item_text, stakes
from delvekit.games.onedeck.words.scene import Happening, Scene
from delvekit.games.onedeck.words.voice import power_label

_PHASES = {
    "action": "A turn",
    "door": "Doors",
    "stairs": "Stairs",
    "option": "Peril",
    "feat": "Feat",
    "stored": "Feat",
    "skill": "Skills",
    "die": "Skills",
    "place": "Boxes",
    "pool die": "Boxes",
    "loot": "Loot",
    "give up item": "Items",
    "give up skill": "Skills",
    "xp": "XP",
    "buy": "XP",
    "rescue": "Potions",
}


def briefing(referee: Referee, request: Request) -> Briefing:
    table, topic = referee.table, request.topic
    if table.stage not in ("floor", "turn", "boss"):
        return Briefing()
    facts = _party(referee)
    if not isinstance(request, Decision):
        if request.draw:
            return Briefing()
        facts += _stakes(referee, table.bout.boxes) if table.bout else []
        return Briefing(facts, phase="Dice", throw=request.prompt.rpartition(" Die ")[0])
    phase, foe = _PHASES.get(topic, ""), referee.foe()
    if phase in ("Loot", "Items", "XP") or topic == "give up skill":
        card = referee.card(request.about) if topic == "loot" else None
        return Briefing(
            [*facts[: len(table.heroes) + 1], *_holdings(referee)],
            _no_use(referee, card, request) if card else [],
            card.ref if card and card.id not in table.unlisted else None,
            phase,
        )
    reasons: list[str] = []
    if topic == "action":
        reasons = _no_action(referee, request)
    elif topic == "door" and foe:
        reasons = [power_label(referee.cards.pack, power) for power in foe.powers]
    elif topic == "rescue":
        fallen = next(hero for hero in table.heroes if referee.spare(hero) < 0)
        reasons = [f"{fallen.name} must heal {-referee.spare(fallen)}, or the game is lost."]
    elif topic == "stored":
        reasons = ["Stored dice can join this roll, or wait for a later one."]
    elif topic == "place":
        said = _no_box(referee, request) + _no_power(referee, request)
        reasons = [" ".join(said)] if said else []
    elif topic == "pool die" and request.about == "trade" and table.bout:
        nth, size = len(table.bout.lifted) + 1, table.bout.trade_dice
        reasons = [f"Die {nth} of {size}. The heroic die takes the lowest value that is traded."]
    elif topic == "die" and isinstance(request.about.asker, DiceCost):
        facts.append(Fact("Still to pay", str(request.about.owed)))
    if table.bout and (table.bout.stage == "placing" or table.pool()) and topic != "rescue":
        facts += _dice_and_boxes(referee)
    elif table.bout and table.bout.stage in ("door", "opening"):
        facts += _before_the_roll(referee, foe)
        facts += [_loot(foe)] if foe and topic == "door" else []
    elif topic == "action":
        facts += [_handful(referee)] * bool(table.open)
    elif topic == "stairs":
        facts.append(Fact("Doors", f"{table.closed} closed, {len(table.open)} open"))
        facts.append(_xp(referee))
    is_shown = foe and topic in ("door", "option") and foe.id not in table.unlisted
    piece = foe.ref if foe and is_shown else None
    return Briefing(facts, reasons, piece, phase, notes=_ways_on(referee, request))


def _ways_on(referee: Referee, request: Decision) -> dict[str, str]:
    """What lies behind each open door, and down the stairs."""
    table, dungeon, notes = referee.table, referee.cards.dungeon, {}
    for id in table.open if request.topic == "action" else ():
        card = referee.card(id)
        printed = [way.printed for way in card.options] or printed_boxes(referee, card, None)
        boxes = boxes_in_play(referee, printed, referee.terms())
        needs = " or ".join(map(box_label, boxes)) if card.options else _listed(boxes)
        notes[f"enter {id}"] = f"{card.xp} XP: {needs}"
    if "descend" in request.options and table.floor < len(dungeon.floors):
        floor, pack = dungeon.floors[table.floor], referee.cards.pack
        added = [f"{kind}s gain {boxes_text(pack, b)}" for kind, b in floor.boxes.items() if b]
        added += [power_label(pack, power).removesuffix(".") for power in floor.powers]
        notes["descend"] = f"There, {'; '.join(added)}." if added else "It adds nothing."
    elif "descend" in request.options:
        notes["descend"] = f"It has {dungeon.boss.health} health, and there is no way back."
    return notes


def _party(referee: Referee) -> list[Fact]:
    table = referee.table
    facts = [
        Fact(hero.name, Meter(max(0, referee.health(hero) - hero.damage), referee.health(hero)))
        for hero in table.heroes
    ]
    facts.append(Fact("Potions", str(table.potions)))
    if referee.at_boss:
        boss = referee.boss
        return [*facts, Fact(boss.name, Meter(max(0, boss.health - table.wounds), boss.health))]
    if table.deck:
        return [*facts, Fact("Deck", str(table.deck))]
    wait = referee.figures["stairs_time"] - table.stairs
    return [*facts, Fact("Stairs", f"1 damage in {wait} time")]


def _xp(referee: Referee) -> Fact:
    return Fact("XP", f"{referee.xp()} of {referee.level['xp']}")


def _holdings(referee: Referee) -> list[Fact]:
    heroes = referee.table.heroes
    items = " and ".join([str(len(hero.items)) for hero in heroes])
    skills = " and ".join([str(len(hero.skills)) for hero in heroes])
    facts = [
        Fact("Level", str(referee.table.level)),
        _xp(referee),
        Fact("Items", f"{items} of {referee.limit('items')}"),
        Fact("Skills", f"{skills} of {referee.limit('skills')}"),
    ]
    return [*facts, _handful(referee)]


def _handful(referee: Referee, colors: Sequence[str] = COLORS) -> Fact:
    heroes = referee.table.heroes
    dice = {color: sum([referee.dice(hero)[color] for hero in heroes]) for color in colors}
    dice[HEROIC] = referee.terms().heroic
    dice["stored"] = sum([hero.stored for hero in heroes if referee.has_feat(hero)])
    return Fact("Dice", ", ".join([f"{n} {color}" for color, n in dice.items() if n]) or "none")


def _before_the_roll(referee: Referee, foe: Encounter | None) -> list[Fact]:
    """The floors' boxes are counted in, since the card does not show them."""
    bout, terms = referee.bout, referee.terms()
    if foe is None or bout.placed:
        colors = [bout.boxes[0].color] if bout.kind == "peril" and bout.boxes else []
        is_one = bool(colors) and colors[0] in COLORS
        return [_handful(referee, colors if is_one else COLORS), *_stakes(referee, bout.boxes)]
    if not foe.options:
        boxes = boxes_in_play(referee, printed_boxes(referee, foe, None), terms) + bout.boxes
        return [_handful(referee), *_stakes(referee, boxes)]
    colors = list(dict.fromkeys([way.printed.box.color for way in foe.options]))
    facts = [_handful(referee, colors)]
    for way in foe.options if bout.stage == "door" else ():
        box = boxes_in_play(referee, [way.printed], terms)[0]
        first = f", after {way.cost} time" * bool(way.cost)
        facts.append(Fact("Or" if len(facts) > 1 else "Peril", _priced(box) + first))
    floors = boxes_in_play(referee, printed_boxes(referee, foe, foe.options[0])[1:], terms)
    return facts + [Fact("Either way", "; ".join(map(_priced, floors)))] * bool(floors)


def _priced(box: Box) -> str:
    cost = stakes(box.hearts, box.time)
    return box_label(box) + f" ({cost})" * bool(cost)


def _stakes(referee: Referee, boxes: Sequence[Box]) -> list[Fact]:
    time = 0 if referee.at_boss else sum([box.time for box in boxes])
    cost = stakes(sum([box.hearts for box in boxes]), time) or "nothing"
    return [Fact("Boxes", _listed(boxes)), Fact("At stake", cost)] if boxes else []


def _loot(card: Encounter) -> Fact:
    uses = [f"{card.xp} XP", item_text(card.item)]
    uses += [f"the {power.role} {power.name}" for power in (card.skill, card.potion) if power]
    return Fact("Loot", "; or ".join(filter(None, uses)))


def _listed(boxes: Sequence[Box]) -> str:
    by_color = [(color, _needs(boxes, color)) for color in (*DIE_COLORS, ANY)]
    return "; ".join([f"{NAMES[color]()} {needs}" for color, needs in by_color if needs])


def _needs(boxes: Sequence[Box], color: str) -> str:
    return ", ".join([box_label(box).partition(" ")[2] for box in boxes if box.color == color])


def _dice_and_boxes(referee: Referee) -> list[Fact]:
    """By colour: the loose dice, and the open boxes that they could go on."""
    table, bout = referee.table, referee.bout
    boxes = [box for box, dice in zip(bout.boxes, bout.placed, strict=True) if not dice]
    loose = sorted([die for _, die in table.loose()], reverse=True)
    facts = []
    for color in (*DIE_COLORS, ANY):
        values = " ".join([str(die.value) for die in loose if die.color == color])
        needs = _needs(boxes, color)
        if needs and color != ANY:
            noun = "boxes" if "," in needs else "box"
            facts.append(Fact(color.capitalize(), f"{values or 'no dice'} for {noun} {needs}"))
        elif needs or values:
            facts.append(Fact("Grey boxes" if needs else color.capitalize(), needs or values))
    return facts


def _no_action(referee: Referee, request: Decision) -> list[str]:
    if "explore" in request.options:
        return []
    why = "there is no room for another door" if referee.table.deck else "the deck is empty"
    return [f"The party cannot explore: {why}."]


def _no_box(referee: Referee, request: Decision) -> list[str]:
    bout = referee.bout
    missing = [
        at
        for at, key in enumerate(bout.box_keys())
        if not bout.placed[at] and key not in request.options
    ]
    short = list(dict.fromkeys([box_label(bout.boxes[at]) for at in missing if is_open(bout, at)]))
    reasons = []
    if any(box.armor and not bout.placed[at] for at, box in enumerate(bout.boxes)):
        reasons += ["Armor is covered first."] * any(not is_open(bout, at) for at in missing)
    if short and referee.table.pool():
        reasons.append(f"The dice as they lie cannot cover {series(short, 'or')}.")
    return reasons


def _no_power(referee: Referee, request: Decision) -> list[str]:
    """Powers that are missing for one reason share a sentence."""
    names: dict[str, list[str]] = {}
    for hero in referee.table.heroes:
        for power in referee.powers(hero):
            if power.ability.when == "placing" and power.use_key(hero) not in request.options:
                names.setdefault(_hindrance(referee, hero, power), []).append(power.name)
    for potion in referee.potions():
        if f"drink {potion.piece[1]}" not in request.options:
            why = _hindrance(referee, referee.table.heroes[0], potion)
            names.setdefault(why if referee.table.potions else "No potion token", []).append(
                potion.name
            )
    return [f"{why}: {', '.join(dict.fromkeys(each))}." for why, each in names.items()]


def _hindrance(referee: Referee, hero: Hero, power: Power) -> str:
    scene = Scene(referee, power, hero, Happening())
    if not referee.suits(power):
        return f"Not in a {referee.bout.kind}"
    if power.ability.key in scene.piece().spent:
        return "Used"
    if not all(cost.affordable(scene) for cost in power.ability.costs):
        return "Cannot be paid for"
    return "No use now"


def _no_use(referee: Referee, card: Encounter, request: Decision) -> list[str]:
    reasons = []
    for hero in referee.table.heroes:
        if (card.item or card.traits) and f"item {hero.id}" not in request.options:
            reasons.append(f"{hero.name} has no item that can be given up for it.")
        if card.skill and f"skill {hero.id}" not in request.options:
            names = [skill.name.casefold() for skill in referee.skills(hero)]
            why = "already has" if card.skill.name.casefold() in names else "has no room for"
            reasons.append(f"{hero.name} {why} {card.skill.name}.")
    if card.potion and "potion" not in request.options:
        reasons.append(f"The party already knows {card.potion.name}.")
    return reasons
