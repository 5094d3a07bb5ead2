"""The text of powers and boxes, generated from the same data that is played."""

import re
from collections.abc import Mapping
from functools import lru_cache

from delvekit.diagnostics import series
from delvekit.dialect import Test
from delvekit.dialect.english import LIMITS, paragraph
from delvekit.games.onedeck.cards import Option, Power, Printed
from delvekit.games.onedeck.dice import stakes
from delvekit.games.onedeck.words import VOCABULARY, Voice
from delvekit.games.onedeck.words.conditions import Value
from delvekit.games.onedeck.words.triggers import OPENINGS
from delvekit.pack.markup import parse

_NUMBERED_ICON = re.compile(r"(?<=\d) (?=\[)")
"""A line must not break between a number and its icon."""
_ICON_WORDS = {"heart": "damage", "any": "grey"}


def voice_of(power: Power) -> Voice:
    trigger = VOCABULARY.triggers.get(power.ability.when or "")
    return Voice(power.is_heros or bool(trigger and "hero" in trigger.roles), power.is_heros)


def _opening(power: Power, voice: Voice) -> list[str]:
    ability = power.ability
    conditions = list(ability.test.conditions)
    whens = dict.fromkeys([ability.when, *ability.data.get("also", ())])
    openings = {when: OPENINGS[when] for when in whens if when in OPENINGS}
    if "faced" in openings and ability.source.kind == "dungeons":
        openings["faced"] = "each round" if "boss" in ability.source.field else "each encounter"
    if list(whens) == ["rolled"] and conditions and isinstance(conditions[0], Value):
        openings["rolled"] = f"for each {conditions[0].shown()} rolled"
        del conditions[0]
    when = " or ".join(openings.values())
    if when.startswith("when you "):
        when = when.replace(" or when you ", " or ")
    return [when, f"if {Test(conditions).say(voice)}" if conditions else ""]


def power_text(power: Power, named: bool = True) -> str:
    """A power as one paragraph of markup."""
    ability, voice = power.ability, voice_of(power)
    # Every skill is once per encounter, and the reference card says so.
    usual = "once_per_encounter" if power.role == "skill" else "always"
    terms = [LIMITS[ability.limit]] * (ability.limit != usual) if ability.limit in LIMITS else []
    clauses = _opening(power, voice)
    cost = series([cost.say(voice) for cost in ability.costs])
    steps = ability.steps.say(voice)
    if steps == "discard it" and clauses[0].endswith(" rolled") and not clauses[1]:
        clauses = [f"discard {clauses[0].removeprefix('for ')}"]
    elif power.role == "feat" and ability.when == "before_roll" and (cost or steps):
        clauses.append(
            f"you may {cost} to {steps}" if cost and steps else f"you may {cost or steps}"
        )
        clauses[-1] = clauses[-1].replace("you may either", "you may")
    else:
        terms += [cost] * bool(cost)
        clauses.append(steps)
    body = ", ".join(clause for clause in clauses if clause)
    if ability.manual:
        body = f"{body}{'. ' if steps else ': '}{ability.manual}" if body else ability.manual
    body = _NUMBERED_ICON.sub("\N{NO-BREAK SPACE}", body) if named and not ability.manual else body
    text = paragraph(ability.data.get("name") if named else None, terms, body)
    if ability.uses("store"):
        text += " Before any roll, you may add stored dice to it."
    return text + " Not against the boss." * (ability.data.get("boss") is False)


@lru_cache(maxsize=1024)
def spoken(markup: str) -> str:
    """Rules text for a prompt, where an icon must be a word: `gain strength 6`."""
    spans, said = parse(markup), ""
    for at, span in enumerate(spans):
        if span.icon:
            is_valued = at + 1 < len(spans) and spans[at + 1].text[:1].isdigit()
            said += _ICON_WORDS.get(span.text, span.text) + " " * is_valued
        else:
            said += span.text.replace("\N{NO-BREAK SPACE}", " ")
    return said


@lru_cache(maxsize=1024)
def power_label(power: Power) -> str:
    """A power in a prompt or a transcript."""
    return f"{power.name} – {spoken(power_text(power, named=False))}"


def kinds_text(power: Power) -> str:
    return " or ".join(kind for kind in ("combat", "peril") if kind in power.kinds)


@lru_cache(maxsize=1024)
def box_text(printed: Printed) -> str:
    """`agility 8 wide (1 damage, 1 time)`, or `magic wide, 6 + 1 for each wound on the boss`."""
    box, amount, said = printed.box, printed.amount, printed.box.label
    if amount.per:
        number = f"{printed.plus} + " * bool(printed.plus) + str(amount.times)
        said = f"{said.replace(f' {box.number}', '')}, {number}{amount.each(Voice(False))}"
    cost = stakes(box.hearts, box.time, box.skulls)
    return f"{said} ({cost})" if cost else said


def option_text(option: Option) -> str:
    cost = f"spend {option.cost} time, then " * bool(option.cost)
    return f"{option.name}: {cost}{box_text(option.printed)}"


def item_text(item: Mapping[str, int]) -> str:
    return ", ".join(f"+{n} {what}" for what, n in item.items())
