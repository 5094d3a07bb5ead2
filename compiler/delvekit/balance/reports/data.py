"""A report as plain data, for a program."""

from typing import Any

import msgspec

from delvekit.balance.measures import breakdown
from delvekit.balance.measures.results import Results
from delvekit.balance.measures.statistics import mean, percentile
from delvekit.balance.reports.findings import findings


def as_data(result: Results) -> dict[str, Any]:
    tally, setup = result.tally, result.match.setup
    data: dict[str, Any] = {"games": result.games, "seed": result.seed}
    data |= {"decisions": tally.decisions, "interrupted": result.interrupted}
    data |= {"dungeon": setup.dungeon, "party": setup.party, "players": setup.players}
    data |= {"skill": setup.skill, "bots": result.match.bots, "findings": findings(result)}
    data["kit"] = result.match.pack.whole is not None
    data |= _party_data(result) if result.cooperative else _seat_data(result)
    data["length"] = {
        "unit": result.match.rules.length_unit,
        "mean": mean(tally.lengths),
        "median": percentile(tally.lengths, 0.5),
        "counts": sorted(tally.lengths.items()),
    }
    data |= {
        "stalemates": tally.results["stalemate"],
        "stalemate_rate": result.stalemates,
        "stalemate_seeds": result.stalemate_seeds,
        "worth": result.worth,
        "unweighed": result.unweighed,
        "never_fired": result.idle_abilities,
        "never_chosen": result.never_chosen,
        "picks": result.picks,
        "unsimulated": result.unsimulated,
        "stand_ins": result.stand_ins,
        "against": result.revision,
        "table_skill": result.table_skill,
    }
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(data))
    return plain


def _party_data(result: Results) -> dict[str, Any]:
    return {
        "win_rate": result.win_rate,
        "win_rate_ci": result.win_rate_ci,
        "sweep": result.sweep,
        "endings": breakdown.endings(result.tally),
        "curve": result.stages,
        "deadliest": result.dangers,
    }


def _seat_data(result: Results) -> dict[str, Any]:
    tally = result.tally
    seats = [
        {"bot": seat.bot, "win_rate": seat.wins.value, "win_rate_ci": seat.wins.ci}
        | {"mean_score": seat.score.value, "mean_score_ci": seat.score.ci, "edge": seat.edge}
        for seat in result.seats
    ]
    return {
        "seats": seats,
        "score_spread": mean(tally.spreads, result.games),
        "winning_margin": mean(tally.margins, result.games),
        "points": breakdown.points(tally),
        "rounds": result.rounds,
    }
