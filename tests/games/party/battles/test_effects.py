"""Events, and standing and lasting effects (P130 to P143)."""

from tests.games.party.tables import game, hp, monster_hp, power
from tests.script import feed

KEYWORDS = """keywords: [
  {name: Regenerate N, abilities: [{when: round_ends, do: {heal: N}}]},
  {name: Poisoned, abilities: [{when: turn_ends, do: {damage: 1}}]}]"""


def test_a_keyword_heals_its_monster_each_round():
    run = game(ogre="keywords: [Regenerate 2]", more=KEYWORDS)
    assert monster_hp(feed(run, "hit", "hit")) == 8


def test_poison_hurts_after_each_attack_until_the_battle_ends():
    bite = power("when: strikes, do: {grant: Poisoned, to: character, until: battle_ends}")
    run = feed(game(ogre="hp: 6, " + bite, more=KEYWORDS), "miss", "hit", "hit")
    assert hp(run) == [3, 8] and "Poisoned" in repr(run.status(0))
    feed(run, "hit", "birch", "hit")
    assert hp(run) == [8, 8] and "Poisoned" not in repr(run.status(0))
