"""Whether anything that a set holds can score above zero with a formula."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from delvekit.games.petz.pieces import pieces_of
from delvekit.games.petz.words.cards import NEEDS, POTION
from delvekit.games.petz.words.formulas import Formula, count_cards
from delvekit.pack import Pack

_MUCH_MANURE = 20


def can_score(pack: Pack, formula: Formula, final: bool = False) -> bool:
    """With the luckiest draws, and whatever tokens a pet can bear and live. No bonus counts.

    A display is tried with each number of pets, all of one breed and size.
    """
    if all(weight < 0 for weight in formula.weights.values()):
        return False
    if formula.scope in ("business", "pair"):
        return True
    figures, sizes = pack.figures, pack.figures["sizes"]
    plots = figures["plots"]["rows"] * figures["plots"]["columns"]
    least = sizes["sale" if formula.scope == "customer" else "young"]
    breeds = [pieces_of(pack).breed(pet["id"]) for pet in pack.of("pets")]
    shapes = {
        tuple(sorted(breed.bars[:size]))
        for breed in breeds
        for size in range(least, sizes["full"] + 1)
    }
    for pets in range(plots + 1) if formula.scope == "display" else (1,):
        for bars in sorted(shapes, key=len):
            tokens = _best_tokens(pack, formula, pets, len(bars), plots)
            if _best_score(pack, formula, () if final else bars * pets, tokens) > 0:
                return True
    return False


def _best_tokens(pack: Pack, formula: Formula, pets: int, size: int, plots: int) -> dict[str, int]:
    most = {
        "suffering": pets * (size - 1),
        "mutations": pets * (pack.figures["care"]["mutations"] - 1),
        "manure": _MUCH_MANURE,
        "size": pets * size,
        "cages": plots,
        "add_ons": plots,
    }
    least = {"pets": pets, "size": pets * size, "cages": max(1, pets)}
    return least | {term: n for term, n in most.items() if formula.weights.get(term, 0) > 0}


def _best_score(pack: Pack, formula: Formula, bars: Sequence[str], tokens: dict[str, int]) -> float:
    """Colours add up independently but for the types seen, so keep the best hand for each set."""
    counts_types = "need_types" in formula.weights
    best = float("-inf")
    for named in (*NEEDS, POTION) if formula.names_a_need else ("",):
        hands: dict[object, tuple[float, tuple[str, ...]]] = {(): (formula.total(tokens), ())}
        for color, n in Counter(bars).items():
            ways, earlier, hands = list(_fillings(pack, formula, color, n)), hands, {}
            for hand in (before + way for _, before in earlier.values() for way in ways):
                counts = count_cards(hand)
                score = formula.total({**counts, **tokens}, named)
                seen = counts_types and tuple(need in counts for need in (*NEEDS, POTION))
                if seen not in hands or score > hands[seen][0]:
                    hands[seen] = score, hand
        best = max(best, *(score for score, _ in hands.values()))
        if best > 0:
            break
    return best


def _fillings(pack: Pack, formula: Formula, color: str, bars: int) -> Iterator[tuple[str, ...]]:
    """For each set of needs, one card of each, and one of them on all the other bars."""
    deck = pack.figures["need_decks"][color]
    needs = [need for need, n in pieces_of(pack).decks[color].items() if n] or [deck["dominant"]]
    if pack.options["double_needs"]:
        needs += [f"{need}+{deck['dominant']}" for need in needs if need != deck["dominant"]]
    # A potion could dodge any dislike, so it is tried only where it is asked for.
    needs += [POTION] * (formula.weights.get("potions", 0) > 0 and pack.figures["potions"] > 0)
    cards = [f"{color} {need}" for need in needs]
    for distinct in range(1, min(bars, len(NEEDS)) + 1):
        for some in combinations(cards, distinct):
            for filler in some if distinct < bars else some[:1]:
                yield some + (filler,) * (bars - distinct)
