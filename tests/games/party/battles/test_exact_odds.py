"""Duels whose odds are worked out on paper, against the engine's and the simulator's."""

from functools import cache
from math import sqrt

import pytest

import delvekit
from tests.games.party.tables import set_text
from tests.odds import odds_of
from tests.script import feed
from tests.support import pack_of

# Ash fights the King alone. Each function is Ash's chance of winning from the start of a round,
# and uses nothing of delvekit's.
HIT, MISS = 0.5, 0.5
ASH, KING = 5, 6


def duel(round_):
    @cache
    def wins(ash=ASH, king=KING, *more):
        return 0 if ash <= 0 else 1 if king <= 0 else round_(wins, ash, king, *more)

    return wins


@duel
def plain(wins, ash, king):
    return HIT * wins(ash, king - 2) + MISS * wins(ash - 1, king)


@duel
def regenerating(wins, ash, king):
    """He heals 1 as each round ends, if he lives that long."""
    hit = 1 if king <= 2 else wins(ash, king - 2 + 1)
    return HIT * hit + MISS * wins(ash - 1, min(KING, king + 1))


@duel
def with_a_table(wins, ash, king):
    """After a strike, a d6: 1 to 3 hurts Ash for 2 more, 4 and 5 do nothing, and 6 heals him."""
    missed = 3 * wins(ash - 3, king) + 2 * wins(ash - 1, king) + wins(ash - 1, min(KING, king + 2))
    return HIT * wins(ash, king - 2) + MISS * missed / 6


@duel
def with_dice(wins, ash, king):
    """His strikes deal 2d2 more."""
    missed = sum(wins(ash - 1 - one - other, king) for one in (1, 2) for other in (1, 2))
    return HIT * wins(ash, king - 2) + MISS * missed / 4


@duel
def enraged(wins, ash, king):
    """He has +3 Damage at half his HP or less."""
    return HIT * wins(ash, king - 2) + MISS * wins(ash - (4 if 2 * king <= KING else 1), king)


@duel
def guarded(wins, ash, king, guard=None):
    """At his first wound he calls a Guard, of 3 HP and Damage 2, who must be slain first."""
    if guard is None:
        return HIT * wins(ash, king - 2, 3) + MISS * wins(ash - 1, king)
    if guard > 0:
        return HIT * wins(ash, king, guard - 2) + MISS * wins(ash - 2, king, guard)
    return plain(ash, king)


DUELS = {
    "plain": (plain, ""),
    "regeneration": (regenerating, "{when: round_ends, do: {heal: 1}}"),
    "table": (
        with_a_table,
        "{when: strikes, do: {table: d6, rows: "
        "{1-3: {damage: 2, to: character}, 4-5: [], '6': {heal: 2}}}}",
    ),
    "dice": (with_dice, "{when: would_strike, do: {add_damage: 2d2}}"),
    "standing-effect": (enraged, "{modify: {damage: 3}, if: {hp: {at_most: half}}}"),
    "summon": (guarded, "{when: hits, limit: single_use, do: {summon: Guard}}"),
}
GUARD = (
    "{name: Guard, hp: 3, damage: 2, underling: true, "
    "abilities: [{forbid: [targeted], to: {each: other_monster}}]}"
)
GAMES = 300


@cache
def arena(name):
    return pack_of(
        set_text(
            f"hp: {ASH}",
            king=f"hp: {KING}, damage: 1, abilities: [{DUELS[name][1]}]",
            dungeon="levels: [[{room: porch, skip: [monster, treasure]}]]",
            more=f"monsters: [{GUARD}]" if name == "summon" else "",
        )
    )


def margin(odds):
    """Three standard errors of a rate over `GAMES` games."""
    return 3 * sqrt(odds * (1 - odds) / GAMES)


@pytest.mark.parametrize("name", DUELS)
def test_the_engines_exact_odds_are_those_on_paper(name):
    run = feed(delvekit.start(arena(name), seed=1, skill=HIT))
    odds = odds_of(run, lambda run: run.outcome and run.outcome.result)
    assert odds["won"] == pytest.approx(DUELS[name][0](), abs=1e-9)


@pytest.mark.bulk
@pytest.mark.parametrize("name", DUELS)
def test_simulation_finds_the_odds_on_paper_and_tells_them_from_the_plain_duels(name):
    odds = DUELS[name][0]()
    found = delvekit.simulate(arena(name), games=GAMES, seed=1, skill=HIT).win_rate
    assert found == pytest.approx(odds, abs=margin(odds))
    assert name == "plain" or plain() - odds > margin(plain()) + margin(odds)
