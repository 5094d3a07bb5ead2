"""Lint for abilities, the same in every game."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from delvekit.diagnostics import Fault, FieldPath, Severity, series
from delvekit.dialect.grammar import Branching, unmeetable
from delvekit.dialect.vocabulary import Ability, Vocabulary
from delvekit.dialect.words import Verb, walk
from delvekit.pack import Pack

AnyAbility = Ability[Any, Any]


def ability_faults(
    pack: Pack,
    vocabulary: Vocabulary[Any, Any],
    abilities: Iterable[AnyAbility],
    alone: Collection[str] = (),
) -> Iterator[Fault]:
    """Faults of the own pieces' abilities, given every ability in the pack.

    `alone` names the kinds of which only one piece is in play at a time: two such pieces cannot
    set each other off.
    """
    endless = []
    for ability in abilities:
        if _is_own(pack, ability):
            yield from _misuses(pack, vocabulary, ability)
        if _surely_causes(ability):
            endless.append(ability)
    yield from _loops(pack, endless, alone)


def _is_own(pack: Pack, ability: AnyAbility) -> bool:
    return pack.is_own(pack.piece(ability.source.kind, ability.source.id))


def _fault(
    ability: AnyAbility, field: FieldPath, severity: Severity, code: str, message: str, hint: str
) -> Fault:
    return Fault(ability.source.kind, ability.source.id, field, severity, code, message, hint)


def _misuses(pack: Pack, vocabulary: Vocabulary[Any, Any], ability: AnyAbility) -> Iterator[Fault]:
    trigger = vocabulary.triggers.get(ability.when or "")
    supplied = ability.roles | trigger.roles if trigger else ability.roles
    moment = f"at `{ability.when}`" if ability.when else "here"
    for word in walk(ability.words()):
        missing = [(field, role) for field, role in word.needs() if role not in supplied]
        if word.triggers is not None and ability.when not in word.triggers:
            message = f"`{word.name}` does not work {moment}."
            hint = f"It works at {_names(word.triggers)}."
            yield _fault(ability, word.field, "error", "misplaced-verb", message, hint)
        elif missing:
            field, role = missing[0]
            message = f"There is no {vocabulary.roles[role]} {moment}."
            places = [each.name for each in vocabulary.triggers.values() if role in each.roles]
            hint = f"There is one at {_names(places)}." if places else "This piece never has one."
            yield _fault(ability, field, "error", "misplaced-role", message, hint)
        else:
            for field, code, message, hint, severity in word.problems(ability, pack):
                yield _fault(ability, field, severity, code, message, hint)
    for field, reason in unmeetable(ability.words(), ability, pack):
        message = f"This condition can never be met: {reason}."
        hint = "Change the condition, or add a piece that meets it."
        yield _fault(ability, field, "warning", "impossible-condition", message, hint)


def _names(triggers: Sequence[str]) -> str:
    return series([f"`{name}`" for name in triggers], "or")


def _surely_causes(ability: AnyAbility) -> set[str]:
    """The triggers that the ability sets off every time, with nothing to stop it."""
    if ability.limit != "always" or ability.costs or ability.test.conditions:
        return set()
    verbs: Sequence[Verb[Any, Any]] = ability.steps.verbs
    return {name for verb in verbs if not isinstance(verb, Branching) for name in verb.causes}


def _loops(pack: Pack, endless: Sequence[AnyAbility], alone: Collection[str]) -> Iterator[Fault]:
    by_kind: dict[str, set[tuple[str | None, str]]] = defaultdict(set)
    by_piece: dict[tuple[str, str], set[tuple[str | None, str]]] = defaultdict(set)
    for ability in endless:
        links = {(ability.when, caused) for caused in _surely_causes(ability)}
        by_kind[ability.source.kind] |= links
        by_piece[ability.source.kind, ability.source.id] |= links
    for ability in endless:
        if not _is_own(pack, ability):
            continue
        kind, id, field = ability.source
        others = [links for other, links in by_kind.items() if other != kind or kind not in alone]
        links = by_piece[kind, id].union(*others)
        reached = _surely_causes(ability)
        while fresh := {caused for when, caused in links if when in reached} - reached:
            reached |= fresh
        if ability.when in reached:
            message = f"This ability leads back to its own trigger, `{ability.when}`, without end."
            hint = "Give it a `limit`, an `if` or something to `pay`."
            yield _fault(ability, field, "warning", "trigger-loop", message, hint)
