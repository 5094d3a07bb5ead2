"""After a fight: scars, gains, exchanges and what the room gives (F47–F66)."""

from delvekit.abilities import InPlay
from delvekit.abilities.language.limits import SHORT_LIMITS
from delvekit.abilities.runtime.events import Event
from delvekit.diagnostics import several
from delvekit.engine import Decision, Flow, decide
from delvekit.games.fighter.rules.accounts import sum_up_gains
from delvekit.games.fighter.rules.equipment import assign, carriers, movable, receive, take_from
from delvekit.games.fighter.rules.referee import Referee
from delvekit.games.fighter.rules.stacks import draw_equipment
from delvekit.games.fighter.state import COLORS, Fight
from delvekit.games.fighter.words.voice import reward_text

DONE = "done"
EXCHANGE = "exchange"
WHITE_DIE = "white die"
HEALING = "healing"


def clean_up(referee: Referee) -> Flow[None]:
    table, fight, monster = referee.table, referee.table.fight, referee.table.monster
    assert monster is not None
    due = referee.ending("clean_up")
    gold = table.gold
    if not monster.fled:  # F48
        yield from referee.earn("gold", referee.monster_card().gold, referee.monster_card())
    gold = table.gold - gold
    for hero in table.heroes:
        hero.skips = 0
    for at in table.survivors():
        if not table.heroes[at].conscious:
            yield from _scar(referee, at)
    for at, hero in enumerate(table.heroes):
        if hero.eliminated:
            yield from _bequeath(referee, at)
    after = table.starter if fight.last_thrower is None else fight.last_thrower + 1
    table.starter = table.awake(after)[0]  # F47
    if monster.captor is not None and table.heroes[monster.captor].conscious:  # F52
        captor = table.heroes[monster.captor]
        captor.captives.append(InPlay(monster.card.id))
        referee.log("gear", "{name} captures {card}.", name=captor.name, card=monster.name)
    yield from referee.places_act("clean_up")
    yield from referee.everyones_gear("clean_up", table.starter)
    referee.end(due)
    yield from _loot(referee)
    fight.white_thrown = 0  # F53
    white = table.white
    if not table.defeated:  # F54
        yield from referee.earn("white_dice", len(table.unused_dice()))
    if referee.log.is_read:
        sum_up_gains(referee.log, table, gold, table.white - white)
    table.defeated = False  # F55
    table.refresh("once_per_encounter", *SHORT_LIMITS)
    table.monster, table.fight, table.stage = None, Fight(table.starter), "exchange"


def _scar(referee: Referee, at: int) -> Flow[None]:
    hero, log = referee.table.heroes[at], referee.log
    if hero.scars + 1 >= referee.figures["fatal_scar"]:  # F51
        hero.scars += referee.facts.options["third_scar"] == "counts"
        hero.eliminated, hero.captives = True, []
        log("scar", "{name} does not get up, and is eliminated.", name=hero.name)
        return
    sheet = referee.sheet(at)
    options = {
        color: referee.color_label(sheet, color) if color in sheet.abilities else color.title()
        for color in COLORS
        if color not in hero.scarred
    }
    prompt = log.words("Which ability does the scar cost {name}?", name=hero.name)
    color = yield from decide(Decision(hero.seat, "scar", prompt, options, at))  # F49
    hero.scars, hero.owed = hero.scars + 1, 0
    hero.scarred.append(color)
    hero.hp = hero.full_hp = max(1, hero.full_hp - referee.figures["scar_hp"])  # F50
    text = "{name} revives with {hp} HP and a scar on the {color} ability."
    log("scar", text, name=hero.name, hp=hero.hp, color=color)


def _bequeath(referee: Referee, at: int) -> Flow[None]:
    """An eliminated hero passes on equipment and leadership (F66)."""
    table, hero = referee.table, referee.table.heroes[at]
    while hero.gear:
        yield from assign(referee, hero.gear.pop(0), hero.seat)
    if table.leader == at:
        prompt = "Who leads the party now?"
        table.leader = yield from referee.pick_hero(hero.seat, "leader", prompt, table.survivors())
        referee.log("leader", "{name} leads the party.", name=table.heroes[table.leader].name)


def _loot(referee: Referee) -> Flow[None]:
    table = referee.table
    while table.loot:
        at = table.loot.pop(0)
        if card := (yield from draw_equipment(referee)):
            referee.meet(card)
            if table.heroes[at].eliminated:
                yield from assign(referee, InPlay(card.id), _leader(referee))
            else:
                yield from receive(referee, at, InPlay(card.id))


def _leader(referee: Referee) -> int:
    return referee.table.heroes[referee.table.leader].seat


def _party_menu(referee: Referee, topic: str, prompt: str, own: dict[str, str]) -> Flow[str | None]:
    """Ask the leader. Exchanges (F57) and cards (F59) are dealt with here, and give None."""
    table, seat = referee.table, _leader(referee)
    cards, loose = referee.playable(referee.any_time_scenes(table.leader)), movable(referee)
    options = own | referee.labels(cards)
    if loose:
        options[EXCHANGE] = "Hand a card to another hero"
    about = {answer: scene.about() for answer, scene in cards.items()}
    answer = yield from referee.menu(Decision(seat, topic, prompt, options, about, DONE))
    if answer in cards:
        yield from referee.play(cards[answer], seat)
        yield from _loot(referee)
    elif answer == EXCHANGE:
        labels = {}
        for key, (at, id) in loose.items():
            card = referee.gear_label(referee.card("equipment", id))
            labels[key] = referee.log.words("{name}: {card}", name=table.heroes[at].name, card=card)
        at, id = loose[(yield from decide(Decision(seat, "hand over", "Which card?", labels)))]
        yield from assign(referee, take_from(referee, at, id), seat, but=at)
    return answer if answer in own else None


def exchange(referee: Referee) -> Flow[None]:
    prompt = "Does the party do anything with its equipment?"
    if (yield from _party_menu(referee, "exchange", prompt, {DONE: "No, go on"})):
        referee.table.stage = "room"


def use_room(referee: Referee) -> Flow[None]:
    table, room = referee.table, referee.facts.room(referee.table)
    assert room is not None
    if room.kind == "fountain":  # F60
        referee.log("room", "The party drinks from the fountain.")
        for at in table.survivors():
            referee.heal(at, table.heroes[at].full_hp)
    elif room.kind == "shop":  # F61
        figures = referee.figures["shop"]
        cards = figures["cards"] + figures["cards_per_hero"] * len(table.survivors())
        referee.log("room", "The shop lays out {cards}.", cards=several(cards, "card"))
        for _ in range(cards):
            if card := (yield from draw_equipment(referee)):
                table.for_sale.append(card.id)
                if card.ref:
                    referee.log.offered(card.ref)
    elif room.kind == "treasure":  # F65
        if referee.log.is_read:
            referee.log("room", "The room holds {reward}.", reward=reward_text(room))
        yield from referee.earn("gold", room.reward.get("gold", 0))
        yield from referee.earn("white_dice", room.reward.get("white_dice", 0))
        for _ in range(room.reward.get("equipment", 0)):
            if card := (yield from draw_equipment(referee)):
                referee.meet(card)
                yield from assign(referee, InPlay(card.id), _leader(referee))
    table.stage = "shop" if room.kind == "shop" else "move"


def _price(referee: Referee, printed: int) -> int:
    """With the discounts that are sure (F75)."""
    return (
        referee.stage.price(Event("pay", None, printed, what="gold")) if referee.stage else printed
    )


def shop(referee: Referee) -> Flow[None]:
    """One purchase. There is no limit to them, and the leader has the last word (F63)."""
    table, prices, words = referee.table, referee.figures["shop"], referee.log.words
    options = {DONE: "Leave the shop"}
    for card in (referee.card("equipment", id) for id in table.for_sale):
        if (n := _price(referee, card.price)) <= table.gold and carriers(referee, card):
            label = referee.gear_label(card)
            options[f"buy {card.id}"] = words("{n} gold: {card}", n=n, card=label)
    due = {key: _price(referee, prices[key]) for key in ("white_die_price", "healing_price")}
    if due["white_die_price"] <= table.gold and referee.white_in_supply:  # F62
        options[WHITE_DIE] = words("{white_die_price} gold: a white die", **prices | due)
    if due["healing_price"] <= table.gold and any(0 < h.hp < h.full_hp for h in table.heroes):
        options[HEALING] = words(
            "{healing_price} gold: {healing} HP for every hero", **prices | due
        )
    prompt = words("The treasury holds {n} gold. What does the party buy?", n=table.gold)
    if referee.stage and referee.stage.is_forbidden(Event("pay", None, what="gold")):
        options = {DONE: options[DONE]}
    answer = yield from _party_menu(referee, "shop", prompt, options)
    if answer == DONE:
        referee.state.deck.under += table.for_sale  # F64
        table.for_sale, table.stage = [], "move"
    elif answer == WHITE_DIE:
        yield from referee.pay_gold(prices["white_die_price"])
        yield from referee.earn("white_dice", 1)
    elif answer == HEALING:
        yield from referee.pay_gold(prices["healing_price"])
        for at in table.survivors():
            yield from referee.mend(Event("heal", table.heroes[at], prices["healing"]))
    elif answer is not None:
        card = referee.card("equipment", answer.removeprefix("buy "))
        table.for_sale.remove(card.id)
        yield from referee.pay_gold(card.price)
        if card.ref:
            referee.log.chosen(card.ref)
        referee.meet(card)
        yield from assign(referee, InPlay(card.id), _leader(referee))
