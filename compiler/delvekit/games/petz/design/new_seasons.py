"""New seasons: an exhibition and customers for each round, and perhaps the opening market."""

from random import Random
from typing import Any

from delvekit.diagnostics import UsageError
from delvekit.games.design import Brief, added, copies, leaning
from delvekit.games.petz.setup import FREE_PLAY, ROWS, Plan
from delvekit.games.petz.words.cards import NEEDS
from delvekit.games.petz.words.spaces import COUNTS
from delvekit.pack import Pack, Piece

_STERNNESS = {"easy": 0.15, "normal": 0.5, "hard": 0.85}
_USUAL = {"hunger": 1.4, "play": 1.2, "anger": 1.1, "magic": 0.9, "poop": 0.9, "disease": 0.4}
_USUAL |= {"need_types": 3.0, "colors": 3.0, "chosen_need": 2.5, "suffering": 0.4, "mutations": 0.2}
"""About how many of each a pet shows when it is judged."""


def weights_of(judge: Piece) -> dict[str, int]:
    """The plain weights of an exhibition's or a customer's score."""
    score = judge.get("score")
    return {k: n for k, n in score.items() if type(n) is int} if isinstance(score, dict) else {}


def sternness(judge: Piece) -> float:
    """A guess at how little it gives. Only simulation settles it."""
    return -sum(weight * _USUAL.get(term, 1.0) for term, weight in weights_of(judge).items())


def difficulties(pack: Pack) -> list[str]:
    return list(_STERNNESS)


def draft(pack: Pack, brief: Brief, lean: float, random: Random) -> dict[str, Any]:
    brief.check_theme(NEEDS, "a need")
    players = brief.players or max(COUNTS)
    if players not in COUNTS:
        raise UsageError(f"Dungeon Petz is for 2 to 4 players, not {players}.")
    plan = Plan(pack, FREE_PLAY, players)
    lean = _STERNNESS[brief.difficulty] + lean - 0.5
    left = {kind: copies(p for p in pack.of(kind) if not p.get("final")) for kind in plan.piles}
    liked = []

    def take(row: str, round: int) -> list[str]:
        kind, taken = ROWS.get(row, row), []
        for _ in range(min(plan.dealt(row, round), len(left[kind]))):
            themed = [p for p in left[kind] if weights_of(p).get(brief.theme or "", 0) > 0]
            favoured = added(pack, kind, themed) or themed or added(pack, kind, left[kind])
            if favoured or brief.picked or row not in ROWS:
                taken.append(leaning(favoured or left[kind], sternness, lean, random))
                left[kind].remove(taken[-1])
                liked.append(bool(themed))
        return [piece["id"] for piece in taken]

    # The last rounds choose first, since their customers buy the largest pets.
    rounds = []
    for round in range(plan.rounds, 0, -1):
        entry: dict[str, Any] = {"round": round}
        entry |= {"exhibition": ids[0]} if (ids := take("exhibitions", round)) else {}
        entry |= {"customers": ids} if (ids := take("customers", round)) else {}
        rounds += [entry] * (len(entry) > 1)
    if brief.theme and not any(liked):
        raise UsageError(f"No exhibition or customer gives points for {brief.theme}.")
    market = {row: ids for row in ROWS if (ids := take(row, 1))}
    fields = {"players": players, "rounds": rounds[::-1], "finals": plan.finals, "market": market}
    return {key: value for key, value in fields.items() if value}
