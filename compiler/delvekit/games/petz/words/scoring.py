"""The sentences that are no ability's: a bonus in a score, and the rule of a set's own need."""

from delvekit.games.petz.words.artifacts import Influence
from delvekit.games.petz.words.voice import Voice
from delvekit.phrases import joined, phrase, sentence, sentences


def bonus_text(voice: Voice) -> str:
    """Z107."""
    test, (verb,) = voice.ability.test, voice.ability.steps.verbs
    assert isinstance(verb, Influence)
    if not test.conditions:
        return sentence(verb.say(voice))
    return sentence(phrase("if {test}, {then}", test=test.say(voice), then=verb.say(voice)))


def need_text(met: Voice, unmet: Voice) -> str:
    """Z119."""
    price = joined([cost.say(met) for cost in met.ability.costs])
    harm = unmet.ability.steps.say(unmet)
    if not price:
        return sentence(harm)
    if not met.ability.steps.verbs:
        return sentence(phrase("{others}, or {last}", others=price, last=harm))
    offer = phrase("you may {act}", act=price)
    paid = phrase("{offer}; if so, {steps}", offer=offer, steps=met.ability.steps.say(met))
    return sentences([sentence(paid), sentence(phrase("if not, {other}", other=harm))])
