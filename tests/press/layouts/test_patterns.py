"""A pattern fills its box, at a cost that does not grow with it."""

import pytest

from delvekit.press.faces.shapes import PATTERNS


@pytest.mark.parametrize("name", sorted(PATTERNS.keys() - {"plain"}))
@pytest.mark.parametrize(("width", "height"), [(90, 40), (1000, 1000), (5, 100_000)])
def test_a_pattern_reaches_every_side_of_its_box_with_few_figures(name, width, height):
    steps = PATTERNS[name](width, height)
    xs, ys = zip(*(numbers[-2:] for _, numbers in steps if numbers), strict=True)
    near = (width + height) / 100
    assert max(min(xs), min(ys), width - max(xs), height - max(ys)) < near
    assert [verb for verb, _ in steps].count("m") < 700
