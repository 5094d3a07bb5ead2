"""A seat's view of Dungeon Petz at a glance, and what is pointed at to give each answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from delvekit.abilities.english import capital
from delvekit.engine import Decision, Meter, Panel, PieceRef, Request, Row, Thing
from delvekit.engine.status import Color
from delvekit.games.petz import cards
from delvekit.games.petz.formulas import number
from delvekit.games.petz.shopping import group_name
from delvekit.games.petz.stalls import HOME, ROW_OF, goods
from delvekit.games.petz.spaces import ACTIONS, NAMES
from delvekit.games.petz.state import FOODS, PLOTS, Pet, Player, Table, Tile
from delvekit.games.petz.words import one_food

if TYPE_CHECKING:
    from delvekit.games.petz.rules import PetzRules

_SHOPPING = ("refresh", "groups", "shopping")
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
    if request.topic == "assign" and key != cards.POTION:
        return (f"{request.about[1]} {key.partition('+')[0]}",)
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
        return _thing(rules, kind, id, f"buys: {brief}" if kind == "customers" else brief, key=key)

    rows = [Row([Meter(table.round, rules.plan.rounds), "rounds"])]
    for round in range(table.round + (table.step in ("finals", "over")), rules.plan.rounds + 1):
        tiles = [tile("exhibitions", id) for id in filter(None, [table.exhibition_in(round)])]
        tiles += [tile("customers", id) for id in table.customers_in(round)]
        rows += [Row([f"Round {round}", each], active=round == table.round) for each in tiles]
    rows += [Row(["Final", tile("exhibitions", id)]) for id in rules.plan.finals]
    return Panel("Programme", rows)


def _market(rules: PetzRules, table: Table) -> Panel:
    pieces, blocked, rows, others = rules.pieces, rules.plan.blocked[table.round], [], []
    for action, spaces in ACTIONS.items():
        on = [rules.seat_name(table.taken[space]) for space in spaces if space in table.taken]
        on += ["blocked" for space in spaces if space in blocked]
        full = len(on) == len(spaces)
        note = ", ".join(on + ["free"] * (len(spaces) - len(on))) if on or len(spaces) > 1 else ""
        space = Thing(NAMES[action], action, shape="slot", note=note, spent=full)
        if action in table.market.stands:
            rows.append(Row([space, goods(table.market.stands[action])]))
        elif action in (*ROW_OF, "artifacts"):
            row = ROW_OF.get(action, action)
            kind = "pets" if action in ("young", "older") else row
            stock = []
            for id in getattr(table.market, row):
                brief = (pieces.breed(id) if kind == "pets" else pieces.gear(kind, id)).brief
                stock.append(_thing(rules, kind, id, brief, key=f"{row} {id}"))
            rows.append(Row([space, stock[0] if stock else "nothing"]))
            rows += [Row(["", thing]) for thing in stock[1:]]
        else:
            others.append(space)
    rows.append(Row(["Elsewhere", tuple(others)]))
    return Panel("Market", rows, notes=[f"Potions left: {table.potions}."])


def _players(rules: PetzRules, table: Table) -> Panel:
    rows = []
    for player in table.in_order():
        away = {
            "busy": player.busy,
            "hurt": player.hospital,
            "on platform": player.platform,
            "waiting": len(player.waiting),
        }
        imps = [f"{player.idle} idle", *(f"{n} {where}" for where, n in away.items() if n)]
        food = goods({food: player.larder(food) for food in FOODS})
        numbers = [number(player.reputation), str(player.gold)]
        name = rules.seat_name(player.seat)
        rows.append(Row([name, *numbers, ", ".join(imps), food, str(player.potions)]))
    return Panel("Players, in turn order", rows, ["", "Rep.", "Gold", "Imps", "Food", "Potions"])


def _pet(rules: PetzRules, pet: Pet, key: str | None = None) -> Thing:
    breed = rules.pieces.breed(pet.id)
    bars = " ".join(breed.bars[: pet.size])
    later = f", then {' '.join(breed.bars[pet.size :])}" * (pet.size < len(breed.bars))
    said = [f"size {pet.size} {breed.diet}"]
    said += [bars + later] * (len(pet.cards) < pet.size)
    said += [f"needs {', '.join(map(cards.label, pet.cards))}"] * bool(pet.cards)
    said += [f"{pet.suffering} suffering"] * bool(pet.suffering)
    said += [f"{pet.mutations} mutation"] * bool(pet.mutations)
    said += [f"price {breed.prices[pet.size]}"] if pet.size in breed.prices else []
    ref = _ref(rules, "pets", pet.id)
    return Thing(pet.name, key, ref, value=str(pet.size), note="; ".join(said))


def _tile(rules: PetzRules, kind: str, tile: Tile) -> Thing:
    said = [rules.pieces.gear(kind, tile.id).brief]
    said += [f"holds 1 {one_food(tile.food)}"] * bool(tile.food) + ["used"] * bool(tile.spent)
    return _thing(rules, kind, tile.id, "; ".join(filter(None, said)))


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
    return Panel(title, rows, notes=notes, grid=True, things=things)


def _hand(player: Player) -> Panel:
    def card(name: str) -> Thing:
        color = cast(Color, cards.read(name).color)
        return Thing(capital(name), name, ("needs", name.replace(" ", "-")), color=color)

    return Panel("Your hand", [Row([tuple(map(card, player.hand))])])
