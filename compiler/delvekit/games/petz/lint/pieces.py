"""Faults in a set's figures, abilities, pets, cages, exhibitions and customers."""

from collections.abc import Iterator, Sized
from functools import partial

from delvekit.abilities import Problem, own_faults
from delvekit.diagnostics import Fault, FieldPath, series, several
from delvekit.games.petz.lint.abilities import faults_of_abilities
from delvekit.games.petz.lint.best_score import can_score
from delvekit.games.petz.pieces import NOUNS, pieces_of
from delvekit.games.petz.words.cards import POTION
from delvekit.games.petz.words.formulas import TERMS, number
from delvekit.pack import Pack, Piece

_JUDGED = {
    "customer": "A customer judges one pet, out of its cage,",
    "pet": "Scope `pet` judges one pet in its cage,",
    "pair": "Scope `pair` judges two pets in their cages,",
    "display": "Scope `display` judges pets and plots,",
    "business": "Scope `business` judges what a player holds,",
}


def piece_faults(pack: Pack) -> Iterator[Fault]:
    yield from faults_of_abilities(pack)
    yield from own_faults(pack, "need_types", _need)
    yield from own_faults(pack, "pets", _pet)
    yield from own_faults(pack, "cages", _cage)
    for kind in ("exhibitions", "customers"):
        yield from own_faults(pack, kind, partial(_judge, kind))


def _sizes_for(pack: Pack, field: str) -> range:
    """The sizes for which a pet's list has one entry each."""
    sizes = pack.figures["sizes"]
    first = {"bars": 1, "prices": sizes["sale"], "growth": sizes["young"]}[field]
    return range(first, sizes["full"] + (field != "growth"))


def _misfit(pack: Pack, field: str, values: Sized) -> tuple[str, str] | None:
    sizes = _sizes_for(pack, field)
    if len(values) == len(sizes):
        return None
    noun = {"bars": "bar", "prices": "price", "growth": "growth step"}[field]
    message = f"There are {len(sizes)} sizes that need a {noun}, and it has {len(values)}."
    if not sizes:
        return message, "Leave the list empty."
    return message, f"Give one {noun} for each size from {sizes[0]} to {sizes[-1]}."


def figure_faults(pack: Pack) -> Iterator[Fault]:
    def clash(field: FieldPath, message: str, hint: str) -> Fault:
        return Fault("", "", ("figures", *field), "error", "pet-figures", message, hint)

    figures, sizes = pack.figures, pack.figures["sizes"]
    if not (sizes["young"] <= sizes["older"] <= sizes["full"] and sizes["sale"] <= sizes["full"]):
        hint = "`young` is at most `older`, and neither that nor `sale` is above `full`."
        yield clash(("sizes",), "These sizes are out of order.", hint)
        return
    if misfit := _misfit(pack, "growth", figures["growth"]):
        yield clash(("growth",), f"`figures.growth` does not fit. {misfit[0]}", misfit[1])
    for diet, prices in figures["prices"].items():
        if misfit := _misfit(pack, "prices", prices):
            message = f"`figures.prices.{diet}` does not fit. {misfit[0]}"
            yield clash(("prices", diet), message, misfit[1])
    for color, deck in pieces_of(pack).decks.items():
        if not any(deck.values()):
            message = f"The {color} deck has no cards."
            yield clash(("need_decks", color), message, "Give it some of at least one need.")


def _pet(pack: Pack, pet: Piece) -> Iterator[Problem]:
    """Z4, Z5, Z61."""
    for field in ("bars", "prices", "growth"):
        if field in pet and (misfit := _misfit(pack, field, pet[field])):
            yield Problem((field,), "pet-sizes", *misfit)


def _need(pack: Pack, need: Piece) -> Iterator[Problem]:
    """Z119."""
    if need["id"] in (*TERMS, POTION):
        message = f"The game already uses the word '{need['id']}'."
        hint = "Give it another name. To change how many cards a need has, see `need_decks`."
        yield Problem(("name",), "reserved-need", message, hint)


def _cage(pack: Pack, cage: Piece) -> Iterator[Problem]:
    """Z6."""
    if "strength" not in cage or "antimagic" not in cage:
        return
    usual = pack.figures["cage_points"]
    abilities = sum(max(1, len(each.get("do", ()))) for each in cage.get("abilities", ()))
    total = cage["strength"] + cage["antimagic"] + abilities
    if total != usual:
        message = (
            f"Strength {cage['strength']}, antimagic {cage['antimagic']} and "
            f"{several(abilities, 'ability', 'abilities')} total {total}, not {usual}."
        )
        hint = f"Market cages all cost the same, so each should total {usual}."
        yield Problem(("strength",), "cage-points", message, hint, "warning")


def _judge(kind: str, pack: Pack, piece: Piece) -> Iterator[Problem]:
    errors = list(_misuses(pack, kind, piece))
    yield from errors
    if errors or "score" not in piece or "bonuses" in piece:
        return
    formula = pieces_of(pack).taste(kind, piece["id"]).formula
    if pack.of("pets") and not can_score(pack, formula, piece.get("final", False)):
        message = f"No pet can score above zero with this {NOUNS[kind]}."
        hint = "Give it a positive weight, on something that a pet's bars can draw."
        if any(weight > 0 for weight in formula.weights.values()):
            hint = "Raise a weight, soften a penalty, or add a pet with bars that suit it."
        yield Problem(("score",), "never-scores", message, hint, "warning")
    elif kind == "customers":  # Z90
        liked = [weight for weight in formula.weights.values() if weight > 0]
        if len(liked) not in (2, 3) or not set(formula.weights.values()) <= {-2, -1, 1, 2, 3}:
            message = f"It likes {several(len(liked), 'thing')}, with weights from " + (
                f"{number(min(formula.weights.values()), True)} to "
                f"{number(max(formula.weights.values()), True)}."
            )
            hint = "A usual customer likes two or three, at +1 to +3, and dislikes at −1 or −2."
            yield Problem(("score",), "unusual-customer", message, hint, "note")


def _misuses(pack: Pack, kind: str, piece: Piece) -> Iterator[Problem]:
    scope, final = pieces_of(pack).taste(kind, piece["id"]).formula.scope, piece.get("final")
    if scope == "business" and not final:  # Z8
        hint = "Add `final: true`, or make its scope `pet` or `display`."
        message = "Only a final exhibition judges the business."
        yield Problem(("scope",), "final-exhibition", message, hint)
    if final and "food" in piece:
        message = "A final exhibition has no round, so its food would never reach the stands."
        yield Problem(("food",), "final-exhibition", message, "Remove `food`.")
    for name in piece.get("score", ()):
        term = TERMS[name]
        if scope not in term.scopes:
            message = f"{_JUDGED[scope]} so it cannot count `{name}`."
            scopes = series([f"`{each}`" for each in term.scopes if each != "customer"], "or")
            hint = f"An exhibition with the scope {scopes} can."
            yield Problem(("score", name), "uncountable-term", message, hint)
        elif final and term.of_cards and scope != "business":
            message = f"Need cards are gone by the final exhibitions, so it cannot count `{name}`."
            hint = "Count pets, cages, add_ons, suffering, mutations or manure."
            yield Problem(("score", name), "uncountable-term", message, hint)
    if scope == "customer" and "score" in piece and piece["score"].get("suffering", 0) >= 0:  # Z89
        message = "Every customer takes points off for suffering, and this one does not."
        hint = "Add `suffering: -1` to its score."
        yield Problem(("score",), "heartless-customer", message, hint)
