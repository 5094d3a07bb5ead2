"""The three or four things that a designer most needs to hear, in plain words."""

from collections.abc import Iterator
from itertools import chain, islice

from delvekit.balance.measures import breakdown
from delvekit.balance.measures.results import Results
from delvekit.balance.measures.statistics import mean, percentile
from delvekit.balance.reports.units import AMOUNT, CHANGE, RATE, RATE_CHANGE, count

MOST = 4
_ODDS = (
    (0.05, "almost never wins"),
    (0.15, "wins about one game in ten"),
    (0.225, "wins about one game in five"),
    (0.29, "wins about one game in four"),
    (0.37, "wins about one game in three"),
    (0.45, "wins about two games in five"),
    (0.55, "wins about half its games"),
    (0.63, "wins about three games in five"),
    (0.71, "wins about two games in three"),
    (0.775, "wins about three games in four"),
    (0.85, "wins about four games in five"),
    (0.95, "wins about nine games in ten"),
    (1.0, "almost always wins"),
)
_ENOUGH_CHANCES = 50
"""Something that never happened in fewer games may only be rare."""


def findings(result: Results) -> list[str]:
    """The headline, then faults, then what explains the headline."""
    if result.cooperative:
        order = (_win_rate, _revision, _stalemates, _defeats, _outlier, _unused, _skill, _length)
    else:
        order = (_seats, _revision, _stalemates, _spread, _outlier, _unused, _points, _length)
    found = list(islice(chain.from_iterable(finder(result) for finder in order), MOST))
    if len(found) < 3:
        found.append(f"No game of the {result.games:,} ran into the length cap.")
    return found


def _win_rate(result: Results) -> Iterator[str]:
    odds = next(words for most, words in _ODDS if result.win_rate <= most)
    yield (
        f"The party {odds}: {RATE.number(result.win_rate)} of {count(result.games, 'game')} "
        f"(95% interval {RATE.interval(result.wins)})."
    )


def _seats(result: Results) -> Iterator[str]:
    seats = list(enumerate(result.seats, 1))
    best, worst = (pick(seats, key=lambda seat: seat[1].wins.value) for pick in (max, min))
    if len(set(result.match.bots)) > 1:
        yield (
            f"Seat {best[0]}, with the {best[1].bot} bot, wins most: {RATE.full(best[1].wins)}. "
            "The bots differ, so this does not show whether the seats are fair."
        )
    elif any(seat.edge for _, seat in seats):
        yield (
            f"The seats are not equal: seat {best[0]} wins {RATE.full(best[1].wins)} and seat "
            f"{worst[0]} wins {RATE.full(worst[1].wins)}."
        )
    else:
        yield (
            f"No seat has an edge that {count(result.games, 'game')} can show: they win from "
            f"{RATE.full(worst[1].wins)} to {RATE.full(best[1].wins)}."
        )


def _revision(result: Results) -> Iterator[str]:
    if not (revision := result.revision):
        return
    if not revision.pairs_that_differ:
        yield f"The revision changed nothing: all {revision.pairs:,} paired games ended alike."
        return
    first = revision.shifts[0]
    unit, step = (RATE, RATE_CHANGE) if first.is_rate else (AMOUNT, CHANGE)
    verdict = "more than noise" if first.beyond_noise else "no more than noise"
    yield (
        f"The revision took the {first.figure.lower()} from {unit.number(first.before.value)} to "
        f"{unit.number(first.after.value)}. That is {step.number(first.change.value)} points "
        f"({step.interval(first.change)}), which is {verdict}."
    )


def _stalemates(result: Results) -> Iterator[str]:
    if stuck := result.tally.results["stalemate"]:
        yield (
            f"{count(stuck, 'game')} hit the length cap and never ended: "
            f"{RATE.full(result.stalemates)}. Seed {result.stalemate_seeds[0]} replays one."
        )


def _defeats(result: Results) -> Iterator[str]:
    endings, lost = breakdown.endings(result.tally), result.tally.results["lost"]
    if not endings:
        yield f"The party was never defeated in {count(result.games, 'game')}."
        return
    worst = max(endings, key=lambda ending: ending.share.value)
    here = result.tally.defeats[worst.where].total()
    said = (
        f"Defeat comes most often at {worst.where or 'the end'}: {here:,} of {lost:,} lost games."
    )
    if danger := danger_finding(result):
        said = danger
    if result.dangers and (top := result.dangers[0]).last_blow.value:
        said += (
            f" The deadliest piece is {top.name}, which ends {RATE.full(top.last_blow)} of the "
            "runs that meet it."
        )
    yield said


def danger_finding(result: Results) -> str:
    """Empty unless nearly every defeat comes at one stage."""
    lost = result.tally.results["lost"]
    for stage in result.stages:
        if stage.holds_the_danger:
            here = round(stage.defeated.value * stage.defeated.n)
            return (
                f"The danger {'all' if here == lost else 'nearly all'} lies in one place, "
                f"{stage.name}: {here:,} of {lost:,} lost games end there, and "
                f"{RATE.number(stage.reached.value, 0)} of games reach it."
            )
    return ""


def _outlier(result: Results) -> Iterator[str]:
    sure = [worth for worth in result.worth if worth.stands_out]
    if not sure:
        return
    worth = max(sure, key=lambda worth: abs(worth.effect.beyond(0)))
    unit, what = (RATE_CHANGE, "win rate") if result.cooperative else (CHANGE, "table's total")
    yield (
        f"{worth.name} stands out from the pieces like it. Where it comes up, it moves the {what} "
        f"by {unit.number(worth.effect.value)} points ({unit.interval(worth.effect)})."
    )


def _unused(result: Results) -> Iterator[str]:
    """Only of the set's own pieces, since those are the ones that its designer can mend."""
    pack, said = result.match.pack, []
    for idle in result.idle_abilities[:1]:
        if idle.fires.n >= _ENOUGH_CHANCES and pack.is_own(pack.piece(idle.kind, idle.id)):
            said.append(
                f"{idle.name} came up in {idle.fires.n:,} games, and '{idle.ability}' never fired."
            )
    for pick in result.never_chosen[:1]:
        if pick.chosen.n >= _ENOUGH_CHANCES and pack.is_own(pack.piece(pick.kind, pick.id)):
            said.append(f"{pick.name} was on offer in {pick.chosen.n:,} games, and never taken.")
    if said:
        yield " ".join(said)


def _skill(result: Results) -> Iterator[str]:
    size = len(result.match.setup.party)
    cells = [cell for cell in result.sweep if cell.size == size]
    if len(cells) > 1:
        low, high = cells[0], cells[-1]
        yield (
            f"At skill {low.skill:g} this party wins {RATE.full(low.win_rate, 0)}; "
            f"at {high.skill:g} it wins {RATE.full(high.win_rate, 0)}."
        )
    elif len(result.sweep) > 1:
        low, high = result.sweep[0], result.sweep[-1]
        yield (
            f"A party of {low.size} wins {RATE.full(low.win_rate, 0)}; "
            f"a party of {high.size} wins {RATE.full(high.win_rate, 0)}."
        )


def _spread(result: Results) -> Iterator[str]:
    tally = result.tally
    if tally.spreads:
        lead = f"the second by {AMOUNT.full(mean(tally.margins))}"
        if tally.spreads != tally.margins:
            lead += f" and the last by {AMOUNT.full(mean(tally.spreads))}"
        score = AMOUNT.full(mean(tally.mean_scores))
        yield f"A player scores {score} on average. The winner leads {lead}."


def _points(result: Results) -> Iterator[str]:
    sources = breakdown.points(result.tally)
    if sources and sources[0].points.value > 0:
        top, bottom = sources[0], sources[-1]
        said = f"Most points come from '{top.reason}': {AMOUNT.full(top.points)} a player."
        if bottom.points.value <= -0.1:
            said += f" Most are lost to '{bottom.reason}': {AMOUNT.full(bottom.points)}."
        yield said


def _length(result: Results) -> Iterator[str]:
    lengths, unit = result.tally.lengths, result.match.rules.length_unit
    if len(lengths) == 1:
        yield f"Every game's length, in {unit}, is {min(lengths):g}."
    else:
        yield (
            f"A game lasts {AMOUNT.full(mean(lengths))} {unit} on average, and at least nine in "
            f"ten are over within {percentile(lengths, 0.9):g}."
        )
