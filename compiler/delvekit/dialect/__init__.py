"""The shared vocabulary of abilities: how they are compiled, worded and checked."""

from delvekit.dialect.grammar import Amount, Branching, Guarded, OneOf, Steps, Test
from delvekit.dialect.lint import ability_faults
from delvekit.dialect.vocabulary import Ability, Vocabulary
from delvekit.dialect.words import (
    Acting,
    Condition,
    Cost,
    Count,
    Problem,
    Source,
    Trigger,
    Verb,
    Word,
    walk,
)

__all__ = [
    "Ability", "Acting", "Amount", "Branching", "Condition", "Cost", "Count", "Guarded", "OneOf",
    "Problem", "Source", "Steps", "Test", "Trigger", "Verb", "Vocabulary", "Word",
    "ability_faults", "walk",
]  # fmt: skip
