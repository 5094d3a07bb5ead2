"""The words of every game. Each module lists its own in `WORDS`."""

from delvekit.abilities.core import (
    chance,
    choice,
    counters,
    goods,
    offers,
    refreshing,
    repeats,
    tests,
)
from delvekit.abilities.language.words import Words

WORDS: Words = (
    *choice.WORDS,
    *offers.WORDS,
    *chance.WORDS,
    *repeats.WORDS,
    *refreshing.WORDS,
    *counters.WORDS,
    *goods.WORDS,
    *tests.WORDS,
)
