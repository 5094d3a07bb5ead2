"""A game in words: which set, which dungeon, who plays, and how far they have come."""

from typing import NamedTuple

from delvekit.diagnostics import series, several
from delvekit.engine import Run
from delvekit.engine.sitting import Seating
from delvekit.games import get_game


class Account(NamedTuple):
    set: str
    dungeon: str
    players: str
    progress: str
    is_over: bool = False


def account_of(run: Run, seating: Seating) -> Account:
    """The run must hold its whole log."""
    pack, id = run.rules.pack, run.rules.setup.dungeon
    unnamed = "A random dungeon" if pack.of("dungeons") else pack.name
    dungeon = pack.piece("dungeons", id)["name"] if id else unnamed
    where = f"{pack.name} ({get_game(pack.game).title})"
    return Account(where, dungeon, _players(seating), _progress(run, dungeon), bool(run.outcome))


def _players(seating: Seating) -> str:
    people, bots = len(seating.humans), len(seating.seats) - len(seating.humans)
    words = ["1 person" if people == 1 else f"{people} people"] * (people > 0)
    words += [several(bots, "bot")] * (bots > 0)
    return series(words) + ("" if seating.chance == "simulated" else ", at a real table")


def _progress(run: Run, dungeon: str) -> str:
    if run.outcome:
        return run.outcome.summary
    headings = [event for event in run.events if event.kind == "heading" and event.text != dungeon]
    # The last may only name what was met, so the last that counts a round or a floor leads it.
    counted = [each for each in headings if any(type(n) is int for n in each.data.values())]
    told = dict.fromkeys(each.text for each in [*counted[-1:], *headings[-1:]])
    return ": ".join(told) or "Just begun"
