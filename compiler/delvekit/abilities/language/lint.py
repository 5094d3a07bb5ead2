"""Lint for abilities, the same in every game."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from delvekit.abilities.language.declarations import Declarations
from delvekit.abilities.language.words import Ability, AnyWord, Condition, Cost, Problem, Verb
from delvekit.diagnostics import Fault, series, suggest
from delvekit.pack import Pack, Piece

_OF_EFFECTS = {
    "amount": "There is one at `would` or `after` a verb that takes a number.",
    "doer": "There is one at `when: {would: VERB}` and `when: {after: VERB}`.",
    "granter": "There is one in an ability that a player's piece or a monster has granted.",
}


def ability_faults(
    pack: Pack, game: Declarations, abilities: Iterable[Ability], alone: Collection[str] = ()
) -> Iterator[Fault]:
    """Faults of the own pieces' abilities, given every ability in the pack.

    `alone` names the kinds of which only one piece is in play at a time: two such pieces cannot
    set each other off.
    """
    endless = []
    for ability in abilities:
        if is_own(pack, ability):
            if "to" in ability.data and "do" in ability.data and "origin" not in ability.data:
                hint = "Put it beside the step's verb, inside `do`."
                field, message = (*ability.source.field, "to"), "`to` does nothing beside `do`."
                yield fault_of(ability, Problem(field, "misplaced-role", message, hint))
            for word in ability.words():
                for problem in _misuses(pack, game, word):
                    yield fault_of(ability, problem)
            for problem in _unmeetable(pack, [*ability.test.conditions, *ability.steps.verbs]):
                yield fault_of(ability, problem)
        if _surely_causes(ability):
            endless.append(ability)
    yield from _loops(pack, endless, alone)


def is_own(pack: Pack, ability: Ability) -> bool:
    kind, id, _ = ability.source
    return id in pack.own_ids[kind]


def fault_at(kind: str, id: str, problem: Problem) -> Fault:
    field, code, message, hint, severity = problem
    return Fault(kind, id, field, severity, code, message, hint)


def fault_of(ability: Ability, problem: Problem) -> Fault:
    return fault_at(ability.source.kind, ability.source.id, problem)


def own_faults(
    pack: Pack, kind: str, check: Callable[[Pack, Piece], Iterable[Problem]]
) -> Iterator[Fault]:
    """What a check finds in each of the set's own pieces of a kind."""
    for piece in pack.own(kind):
        for problem in check(pack, piece):
            yield fault_at(kind, piece["id"], problem)


def _misuses(pack: Pack, game: Declarations, word: AnyWord) -> Iterable[Problem]:
    ability = word.ability
    trigger = game.triggers.get(ability.like or ability.when or "")
    moments = word.moments()
    if trigger and trigger.only_reckons and _changes_table(word):
        moments = [
            name for name in moments or game.triggers if not game.triggers[name].only_reckons
        ]
    if moments is not None and (ability.like or ability.when) not in moments:
        typed = next(key for key in reversed(word.field) if isinstance(key, str))
        message = f"`{word.value if typed == 'per' else typed}` does not work {_moment(ability)}."
        return [Problem(word.field, "misplaced-verb", message, f"It works at {_names(moments)}.")]
    for field, role in word.needs():
        is_its_own = role in ability.holder.roles or role in ability.supplied
        if not (is_its_own or (trigger and role in trigger.roles)):
            message = f"There is no {game.supplies[role]} {_moment(ability)}."
            places = [each.name for each in game.triggers.values() if role in each.roles]
            hint = f"There is one at {_names(places)}." if places else "This piece never has one."
            hint = _OF_EFFECTS.get(role, hint)
            return [Problem(field, "misplaced-role", message, hint)]
    counters = word.counters()
    unknown = list(_unknown_counters(word, counters)) if counters else []
    return [*unknown, *word.problems(pack)]


def _moment(ability: Ability) -> str:
    return f"at `{ability.when}`" if ability.when and not ability.hearing else "here"


def _changes_table(word: AnyWord) -> bool:
    return isinstance(word, Cost) or (isinstance(word, Verb) and word.changes_table)


def _unknown_counters(word: AnyWord, names: Iterable[str]) -> Iterator[Problem]:
    holder = word.ability.holder
    for name in names:
        if name.casefold() not in holder.starting:
            hint = suggest(name, holder.counters) or f"Give the piece `counters: {{{name}: 0}}`."
            yield Problem(word.field, "unknown-counter", f"It has no counter '{name}'.", hint)
        elif len(twins := [n for n in holder.counters if n.casefold() == name.casefold()]) > 1:
            message = f"{series(twins)} are printed apart and played as one counter."
            hint = "Letter case does not tell counters apart. Keep one, or rename it."
            yield Problem(word.field, "does-nothing", message, hint, "warning")


def _unmeetable(pack: Pack, words: Iterable[AnyWord]) -> Iterator[Problem]:
    """The conditions that nothing can meet. Under `not` such a one is merely always true."""
    for word in words:
        if isinstance(word, Condition) and (reason := word.never(pack)):
            message = f"This condition can never be met: {reason}."
            hint = "Change the condition, or add a piece that meets it."
            yield Problem(word.field, "impossible-condition", message, hint, "warning")
        if word.parts and not (isinstance(word, Condition) and word.negates):
            yield from _unmeetable(pack, word.parts)


def _names(triggers: Sequence[str]) -> str:
    return series([f"`{name}`" for name in triggers], "or")


def _surely_causes(ability: Ability) -> set[str]:
    """The triggers that the ability sets off every time, with nothing to stop it."""
    if ability.limit != "always" or ability.costs or ability.test.conditions:
        return set()
    if ability.holder.runs_out:
        return set()
    return {name for verb in ability.steps.verbs if not verb.branches for name in verb.causes}


def _pieces_on_the_way(
    start: Ability, endless: Sequence[Ability], alone: Collection[str]
) -> list[str]:
    """The other pieces without which it would not get back to its trigger."""
    kind, id, _ = start.source
    ways, seen = [[start]], {start}
    for way in ways:
        caused = _surely_causes(way[-1])
        if start.when in caused:
            names = [each.holder.name for each in way if each.source[:2] != (kind, id)]
            return list(dict.fromkeys(names))
        for other in endless:
            is_there = other.source.kind != kind or kind not in alone or other.source.id == id
            if is_there and other.when in caused and other not in seen:
                seen.add(other)
                ways.append([*way, other])
    return []


def _loops(pack: Pack, endless: Sequence[Ability], alone: Collection[str]) -> Iterator[Fault]:
    by_kind: dict[str, set[tuple[str | None, str]]] = defaultdict(set)
    by_piece: dict[tuple[str, str], set[tuple[str | None, str]]] = defaultdict(set)
    for ability in endless:
        links = {(ability.when, caused) for caused in _surely_causes(ability)}
        by_kind[ability.source.kind] |= links
        by_piece[ability.source.kind, ability.source.id] |= links
    for ability in endless:
        if not is_own(pack, ability):
            continue
        kind, id, field = ability.source
        others = [links for other, links in by_kind.items() if other != kind or kind not in alone]
        links = by_piece[kind, id].union(*others)
        reached = _surely_causes(ability)
        while fresh := {caused for when, caused in links if when in reached} - reached:
            reached |= fresh
        if ability.when in reached:
            message = f"This ability leads back to its own trigger, `{ability.when}`, without end."
            way = _pieces_on_the_way(ability, endless, alone)
            if way:
                message += f" It goes by way of {series(way)}."
            hint = "Give it a `limit`, an `if` or something to `pay`."
            yield fault_of(ability, Problem(field, "trigger-loop", message, hint, "warning"))
