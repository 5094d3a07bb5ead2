"""What a report holds, as headings and tables."""

from collections import Counter
from collections.abc import Iterator
from math import ceil, floor

from delvekit.balance.measures import breakdown
from delvekit.balance.measures.results import Results, widest
from delvekit.balance.measures.statistics import Sample, mean, percentile
from delvekit.balance.reports.curve import curve_section
from delvekit.balance.reports.tables import Measured, Section
from delvekit.balance.reports.units import (
    AMOUNT,
    CHANGE,
    RATE,
    RATE_CHANGE,
    count,
    options_of,
    percent,
    some,
    table_of,
)
from delvekit.schemas import game_schema

CAVEAT = (
    "These are simulations: they describe bots under a model of skill, not people. "
    "Brackets hold 95% intervals, and n is the number of games behind a figure."
)
_MOST_BINS = 24
_FEW_REPLAYS = 50


def preamble(result: Results) -> list[str]:
    """What was played, and anything that limits the figures."""
    lines = [f"{count(result.games, 'simulated game')}, seed {result.seed}."]
    lines.append(f"Played by: {table_of(result.match)}.")
    lines.append(f"Options: {options_of(result.match)}.")
    if skill := result.table_skill:
        whose = "Each seat's skill" if len(skill.seats) == result.match.setup.players else "Skill"
        lines.append(
            f"{whose} comes from {count(skill.saves, 'save')} of a real table, where "
            f"{RATE.full(skill.overall)} of {count(skill.overall.n, 'attempt')} landed. "
            "The intervals below take that skill as exact."
        )
    if result.interrupted:
        lines.append("The run was stopped early. This is what was known by then.")
    if result.precision and widest(result.match, result.tally) > result.precision:
        lines.append(f"The interval is still wider than {percent(result.precision)}.")
    if names := result.stand_ins:
        rest = count(len(names), "stand-in")
        lines.append(f"These figures rest on {rest} for owned pieces: {some(names, 4)}.")
    return lines


def sections(result: Results) -> Iterator[Section]:
    yield from _revision(result)
    yield from _stalemates(result)
    yield from _cooperative(result) if result.cooperative else _competitive(result)
    yield from _worth(result)
    yield _length(result)
    yield from _unused(result)
    lines = result.unsimulated
    note = "Bots ignore these manual rules." if lines else "No manual rule came up."
    yield Section("Not simulated", note, lines=lines)


def _revision(result: Results) -> Iterator[Section]:
    if not (revision := result.revision):
        return
    rows = []
    for shift in revision.shifts:
        unit, step = (RATE, RATE_CHANGE) if shift.is_rate else (AMOUNT, CHANGE)
        sides = [
            Measured(shift.before, unit),
            Measured(shift.after, unit),
            Measured(shift.change, step),
        ]
        rows.append((shift.figure, *sides, "yes" if shift.beyond_noise else "no"))
    yield Section(
        "What the revision changed",
        f"Against {revision.name}, on the same seeds. {revision.pairs_that_differ:,} of "
        f"{count(revision.pairs, 'pair')} of games ended differently.",
        ("", "Before", "After", "Change", "More than noise"),
        rows,
        lines=revision.edits or ["The content is the same in all that bears on play."],
    )


def _stalemates(result: Results) -> Iterator[Section]:
    if stuck := result.tally.results["stalemate"]:
        yield Section(
            "Games that hit the length cap",
            f"{stuck:,} of {count(result.games, 'game')} ended in a stalemate: "
            f"{RATE.full(result.stalemates)}. To watch one:",
            commands=[result.replay_command(seed) for seed in result.stalemate_seeds],
        )


def _cooperative(result: Results) -> Iterator[Section]:
    if cells := {(cell.size, cell.skill): cell for cell in result.sweep}:
        sizes, skills = (list(dict.fromkeys(keys)) for keys in zip(*cells, strict=True))
        shown = {key: Measured(cell.win_rate, RATE, cell.is_main) for key, cell in cells.items()}
        yield Section(
            "Win rate by party size" + ("" if skills == [None] else " and skill"),
            "A smaller party is this one's first members; a larger adds the set's next. "
            "* is the table above.",
            ("Party", *("Win rate" if s is None else f"Skill {s:g}" for s in skills)),
            [(str(size), *(shown.get((size, s), "") for s in skills)) for size in sizes],
            is_grid=True,
        )
    yield from curve_section(result)
    rows = [
        (f"Lost at {ending.where}" if ending.where else "Lost", Measured(ending.share, RATE))
        for ending in breakdown.endings(result.tally)
    ]
    if result.stalemates.value:
        rows.append(("Stalemate", Measured(result.stalemates, RATE)))
    rows.append(("Won", Measured(result.wins, RATE)))
    yield Section("Where runs end", "", ("", "Share of games"), rows, chart=1)
    if result.dangers:
        yield Section(
            "The deadliest pieces",
            "Of the games in which a piece came up: how often it dealt the last blow of a defeat, "
            "and the harm that it did.",
            ("", "Ends the run", "Harm"),
            [
                (
                    _piece(result, d.kind, d.name),
                    Measured(d.last_blow, RATE),
                    Measured(d.harm, AMOUNT),
                )
                for d in result.dangers
            ],
            chart=1,
        )


def _competitive(result: Results) -> Iterator[Section]:
    tally, fair = result.tally, 1 / len(result.seats)
    yield Section(
        "Seat advantage",
        f"A fair share is {RATE.number(fair)}. Seats that tie share the win. "
        "* is further from fair than noise explains.",
        ("", "Wins", "Mean score"),
        [
            (
                f"Seat {number} ({seat.bot})",
                Measured(seat.wins, RATE, bool(seat.edge)),
                Measured(seat.score, AMOUNT),
            )
            for number, seat in enumerate(result.seats, 1)
        ],
        chart=1,
        line=fair,
    )
    if scores := sum(tally.scores.values(), Counter[float]()):
        low, high = percentile(scores, 0.1), percentile(scores, 0.9)
        samples = {
            "A player's score": tally.mean_scores,
            "First to second": tally.margins,
            "First to last": tally.spreads,
        }
        yield Section(
            "Score spread",
            f"Of {count(scores.total(), 'score')}, the middle four fifths lie from {low:g} to "
            f"{high:g}, and all from {min(scores):g} to {max(scores):g}.",
            ("", "Mean"),
            [(label, Measured(mean(each), AMOUNT)) for label, each in samples.items() if each],
            histogram=_bins(scores),
            axis="Final score",
        )
    if sources := breakdown.points(tally):
        rows = [(each.reason, Measured(each.points, AMOUNT)) for each in sources]
        note = "For one player in one game."
        yield Section("Where points come from", note, ("", "Points"), rows, 1, both_ends=True)
    yield from curve_section(result)


def _worth(result: Results) -> Iterator[Section]:
    if not (result.worth or result.unweighed):
        return
    unit, what = CHANGE, "Points, all players"
    if result.cooperative:
        unit, what = RATE_CHANGE, "Points of win rate"
    left: dict[str, list[str]] = {}
    for piece in result.unweighed:
        why = piece.why if result.has_flags else piece.why.partition(": ")[0]
        left.setdefault(why, []).append(piece.name)
    lines = [f"Not weighed ({why}): {some(names)}." for why, names in left.items()]
    if result.worth and max(each.effect.n for each in result.worth) < _FEW_REPLAYS:
        more = "Ask for more with --worth." if result.has_flags else "More games give more replays."
        lines.append(f"With so few replays the order is mostly luck. {more}")
    yield Section(
        "What each piece is worth",
        "Games in which a piece came up were played again from there, with the same luck and "
        "another piece of its sort in its place. "
        "* is more than noise, allowing for how many were weighed.",
        ("", what),
        [
            (_piece(result, each.kind, each.name), Measured(each.effect, unit, each.stands_out))
            for each in result.worth
        ],
        chart=1,
        both_ends=True,
        lines=lines,
    )


def _length(result: Results) -> Section:
    lengths, unit = result.tally.lengths, result.match.rules.length_unit
    if len(lengths) == 1:
        return Section("Game length", f"Every game's length, in {unit}, is {min(lengths):g}.")
    note = (
        f"{AMOUNT.full(mean(lengths))} {unit} on average, n={result.games:,}. The shortest took "
        f"{min(lengths):g}, the median {percentile(lengths, 0.5):g} and the longest "
        f"{max(lengths):g}."
    )
    return Section("Game length", note, histogram=_bins(lengths), axis=unit.capitalize())


def _unused(result: Results) -> Iterator[Section]:
    idle = result.idle_abilities
    yield Section(
        "Abilities that never fired",
        "Of the games in which the piece came up. The set's own pieces come first."
        if idle
        else "Every ability of every piece that came up fired at least once.",
        ("", "Ability", "Fired"),
        [(_piece(result, a.kind, a.name), a.ability, Measured(a.fires, RATE)) for a in idle],
    )
    if not result.picks:
        yield Section("Pieces never chosen", "No piece was put on offer in these games.")
        return
    note = "Of the games in which the piece was on offer."
    if not result.never_chosen:
        note = f"Every piece was chosen at least once; these were the least wanted. {note}"
    picks = result.never_chosen or result.picks[:5]
    rows = [(_piece(result, p.kind, p.name), Measured(p.chosen, RATE)) for p in picks]
    yield Section("Pieces never chosen", note, ("", "Chosen"), rows)


def _piece(result: Results, kind: str, name: str) -> str:
    return f"{name} ({game_schema(result.match.pack.game).kinds[kind]})"


def _bins(sample: Sample) -> list[tuple[str, int]]:
    low, high = floor(min(sample)), floor(max(sample))
    step = ceil((high - low + 1) / _MOST_BINS)
    counts: Counter[int] = Counter()
    for value, times in sample.items():
        counts[floor(value) // step] += times
    return [(str(at * step), counts[at]) for at in range(low // step, high // step + 1)]
