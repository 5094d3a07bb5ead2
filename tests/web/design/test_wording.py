"""The pages for designing speak of fields as the forms show them, and join up."""

import pytest

from delvekit.web.design.pieces.wording import worded


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Use `when: battle_starts`.", "Use “When: the battle starts”."),
        ("Say whom, as in `to: {each: ally}`.", "Say whom, as in “to each ally”."),
        (
            "Raise its `count`, or add `uses: [base]`.",
            "Raise its “Copies”, or add “Sets that it uses: base”.",
        ),
        ("Write `whose: any`, or leave it out.", "Use “Watching: anyone”, or leave it out."),
        ("Give it an `if` or counters to `pay`.", "Give it an “Only if” or counters to “pay”."),
        ("An ability needs `do`, or `manual` for a rule of people's.", "Choose what it does."),
        ("There is no monster 'My `count`'.", "There is no monster 'My `count`'."),
    ],
)
def test_a_hint_names_what_the_form_shows(written, shown):
    assert worded(written, "party") == shown
