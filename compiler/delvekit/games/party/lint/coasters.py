"""Monsters that never appear or never die, and treasures that nobody can use."""

from collections.abc import Iterator

from delvekit.abilities import Ability, Problem, fault_at
from delvekit.diagnostics import Fault, FieldPath, series
from delvekit.games.party.words.fighting import Heal
from delvekit.games.party.words.summoning import Become
from delvekit.pack import Pack
from delvekit.phrases import a, title


def monster_powers(pack: Pack, abilities: list[Ability]) -> Iterator[Fault]:
    powers = [ability for ability in abilities if ability.source.kind == "monsters"]
    for ability in powers:
        kind, id, field = ability.source
        if ability.when == "room_entered" and pack.is_own(pack.piece(kind, id)):
            message = "A monster is still face down at `room_entered`."
            hint = "Use `when: battle_starts`."
            yield Fault(kind, id, (*field, "when"), "error", "misplaced-role", message, hint)
    for id, field in _circles(pack, powers, "dies"):
        message = "Dying always brings it back to this form, so it can never be defeated."
        hint = "Let one of its forms stay dead, or give a `heal` a `limit`."
        yield Fault("monsters", id, field, "warning", "trigger-loop", message, hint)
    for id, field in _circles(pack, powers, "battle_starts"):
        message = "Appearing always brings it back to this form, without end."
        hint = "Let one of its forms stay as it is."
        yield Fault("monsters", id, field, "warning", "trigger-loop", message, hint)


def _circles(pack: Pack, powers: list[Ability], when: str) -> Iterator[tuple[str, FieldPath]]:
    """The own monsters that this trigger surely brings back to the same form, and by what step."""
    next_form: dict[str, str] = {}
    fields: dict[str, FieldPath] = {}
    for ability in powers:
        id = ability.source.id
        if ability.when != when or ability.test.conditions or ability.costs:
            continue
        for verb in ability.steps.verbs:
            heals = isinstance(verb, Heal) and verb.target.kind == "monster"
            heals = heals and when == "dies" and ability.limit == "always"
            if id not in next_form and (
                isinstance(verb, Become) or (heals and type(verb.value) is int)
            ):
                next_form[id], fields[id] = id if heals else verb.value, verb.field
    for start, form in next_form.items():
        seen = {start}
        while form in next_form and form not in seen:
            seen.add(form)
            form = next_form[form]
        if form == start and pack.is_own(pack.piece("monsters", start)):
            yield start, fields[start]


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
