import pytest

from tests.games.onedeck.tables import fight, floors, offered, pool, power, say, skill

pytestmark = pytest.mark.rule("O28")
BRAVE = "feat: {name: Brave, do: {roll: {heroic: 1}}}"


@pytest.mark.parametrize(
    ("ability", "left"),
    [
        ("when: after_roll, do: {discard: all, color: strength}", "a3 h6 m4"),
        ("when: after_roll, do: {discard: all, color: heroic}", "a3 m4 s2 s5"),
        ("when: after_roll, do: {discard: all}", ""),
        ("when: after_roll, do: {change: 1, dice: all, color: strength}", "a3 h6 m4 s1 s1"),
        ("when: after_roll, do: {increase: -1, color: magic}", "a3 h6 m3 s2 s5"),
        ("when: after_roll, do: {recolor: magic, color: agility}", "h6 m3 m4 s2 s5"),
        ("when: rolled, do: {discard: it, color: strength}", "a3 h6 m4"),
    ],
)
def test_a_foe_or_a_floor_that_names_a_colour_leaves_heroic_dice_alone(ability, left):
    for piece in ({"ogre": power(ability)}, {"keep": floors(power(ability))}):
        assert pool(fight("use, 6 5 2 3 4", ash=BRAVE, **piece)) == left


def test_a_heros_own_skill_may_pick_a_heroic_die():
    run = fight("use, 1 5 2 3 4", ash=f"{BRAVE}, {skill('do: {increase: 2, color: magic}')}")
    assert offered(say(run, "use ash knack")) == ["h1", "m4"]


def test_a_heros_discard_of_a_whole_colour_leaves_heroic_dice_alone():
    knack = skill("do: {discard: all, color: strength}")
    assert pool(fight("use, 6 5 2 3 4, use ash knack", ash=f"{BRAVE}, {knack}")) == "a3 h6 m4"
