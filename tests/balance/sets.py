"""Small sets whose games are quick, and whose odds are known."""

from math import comb

from tests.support import pack_of

DUEL = """
game: party
name: Duel
silence: [nearest-difficulty]
characters:
  - {name: Fencer, race: human, class: fighter, hp: 6, damage: 2}
monsters:
  - {name: Moth, level: 1, hp: 2, damage: 0}
  - name: Bully    # the one to beat
    level: boss
    hp: 10
    damage: 1
rooms:
  - {name: Porch, level: 1}
  - {name: Yard, level: boss}
treasures:
  - {name: Penny, kind: valuable, gems: 1, count: 2}
dungeons:
  - name: Duel
    levels: [1]
    boss: Bully
"""


def duel_odds(hp=10, damage=1, skill=0.4):
    """Enough hits before too many misses."""
    hits, misses = -(-hp // 2), -(-6 // damage)
    return sum(comb(hits - 1 + n, n) * skill**hits * (1 - skill) ** n for n in range(misses))


def duel(old="", new=""):
    assert old in DUEL
    return pack_of(DUEL.replace(old, new))
