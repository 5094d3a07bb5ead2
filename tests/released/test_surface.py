"""A program written against a release keeps working. Lines in `surface/` are only ever added."""

import re

import pytest

from delvekit.compiled import is_compiled
from tests.released.surface import PARTS, breaks, released, signature_facts

# Compiled methods tell no signature. The plain build's run of this test holds their source to it.
UNTOLD = re.compile(r"(Chance|Decision|Run)(\.\w+)? (takes|defaults) ")


@pytest.mark.parametrize("part", PARTS)
def test_all_that_was_released_is_still_there(part, tmp_path):
    facts = {fact for fact in released(part) if not (is_compiled() and UNTOLD.match(fact))}
    assert facts
    assert breaks(facts, set(PARTS[part](tmp_path))) == []


@pytest.mark.parametrize(
    ("later", "is_break"),
    [
        (lambda pack, seed=0, players=2: 0, False),
        (lambda pack=None, seed=0: 0, False),
        (lambda pack: 0, True),
        (lambda pack, seed=1: 0, True),
        (lambda pack, luck=0: 0, True),
        (lambda pack, *, seed=0: 0, True),
        (lambda pack, players=2, seed=0: 0, True),
        (lambda pack, seed=0, *, players: 0, True),
    ],
)
def test_only_an_optional_addition_is_no_break(later, is_break):
    old, new = (set(signature_facts("start", each)) for each in (lambda pack, seed=0: 0, later))
    assert bool(breaks(old, new)) == is_break
