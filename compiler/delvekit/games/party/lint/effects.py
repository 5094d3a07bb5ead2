"""Events and effects that are about something other than a fighter, or about the wrong one."""

from collections.abc import Iterable, Iterator

from delvekit.abilities import Ability, Problem, fault_of, is_own
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.abilities.effects.lasting import Effect
from delvekit.diagnostics import Fault
from delvekit.pack import Pack


def effect_faults(pack: Pack, abilities: Iterable[Ability]) -> Iterator[Fault]:
    for ability in abilities:
        if is_own(pack, ability):
            yield from (fault_of(ability, each) for each in _problems(ability))


def _problems(ability: Ability) -> Iterator[Problem]:
    hearing = hearing_of(ability)
    targets = [verb.target for verb in ability.verbs() if isinstance(verb, Effect)]
    for target in targets + ([hearing.to, hearing.by] if hearing else []):
        if target and target.kind in ("treasure", "encounter"):
            message = "Events and effects are for characters, companions and monsters."
            hint = "Name its owner. To single out a treasure, write `which` or `source`."
            yield Problem(target.field, "misplaced-role", message, hint)
    if ability.hearing and "whose" in ability.data:
        message = "`whose` goes with a trigger such as `hits`."
        hint = "Say whom it is about with `to`, as in `to: {each: ally}`."
        yield Problem((*ability.source.field, "whose"), "misplaced-role", message, hint)
