"""What people are told beside the transcript: what care cost, and how each score adds up."""

from collections.abc import Sequence
from typing import NamedTuple

from delvekit.diagnostics import series
from delvekit.engine import Panel, Row
from delvekit.games.petz.rules.reckoner import Reckoner
from delvekit.games.petz.state import Pet, Player
from delvekit.games.petz.words.formulas import TERMS, Entry, number


class Showing(NamedTuple):
    """A player's part in an exhibition."""

    score: float
    entry: Entry | None
    bonuses: list[tuple[str, float]]


def conditions(player: Player) -> list[tuple[Pet, int, int]]:
    return [(pet, pet.suffering, pet.mutations) for pet in player.pets]


def sum_up_harm(moves: Reckoner, player: Player, before: list[tuple[Pet, int, int]]) -> None:
    """Care that goes well is no reason to pause."""
    rows, most = [], moves.figures["care"]["mutations"]
    for pet, suffering, mutations in before:
        is_kept = player.keeps(pet)
        if not is_kept or pet.suffering > suffering or pet.mutations > mutations:
            name = pet.name if is_kept else f"{pet.name} is lost"
            suffers, mutates = f"{pet.suffering} of {pet.size}", f"{pet.mutations} of {most}"
            rows.append(Row((name, suffers, mutates)))
    if rows:
        title = f"{moves.names[player.seat]}'s pets come to harm"
        note = "A pet is lost when either is full, or if it breaks out."
        moves.log.summary(Panel(title, rows, ("", "Suffering", "Mutations"), [note]), player.seat)


def _sources(entry: Entry, bonuses: Sequence[tuple[str, float]]) -> dict[str, float]:
    found: dict[str, float] = {}
    for (term, weight), n in zip(entry.formula.weights.items(), entry.times, strict=True):
        found[f"{_capital(TERMS[term].short)}, {number(weight, True)} each"] = weight * n
    for why, points in [*entry.extras, *bonuses]:
        found[_capital(why)] = found.get(_capital(why), 0.0) + points
    return found


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def sum_up_exhibition(
    moves: Reckoner,
    name: str,
    showings: Sequence[Showing],
    won: Sequence[float],
    prizes: Sequence[int],
) -> None:
    """The showings and what they won are in turn order."""
    sources = [_sources(each.entry, each.bonuses) if each.entry else {} for each in showings]
    shown = [each.entry.shown if each.entry else "nothing" for each in showings]
    rows = [Row(("Shows", *[each or "all" for each in shown]))] if any(shown) else []
    for source in dict.fromkeys([source for own in sources for source in own]):
        cells = [number(own[source]) if source in own else "–" for own in sources]
        rows.append(Row((source, *cells)))
    scores = [each.score for each in showings]
    rows.append(Row(("Score", *[number(each) for each in scores]), active=True))
    rows.append(Row(("Reputation", *[number(each, True) for each in won]), active=True))
    note = f"Scores above 0 win {series([str(each) for each in prizes])}, in order."
    if any(scores.count(each) > 1 for each in scores if each > 0):
        note += f" A tie costs {moves.figures['tie_penalty']} for each other player in it."
    names = [moves.names[seat] for seat in moves.table.order]
    moves.log.summary(Panel(f"Exhibition: {name}", rows, ("", *names), [note]))


def price_parts(moves: Reckoner, pet: Pet, price: int) -> list[tuple[str, int]]:
    """Z57."""
    printed = moves.pieces.breed(pet.id).prices.get(pet.size, price)
    parts = [(f"Price at size {pet.size}", printed)]
    if pet.mutations:
        parts.append(("It is mutated", -int(moves.figures["sale"]["mutant_discount"])))
    if rest := price - sum([n for _, n in parts]):
        parts.append(("Abilities", rest))
    return parts


def sum_up_sale(
    moves: Reckoner,
    player: Player,
    customer: str,
    match: Entry,
    times: int,
    points: float,
    price: int,
) -> None:
    pet = match.pet
    assert pet is not None
    rows = [Row((source, number(n))) for source, n in _sources(match, ()).items()]
    how = f"{times} × the match of {number(match.total)}"
    how += ", changed by abilities" if points != times * match.total else ""
    rows.append(Row((f"Reputation: {how}", number(points, True)), active=True))
    parts = price_parts(moves, pet, price)
    if len(parts) > 1:
        rows += [Row((source, number(n))) for source, n in parts]
    rows.append(
        Row(("Gold" if len(parts) > 1 else "Gold: its price", number(price, True)), active=True)
    )
    who = moves.names[player.seat]
    note = f"{who} has {number(player.reputation)} reputation and {player.gold} gold."
    title = f"{pet.name} is sold to {moves.pieces.name('customers', customer)}"
    moves.log.summary(Panel(title, rows, notes=[note]), player.seat)


def unsold(moves: Reckoner, player: Player, customers: Sequence[str]) -> list[str]:
    """Why pets cannot be sold to these customers (Z54, Z58)."""
    said, small, focus = [], [], moves.focus
    for pet in player.pets if customers else ():
        if pet.size not in moves.pieces.breed(pet.id).prices:
            small.append(pet.name)
    if small:
        said.append(f"Too small to sell: {series(small)}.")
    for id in customers:
        moves.focus, taste = ("customers", id), moves.pieces.taste("customers", id)
        best: dict[str, float] = {}
        for entry in moves.entries(player, taste):
            best[entry.shown] = max(entry.total, best.get(entry.shown, entry.total))
        for pet in player.pets:
            price = moves.price(player, pet)
            if price is not None and best[pet.name] <= 0:
                match = number(best[pet.name])
                said.append(f"{taste.name} does not want {pet.name}: its match is {match}.")
            elif price is not None and player.gold + price < 0:
                said.append(f"Selling {pet.name} would cost {-price} gold.")
    moves.focus = focus
    return said
