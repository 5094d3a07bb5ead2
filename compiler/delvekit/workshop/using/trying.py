"""A game in which one piece really comes up.

No rule is bent. The piece is drawn as soon as a draw could give it, as from a stacked deck, and
bots play until it shows. So it is known to appear, in any game, because it has.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from typing import Any, NamedTuple

from delvekit.api.play import fresh_seed, start_with
from delvekit.balance.runner.replays import SIGHTS
from delvekit.diagnostics import UsageError
from delvekit.engine import Chance, Event, PieceRef, Run, Setup, Thing
from delvekit.engine.bots import seat_bot
from delvekit.engine.sitting import HUMAN, Seating
from delvekit.games import get_game
from delvekit.games.kits import Kit
from delvekit.keyword_names import KEYWORDS
from delvekit.lobby.parties import Parties
from delvekit.pack import Pack
from delvekit.pack.keywords import Glossary
from delvekit.table.pace import PacedSitting
from delvekit.table.panels import everything_in

MOST_GAMES, _MOST_STEPS = 60, 8000
_FREE_FORM = ("cards", "coasters")
_NO_REFERENCES = ("id", "name", "origin", "icon", "layout")


class Stage(NamedTuple):
    """Where the piece is looked for."""

    pack: Pack
    setup: Setup
    instead_of: str = ""
    """The name of the piece whose place it takes in this one game."""


class Trial(NamedTuple):
    stage: Stage
    piece: PieceRef
    """The one that was asked for or, for a keyword or the like, one that has it."""
    run: Run
    """At the moment when it shows."""
    seat: int = 0
    is_at_start: bool = True

    def sitting(self) -> PacedSitting:
        others = HUMAN if get_game(self.stage.pack.game).played().cooperative else "smart"
        seats = [HUMAN if at == self.seat else others for at in range(self.stage.setup.players)]
        if not self.is_at_start:
            sitting = PacedSitting.retold(self.run, Seating(tuple(seats)))
        else:
            sitting = PacedSitting(self.run.fork(), Seating(tuple(seats)))
        sitting.play_on()
        return sitting


def trial_of(pack: Pack, kind: str, id: str, seed: int | None = None) -> Trial:
    """Raises UsageError, which says why, if no game shows the piece."""
    seed = fresh_seed() if seed is None else seed
    if get_game(pack.game).play is None or kind in _FREE_FORM:
        raise UsageError("It has no rules that delvekit plays. Print it, and try it at a table.")
    if kind == "dungeons":
        stage = Stage(pack, Parties(pack, id).usual())
        return Trial(stage, (kind, id), start_with(pack, stage.setup, seed))
    try:
        return _searched(pack, kind, id, seed)
    except UsageError:
        for bearer in islice(_bearers(pack, kind, id), 3):
            with suppress(UsageError):
                return _searched(pack, *bearer, seed)
        raise


def _searched(pack: Pack, kind: str, id: str, seed: int) -> Trial:
    if kind == KEYWORDS:
        raise UsageError("No piece that comes up in a game has this keyword. Give it to one.")
    stages = list(_stages(pack, kind, id)) or list(islice(_in_anothers_place(pack, kind, id), 1))
    if not stages:
        raise UsageError("No dungeon of the set names it or can draw it, so no game would hold it.")
    steps = games = 0
    for stage in islice(cycle(stages), MOST_GAMES):
        run = start_with(stage.pack, stage.setup, seed + games)
        if trial := _played_until(stage, run, (kind, id)):
            return trial
        if _is_never_turned_up(run, kind):
            if _is_set_out(stage, kind, id) and not any(_bearers(pack, kind, id)):
                return Trial(stage, (kind, id), run.fork(0))
            if kind not in _kit(stage).drawn:
                raise UsageError("No piece that comes up in a game calls for it.")
        steps, games = steps + len(run.steps), games + 1
        if steps > _MOST_STEPS:
            break
    raise UsageError(
        f"It did not come up in {games} simulated games of the dungeons that can hold it. "
        "The bots may never get so far, or it may wait for a rule that they do not meet."
    )


def _is_never_turned_up(played: Run, kind: str) -> bool:
    """Such as a target, a throw or a title, which a whole game goes by without meeting."""
    seen = {event.data["piece"][0] for event in played.events if event.kind in SIGHTS}
    is_whole = played.outcome is not None and played.outcome.result in ("won", "finished")
    return is_whole and kind not in seen


def _kit(stage: Stage) -> Kit:
    return get_game(stage.pack.game).played().kit(stage.pack, stage.setup, False)


def _is_set_out(stage: Stage, kind: str, id: str) -> bool:
    kit = _kit(stage)
    return kind not in kit.drawn and kit.copies()[kind, id] > 0


def _bearers(pack: Pack, kind: str, id: str) -> Iterator[PieceRef]:
    """The pieces that have a keyword, call for a throw, and the like."""
    glossary = Glossary(pack.of(KEYWORDS))
    for other, pieces in pack.pieces.items():
        for piece in pieces if other not in (kind, KEYWORDS, "dungeons", *_FREE_FORM) else ():
            if kind != KEYWORDS:
                has_it = _swapped(piece, id, "") != piece
            else:
                has_it = any(glossary.use(each).id == id for each in piece.get(KEYWORDS, ()))
            if has_it:
                yield other, piece["id"]


def _stages(pack: Pack, kind: str, id: str) -> Iterator[Stage]:
    """The dungeons that name the piece if there are any, and else those that could draw it."""
    dungeons = pack.of("dungeons")
    naming = [each for each in dungeons if _swapped(each, id, "") != each]
    for group in (naming, dungeons):
        setups = (_setup_with(pack, each["id"], kind, id) for each in group)
        if found := list(islice(filter(None, setups), 4)):
            yield from (Stage(pack, setup) for setup in found)
            return


def _setup_with(pack: Pack, dungeon: str, kind: str, id: str) -> Setup | None:
    parties, play = Parties(pack, dungeon), get_game(pack.game).played()
    for players in [None, *range(4, 0, -1)]:
        with suppress(UsageError):
            setup = parties.usual(players)
            if parties.kind() == kind and id not in setup.party:
                picks = [id, *[""] * (len(setup.party) - 1)]
                return parties.settle(setup.players, parties.filled(setup.party, picks))
            if play.kit(pack, setup, True).copies()[kind, id]:
                return setup
    return None


def _in_anothers_place(pack: Pack, kind: str, id: str) -> Iterator[Stage]:
    """For what is never drawn, such as a boss that no dungeon has yet."""
    peers, dungeons = get_game(pack.game).played().peers, pack.of("dungeons")
    sort = peers(kind, pack.piece(kind, id))
    others = [each for each in pack.of(kind) if each["id"] != id and peers(kind, each) == sort]
    for dungeon in dungeons:
        for other in others:
            if (changed := _swapped(dungeon, other["id"], id)) != dungeon:
                listed = [changed if each is dungeon else each for each in dungeons]
                trial = replace(pack, pieces={**pack.pieces, "dungeons": listed})
                if setup := _setup_with(trial, dungeon["id"], kind, id):
                    yield Stage(trial, setup, other["name"])


def _swapped(value: Any, old: str, new: str) -> Any:
    if isinstance(value, dict):
        return {k: v if k in _NO_REFERENCES else _swapped(v, old, new) for k, v in value.items()}
    if isinstance(value, list):
        return [_swapped(each, old, new) for each in value]
    return new if value == old else value


def _played_until(stage: Stage, run: Run, piece: PieceRef) -> Trial | None:
    smart = get_game(stage.pack.game).played().smart_bot
    bots = [seat_bot(smart, run.rules, run.seed, seat) for seat in range(stage.setup.players)]
    told, phase, is_at_start = 0, None, True
    while (request := run.request) is not None:
        if shown := next((each for each in run.events[told:] if _shows(each, piece)), None):
            return Trial(stage, piece, run, shown.only or 0, is_at_start)
        if phase is not run.snapshot and _is_on_the_table(run, piece):
            return Trial(stage, piece, run, 0, is_at_start)
        told, phase = len(run.events), run.snapshot
        if not isinstance(request, Chance):
            key = bots[request.seat].answer(request, partial(run.view, request.seat))
            run.answer(key, by_person=False)
            is_at_start = False
        elif _can_give(request, piece[1]):
            run.answer(piece[1], by_person=False)
        else:
            run.roll()
            is_at_start = is_at_start and request.draw
    return None


def _can_give(chance: Chance, id: str) -> bool:
    weights = dict(zip(chance.options, chance.weights or cycle([1]), strict=False))
    return chance.draw and weights.get(id, 0) > 0


def _shows(event: Event, piece: PieceRef) -> bool:
    return event.kind in SIGHTS and tuple(event.data["piece"]) == piece


def _is_on_the_table(run: Run, piece: PieceRef) -> bool:
    return any(
        each.piece == piece and not (isinstance(each, Thing) and each.face_down)
        for each in everything_in(run.status(0))
    )
