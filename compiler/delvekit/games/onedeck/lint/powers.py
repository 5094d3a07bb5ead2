"""Powers at the wrong trigger, and steps that would be printed and do nothing."""

from collections.abc import Iterator

from delvekit.abilities import AnyWord, OfQuantity, Problem
from delvekit.abilities.effects.hearing import Hearing
from delvekit.abilities.effects.lasting import Forbid
from delvekit.games.onedeck.pieces import Power, foe_of
from delvekit.games.onedeck.state import SIDES
from delvekit.games.onedeck.words import VOCABULARY
from delvekit.games.onedeck.words.boxes import AddBox
from delvekit.games.onedeck.words.dice import Discard
from delvekit.games.onedeck.words.effects import has_a_hero
from delvekit.games.onedeck.words.triggers import BETWEEN_ENCOUNTERS, RECKONED

_NO_TIME = "time does not pass in the boss fight"


def power_problems(power: Power) -> Iterator[Problem]:
    ability = power.ability
    field, when, foe = ability.source.field, ability.when, foe_of(ability.source)
    at = (*field, "when") if when == ability.data.get("when") else field
    foe = None if power.is_heros else foe
    yield from _event_problems(power)
    if power.role not in ("effect", "trait") and when in RECKONED:
        message = f"A {power.role} cannot work at `{when}`: only foes, floors and bosses do."
        yield Problem(at, "misplaced-trigger", message, "To soften consequences, use `prevent`.")
    elif not power.is_heros and when == "placing":
        message = "Only skills and potions are used at `placing`."
        yield Problem(at, "misplaced-trigger", message, "Try `after_roll`.")
    elif when in ("wounded", "dies") and foe in ("card", "floor"):
        message = f"`{when}` happens only in the boss fight, where this is out of play."
        yield Problem(at, "misplaced-trigger", message, "Try `encounter_ends`.")
    elif when in BETWEEN_ENCOUNTERS and (
        foe == "boss" or (foe == "card" and not power.at_the_door)
    ):
        message = f"`{when}` never happens while this foe is being faced."
        yield Problem(at, "misplaced-trigger", message, "Try `faced`.")
    if when in RECKONED and ability.limit != "always" and power.role in ("effect", "trait"):
        message = f"A rule at `{when}` holds every time, and takes no `limit`."
        yield Problem((*field, "limit"), "misplaced-trigger", message, "Remove the limit.")
    if when in BETWEEN_ENCOUNTERS and not power.suits_any:
        message = f"`in` does nothing here: `{when}` comes between encounters."
        hint = "Remove `in`, or use a trigger such as `faced`."
        yield Problem((*field, "in"), "does-nothing", message, hint, "warning")
    for word in ability.words():
        name = word.quantity.name if isinstance(word, OfQuantity) else word.name
        misplaced = ""
        if name in ("skulls", "heal_boss") and foe != "boss":
            misplaced = f"`{name}` works only on a boss."
        elif (
            name in ("no_loot", "doors", "add_door", "return_to_deck", "regain_time")
            and foe == "boss"
        ):
            misplaced = f"`{name}` does nothing in the boss fight."
        elif name == "wound_boss" and foe in ("card", "floor"):
            misplaced = "`wound_boss` works only in the boss fight."
        elif name == "skip_to_loot" and ability.hearing:
            misplaced = "`skip_to_loot` works only at `placing`."
        elif isinstance(word, AddBox) and not word.box.wide and word.box.number > SIDES:
            misplaced = f"No die can cover a small box of {word.box.number}."
        if misplaced:
            yield Problem(word.field, "misplaced-verb", misplaced, "Remove it, or move it.")
        elif why := _why_idle(word, name, foe):
            message = f"`{name}` does nothing here: {why[0]}."
            yield Problem(word.field, "does-nothing", message, why[1], "warning")


def _event_problems(power: Power) -> Iterator[Problem]:
    """Events that never come, and heroes who are not there."""
    ability = power.ability
    if ability.hearing and "also" in ability.data:
        message = "`also` goes only with a trigger."
        yield Problem((*ability.source.field, "also"), "misplaced-trigger", message, "Remove it.")
    lacks_hero = ability.hearing and not power.is_heros and not has_a_hero(ability)
    for word in ability.words():
        if isinstance(word, Hearing | Forbid):
            for name in [word.deed.name] if isinstance(word, Hearing) else list(word.deeds):
                if why := _why_no_event(name, word, power):
                    yield Problem(word.field, "misplaced-verb", *why)
        is_asked_first = isinstance(word, Hearing) and not power.is_heros
        for field, role in word.needs() if lacks_hero or is_asked_first else ():
            if role == "hero":
                message = "There is no one hero in question here."
                yield Problem(field, "misplaced-role", message, "Write `{each: hero}`.")


def _why_no_event(name: str, word: Hearing | Forbid, power: Power) -> tuple[str, str] | None:
    verb = VOCABULARY.verbs.get(name)
    if verb and verb.triggers and set(verb.triggers) <= set(RECKONED):
        return f"`{name}` is worked out beforehand, and is no event.", "Try `damage`."
    if name == "trade" and (isinstance(word, Hearing) or word.times):
        return "`trade` can only be forbidden, and with no `times`.", "Write `forbid: [trade]`."
    if word.sort.what and name != "pay":
        return f"`{name}` is not told apart by colour.", "Leave out `what`."
    if name in ("flee", "trade") and word.sort.source:
        return f"No piece is the source of `{name}`.", "Leave out `source`."
    is_boss = not power.is_heros and foe_of(power.ability.source) == "boss"
    if is_boss and name in ("flee", "spend_time", "regain_time", "add_door"):
        return f"`{name}` never happens in the boss fight.", "Put it on a floor."
    return None


def _why_idle(word: AnyWord, name: str, foe: str | None) -> tuple[str, str] | None:
    """The reason, and what to write instead."""
    if isinstance(word, OfQuantity):
        if foe in ("card", "floor") and name in ("wound", "uncovered_skull", "round"):
            return "only the boss fight has any", "Count `uncovered_box` or `floor`."
        # A test of either is an `impossible-condition`.
        if foe == "boss" and name == "open_door" and word.field[-1] == "per":
            return "the boss fight has no doors", "Count `wound` or `level`."
        if foe == "boss" and name == "xp" and word.field[-1] == "per":
            return "the boss has no XP", "Count `wound` or `level`."
    elif foe == "boss" and name in ("spend_time", "add_time"):
        return _NO_TIME, f"Use `{'damage' if name == 'spend_time' else 'add_hearts'}`."
    elif foe == "boss" and name == "prevent" and "time" in word.value:
        return _NO_TIME, "Prevent `hearts`."
    elif word.ability.when in ("wounded", "dies") and name in (
        "spend_time",
        "regain_time",
        "add_door",
    ):
        return "the boss fight has no time and no doors", "Use `damage` or `heal`."
    elif foe == "card" and name == "doors":
        return "a foe's rule ends before the party explores again", "Put it on a floor."
    elif name == "add_door" and word.ability.when == "explores":
        return "exploring has just filled every place", "Make room with `doors`, on a floor."
    elif name == "add_door" and word.ability.when == "descends":
        return "the doors are shuffled away as the party descends", "Use `when: floor_starts`."
    elif isinstance(word, Discard) and (word.value, word.target.name) == ("it", "partner"):
        return "the die just rolled is not the partner's", "Use `discard: 1`."
    return None
