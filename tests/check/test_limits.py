"""Past a limit, `check` refuses with the limit's name. benchmarks/limits.py times these."""

import pytest

from delvekit import limits
from delvekit.bundled import SCHEMA
from tests.check.excess import CASES, files_of
from tests.source.helpers import check_files


@pytest.mark.parametrize("case", CASES)
def test_a_set_past_a_limit_is_refused_with_its_name(case, tmp_path):
    (found,) = check_files(tmp_path, files_of(case))
    assert (found.severity, found.code) == ("error", "limit")
    assert CASES[case][0] in found.message


def test_the_manual_states_each_limit():
    page = (SCHEMA.parent / "docs/limits.md").read_text("utf-8")
    stated = [each for each in vars(limits).values() if isinstance(each, limits.Limit)]
    assert len(stated) > 10
    assert [each.name for each in stated if f"| {each.name} | {each.amount} |" not in page] == []
