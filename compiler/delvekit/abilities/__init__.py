"""Abilities, the same in every game: how they are compiled, checked, worded, run and weighed."""

from delvekit.abilities.core.amounts import Amount, Measured
from delvekit.abilities.core.choice import Guarded, OneOf, Ways, alternatives
from delvekit.abilities.core.counters import counter_notes, marks, starts_with
from delvekit.abilities.core.goods import Gain, Lose, Payment
from delvekit.abilities.core.health import HP, HitPoints
from delvekit.abilities.core.measures import Measure, OfQuantity
from delvekit.abilities.core.players import neighbours
from delvekit.abilities.core.refreshing import use_notes
from delvekit.abilities.core.rounds import Round
from delvekit.abilities.core.subjects import OfSomeone
from delvekit.abilities.core.targets import SAME, Aimed, AimedAmount, Target, the_same
from delvekit.abilities.core.tests import Comparison
from delvekit.abilities.effects.loops import ability_faults
from delvekit.abilities.language.declarations import (
    BEARER,
    Bound,
    Contents,
    Declarations,
    Holder,
    Lying,
    Marked,
    Pool,
    Quantity,
    Resource,
    Role,
    Seat,
    Selector,
    Subject,
    Tally,
    Trigger,
    lying,
)
from delvekit.abilities.language.filters import Filter, level_number
from delvekit.abilities.language.lint import fault_at, fault_of, is_own, own_faults
from delvekit.abilities.language.spellings import Spellings, compared
from delvekit.abilities.language.words import (
    Ability,
    Acting,
    AnyCost,
    AnyVerb,
    AnyWord,
    Condition,
    Cost,
    Data,
    Problem,
    Steps,
    Test,
    Verb,
    Words,
    Written,
    in_turn,
    walk,
)
from delvekit.abilities.runtime.pieces import InPlay
from delvekit.abilities.runtime.scene import Chooser, Scene
from delvekit.abilities.text.assembler import ability_text, paragraph
from delvekit.abilities.text.voice import Frame, Voice, any_kind
from delvekit.abilities.vocabulary import Vocabulary
from delvekit.abilities.worth import Judge

__all__ = [
    "BEARER",
    "HP",
    "SAME",
    "Ability",
    "Acting",
    "Aimed",
    "AimedAmount",
    "Amount",
    "AnyCost",
    "AnyVerb",
    "AnyWord",
    "Bound",
    "Chooser",
    "Comparison",
    "Condition",
    "Contents",
    "Cost",
    "Data",
    "Declarations",
    "Filter",
    "Frame",
    "Gain",
    "Guarded",
    "HitPoints",
    "Holder",
    "InPlay",
    "Judge",
    "Lose",
    "Lying",
    "Marked",
    "Measure",
    "Measured",
    "OfQuantity",
    "OfSomeone",
    "OneOf",
    "Payment",
    "Pool",
    "Problem",
    "Quantity",
    "Resource",
    "Role",
    "Round",
    "Scene",
    "Seat",
    "Selector",
    "Spellings",
    "Steps",
    "Subject",
    "Tally",
    "Target",
    "Test",
    "Trigger",
    "Verb",
    "Vocabulary",
    "Voice",
    "Ways",
    "Words",
    "Written",
    "ability_faults",
    "ability_text",
    "alternatives",
    "any_kind",
    "compared",
    "counter_notes",
    "fault_at",
    "fault_of",
    "in_turn",
    "is_own",
    "level_number",
    "lying",
    "marks",
    "neighbours",
    "own_faults",
    "paragraph",
    "starts_with",
    "the_same",
    "use_notes",
    "walk",
]  # fmt: skip
