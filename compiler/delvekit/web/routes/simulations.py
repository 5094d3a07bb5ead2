"""Starting a simulation, and reading its report."""

from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, RedirectResponse, Response

from delvekit.api.play import fresh_seed
from delvekit.api.simulate import match_of
from delvekit.balance.runner.match import MOST_GAMES
from delvekit.diagnostics import UsageError
from delvekit.games import get_game
from delvekit.lobby import setups
from delvekit.web.pages import Visit, download
from delvekit.web.runs import Run

_REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; "
    "frame-ancestors 'none'; sandbox"
)


def overview(visit: Visit, notice: str = "") -> Response:
    status = 400 if notice else 200
    # The stamp first: a run may move on while the page is made, and must then be seen to have.
    values: dict[str, object] = {
        "stamp": visit.version.stamp + visit.site.runs.stamp(),
        "runs": visit.site.runs.all,
        "busy": visit.site.runs.busy(),
    }
    values |= {"most": MOST_GAMES, "usual_games": _usual_games(visit)}
    return visit.page(
        "simulate.html", status, notice=notice, **values, **setups.offer(visit, may_draw=False)
    )


def _usual_games(visit: Visit) -> int:
    play = visit.version.good and get_game(visit.version.pack.game).play
    return play.usual_games if play else 0


def start(visit: Visit) -> Response:
    try:
        pack, seed = visit.version.pack, setups.seed_of(visit)
        setup = setups.setup_of(visit, may_draw=False)
        bots = setups.seats_of(visit, ["smart"] * setup.players)
        games = visit.number("games", "The number of games", 1, MOST_GAMES) or _usual_games(visit)
        match = match_of(pack, setup, bots)
        run = Run(match, visit.site.live.path, fresh_seed() if seed is None else seed)
        visit.site.runs.start(run, games, details=bool(visit.text("details")))
    except UsageError as error:
        return overview(visit, str(error))
    return RedirectResponse("/simulate", 303)


def stop(visit: Visit) -> Response:
    _run(visit).stop.set()
    return RedirectResponse("/simulate", 303)


def report(visit: Visit) -> Response:
    run = _run(visit)
    if not run.html:
        raise HTTPException(404, "This simulation has no report yet.")
    if "download" in visit.form:
        name = f"{run.match.pack.id}-report-{run.started:%Y-%m-%d-%H%M%S}.html"
        return download(run.html.encode(), name, "text/html")
    return HTMLResponse(run.html, headers={"Content-Security-Policy": _REPORT_POLICY})


def _run(visit: Visit) -> Run:
    for run in visit.site.runs.all:
        if run.id == visit.request.path_params["id"]:
            return run
    raise HTTPException(404, "There is no such simulation. Reports last until the workbench stops.")
