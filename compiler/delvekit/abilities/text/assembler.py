"""The one place where an ability's clauses become its paragraph."""

from collections.abc import Sequence

from delvekit.abilities.language.words import Test
from delvekit.abilities.text.voice import Frame, Voice
from delvekit.pack.markup import escape
from delvekit.phrases import commas, joined, phrase, sentence, sentences
from delvekit.phrases.patterns import has_stop


def ability_text(voice: Voice, named: bool = True) -> str:
    """`**Name.** Limit, cost: when, if, steps. Manual rule. Notes.`, as markup."""
    ability, frame = voice.ability, voice.frame()
    test = Test(frame.conditions)
    lead = [frame.opening, phrase("if {test}", test=test.say(voice)) if test.conditions else ""]
    cost = joined([each.say(voice) for each in ability.costs]) if frame.cost is None else frame.cost
    steps = ability.steps.say(voice) if frame.steps is None else frame.steps
    price, deed = _terms(frame, cost, steps)
    heading = [frame.limit, *(lead if frame.leads else []), price, frame.aside]
    body = commas([*([] if frame.leads else lead), deed])
    if ability.manual and body and steps:
        body = phrase("{steps}. {rule}", steps=body, rule=ability.manual)
    elif ability.manual and body:
        body = phrase("{heading}: {body}", heading=body, body=ability.manual)
    text = paragraph(ability.name if named else "", heading, body or ability.manual)
    return sentences([text, *frame.notes])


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
    return "", phrase("{heading}: {body}", heading=offer, body=steps) if steps else offer


def paragraph(name: str, heading: Sequence[str], body: str) -> str:
    """`**Name.** Term, term: body.`, from a literal name and markup for the rest."""
    terms = commas(heading)
    text = sentence(phrase("{heading}: {body}", heading=terms, body=body) if terms else body)
    if not name:
        return text
    name = escape(name)
    stopped = name if has_stop(name) else phrase("{sentence}.", sentence=name)
    return phrase("**{name}** {text}", name=stopped, text=text)
