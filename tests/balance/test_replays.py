"""Games are spent where they tell something, and the answers are those of playing them all."""

from collections import Counter
from math import comb
from random import Random

import pytest

import delvekit
from delvekit.api.play import setup_for
from delvekit.api.simulate import match_of
from delvekit.balance.measures import sweep
from delvekit.balance.measures.statistics import rate
from delvekit.balance.measures.worth import _peers, swapped, watch_for
from delvekit.balance.runner.batches import play_batch
from delvekit.balance.runner.match import Match
from delvekit.balance.runner.replays import Trail, replayed
from delvekit.balance.runner.tally import Tally
from tests.balance.sets import duel
from tests.support import bundled


class Exact(Match):
    """Compares all that is said of how a game ended."""

    def merit(self, outcome):
        return outcome


@pytest.mark.parametrize(
    ("game", "bot", "games"),
    [("party", "smart", 8), ("party", "random", 3)]
    + [(game, "smart", 1) for game in ("fighter", "onedeck", "lords", "petz")],
)
def test_a_replay_from_where_a_piece_appears_ends_as_the_whole_game_does(game, bot, games):
    match = delvekit.simulate(bundled(game), players=2, bots=[bot], games=1, seed=1).match
    match, random = Exact(match.pack, match.setup, match.bots), Random(1)
    pack, skipped = match.pack, 0
    for number in range(games):
        trail = Trail(match, 1, number)
        assert trail.played.outcome == match.game(1, number).outcome
        sightings = trail.sightings(watch_for(match, None).marked)
        peers = {ref: _peers(match, ref[0], pack.piece(*ref)) for ref in sorted(sightings)}
        for ref in random.sample([ref for ref in peers if peers[ref]], 4):
            other = Exact(
                swapped(pack, ref, random.choice(peers[ref])["id"]), match.setup, match.bots
            )
            assert replayed(other, 1, sightings[ref]) == other.game(1, number).outcome, ref
            skipped += sightings[ref].start is not None
    assert skipped


def test_a_replay_stops_where_it_rejoins_the_first_game():
    match = delvekit.simulate(duel(), games=1, seed=1).match
    porch = ("rooms", "porch")
    sighting = Trail(match, 1, 0).sightings(frozenset([porch]))[porch]._replace(merit=7)
    assert replayed(match, 1, sighting) == 7
    assert replayed(match, 1, sighting._replace(joins=())) in (0, 1)


def test_a_piece_with_all_its_sightings_is_marked_no_more_and_the_same_ones_are_kept():
    pack = bundled("party")
    match = match_of(pack, setup_for(pack), ["smart"])
    watch, tally, narrowed = watch_for(match, 2), Tally(), Tally()
    for numbers in (range(4), range(4, 8)):
        tally.merge(play_batch(match, 1, numbers, watch), watch.sightings)
        narrowed.merge(play_batch(match, 1, numbers, watch.after(narrowed)), watch.sightings)
    assert narrowed == tally
    full = {piece for piece, games in tally.seen.items() if games >= 2} & watch.marked
    assert full and watch.after(tally).marked == watch.marked - full


def test_the_usual_table_is_within_six_points_and_spends_most_on_even_games():
    cells = delvekit.simulate(duel("hp: 10", "hp: 6"), details=True, seed=1).sweep
    assert len(cells) == 16 and all(cell.win_rate.margin <= 0.06 for cell in cells)
    others = [cell.win_rate for cell in cells if not cell.is_main]
    assert min(others, key=lambda each: each.value).n > 2 * max(others, key=lambda e: e.value).n


@pytest.mark.parametrize("truth", [0.5, 0.7, 0.85, 0.9, 0.97])
def test_stopping_a_table_once_it_is_known_leaves_its_interval_honest(truth):
    going, played, covered = {0: 1.0}, 0, 0.0
    for n in map(len, sweep._rounds(300)):
        steps = [comb(n, k) * truth**k * (1 - truth) ** (n - k) for k in range(n + 1)]
        after, played = Counter(), played + n
        for won, chance in going.items():
            for more, step in enumerate(steps):
                after[won + more] += chance * step
        going = {won: p for won, p in after.items() if not sweep.is_known(won, played, 0.06)}
        stopped = (won for won in after if won not in going)
        covered += sum(after[won] for won in stopped if not rate(won, played).beyond(truth))
    assert not going and covered > 0.93
