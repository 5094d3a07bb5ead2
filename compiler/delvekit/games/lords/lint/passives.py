"""Abilities that work by themselves, but never could where they are written."""

from collections.abc import Iterator

from delvekit.abilities import Ability, Aimed, Problem
from delvekit.abilities.core.subjects import Whose
from delvekit.abilities.core.targets import Target
from delvekit.abilities.core.tests import Is
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.abilities.effects.hosting import Deed
from delvekit.abilities.effects.lasting import Effect, Forbid
from delvekit.abilities.language.lint import fault_of, is_own
from delvekit.diagnostics import Fault, FieldPath, series
from delvekit.games.lords.pieces import Box
from delvekit.games.lords.state import PLAYER
from delvekit.games.lords.words.effects import HOSTING
from delvekit.games.lords.words.triggers import CASTING, DEFENDING, IN_SEASON, MOMENTS

_HEARD = {
    "traps": ("battle_ends",),
    "combat_cards": ("battle_starts", "battle_ends"),
    "events": ("season_starts", "pay_day"),
    "locations": tuple(each for each in MOMENTS if each != "appears"),
}
"""The moments that come while such a piece is in force (L103)."""
_IN_BATTLE = (
    "attack", "cast", "conquer", "stall", "empower", "shield", "retreat", "decoy", "taunt",
    "withdraw", "discard", "weaken",
)  # fmt: skip
_ON_A_PARTY = ("heal", "toughen", "move", "reorder")
_IN_SEASON = ("spy", "dig", "add_tunnels", "mine", "buy_traps", "hire", "build", "tax", "pay_day")


def passive_faults(box: Box) -> Iterator[Fault]:
    passives = {each for own in box.passives.values() for each in own}
    for ability in box.effects.abilities if box.effects else box.abilities:
        if is_own(box.pack, ability):
            problems = [*_subjects(ability), *_untimely(ability)]
            if ability in passives or ability.holder.is_granted:
                problems += _misplaced(ability)
            yield from (fault_of(ability, problem) for problem in problems)
            yield from _too_late(box, ability)


def _too_late(box: Box, ability: Ability) -> Iterator[Fault]:
    """L66: the survivors go home next, so all that counts is what could lead to a capture."""
    if ability.when != "year_ends":
        return
    abilities = box.effects.abilities if box.effects else box.abilities
    is_fought = any(each.when == "year_ends" and each.uses("damage") for each in abilities)
    for verb in ability.verbs():
        is_laid = isinstance(verb, Effect) and verb.kind == "adventurer"
        if verb.name == "poison" or (not is_fought and (is_laid or verb.name in _ON_A_PARTY)):
            message = f"`{verb.name}` does nothing here: the adventurers go home when a year ends."
            hint = "Use `when: round_ends`, or `damage`, which can still capture."
            kind, id, _ = ability.source
            yield Fault(kind, id, verb.field, "warning", "does-nothing", message, hint)


def _misplaced(ability: Ability) -> Iterator[Problem]:
    kind, _, field = ability.source
    if ability.price:
        message = "Nobody is asked to pay for an ability that works by itself."
        hint = "Offer it in a step: `do: {may: STEPS, pay: PRICE}`."
        yield Problem((*field, "pay"), "idle-field", message, hint)
    if ability.holder.is_granted:
        return
    if ability.steps.verbs and not (ability.hearing or "when" in ability.data):
        hint = "Give it a `when`, such as `battle_starts` or `{after: damage}`."
        yield Problem(field, "misplaced-verb", "It does not say when it works.", hint)
    elif kind in _HEARD and not ability.hearing and ability.when not in _HEARD[kind]:
        message = f"This piece is not in force at `{ability.when}`."
        hint = f"Its `when` can be {series([*[f'`{e}`' for e in _HEARD[kind]], 'an event'], 'or')}."
        yield Problem(field, "misplaced-verb", message, hint)
    if kind in _HEARD and ability.has_counters():
        message = "This piece's counters are not there for its `abilities`."
        yield Problem(field, "unknown-counter", message, "Use `to: player` and `of: player`.")


def _untimely(ability: Ability) -> Iterator[Problem]:
    heard = hearing_of(ability)
    for verb in ability.verbs() if heard else ():
        assert heard is not None
        moments, name = verb.moments(), heard.deed.name
        if name in _IN_BATTLE and moments == IN_SEASON:
            message = f"`{verb.name}` works only in a season, and `{name}` comes only in a battle."
        elif name in _IN_SEASON and moments in (DEFENDING, CASTING):
            message = f"`{verb.name}` works only in a battle, and `{name}` comes only in a season."
        else:
            continue
        yield Problem(verb.field, "misplaced-verb", message, "Hear another event.")


def _happens_to(deed: Deed, kind: str, field: FieldPath) -> Iterator[Problem]:
    if deed.kinds and kind and kind not in deed.kinds:
        message = f"`{deed.name}` happens only to {deed.kinds[0]}s."
        hint = "Leave `to` out, and give each sort of thing an ability of its own."
        yield Problem(field, "misplaced-role", message, hint)


def _subjects(ability: Ability) -> Iterator[Problem]:
    if heard := hearing_of(ability):
        yield from _happens_to(heard.deed, heard.kind, heard.field)
    picked = heard.kind if heard else ""
    for word in ability.words():
        if isinstance(word, Forbid):
            for name in word.value:
                yield from _happens_to(HOSTING.deed(name), word.kind, word.field)
        elif isinstance(word, Is) and word.whose.kind == PLAYER:
            hint = "Say whom, as in `of: front`, or put it in a `where`."
            yield Problem(word.field, "misplaced-role", "A player is no piece.", hint)
        target = getattr(word, "target", None)
        is_relative = isinstance(target, Target) and target.name in ("ahead", "behind")
        if is_relative and "adventurer" not in (picked, ability.holder.bearer):
            hint = "Put `pick: {choose: adventurer}` before this step."
            yield Problem(word.field, "misplaced-role", "Nobody has been picked yet.", hint)
        is_same = isinstance(word, Aimed) and word.target.name == "same"
        if (
            is_same or (isinstance(word, Whose) and word.called == "same")
        ) and picked == "creature":
            message, hint = "`same` is only for adventurers.", "Say `self`, or pick again."
            yield Problem(word.field, "misplaced-role", message, hint)
        elif isinstance(word, Aimed) and word.singles_out():
            picked = word.target.kind
