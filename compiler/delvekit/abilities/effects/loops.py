"""Lint for a game's abilities with all that they grant, and for events that go round for ever."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from delvekit.abilities.core.goods import Transfer
from delvekit.abilities.core.targets import SAME, Aimed
from delvekit.abilities.effects.granting import with_granted
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.abilities.effects.hosting import STANDING
from delvekit.abilities.effects.lasting import Effect
from delvekit.abilities.language import lint
from delvekit.abilities.language.declarations import Declarations
from delvekit.abilities.language.words import Ability, AnyVerb, Problem
from delvekit.diagnostics import Fault, series
from delvekit.pack import Pack


def ability_faults(
    pack: Pack, game: Declarations, abilities: Iterable[Ability], alone: Collection[str] = ()
) -> Iterator[Fault]:
    """Faults of the own pieces' abilities, given every ability in the pack.

    `alone` names the kinds of which only one piece is in play at a time: two such pieces cannot
    set each other off.
    """
    every = with_granted(pack, abilities)
    faults = list(lint.ability_faults(pack, game, every, alone))
    if any(hearing_of(ability) for ability in every):
        faults += _loops(pack, [each for each in every if _is_sure(each)], alone)
    told: list[Fault] = []
    for fault in faults:  # A keyword may be granted from many places.
        if fault.kind != "keywords" or fault not in told:
            told.append(fault)
    return iter(told)


def _is_sure(ability: Ability) -> bool:
    is_free = ability.limit == "always" and not (ability.costs or ability.test.conditions)
    return is_free and ability.when != STANDING and not ability.optional


def _sets_off(verb: AnyVerb, other: Ability) -> bool:
    hearing = hearing_of(other)
    if hearing is None:
        return other.when in verb.causes
    sort = hearing.sort
    if hearing.deed.name != verb.name or hearing.by or hearing.parts or sort.source or sort.which:
        return False
    if sort.what and not (isinstance(verb, Transfer) and sort.what in verb.value):
        return False
    bearer = verb.ability.holder.bearer
    target = verb.target if isinstance(verb, (Aimed, Effect)) else None
    kind, aim = (target.kind, target.name) if target else (bearer, "self")
    if target is None and hearing.deed.kinds:
        kind = hearing.deed.kinds[0]
    if hearing.to is None:
        return True
    if hearing.kind != kind:
        return False
    # One who passes it on to someone else is not sure to get it back.
    return hearing.to.name in ("each", aim) or aim in ("self", "each", SAME) or kind != bearer


def _leads(one: Ability, other: Ability, alone: Collection[str]) -> bool:
    kind, id, _ = one.source
    if kind in alone and other.source.kind == kind and other.source.id != id:
        return False
    return any(_sets_off(verb, other) for verb in one.steps.verbs if not verb.branches)


def _way_round(start: Ability, sure: Sequence[Ability], alone: Collection[str]) -> list[Ability]:
    """The shortest one, or none."""
    ways, seen = [[start]], {start}
    for way in ways:
        for other in sure:
            if _leads(way[-1], other, alone):
                if other is start:
                    return way
                if other not in seen:
                    seen.add(other)
                    ways.append([*way, other])
    return []


def _loops(pack: Pack, sure: Sequence[Ability], alone: Collection[str]) -> Iterator[Fault]:
    told: set[Ability] = set()
    for ability in sure:
        if ability in told or not lint.is_own(pack, ability):
            continue
        way = _way_round(ability, sure, alone)
        heard = [hearing for each in way if (hearing := hearing_of(each))]
        if not heard:
            continue
        told.update(way)
        names = list(dict.fromkeys([each.holder.name for each in way]))
        hint = "Give one of the abilities a `limit`, an `if`, a `source` or something to `pay`."
        field = ability.source.field
        if len(names) > 1 and len(heard) == len(way) and all(h.deed.runs_out for h in heard):
            message = f"{series(names)} set each other off, until there is nothing left to take."
            yield lint.fault_of(ability, Problem(field, "trigger-loop", message, hint, "warning"))
            continue
        who = f"{series(names)} set each other" if names[1:] else f"{names[0]} sets itself"
        message = f"{who} off without end."
        yield lint.fault_of(ability, Problem(field, "endless-loop", message, hint))
