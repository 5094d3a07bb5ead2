"""Events and effects that are about something other than a fighter, or about the wrong one."""

from collections.abc import Iterable, Iterator

from delvekit.abilities import Ability, Problem, fault_of, is_own
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.abilities.effects.lasting import Effect, Forbid
from delvekit.diagnostics import Fault
from delvekit.games.party.words.delving.meddling import stray_worths
from delvekit.pack import Pack


def effect_faults(pack: Pack, abilities: Iterable[Ability]) -> Iterator[Fault]:
    for ability in abilities:
        for problem in _problems(ability) if is_own(pack, ability) else ():
            yield fault_of(ability, problem)


def _problems(ability: Ability) -> Iterator[Problem]:
    hearing = hearing_of(ability)
    targets = [verb.target for verb in ability.verbs() if isinstance(verb, Effect)]
    for target in targets + ([hearing.to, hearing.by] if hearing else []):
        if target and target.kind in ("treasure", "encounter"):
            message = "Events and effects are for characters, companions and monsters."
            hint = "Name its owner. To single out a treasure, write `which` or `source`."
            yield Problem(target.field, "misplaced-role", message, hint)
    yield from stray_worths(ability)
    meant = [(hearing.field, hearing.deed, hearing.kind)] if hearing else []
    for verb in ability.verbs():
        if isinstance(verb, Forbid):
            meant += [(verb.field, deed, verb.kind) for deed in verb.deeds.values()]
    for field, deed, kind in meant:
        if kind and deed.kinds and kind not in deed.kinds:
            message = f"`{deed.name}` is something that a {deed.kinds[0]} does, and not a {kind}."
            hint = f"Say whom, as in `to: {{each: {deed.kinds[0]}}}`."
            yield Problem(field, "misplaced-role", message, hint)
        elif deed.name == "fail_trap" and ability.holder.bearer == "monster":
            message = "No monster is in play while a trap is tried."
            hint = "Put the ability on the room or the dungeon."
            yield Problem(field, "does-nothing", message, hint, "warning")
    if ability.hearing and "whose" in ability.data:
        message = "`whose` goes with a trigger such as `hits`."
        hint = "Say whom it is about with `to`, as in `to: {each: ally}`."
        yield Problem((*ability.source.field, "whose"), "misplaced-role", message, hint)
