"""Starting a game, and playing it."""

from functools import partial
from urllib.parse import quote

from starlette.responses import RedirectResponse, Response

from delvekit.diagnostics import UsageError
from delvekit.engine.saves import kept_both
from delvekit.lobby import setups
from delvekit.lobby.starting import started, started_again
from delvekit.shell import command
from delvekit.table import actions
from delvekit.table.pace import PacedSitting
from delvekit.table.page import Host, render, title_of
from delvekit.web.listing import latest
from delvekit.web.pages import Visit
from delvekit.web.shelf import Saved

_MOST_LISTED = 8


def lobby(visit: Visit, notice: str = "") -> Response:
    saves, good = visit.site.shelf.listed(), visit.version.good
    own = [each for each in saves if good and each.is_of(good.cards.pack)]
    most = len(saves) if visit.text("saves") else _MOST_LISTED
    return visit.page(
        "lobby.html",
        400 if notice else 200,
        own_saves=latest(own, most),
        other_saves=latest([each for each in saves if each not in own], most),
        notice=notice,
        **setups.offer(visit),
    )


def _again(visit: Visit, name: str) -> Response:
    with visit.site.shelf.held(name) as saved:
        sitting = started_again(saved.sitting)
    return RedirectResponse(_address(visit.site.shelf.add(sitting)), 303)


def start(visit: Visit) -> Response:
    if name := visit.form.get("again") or visit.request.query_params.get("again"):
        return _again(visit, name)
    try:
        return RedirectResponse(_address(visit.site.shelf.add(started(visit))), 303)
    except UsageError as error:
        return lobby(visit, str(error))


def table(visit: Visit) -> Response:
    with visit.site.shelf.held(visit.request.path_params["name"]) as saved:
        return _page(visit, saved)


def act(visit: Visit) -> Response:
    """A form holds the stamp of the page that it was on, so it can be counted only once."""
    shelf, action = visit.site.shelf, actions.Action(visit.form.multi_items())
    with shelf.held(visit.request.path_params["name"]) as saved:
        sitting, opened = saved.sitting, saved.path
        viewer = sitting.viewer(_claimed(visit))
        if visit.text("stamp") != saved.stamp:
            return _page(visit, saved, 409, actions.STALE)
        try:
            actions.allow(sitting, action, viewer)
            if action.deed == "hint":
                return _page(visit, saved, hint=sitting.hint())
            if not saved.dropped:
                actions.act(sitting, action, viewer)
        except UsageError as error:
            return _page(visit, saved, 400, str(error))
        if not saved.dropped:
            shelf.write(saved)
            if saved.path != opened:
                return _page(visit, saved, 409, kept_both(opened, saved.path))
            return RedirectResponse(
                _address(opened.name, viewer if sitting.is_hot_seat else None), 303
            )
    # The old file stays whole, for a program whose rules agree with it.
    copy = PacedSitting.retold(sitting.run, sitting.seating)
    return RedirectResponse(_address(shelf.add(copy)), 303)


def _claimed(visit: Visit) -> int | None:
    return actions.claimed(visit.request.query_params.get("seat", ""))


def _address(name: str, seat: int | None = None) -> str:
    return f"/play/{quote(name, safe='')}" + ("" if seat is None else f"?seat={seat + 1}")


def _page(
    visit: Visit, saved: Saved, status: int = 200, notice: str = "", hint: str | None = None
) -> Response:
    host = Host(
        pictures=saved.cards,
        address=partial(_address, saved.path.name),
        stamp=saved.stamp,
        new_game="/play",
        resume=command("delvekit", "play", "--resume", saved.path),
        dropped=saved.dropped,
        again=f"/play?again={quote(saved.path.name, safe='')}",
    )
    return visit.page(
        "table.html",
        status,
        table=render(saved.sitting, host, _claimed(visit), notice, hint),
        title=title_of(saved.sitting.run.rules),
        path=saved.path,
        stamp=saved.stamp,
    )
