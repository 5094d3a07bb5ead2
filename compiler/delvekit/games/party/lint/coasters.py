"""Monsters that never appear or never die, and treasures that nobody can use."""

from collections.abc import Iterator

from delvekit.abilities import Ability, AnyVerb, Problem, fault_at
from delvekit.diagnostics import Fault, Severity, series
from delvekit.games.party.pieces import hears_all
from delvekit.games.party.words.fighting import Heal
from delvekit.games.party.words.summoning import Become, Summon
from delvekit.pack import Pack
from delvekit.phrases import a, title


def monster_powers(pack: Pack, abilities: list[Ability]) -> Iterator[Fault]:
    powers = [ability for ability in abilities if ability.holder.bearer == "monster"]
    powers = [ability for ability in powers if not ability.holder.is_granted]
    for ability in powers:
        kind, id, field = ability.source
        if ability.when == "room_entered" and pack.is_own(pack.piece(kind, id)):
            message = "A monster is still face down at `room_entered`."
            hint = "Use `when: battle_starts`."
            yield Fault(kind, id, (*field, "when"), "error", "misplaced-role", message, hint)
    for id, step, is_new in _circles(pack, powers, ("dies",)):
        message = "Dying always brings it back to this form, so it can never be defeated."
        hint = "Let one of its forms stay dead, or give a `heal` a `limit`."
        if isinstance(step, Summon):
            hint = "Give the ability an `if`, or summon a lesser monster, or one `as: underling`."
        severity: Severity = "error" if is_new else "warning"
        yield Fault("monsters", id, step.field, severity, "trigger-loop", message, hint)
    for id, step, is_new in _circles(pack, powers, ("battle_starts", "appears")):
        message = "Appearing always brings it back to this form, without end."
        hint = "Let one of its forms stay as it is."
        if isinstance(step, Summon):
            hint = "Give the step an `up_to`, or the ability an `if`."
        severity = "error" if is_new else "warning"
        yield Fault("monsters", id, step.field, severity, "trigger-loop", message, hint)


def _brings(pack: Pack, verb: AnyVerb) -> str | None:
    """The monster that a step at `dies`, or on appearing, surely brings into the battle."""
    ability = verb.ability
    if isinstance(verb, Become):
        return str(verb.value)
    if isinstance(verb, Heal):
        is_itself = verb.target.name in ("self", "monster") and type(verb.value) is int
        rises = is_itself and ability.when == "dies" and ability.limit == "always"
        return ability.source.id if rises else None
    if not isinstance(verb, Summon) or verb.raises or verb.is_companion(pack):
        return None
    # HP that is worked out may dwindle, and a copy has used what its original has.
    if not isinstance(verb.data.get("hp", 1), int) or (not verb.id and ability.limit != "always"):
        return None
    id = verb.id or ability.source.id
    is_underling = verb.side == "underling" or pack.piece("monsters", id).get("underling")
    has_an_end = is_underling if ability.when == "dies" else "up_to" in verb.data
    return None if has_an_end and not verb.instead else id


def _circles(
    pack: Pack, powers: list[Ability], whens: tuple[str, ...]
) -> Iterator[tuple[str, AnyVerb, bool]]:
    """The own monsters that these triggers surely bring back to the same form, and by what step.

    A circle that an earlier release would have accepted is not new.
    """
    next_form: dict[str, str] = {}
    steps: dict[str, AnyVerb] = {}
    for ability in powers:
        id = ability.source.id
        if ability.when not in whens or ability.test.conditions or ability.costs:
            continue
        for verb in () if hears_all(ability) else ability.steps.verbs:
            if id not in next_form and (brought := _brings(pack, verb)):
                next_form[id], steps[id] = brought, verb
    for start, form in next_form.items():
        seen = {start}
        while form in next_form and form not in seen:
            seen.add(form)
            form = next_form[form]
        if form == start and pack.is_own(pack.piece("monsters", start)):
            ring = [steps[id] for id in seen]
            is_new = any(isinstance(v, Summon) or v.ability.when == "appears" for v in ring)
            yield start, steps[start], is_new


def unusable_treasures(pack: Pack) -> Iterator[Fault]:
    characters = pack.of("characters")
    # Someone who owns the published game has characters that the set knows nothing about.
    if not characters or any(
        each.get("owned") and (each["origin"] == "box" or "race" not in each or "class" not in each)
        for each in characters
    ):
        return
    words = {each[key] for each in characters for key in ("race", "class")}
    for treasure in pack.own("treasures"):
        only = treasure.get("only")
        if only and words.isdisjoint(only):
            wanted = a(series([title(word) for word in only], "or"))
            message = f"No character can use it: none is {wanted}."
            hint = f"Add such a character, or choose from {series(sorted(words), 'or')}."
            problem = Problem(("only",), "unusable-treasure", message, hint, "warning")
            yield fault_at("treasures", treasure["id"], problem)
