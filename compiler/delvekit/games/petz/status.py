"""A seat's view of Dungeon Petz at a glance, and what is pointed at to give each answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

from delvekit.dialect.english import capital, several
from delvekit.engine import Decision, Gloss, Meter, Panel, PieceRef, Request, Row, Thing
from delvekit.engine.status import Color
from delvekit.games.petz import cards
from delvekit.games.petz.formulas import number
from delvekit.games.petz.shopping import group_name
from delvekit.games.petz.spaces import ACTIONS, NAMES, least_group
from delvekit.games.petz.stalls import HOME, ROW_OF, goods
from delvekit.games.petz.state import FOODS, PLOTS, Pet, Player, Table, Tile
from delvekit.games.petz.words import one_food

if TYPE_CHECKING:
    from delvekit.games.petz.rules import PetzRules

_SHOPPING = ("refresh", "groups", "shopping")
_JUDGING = ("needs", "exhibition", "sales", "finals")
_ON_PLOTS = ("place cage", "place add-on", "house", "play", "shovel", "clean", "enter")


def panels(rules: PetzRules, table: Table) -> list[Panel]:
    shown = [_programme(rules, table)]
    if table.step in _SHOPPING:
        shown.append(_market(rules, table))
    shown.append(_players(rules, table))
    # The viewer's own shop comes last, where it is nearest to the prompt.
    shown += [_shop(rules, player) for player in sorted(table.players, key=_is_viewers)]
    return shown + [_hand(player) for player in table.players if _is_viewers(player)]


def pointing(request: Request, key: str) -> Sequence[str]:
    if not isinstance(request, Decision):
        return ()
    if request.topic in _ON_PLOTS:
        plots = key.partition(" ")[0].split("+")
        return [f"{request.seat} {plot}" for plot in plots if len(plot) == 1]
    if request.topic == "sell" and key in request.about:
        bid = request.about[key]
        return (f"customer {bid.customer}", f"{request.seat} {bid.plot}")
    if request.topic == "assign":
        return (key if key == cards.POTION else f"{request.about[1]} {key.partition('+')[0]}",)
    if request.topic.startswith("take "):
        return (f"{request.about} {key}",)
    is_shown = request.topic in ("space", "redraw", "discard") and key not in (HOME, "done")
    return (key,) if is_shown else ()


def _is_viewers(player: Player) -> bool:
    return any(not card.endswith(cards.HIDDEN) for card in player.hand)


def _ref(rules: PetzRules, kind: str, id: str) -> PieceRef | None:
    return (kind, id) if rules.pieces.is_listed(id) else None


def _thing(rules: PetzRules, kind: str, id: str, note: str, **more: Any) -> Thing:
    return Thing(rules.pieces.name(kind, id), piece=_ref(rules, kind, id), note=note, **more)


def _programme(rules: PetzRules, table: Table) -> Panel:
    def tile(kind: str, id: str) -> Thing:
        key, brief = f"{kind[:-1]} {id}", rules.pieces.judge(kind, id).brief
        return _thing(rules, kind, id, Gloss("buys: " * (kind == "customers") + brief), key=key)

    rows = [Row([Meter(table.round, rules.plan.rounds), "rounds"])]
    for round in range(table.round + (table.step in ("finals", "over")), rules.plan.rounds + 1):
        tiles = [tile("exhibitions", id) for id in filter(None, [table.exhibition_in(round)])]
        tiles += [tile("customers", id) for id in table.customers_in(round)]
        rows += [Row([f"Round {round}", each], active=round == table.round) for each in tiles]
    rows += [Row(["Final", tile("exhibitions", id)]) for id in rules.plan.finals]
    notes = [f"Prizes: {', '.join(map(str, rules.plan.prizes))}."]
    if show := table.exhibition_in(table.round + 1):
        stands = rules.pieces.judge("exhibitions", show).stands.values()
        notes.append(f"Next round's stands, before any blockers: {'; '.join(map(goods, stands))}.")
    shown = Panel("Programme", rows, notes=notes, quiet=True)
    return shown if table.step in _JUDGING else replace(shown, place="side")


def _for_sale(rules: PetzRules, row: str, id: str) -> Thing:
    if row in ("young", "older"):
        pet = Pet(id, rules.pieces.name("pets", id), rules.pack.figures["sizes"][row])
        return _pet(rules, pet, f"{row} {id}")
    return _thing(rules, row, id, Gloss(rules.pieces.gear(row, id).brief), key=f"{row} {id}")


def _market(rules: PetzRules, table: Table) -> Panel:
    blocked, rows, others = rules.plan.blocked[table.round], [], []
    for action, spaces in ACTIONS.items():
        on = [rules.seat_name(table.taken[space]) for space in spaces if space in table.taken]
        on += ["blocked" for space in spaces if space in blocked]
        full = len(on) == len(spaces)
        if on or len(spaces) > 1:
            on += ["free"] * (len(spaces) - len(on))
        imps, gold = least_group(rules.pack.figures, action)
        asks = [f"{imps}+ imps"] * (imps > 1) + [f"{gold}+ gold"] * (gold > 0)
        note = "; ".join(filter(None, [", ".join(asks), ", ".join(on)]))
        space = Thing(NAMES[action], action, shape="slot", note=note, spent=full)
        if action in table.market.stands:
            rows.append(Row([space, goods(table.market.stands[action])]))
        elif action in (*ROW_OF, "artifacts"):
            row = ROW_OF.get(action, action)
            stock = [_for_sale(rules, row, id) for id in getattr(table.market, row)]
            rows.append(Row([space, stock[0] if stock else "nothing"]))
            rows += [Row(["", thing]) for thing in stock[1:]]
        else:
            others.append(space)
    rows.append(Row(["Elsewhere", tuple(others)]))
    notes = [f"Potions left: {table.potions}."]
    return Panel("Market", rows, notes=notes, place="near", quiet=True)


def _players(rules: PetzRules, table: Table) -> Panel:
    rows = []
    for player in table.in_order():
        away = {
            "busy": player.busy,
            "hurt": player.hospital,
            "on platform": player.platform,
            "waiting": player.arrived(table.round),
            "to come": len(player.waiting) - player.arrived(table.round),
        }
        imps = [f"{player.idle} idle", *(f"{n} {where}" for where, n in away.items() if n)]
        food = goods({food: player.larder(food) for food in FOODS})
        numbers = [number(player.reputation), str(player.gold)]
        name = rules.seat_name(player.seat)
        rows.append(Row([name, *numbers, ", ".join(imps), food, str(player.potions)]))
    columns = ["", "Rep.", "Gold", "Imps", "Food", "Potions"]
    return Panel("Players, in turn order", rows, columns, place="near", quiet=True)


def _pet(rules: PetzRules, pet: Pet, key: str | None = None) -> Thing:
    breed = rules.pieces.breed(pet.id)
    bars = " ".join(breed.bars[: pet.size])
    later = f", then {' '.join(breed.bars[pet.size :])}" * (pet.size < len(breed.bars))
    said = [f"size {pet.size} {breed.diet}"]
    said += [bars + later] * (len(pet.cards) < pet.size)
    size = pet.size if pet.size in breed.prices else min(breed.prices)
    said.append(f"price {breed.prices[size]}" + f" at size {size}" * (size != pet.size))
    if (grown := breed.grows_to[pet.size]) > pet.size:
        said.append(f"grows to {grown}")
    on_it = [_card(card) for card in pet.cards]
    on_it += [Thing(f"{pet.suffering} suffering", color="black")] * bool(pet.suffering)
    on_it += [Thing(several(pet.mutations, "mutation"), color="pink")] * bool(pet.mutations)
    ref, note = _ref(rules, "pets", pet.id), Gloss("; ".join(said))
    return Thing(pet.name, key, ref, value=str(pet.size), note=note, holds=on_it)


def _card(name: str, key: str | None = None) -> Thing:
    card = cards.read(name)
    face = ("potions", "potion") if card.is_potion else ("needs", f"{card.color}-{card.needs[0]}")
    return Thing(capital(cards.label(name)), key, face, color=cast(Color, card.color))


def _tile(rules: PetzRules, kind: str, tile: Tile) -> Thing:
    is_either = rules.setup.options["kept_food"] == "either"
    food = "food of either type" if is_either else one_food(tile.food)
    said = [f"holds 1 {food}"] * bool(tile.food) + ["used"] * bool(tile.spent)
    brief = Gloss(rules.pieces.gear(kind, tile.id).brief)
    return _thing(rules, kind, tile.id, brief, holds=list(map(Thing, said)))


def _plot(rules: PetzRules, player: Player, at: int) -> Thing:
    plot, key = player.plots[at], f"{player.seat} {PLOTS[at]}"
    holds = [_tile(rules, "cages", plot.cage)] if plot.cage else []
    holds += [_tile(rules, "add_ons", plot.add_on)] if plot.add_on else []
    holds += [_pet(rules, pet, key) for pet in player.pets if pet.plot == at]
    note = f"{plot.manure} manure" * bool(plot.manure)
    return Thing(f"Plot {PLOTS[at].upper()}", key, shape="slot", note=note, holds=holds)


def _shop(rules: PetzRules, player: Player) -> Panel:
    columns = rules.pack.figures["plots"]["columns"]
    plots = [_plot(rules, player, at) for at in range(len(player.plots))]
    rows = [Row(plots[at : at + columns]) for at in range(0, len(plots), columns)]
    things = [_tile(rules, "artifacts", tile) for tile in player.artifacts]
    things += [_tile(rules, "cages", Tile(id)) for id in player.new_cages]
    things += [_tile(rules, "add_ons", Tile(id)) for id in player.new_add_ons]
    things += [_pet(rules, pet) for pet in player.pets if pet.plot is None]
    notes = []
    if player.groups:
        notes.append(f"Groups: {'; '.join(group_name(g.imps, g.gold) for g in player.groups)}.")
    if spoiling := {food: ages[-1] for food, ages in player.food.items() if ages[-1]}:
        notes.append(f"Spoils this round: {goods(spoiling)}.")
    if not _is_viewers(player):
        backs = Counter(cards.read(card).color for card in player.hand)
        notes.append(f"Hand: {', '.join(f'{n} {c}' for c, n in backs.items()) or 'empty'}.")
    title = f"{rules.seat_name(player.seat)}'s shop"
    shop = Panel(title, rows, notes=notes, grid=True, things=things, quiet=True)
    return replace(shop, place="near" if _is_viewers(player) else "far")


def _hand(player: Player) -> Panel:
    held = [_card(card, card) for card in player.hand]
    held += [Thing("Potion", cards.POTION, ("potions", "potion"))] * player.potions
    return Panel("Your hand", [Row([tuple(held)])], place="near", quiet=True)
