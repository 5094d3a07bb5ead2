"""The one place where an ability's clauses become its paragraph."""

import re
from collections.abc import Sequence

from delvekit.abilities.language.words import Test
from delvekit.abilities.text import outlines
from delvekit.abilities.text.voice import Frame, Voice
from delvekit.pack import Pack
from delvekit.pack.forms import Row, with_forms
from delvekit.pack.markup import escape
from delvekit.phrases import commas, joined, phrase, sentence, sentences
from delvekit.phrases.casing import continuing
from delvekit.phrases.patterns import has_stop


def ability_text(voice: Voice, named: bool = True) -> str:
    """The designer's own words for an ability or its keyword, or else ours."""
    ability = voice.ability
    own: str = ability.data.get("keyword", {}).get("text") or ability.data.get("text", "")
    if own:
        return paragraph(ability.name if named else "", [], own)
    return generated_text(voice, named)


def generated_text(voice: Voice, named: bool = True) -> str:
    """`**Name.** Limit, cost: when, if, steps. Manual rule. Notes.`, as markup.

    Steps that branch are set out in lines too. The press takes the first form that fits.
    """
    ability, frame = voice.ability, voice.frame()
    if ability.hearing:
        frame.opening = str(ability.hearing.say(voice, False))
        frame.conditions = [] if ability.hearing.name == "while" else list(ability.test.conditions)
        voice.reframe(frame)
    name = ability.name if named else ""
    text = _sentence(voice, frame, name)
    rows: list[Row] = []
    if outlines.wants_lines(ability.steps.verbs):
        said = outlines.outline(ability.steps, voice)
        head = _clause(voice, frame, said.head, "")
        first, *rest = outlines.lines("", outlines.Outline(head, said.rows))
        more = [sentence(ability.manual) if ability.manual else "", *frame.notes]
        rows = outlines.followed([Row(0, "", _named(name, first.text)), *rest], more)
    if not (rows or voice.can_shorten or outlines.has_colon(ability.steps.verbs)):
        return text
    voice.shorten()
    brief = _sentence(voice, frame, name)
    return with_forms(text, rows, brief)


def _sentence(voice: Voice, frame: Frame, name: str) -> str:
    ability = voice.ability
    steps = ability.steps.say(voice, _topic(voice, frame)) if frame.steps is None else frame.steps
    text = _named(name, sentence(_clause(voice, frame, steps, ability.manual)))
    return sentences([text, *frame.notes])


def _topic(voice: Voice, frame: Frame) -> str:
    """Whom the clause before the steps is about, where that clause is their only lead."""
    ability, hearing = voice.ability, voice.ability.hearing
    if hearing is None or ability.costs:
        return ""
    if len(frame.conditions) < len(ability.test.conditions) and hearing.name != "while":
        return ""  # The opening has taken in a test, and names more than one.
    leads = list(ability.test.conditions) or [hearing]
    said = leads[0].say(voice, False) if len(leads) == 1 else ""
    return "" if isinstance(said, str) else said.topic


def _clause(voice: Voice, frame: Frame, steps: str, manual: str) -> str:
    """All from the limit to the last step, with one colon at the most."""
    ability, test = voice.ability, Test(frame.conditions)
    lead = [frame.opening, phrase("if {test}", test=test.say(voice)) if test.conditions else ""]
    cost = joined([each.say(voice) for each in ability.costs]) if frame.cost is None else frame.cost
    if outlines.has_colon(ability.steps.verbs) and not voice.is_brief:
        said = commas([frame.limit, frame.aside, *lead, _before_a_list(frame, cost, steps)])
        return phrase("{steps}. {rule}", steps=said, rule=manual) if manual else said
    price, deed = _terms(frame, cost, steps)
    heading = [frame.limit, *(lead if frame.leads else []), price, frame.aside]
    body = commas([*([] if frame.leads else lead), deed])
    if manual and steps:
        body = phrase("{steps}. {rule}", steps=body, rule=manual)
    elif manual:
        heading = [*heading, body]
        body = _continued(manual, voice.pack) if any(heading) else manual
    return _headed(heading, body)


def _continued(manual: str, pack: Pack) -> str:
    """After our colon, a first word keeps its capital if it is, or starts, the name of a piece."""
    lowered = continuing(manual)
    if lowered == manual:
        return manual
    words = re.findall(r"[\w'’-]+", manual)
    for kind in pack.pieces:
        for piece in pack.of(kind):
            name = re.findall(r"[\w'’-]+", str(piece.get("name", "")).removesuffix(" N"))
            if name and words[: len(name)] == name:
                return manual
    return lowered


def _terms(frame: Frame, cost: str, steps: str) -> tuple[str, str]:
    """What is said of the cost before the colon, and all that is done after it."""
    if frame.terms == "purpose" and cost and steps:
        return "", phrase("you may {pay} to {act}", pay=cost, act=steps)
    if frame.terms == "purpose":
        return "", phrase("you may {act}", act=cost or steps) if cost or steps else ""
    if not cost or frame.terms == "demand":
        return cost, steps
    offer = phrase("you may {act}", act=cost)
    if frame.terms == "offer":
        return offer, steps
    if steps and (frame.limit or frame.aside):
        return "", phrase("{offer}; if so, {steps}", offer=offer, steps=steps)
    return "", phrase("{heading}: {body}", heading=offer, body=steps) if steps else offer


def _before_a_list(frame: Frame, cost: str, steps: str) -> str:
    """The same, for steps that bring their own colon."""
    if frame.terms == "purpose" or not cost:
        return _terms(frame, cost, steps)[1]
    if frame.terms == "demand":
        return phrase("{pay}, then {steps}", pay=cost, steps=steps)
    return phrase("{offer}; if so, {steps}", offer=phrase("you may {act}", act=cost), steps=steps)


def _headed(heading: Sequence[str], body: str) -> str:
    terms = commas(heading)
    return phrase("{heading}: {body}", heading=terms, body=body) if terms else body


def _named(name: str, text: str) -> str:
    if not name:
        return text
    name = escape(name)
    stopped = name if has_stop(name) else phrase("{sentence}.", sentence=name)
    return phrase("**{name}** {text}", name=stopped, text=text)


def paragraph(name: str, heading: Sequence[str], body: str) -> str:
    """`**Name.** Term, term: body.`, from a literal name and markup for the rest."""
    return _named(name, sentence(_headed(heading, body)))
