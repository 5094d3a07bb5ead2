"""The numbers and reasons that go with each question, and with the game's end."""

from collections.abc import Mapping

from delvekit.diagnostics import series
from delvekit.engine import Briefing, Chance, Decision, Fact, Log, Meter, Panel, Request, Row
from delvekit.games.fighter.pieces import Card, Room, throw_names
from delvekit.games.fighter.state import COLORS, Hero, Table
from delvekit.games.fighter.words.facts import Facts
from delvekit.games.fighter.words.moves import Blow, Moves
from delvekit.games.fighter.words.voice import throw_text
from delvekit.pack.markup import plain
from delvekit.phrases import signed

_PHASES = {
    "leader": "Leader",
    "move": "Move",
    "turn": "Hero dice",
    "color": "Hero icon",
    "icon": "Hero icon",
    "scar": "Scar",
    "shop": "Shop",
}
_AFTER_THE_FIGHT = {
    "fountain": "After the fight, everyone heals fully.",
    "shop": "After the fight, gold buys equipment, white dice and healing.",
    "treasure": "The reward comes after the fight.",
}
_OF_EQUIPMENT = ("exchange", "hand over", "assign", "excess", "pass on")


def briefing(facts: Facts, table: Table, request: Request) -> Briefing:
    moves, topic = Moves(facts, table, Log(False)), request.topic
    if isinstance(request, Chance) and request.draw:
        return Briefing()
    if table.stage == "fight" and table.monster:
        reasons = _missing_dice(table) if topic == "turn" else []
        # The prompt's other lines are for people with a real die.
        throw = request.prompt.partition("\n")[0] if topic.endswith("throw") else ""
        phase = _PHASES.get(topic, "A throw")
        return Briefing(_fight(moves, request), reasons, phase=phase, throw=throw)
    phase = _PHASES.get(topic, "Equipment" if topic in _OF_EQUIPMENT else "Clean-up")
    if topic == "leader":
        return Briefing(phase=phase)
    if isinstance(request, Decision) and isinstance(card := request.about, Card):
        without = [table.heroes[at].name for at in _without_slot(moves, card)]
        reasons = [f"There is no {card.slot} slot on {series(without)}."] if without else []
        return Briefing(_slots(moves, card), reasons, card.ref, phase)
    treasury = [Fact("Gold", str(table.gold)), Fact("White dice", str(table.white))]
    health = [_health(table.heroes[at]) for at in table.survivors()]
    if topic == "shop":
        lost = sum(table.heroes[at].full_hp - table.heroes[at].hp for at in table.survivors())
        wounds = Fact("HP lost in all", str(lost))
        return Briefing([*treasury, wounds], _not_for_sale(moves, request), phase=phase)
    if topic == "move":
        rooms = {key: room for key, (_, room) in request.about.items() if room}
        notes = {key: note for key, room in rooms.items() if (note := _ahead(facts, room))}
        return Briefing([*health, *treasury], phase=phase, notes=notes)
    if topic == "scar":
        cost = Fact("It also costs", f"{moves.figures['scar_hp']} maximum HP")
        return Briefing([cost], piece=moves.sheet(request.about).ref, phase=phase)
    return Briefing(phase=phase)


def _ahead(facts: Facts, room: Room) -> str:
    """What the words in a room's label mean."""
    said = [f"On every throw: {plain(throw_text(facts.pack, id))}" for id in room.throws]
    return " ".join([*said, _AFTER_THE_FIGHT.get(room.kind, "")]).strip()


def _health(hero: Hero) -> Fact:
    return Fact(hero.name, Meter(hero.hp, hero.full_hp))


def _fight(moves: Moves, request: Request) -> list[Fact]:
    table, monster = moves.table, moves.table.monster
    assert monster is not None
    at, topic = table.fight.turn, request.topic
    is_taking_back = topic == "turn" and not table.unused_dice() and not monster.is_boss
    weakest = min(table.awake(at), key=lambda each: table.heroes[each].hp, default=at)
    heroes = dict.fromkeys([at, weakest] if is_taking_back else [at])
    facts = [Fact(monster.name, Meter(monster.hp, monster.full_hp))]
    facts += [_health(table.heroes[each]) for each in heroes]
    facts.append(Fact("A miss costs", f"{Blow(at).amount(table)} HP"))
    if table.misses_up_to():
        facts.append(Fact("A hit needs", f"{table.misses_up_to() + 1} or more"))
    if topic == "turn" or not table.unused_dice():
        facts.append(Fact("White dice", str(table.white)))
    if topic == "turn":
        facts.append(Fact("Abilities need the icon", f"{moves.figures['icon_faces']} in 6"))
    throws = moves.imposed(at) if topic in ("turn", "weapon", "dare", "agree") else ()
    if throws := request.about if topic.endswith("throw") else throws:
        facts.append(Fact("Special throw", throw_names(moves.pack, throws)))
    return facts


def _missing_dice(table: Table) -> list[str]:
    """F22, F24, F68."""
    assert table.monster is not None
    reasons = [f"{table.monster.name} bans the {color} die." for color in table.banned()]
    if table.unused_dice():
        thrown = [color for color in COLORS if color in table.fight.used]
        return [*reasons, f"Already thrown: {series(thrown)}."] if thrown else reasons
    reasons += ["The treasury has no white die."] * (not table.white)
    return reasons + ["The dice cannot be taken back against the boss."] * table.monster.is_boss


def _without_slot(moves: Moves, card: Card) -> list[int]:
    return [at for at in moves.table.survivors() if not moves.sheet(at).slots[card.slot]]


def _slots(moves: Moves, card: Card) -> list[Fact]:
    facts = []
    for at in moves.table.survivors():
        if slots := moves.sheet(at).slots[card.slot]:
            free = max(0, slots - sum(each.slot == card.slot for each in moves.gear(at)))
            facts.append(Fact(moves.table.heroes[at].name, f"{free} of {slots} free"))
    return facts


def _not_for_sale(moves: Moves, request: Request) -> list[str]:
    """F62, F63. An effect may change a price, so what is offered is read off the answers."""
    table, prices = moves.table, moves.figures["shop"]
    dear, reasons = [], []
    for card in (moves.card("equipment", id) for id in dict.fromkeys(table.for_sale)):
        if len(_without_slot(moves, card)) == len(table.survivors()):
            reasons.append(f"Nobody has a slot for {card.name}.")
        elif f"buy {card.id}" not in request.options:
            dear.append(f"{card.name} ({card.price})")
    if not moves.white_in_supply:
        reasons.append("The supply has no more white dice.")
    elif "white die" not in request.options:
        dear.append(f"a white die ({prices['white_die_price']})")
    if not any(0 < hero.hp < hero.full_hp for hero in table.heroes):
        reasons.append("Nobody needs healing.")
    elif "healing" not in request.options:
        dear.append(f"healing ({prices['healing_price']})")
    return [f"The party cannot pay for {series(dear)}.", *reasons] if dear else reasons


def button(request: Request, key: str) -> str:
    """A purchase is known by its name, and a number key must not stand for its price."""
    label = request.options[key]
    price, _, what = label.partition(" gold: ")
    if request.topic != "shop" or not price.isdecimal():
        return label
    name, _, rules = what.partition(" – ")
    return f"Buy {name} for {price} gold" + f" – {rules}" * bool(rules)


def reckoning(table: Table, score: Mapping[str, int] | None) -> Panel:
    """A win's points (F71), or else how everyone stood."""
    if score is not None:
        rows = [Row((why.capitalize(), signed(n))) for why, n in score.items() if n]
        total = Row(("Total", str(sum(score.values()))), active=True)
        return Panel("The score, by source", [*rows, total], ("", "Points"))
    rows = [
        Row((hero.name, "out" if hero.eliminated else str(hero.hp), str(hero.scars)))
        for hero in table.heroes
    ]
    notes = [f"{table.foe.name} had {table.foe.hp} HP left."] if table.foe else []
    return Panel("How the party stood", rows, ("", "HP", "Scars"), notes)
