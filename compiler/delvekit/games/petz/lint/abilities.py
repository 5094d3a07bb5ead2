"""Abilities that are written where they could not work."""

from collections.abc import Iterator

from delvekit.abilities import (
    Ability,
    AnyWord,
    OfQuantity,
    Problem,
    ability_faults,
    fault_of,
    is_own,
    walk,
)
from delvekit.abilities.effects.granting import with_granted
from delvekit.abilities.effects.hearing import Hearing
from delvekit.abilities.effects.lasting import Effect, Forbid
from delvekit.abilities.language.words import Rolled, Verb
from delvekit.diagnostics import Fault, series
from delvekit.games.petz.pieces import pieces_of
from delvekit.games.petz.words import VOCABULARY
from delvekit.games.petz.words.effects import WHOSE
from delvekit.games.petz.words.pets import OnAPet, Scrub
from delvekit.games.petz.words.triggers import GUESTS, WHILE_EMPTY, WITH_CARDS, moments_of
from delvekit.pack import Pack


def faults_of_abilities(pack: Pack) -> Iterator[Fault]:
    pieces, placed = pieces_of(pack), []
    bonuses = [
        bonus
        for kind in GUESTS
        for piece in pack.of(kind)
        if "bonuses" in piece
        for bonus in pieces.taste(kind, piece["id"]).bonuses
    ]
    for ability in [*pieces.abilities(), *pieces.need_abilities(), *bonuses]:
        if (problem := _mistimed(pack, ability)) is None:
            placed.append(ability)
        elif is_own(pack, ability):
            yield fault_of(ability, problem)
    yield from ability_faults(pack, VOCABULARY.game, placed)
    for ability in with_granted(pack, placed):
        if ability.data.get("even_if_empty") and is_own(pack, ability):
            yield from (fault_of(ability, problem) for problem in _needs_a_pet(ability))
        for word in ability.words() if is_own(pack, ability) else ():
            for problem in _misplaced(pack, word, ability in bonuses):
                yield fault_of(ability, problem)


def _needs_a_pet(ability: Ability) -> Iterator[Problem]:
    """Z121."""
    kind, _, field = ability.source
    is_fitted = kind in ("cages", "add_ons") and not ability.holder.is_granted
    if not (is_fitted and ability.when in WHILE_EMPTY):
        moments = series([f"`{name}`" for name in WHILE_EMPTY], "or")
        message = "Only a cage's or an add-on's ability works with no pet, and not at every moment."
        yield Problem((*field, "even_if_empty"), "wrong-moment", message, f"It can at {moments}.")
        return
    words = list(ability.words())
    manure = [w.whose for w in words if isinstance(w, OfQuantity) and w.quantity.name == "manure"]
    for word in words:
        is_of_the_cage = word in manure or (isinstance(word, Scrub) and word.target.name == "self")
        if not is_of_the_cage and any(role == "pet" for _, role in word.needs()):
            hint = "An empty cage has only `manure` and `scrub`. Give the rest its own ability."
            yield Problem(word.field, "misplaced-role", "There may be no pet here.", hint)


def _is_final(pack: Pack, ability: Ability) -> bool:
    kind, id, _ = ability.source
    return kind == "exhibitions" and not ability.holder.is_granted and pack.piece(kind, id)["final"]


def _mistimed(pack: Pack, ability: Ability) -> Problem | None:
    kind, _, field = ability.source
    allowed = moments_of(kind, _is_final(pack, ability))
    hint = f"Its moments are {series([f'`{name}`' for name in allowed])}."
    if ability.when is None:
        if ability.steps.verbs or ability.uses("counters"):
            at = (*field, "do" if ability.steps.verbs else "pay")
            return Problem(at, "wrong-moment", "This needs a `when`, to say when it works.", hint)
        words = walk(ability.test.conditions)
        if kind != "pets" and any(role == "pet" for word in words for _, role in word.needs()):
            return Problem(
                (*field, "if"), "misplaced-role", "There is no pet in a cage here.", hint
            )
    if ability.when in (None, *allowed) or ability.hearing:
        return None
    message = f"This works at `{ability.when}`, which is no moment for this piece."
    at = (*field, "when" if "when" in ability.data else "do")
    return Problem(at, "wrong-moment", message, hint)


def _misplaced(pack: Pack, word: AnyWord, is_bonus: bool) -> Iterator[Problem]:
    ability, kind = word.ability, word.ability.source.kind
    if word.name in ("hold", "preserve") and (kind != "artifacts" or ability.holder.is_granted):
        message, hint = "Only an artifact holds food.", "For food in the store, write `gain`."
        yield Problem(word.field, "misplaced-verb", message, hint)
    if is_bonus and isinstance(word, Rolled):
        message = "A bonus rolls no dice, since players see it before they choose."
        yield Problem(word.field, "misplaced-verb", message, "Write an ability with `influence`.")
    if kind == "need_types" and word.name == "meet":
        yield Problem(word.field, "misplaced-verb", "A need cannot meet itself.", "Write `pay`.")
    if _is_final(pack, ability) and (word.moments() == WITH_CARDS or word.name == "needs_met"):
        message = "Need cards are gone by the final exhibitions."
        yield Problem(word.field, "uncountable-term", message, "Count sizes, tokens or stores.")
    is_aimed_at_it = (
        isinstance(word, (OnAPet, Effect)) and word.target and word.target.name == "self"
    )
    if (
        is_aimed_at_it
        and isinstance(word, Verb)
        and ability.when == "sold"
        and word.name != "scrub"
    ):
        message, hint = (
            "The pet is sold by then.",
            "Aim it at `{choose: other_pet}`, or at `player`.",
        )
        yield Problem(word.field, "misplaced-role", message, hint)
    if isinstance(word, (Hearing, Forbid)):
        yield from _unheard(word)


def _unheard(word: Hearing | Forbid) -> Iterator[Problem]:
    """Z115."""
    for name in [word.deed.name] if isinstance(word, Hearing) else word.deeds:
        if WHOSE.get(name, word.kind) != word.kind:
            to = "player" if WHOSE[name] == "player" else "{each: pet}"
            message = f"`{name}` happens to a {WHOSE[name]}."
            yield Problem(word.field, "misplaced-role", message, f"Write `to: {to}`.")
        is_gone = name in ("sell", "escape") and word.ability.when == "after"
        if is_gone and isinstance(word, Hearing):
            hint = "Write `when: sold`." if name == "sell" else "Write `would`."
            yield Problem(word.field, "misplaced-verb", "The pet is gone by then.", hint)
    if word.sort.what == "food":
        message, hint = "Each food is of one type.", "Write `vegetables` or `meat`."
        yield Problem(word.field, "misplaced-verb", message, hint)
