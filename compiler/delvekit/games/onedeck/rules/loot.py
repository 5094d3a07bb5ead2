"""Taking a card as loot, and levelling up."""

from collections.abc import Sequence

from delvekit.engine import Decision, Flow, decide
from delvekit.games.onedeck.pieces import Encounter, Power
from delvekit.games.onedeck.rules.menu import Menu
from delvekit.games.onedeck.rules.referee import Referee
from delvekit.games.onedeck.state import Hero
from delvekit.games.onedeck.words.nouns import kinds_text


def take_loot(referee: Referee, card: Encounter) -> Flow[None]:
    """Exactly one use of the card (O36), for the hero that the players choose (O74)."""
    table, log = referee.table, referee.log
    key = yield from referee.ask(lambda: _uses(referee, card))
    use, _, id = key.partition(" ")
    if card.id not in table.unlisted:
        log.offered(card.ref)
        if use != "xp":
            log.chosen(card.ref)
    if use == "xp":
        referee.to_xp([card.id], card.id)
    elif use == "potion":  # O39
        table.identified.append(card.id)
        table.potions += 1
        log("loot", "The party identifies {name}'s potion, and gains a token.", name=card.name)
    else:
        hero = next(hero for hero in table.heroes if hero.id == id)
        held = hero.items if use == "item" else hero.skills
        if len(held) >= referee.limit(f"{use}s"):  # O38
            ids = _replaceable(referee, hero, card) if use == "item" else held
            old = yield from referee.pick_card(hero, use, ids or held)
            referee.to_xp(held, old)
        held.append(card.id)
        if use == "skill" and card.skill:
            table.clear_counters(card.skill.key_for(hero))
        log("loot", "{hero} takes {name}'s {use}.", hero=hero.name, name=card.name, use=use)
        if use == "item" and card.traits and held.count(card.id) == 1:  # O95
            table.clear_counters(card.traits[0].key_for(hero))
            referee.reveal(card.traits, hero)
    yield from referee.fire("loots")
    yield from _level_up(referee)  # O42


def _replaceable(referee: Referee, hero: Hero, card: Encounter) -> list[str]:
    """The items that the hero can live without (O75)."""
    spare = referee.spare(hero) + card.item.get("health", 0)
    return [id for id in hero.items if referee.card(id).item.get("health", 0) <= spare]


def _is_new(power: Power, known: Sequence[Power]) -> bool:
    return all(power.name.casefold() != each.name.casefold() for each in known)


def _uses(referee: Referee, card: Encounter) -> Menu:
    table, options, words = referee.table, {}, referee.log.words
    is_read = referee.log.is_read
    for hero in table.heroes:
        is_full = len(hero.items) >= referee.limit("items")
        if (card.item or card.traits) and (not is_full or _replaceable(referee, hero, card)):
            options[f"item {hero.id}"] = (
                f"Item for {hero.name}{', replacing one' * is_full}: {referee.item(card)}"
                if is_read
                else ""
            )
    for hero in table.heroes:
        is_full, skill = len(hero.skills) >= referee.limit("skills"), card.skill
        if skill and _is_new(skill, referee.skills(hero)) and (hero.skills or not is_full):  # O37
            options[f"skill {hero.id}"] = (
                f"Skill for {hero.name}{', replacing one' * is_full}: "
                f"{referee.label(skill)} ({kinds_text(skill)})"
                if is_read
                else ""
            )
    if card.potion and _is_new(card.potion, referee.potions()):  # O39
        options["potion"] = words("Potion, with a token: {it}", it=referee.label(card.potion))
    xp = referee.next_xp(card.id)
    total, price = referee.xp() + xp, referee.level["xp"]
    options["xp"] = words("XP: {n}, making {total} of {price}", n=xp, total=total, price=price)
    return Menu("loot", words("Take {name} as what?", name=card.name), options, about=card.id)


def _level_up(referee: Referee) -> Flow[None]:
    table = referee.table
    while referee.xp() >= (price := referee.level["xp"]):
        is_top = table.level == len(referee.figures["levels"])
        if is_top:  # O43
            options = {"buy": f"Spend {price} XP on a potion", "keep": "Keep the XP"}
            if (yield Decision(0, "buy", "Buy a potion?", options, None, "buy")) == "keep":
                return
        yield from _spend_xp(referee, price)
        table.potions += 1  # O40
        if is_top:
            referee.log("bought", "The party buys a potion.")
        else:
            table.level += 1
            referee.log("level", "The party reaches level {n}, and gains a potion.", n=table.level)
            yield from referee.fire("levels_up")


def _spend_xp(referee: Referee, price: int) -> Flow[None]:
    """Whole cards leave the game, and there is no change (O41)."""
    xp = referee.table.xp
    while price > 0:
        values = referee.xp_values()
        cards = {value: id for value, id in zip(values, xp, strict=True) if value}
        worth = _thriftiest(values, price)
        if sum(values) - min(cards) >= price:  # Otherwise every card must go.
            options = {str(value): f"A card of {value} XP" for value in sorted(cards)}
            prompt = f"Spend which card? {price} XP is still to pay."
            worth = int((yield from decide(Decision(0, "xp", prompt, options, None, str(worth)))))
        xp.remove(id := cards[worth])
        if extra := worth - referee.card(id).xp:  # O99
            referee.table.extra_xp[id].remove(extra)
        price -= worth


def _thriftiest(values: Sequence[int], price: int) -> int:
    """The highest card of a payment that wastes least."""
    highest = {0: 0}
    for value in sorted(values):
        highest |= {total + value: value for total in highest if total < price and value}
    return highest[min(total for total in highest if total >= price)]
