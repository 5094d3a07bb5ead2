"""New combat scenarios, each with a proven solution that careless play seldom finds."""

from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from delvekit.diagnostics import UsageError
from delvekit.engine import RandomBot, Setup, play_out
from delvekit.games.design import Brief, added, copies, leaning, too_small
from delvekit.games.lords.bot import PATIENCE
from delvekit.games.lords.bot.solver import solve
from delvekit.games.lords.bot.tactics import promise
from delvekit.games.lords.lint.goals import one_way
from delvekit.games.lords.rules.scenario import PuzzleRules
from delvekit.pack import Pack, Piece

_ATTEMPTS, _ROUNDS_TRIED, _CARELESS_GAMES = 60, 1500, 40
_PANTRY = {"gold": 1, "food": 2, "imps": 1}


class _Size(NamedTuple):
    party: int
    rounds: int
    creatures: int
    traps: int
    flukes: int
    """How many games of random moves may solve it, out of `_CARELESS_GAMES`."""


_SIZES = {
    "easy": _Size(2, 2, 2, 1, 12),
    "normal": _Size(3, 3, 3, 2, 3),
    "hard": _Size(4, 3, 3, 3, 0),
}


def difficulties(pack: Pack) -> list[str]:
    return list(_SIZES)


def solution(pack: Pack, setup: Setup) -> str | None:
    rules = PuzzleRules(pack, setup)
    verdict = solve(rules.facts(), (), PATIENCE, promise)
    return one_way(rules, verdict.answers) if verdict.result == "solved" else None


def draft(pack: Pack, brief: Brief, lean: float, random: Random) -> dict[str, Any]:
    brief.check_theme(
        {c["kind"] for c in pack.of("creatures") if "kind" in c}, "a kind of creature"
    )
    size, wanted = _SIZES[brief.difficulty], f"a combat scenario that is {brief.difficulty}"
    years = [year for year in (1, 2) if not _lack(pack, year, size, brief.theme)]
    if not years:
        raise too_small(pack, wanted, _lack(pack, 1, size, brief.theme))
    own = [
        p["year"] for kind in ("creatures", "adventurers") for p in added(pack, kind, pack.of(kind))
    ]
    years = [year for year in years if year in own] or years
    for _ in range(_ATTEMPTS):
        combat = _table(pack, brief.theme, size, random.choice(years), lean, random)
        for lost in range(size.rounds):
            goal = {"tiles_lost": lost, "capture": "all"}
            rules = _rules(pack, combat | {"goal": goal})
            if _flukes(rules, size.flukes) > size.flukes:
                lean = min(1.0, lean + 0.1)
                break
            # This is the search of `check --balance`, so that will find the same solution.
            result = solve(rules.facts(), (), _ROUNDS_TRIED).result
            if result == "solved":
                return {"combat": _trimmed(pack, combat | {"goal": goal})}
            if result != "impossible" or lost == size.rounds - 1:
                lean = max(0.0, lean - 0.1)
                break
    raise UsageError(
        f"In {_ATTEMPTS} tries, {pack.name}'s pieces did not make {wanted} and has a solution. "
        "Try another seed or difficulty."
    )


def _stock(pack: Pack, kind: str, year: int) -> list[Piece]:
    """Only pieces whose every rule is played can be part of a proof."""
    plain = (each for each in pack.of(kind) if not each["owned"] and not _has_manual(each))
    return copies(each for each in plain if each.get("year", year) == year)


def _has_manual(data: object) -> bool:
    if isinstance(data, dict):
        return "manual" in data or any(map(_has_manual, data.values()))
    return isinstance(data, list) and any(map(_has_manual, data))


def _lack(pack: Pack, year: int, size: _Size, theme: str | None) -> str:
    for kind, count in (
        ("adventurers", size.party),
        ("combat_cards", size.rounds),
        ("creatures", 1),
    ):
        if len(_stock(pack, kind, year)) < count:
            return f"it needs {count} of the {kind.replace('_', ' ')} of one year"
    if theme and theme not in [each.get("kind") for each in _stock(pack, "creatures", year)]:
        return f"it has no {theme} that can fight in the same year"
    return ""


def _table(
    pack: Pack, theme: str | None, size: _Size, year: int, lean: float, random: Random
) -> dict[str, Any]:
    def take(kind: str, count: int) -> list[str]:
        """One that is of the theme, one that the set adds, and then any."""
        left, taken = _stock(pack, kind, year), list[Piece]()
        themed = [each for each in left if theme and each.get("kind") == theme]
        for favoured in [*filter(None, (themed, added(pack, kind, left))), *[left] * count][:count]:
            if choices := [each for each in favoured if each in left] or left:
                taken.append(leaning(choices, lambda each: each.get("hp", 0), lean, random))
                left.remove(taken[-1])
        # Warriors push to the front of a party.
        return [each["id"] for each in sorted(taken, key=lambda p: p.get("class") != "warrior")]

    entrance = pack.figures["start"]["tunnels"]
    return {
        "year": year,
        "tunnels": list(entrance),
        **_PANTRY,
        "creatures": take("creatures", size.creatures),
        "traps": take("traps", size.traps),
        "party": take("adventurers", size.party),
        "combat_cards": take("combat_cards", size.rounds),
    }


def _rules(pack: Pack, combat: dict[str, Any]) -> PuzzleRules:
    dungeon = {"id": "draft", "name": "Draft", "origin": pack.id, "draw": "all", "combat": combat}
    drafted = replace(pack, pieces={**pack.pieces, "dungeons": [dungeon]})
    return PuzzleRules(drafted, Setup("draft", players=1, options=dict(pack.options)))


def _flukes(rules: PuzzleRules, most: int) -> int:
    """The games that random moves win, counted until they are too many."""
    won = 0
    for seed in range(_CARELESS_GAMES):
        won += play_out(rules, [RandomBot], seed).outcome.result == "won"
        if won > most:
            break
    return won


def _trimmed(pack: Pack, combat: dict[str, Any]) -> dict[str, Any]:
    """Without the gold, food and imps that it can be solved without."""
    for key in _PANTRY:
        while combat[key]:
            less = combat | {key: combat[key] - 1}
            if solve(_rules(pack, less).facts(), (), _ROUNDS_TRIED).result != "solved":
                break
            combat = less
    return {key: value for key, value in combat.items() if value}
