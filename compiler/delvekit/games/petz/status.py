"""A seat's view of Dungeon Petz at a glance, and what is pointed at to give each answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, cast

from delvekit.abilities import InPlay, counter_notes, marks, use_notes
from delvekit.diagnostics import several
from delvekit.engine import Decision, Gloss, Meter, Panel, PieceRef, Request, Row, Thing
from delvekit.engine.status import Color
from delvekit.games.petz.setup import ROWS, Facts
from delvekit.games.petz.state import FOODS, PLOTS, Pet, Player, Table, Tile
from delvekit.games.petz.words import cards
from delvekit.games.petz.words.formulas import number
from delvekit.games.petz.words.nouns import goods, one_food
from delvekit.games.petz.words.spaces import ACTIONS, HOME, NAMES, ROW_OF, group_name, least_group
from delvekit.games.petz.words.voice import spoken
from delvekit.phrases import capital

_SHOPPING = ("refresh", "groups", "shopping")
_JUDGING = ("needs", "exhibition", "sales", "finals")
_ON_PLOTS = ("place cage", "place add-on", "house", "play", "shovel", "clean", "enter")


def panels(facts: Facts, table: Table) -> list[Panel]:
    shown = [_programme(facts, table)]
    if table.step in _SHOPPING:
        shown.append(_market(facts, table))
    shown.append(_players(facts, table))
    # The viewer's own shop comes last, where it is nearest to the prompt.
    shown += [_shop(facts, player) for player in sorted(table.players, key=_is_viewers)]
    return shown + [_hand(player) for player in table.players if _is_viewers(player)]


def pointing(table: Table, request: Request, key: str) -> Sequence[str]:
    if not isinstance(request, Decision):
        return ()
    if request.topic in _ON_PLOTS:
        plots = key.partition(" ")[0].split("+")
        return [f"{request.seat} {plot}" for plot in plots if len(plot) == 1]
    if request.topic == "choose":
        pets = [pet for pet in table.players[request.seat].pets if pet.key == key]
        return [f"{request.seat} {PLOTS[pet.plot]}" for pet in pets if pet.plot is not None]
    if request.topic == "sell" and key in request.about:
        bid = request.about[key]
        return (f"customer {bid.customer}", f"{request.seat} {bid.plot}")
    if request.topic == "assign":
        return (key if key == cards.POTION else f"{request.about[1]} {key.partition('+')[0]}",)
    if request.topic.startswith("take ") or (request.topic == "swap" and request.about in ROWS):
        return (f"{request.about} {key}",)
    is_shown = request.topic in ("space", "redraw", "discard") and key not in (HOME, "done")
    return (key,) if is_shown else ()


def _is_viewers(player: Player) -> bool:
    return any(not card.endswith(cards.HIDDEN) for card in player.hand)


def _ref(facts: Facts, kind: str, id: str) -> PieceRef | None:
    return (kind, id) if facts.pieces.is_listed(id) else None


def _thing(facts: Facts, kind: str, id: str, note: str, **more: Any) -> Thing:
    return Thing(facts.pieces.name(kind, id), piece=_ref(facts, kind, id), note=note, **more)


def _programme(facts: Facts, table: Table) -> Panel:
    def tile(kind: str, id: str) -> Thing:
        key, brief = f"{kind[:-1]} {id}", facts.pieces.brief(kind, id)
        return _thing(facts, kind, id, Gloss("buys: " * (kind == "customers") + brief), key=key)

    rows = [Row([Meter(table.round, facts.rounds), "rounds"])]
    for round in range(table.round + (table.step in ("finals", "over")), facts.rounds + 1):
        tiles = [tile("exhibitions", id) for id in filter(None, [table.exhibition_in(round)])]
        tiles += [tile("customers", id) for id in table.customers_in(round)]
        rows += [Row([f"Round {round}", each], active=round == table.round) for each in tiles]
    for seen in filter(lambda each: each.id, table.face_down):
        rows.append(Row([f"Round {seen.round}, face down", tile(seen.kind, seen.id)]))
    rows += [Row(["Final", tile("exhibitions", id)]) for id in facts.finals]
    notes = [f"Prizes: {', '.join(map(str, facts.prizes))}."]
    notes += [
        f"{need.name}: {spoken(facts.pieces.need_rule(id))}"
        for id, need in facts.pieces.needs.items()
    ]
    if show := table.exhibition_in(table.round + 1):
        stands = facts.pieces.taste("exhibitions", show).stands.values()
        notes.append(f"Next round's stands, before any blockers: {'; '.join(map(goods, stands))}.")
    shown = Panel("Programme", rows, notes=notes, quiet=True)
    return shown if table.step in _JUDGING else replace(shown, place="side")


def _for_sale(facts: Facts, row: str, id: str) -> Thing:
    if row in ("young", "older"):
        pet = Pet(id, facts.pieces.name("pets", id), facts.figures["sizes"][row])
        return _pet(facts, pet, f"{row} {id}")
    return _thing(facts, row, id, Gloss(facts.pieces.brief(row, id)), key=f"{row} {id}")


def _market(facts: Facts, table: Table) -> Panel:
    blocked, rows, others = facts.blocked[table.round], [], []
    for action, spaces in ACTIONS.items():
        on = [facts.names[table.taken[space]] for space in spaces if space in table.taken]
        on += ["blocked" for space in spaces if space in blocked]
        full = len(on) == len(spaces)
        if on or len(spaces) > 1:
            on += ["free"] * (len(spaces) - len(on))
        imps, gold = least_group(facts.figures, action)
        asks = [f"{imps}+ imps"] * (imps > 1) + [f"{gold}+ gold"] * (gold > 0)
        note = "; ".join(filter(None, [", ".join(asks), ", ".join(on)]))
        space = Thing(NAMES[action](), action, shape="slot", note=note, spent=full)
        if action in table.market.stands:
            rows.append(Row([space, goods(table.market.stands[action])]))
        elif action in (*ROW_OF, "artifacts"):
            row = ROW_OF.get(action, action)
            stock = [_for_sale(facts, row, id) for id in getattr(table.market, row)]
            rows.append(Row([space, stock[0] if stock else "nothing"]))
            rows += [Row(["", thing]) for thing in stock[1:]]
        else:
            others.append(space)
    rows.append(Row(["Elsewhere", tuple(others)]))
    notes = [f"Potions left: {table.potions}."]
    return Panel("Market", rows, notes=notes, place="near", quiet=True)


def _players(facts: Facts, table: Table) -> Panel:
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
        name = ", ".join([facts.names[player.seat], *marks(player)])
        rows.append(Row([name, *numbers, ", ".join(imps), food, str(player.potions)]))
    columns = ["", "Rep.", "Gold", "Imps", "Food", "Potions"]
    return Panel("Players, in turn order", rows, columns, place="near", quiet=True)


def _pet(facts: Facts, pet: Pet, key: str | None = None) -> Thing:
    breed = facts.pieces.breed(pet.id)
    bars = " ".join(breed.bars[: pet.size])
    later = f", then {' '.join(breed.bars[pet.size :])}" * (pet.size < len(breed.bars))
    said = [f"size {pet.size} {breed.diet}"]
    said += [bars + later] * (len(pet.cards) < pet.size)
    size = pet.size if pet.size in breed.prices else min(breed.prices)
    said.append(f"price {breed.prices[size]}" + f" at size {size}" * (size != pet.size))
    if (grown := breed.grows_to[pet.size]) > pet.size:
        said.append(f"grows to {grown}")
    said += facts.pieces.spoken_rules("pets", pet.id)
    on_it = [
        _card(card) if card in (pet.assigned or pet.cards) else Thing(capital(cards.label(card)))
        for card in pet.cards
    ]
    on_it += [Thing(f"{pet.suffering} suffering", color="black")] * bool(pet.suffering)
    on_it += [Thing(several(pet.mutations, "mutation"), color="pink")] * bool(pet.mutations)
    holder = facts.pieces.gear("pets", pet.id).holder
    lying = counter_notes(pet, holder)
    on_it += map(Thing, [*lying, *use_notes(pet, holder, True), *_effects(facts, pet)])
    ref, note = _ref(facts, "pets", pet.id), Gloss("; ".join(said))
    return Thing(pet.name, key, ref, value=str(pet.size), note=note, holds=on_it)


def _effects(facts: Facts, piece: InPlay | None) -> list[str]:
    effects = facts.pieces.effects
    return effects.notes(piece) if effects and piece else []


def _card(name: str, key: str | None = None) -> Thing:
    card = cards.read(name)
    face = ("potions", "potion") if card.is_potion else ("needs", f"{card.color}-{card.needs[0]}")
    return Thing(capital(cards.label(name)), key, face, color=cast(Color, card.color))


def _tile(facts: Facts, kind: str, tile: Tile) -> Thing:
    is_either = facts.options["kept_food"] == "either"
    food = "food of either type" if is_either else one_food(tile.food)
    said = [f"holds 1 {food}"] * bool(tile.food)
    holder = facts.pieces.gear(kind, tile.id).holder
    said += use_notes(tile, holder, True)
    said += counter_notes(tile, holder)
    brief = Gloss(facts.pieces.brief(kind, tile.id))
    return _thing(facts, kind, tile.id, brief, holds=list(map(Thing, said)))


def _plot(facts: Facts, player: Player, at: int) -> Thing:
    plot, key = player.plots[at], f"{player.seat} {PLOTS[at]}"
    holds = [_tile(facts, "cages", plot.cage)] if plot.cage else []
    holds += [_tile(facts, "add_ons", plot.add_on)] if plot.add_on else []
    holds += [_pet(facts, pet, key) for pet in player.pets if pet.plot == at]
    note = f"{plot.manure} manure" * bool(plot.manure)
    return Thing(f"Plot {PLOTS[at].upper()}", key, shape="slot", note=note, holds=holds)


def _shop(facts: Facts, player: Player) -> Panel:
    columns = facts.figures["plots"]["columns"]
    plots = [_plot(facts, player, at) for at in range(len(player.plots))]
    rows = [Row(plots[at : at + columns]) for at in range(0, len(plots), columns)]
    things = [_tile(facts, "artifacts", tile) for tile in player.artifacts]
    things += [_tile(facts, "cages", Tile(id)) for id in player.new_cages]
    things += [_tile(facts, "add_ons", Tile(id)) for id in player.new_add_ons]
    things += [_pet(facts, pet) for pet in player.pets if pet.plot is None]
    notes = []
    for key, share in player.shares.items():
        notes += [f"In force: {each}." for each in _effects(facts, share)]
        if share.id and (share.counters or share.spent):
            holder = facts.pieces.gear(key.split()[0], share.id).holder
            said = ", ".join([*counter_notes(share, holder), *use_notes(share, holder, True)])
            notes += [f"{holder.name}: {said}."] * bool(said)
    if player.groups:
        notes.append(f"Groups: {'; '.join(group_name(g.imps, g.gold) for g in player.groups)}.")
    if spoiling := {food: ages[-1] for food, ages in player.food.items() if ages[-1]}:
        notes.append(f"Spoils this round: {goods(spoiling)}.")
    if not _is_viewers(player):
        backs = Counter(cards.read(card).color for card in player.hand)
        notes.append(f"Hand: {', '.join(f'{n} {c}' for c, n in backs.items()) or 'empty'}.")
    title = f"{facts.names[player.seat]}'s shop"
    shop = Panel(title, rows, notes=notes, grid=True, things=things, quiet=True)
    return replace(shop, place="near" if _is_viewers(player) else "far")


def _hand(player: Player) -> Panel:
    held = [_card(card, card) for card in player.hand]
    held += [Thing("Potion", cards.POTION, ("potions", "potion"))] * player.potions
    return Panel("Your hand", [Row([tuple(held)])], place="near", quiet=True)
