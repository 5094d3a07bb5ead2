"""Starting a game, and playing it."""

from collections.abc import Callable
from typing import Literal
from urllib.parse import quote

from starlette.responses import RedirectResponse, Response

from delvekit.api.play import start_with
from delvekit.diagnostics import UsageError
from delvekit.engine import Chance, unlisted_answer
from delvekit.engine.saves import kept_both
from delvekit.engine.sitting import HUMAN, Seating
from delvekit.games import get_game
from delvekit.shell import command
from delvekit.web.pages import Visit
from delvekit.web.routes import setups
from delvekit.web.table.dice import answer_with_die
from delvekit.web.table.pace import PacedSitting
from delvekit.web.table.scene import scene_for
from delvekit.web.table.shelf import Saved

_CHANCES: dict[str, Literal["simulated", "table", "deal"]] = {
    "": "simulated",
    "table": "table",
    "deal": "deal",
}
_STALE = "The game had moved on, so that was not counted. This is how it stands now."


def lobby(visit: Visit, notice: str = "") -> Response:
    saves = visit.site.shelf.listed()
    status = 400 if notice else 200
    return visit.page("lobby.html", status, saves=saves, notice=notice, **setups.offer(visit))


def start(visit: Visit) -> Response:
    try:
        pack, setup = visit.version.pack, setups.setup_of(visit)
        others = HUMAN if get_game(pack.game).played().cooperative else "smart"
        seats = setups.seats_of(visit, [HUMAN, *[others] * (setup.players - 1)])
        if visit.text("chance") not in _CHANCES:
            raise UsageError("Choose whether to play on the screen or at a table.")
        seating = Seating(seats, _CHANCES[visit.text("chance")])
        sitting = PacedSitting(start_with(pack, setup, setups.seed_of(visit)), seating)
        sitting.play_on()
        return RedirectResponse(_address(visit.site.shelf.add(sitting)), 303)
    except UsageError as error:
        return lobby(visit, str(error))


def table(visit: Visit, notice: str = "") -> Response:
    with visit.site.shelf.held(visit.request.path_params["name"]) as saved:
        return _page(visit, saved, 400 if notice else 200, notice)


def act(visit: Visit) -> Response:
    """A form holds the stamp of the page that it was on, so it can be counted only once."""
    shelf, deed = visit.site.shelf, visit.text("do") or "answer"
    try:
        with shelf.held(visit.request.path_params["name"]) as saved:
            sitting, viewer = saved.sitting, _viewer(visit, saved.sitting)
            if visit.text("stamp") != saved.stamp:
                return _page(visit, saved, 409, _STALE)
            if not (sitting.may_undo(viewer) if deed == "undo" else sitting.may_act(viewer)):
                raise UsageError("That is not this seat's to do now.")
            if deed == "hint":
                return _page(visit, saved, hint=sitting.hint())
            if not saved.dropped:
                _DEEDS.get(deed, _unknown)(visit, sitting)
                opened = saved.path
                shelf.write(saved)
                if saved.path != opened:
                    return _page(visit, saved, 409, kept_both(opened, saved.path))
                seat = viewer if sitting.is_hot_seat else None
                return RedirectResponse(_address(saved.path.name, seat), 303)
        # The old file stays whole, for a program whose rules agree with it.
        copy = PacedSitting.retold(sitting.run, sitting.seating)
        return RedirectResponse(_address(shelf.add(copy)), 303)
    except UsageError as error:
        return table(visit, str(error))


def _answer(visit: Visit, sitting: PacedSitting) -> None:
    if die := visit.form.get("die"):
        answer_with_die(sitting, visit.form.get("answer", ""), die)
    else:
        sitting.answer(visit.form.get("answer", ""))


def _describe(visit: Visit, sitting: PacedSitting) -> None:
    request = sitting.run.request
    values = {}
    for blank in request.unlisted if isinstance(request, Chance) else ():
        try:
            values[blank.key] = blank.read(",".join(visit.form.getlist(f"blank.{blank.key}")))
        except UsageError as error:
            raise UsageError(f"{blank.label}: {error}") from None
    sitting.answer(unlisted_answer(values))


def _correct(visit: Visit, sitting: PacedSitting) -> None:
    changed = {}
    for gauge in sitting.run.gauges():
        value = visit.number(f"gauge.{gauge.key}", gauge.label, gauge.least, gauge.most)
        if value is not None and value != gauge.value:
            changed[gauge.key] = value
    if not changed:
        raise UsageError("No number was changed.")
    sitting.correct(changed)


def _unknown(visit: Visit, sitting: PacedSitting) -> None:
    raise UsageError("That is nothing that a player can do.")


_DEEDS: dict[str, Callable[[Visit, PacedSitting], None]] = {
    "answer": _answer,
    "describe": _describe,
    "correct": _correct,
    "undo": lambda visit, sitting: sitting.undo(),
    "go": lambda visit, sitting: sitting.go_on(),
    "skip": lambda visit, sitting: sitting.go_on(is_paced=False),
}


def _viewer(visit: Visit, sitting: PacedSitting) -> int | None:
    """Whose secrets the page may hold: never a bot's, and in hot seat only when asked for."""
    humans = sitting.seating.humans
    if len(humans) == 1:
        return humans[0]
    if not sitting.is_hot_seat:
        return sitting.awaited
    asked = visit.request.query_params.get("seat")
    return next((seat for seat in humans if str(seat + 1) == asked), None)


def _address(name: str, seat: int | None = None) -> str:
    return f"/play/{quote(name, safe='')}" + ("" if seat is None else f"?seat={seat + 1}")


def _page(
    visit: Visit, saved: Saved, status: int = 200, notice: str = "", hint: str | None = None
) -> Response:
    sitting, viewer = saved.sitting, _viewer(visit, saved.sitting)
    rules, seating = sitting.run.rules, sitting.seating
    dungeon = rules.pack.find("dungeons", rules.setup.dungeon or "")
    name = saved.path.name
    return visit.page(
        "table.html",
        status,
        scene=scene_for(sitting, viewer),
        card_of=lambda piece: piece and saved.cards.get(*piece),
        title=dungeon["name"] if dungeon else rules.pack.name,
        played=get_game(rules.pack.game).title,
        names=[rules.seat_name(seat) for seat in range(len(seating.seats))],
        seating=seating,
        seat=viewer if sitting.is_hot_seat else None,
        address=lambda seat=None: _address(name, seat),
        is_hot_seat=sitting.is_hot_seat,
        path=saved.path,
        quoted=command(saved.path),
        stamp=saved.stamp,
        dropped=saved.dropped,
        notice=notice,
        hint=hint,
    )
