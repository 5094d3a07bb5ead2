"""A game's older spellings. They stay valid for good, and no word ever sees one."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

Respell: TypeAlias = Callable[[Any], Mapping[str, object]]
"""From an older word's value to today's word with its value."""
RespellTest: TypeAlias = Callable[[Any], Sequence[Mapping[str, object]]]


class Spellings:
    """Each table goes from what a release accepted to what it means today."""

    def __init__(
        self,
        verbs: Mapping[str, Respell] | None = None,
        tests: Mapping[str, RespellTest] | None = None,
        targets: Mapping[str, object] | None = None,
        quantities: Mapping[str, str] | None = None,
        limits: Mapping[str, str] | None = None,
        examples: Mapping[str, object] | None = None,
    ) -> None:
        self.verbs = verbs or {}
        self.tests = tests or {}
        self.targets = targets or {}
        self.quantities = quantities or {}
        self.limits = limits or {}
        self.examples = examples or {}
        """A value for the manual to show, for each older word that does not take a number."""


def compared(quantity: str, relation: str, of: str = "") -> RespellTest:
    """For a test such as `hp_at_most: 3`."""
    whose = {"of": of} if of else {}
    return lambda number: [{quantity: {relation: number, **whose}}]
