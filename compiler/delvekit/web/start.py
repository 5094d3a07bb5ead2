"""The start page, which needs no set: it begins one, opens one, or makes one of a spreadsheet."""

import os
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from delvekit import limits
from delvekit.diagnostics import ContentError, Diagnostic, UsageError
from delvekit.press.icons import Icons, svg_path
from delvekit.schemas import game_schema
from delvekit.source.roots import bundled_set
from delvekit.table.templates import PAGES
from delvekit.web.bench import Bench
from delvekit.web.guard import may_edit
from delvekit.web.live.faces import PRESS
from delvekit.web.pages import received
from delvekit.workshop.starting import beginning, finding, sheets

ADDRESS = "/start"
_AFTERWARDS = "/design"
_MOST_TOLD, _MOST_DRAWN = 12, 4
_SHOWN_ABOVE = ("extra-column", "unread-sheet")
_EMBLEMS = {
    "party": "beer",
    "fighter": "perspective-dice-six",
    "lords": "tower",
    "onedeck": "mdi:cards",
    "petz": "pawprint",
}


@dataclass(frozen=True)
class Arrival:
    """One request to the start page."""

    bench: Bench
    request: Request
    form: QueryParams
    body: bytes = b""

    def text(self, name: str) -> str:
        return self.form.get(name, "").strip()

    def page(self, template: str, status: int = 200, **values: Any) -> HTMLResponse:
        shared = {"form": self.form, "notice": "", "has_set": self.bench.site is not None}
        html = PAGES.get_template(f"design/start/{template}").render(shared | values)
        return HTMLResponse(html.encode(errors="replace"), status)

    def refusal(self, words: str, status: int) -> HTMLResponse:
        return self.page("refusal.html", status, words=words)


class Listed(NamedTuple):
    path: str
    name: str
    game: str
    is_open: bool


def _sets(bench: Bench) -> list[Listed]:
    """Those in the folder, and any from elsewhere that the command named."""
    titles, found = finding.games(), finding.sets_in(bench.folder)
    sites = [bench.site_at(each.path) for each in found]
    listed = [
        Listed(
            str(each.path), each.name, titles.get(each.game, ""), bool(site is bench.site and site)
        )
        for each, site in zip(found, sites, strict=True)
    ]
    for site in list(bench.sites.values()):
        if site not in sites:
            pack = site.live.version.good and site.live.version.pack
            name, game = (pack.name, titles.get(pack.game, "")) if pack else (site.live.path, "")
            listed.append(Listed(site.live.path, name, game, site is bench.site))
    return sorted(listed, key=lambda each: not each.is_open)


def _start(arrival: Arrival, notice: str = "") -> Response:
    if not may_edit(arrival.request):
        if arrival.bench.site:
            return RedirectResponse("/", 303)
        return arrival.refusal("No set is open yet. Open one where the workbench runs.", 403)
    games, icons = finding.games(), Icons("custom", {})
    with PRESS:
        emblems = {id: svg_path(icons.find(_EMBLEMS.get(id, "quill-ink")).glyph) for id in games}
    return arrival.page(
        "start.html",
        400 if notice else 200,
        notice=notice,
        games=games,
        emblems=emblems,
        sets=_sets(arrival.bench),
        folder=os.path.abspath(arrival.bench.folder),  # noqa: PTH100
        limit=limits.SHEET_UPLOAD,
        longest=beginning.LONGEST_NAME,
    )


def _open(arrival: Arrival) -> Response:
    path = arrival.form.get("set", "")
    if all(each.path != path for each in _sets(arrival.bench)):
        return _start(arrival, "That set is no longer in this folder.")
    arrival.bench.open(path)
    return RedirectResponse(_AFTERWARDS, 303)


def _begin(arrival: Arrival) -> Response:
    try:
        if (game := arrival.text("game")) not in finding.games():
            raise UsageError("Choose the game that the set is for.")
        name = beginning.typed_name(arrival.text("name"), game)
        return _made(arrival.bench, name, beginning.starter_files(game, name))
    except UsageError as error:
        return _start(arrival, str(error))


def _made(bench: Bench, name: str, files: dict[Path, bytes]) -> Response:
    with bench.lock:
        folder = beginning.write_set(bench.folder, name, files)
        if earlier := bench.site_at(folder):  # which has been deleted since
            earlier.live.reload()
        bench.open(str(folder))
    return RedirectResponse(_AFTERWARDS, 303)


def _drop(arrival: Arrival) -> Response:
    dropped = arrival.bench.dropped
    key = dropped.keep(arrival.text("name"), arrival.body)
    sheet = dropped.sheet(key)
    try:
        sheets.likeliest(sheet.path, [])
    except ContentError as error:
        found = error.diagnostics[0]
        raise UsageError(f"{sheet.name} cannot be used. {found.message} {_hint(found)}") from None
    return JSONResponse({"address": f"{ADDRESS}/sheet/{key}"})


def _choices(arrival: Arrival, path: Path, file_name: str) -> sheets.Choices:
    """What is asked for, as far as it suits the rest; and otherwise what is likeliest."""
    games, tab = list(finding.games()), arrival.form.get("tab") or None
    game, kind = arrival.text("game"), arrival.text("kind")
    if game not in games or kind not in game_schema(game).kinds:
        likely, kind = sheets.likeliest(path, [game] if game in games else games, tab)
        game = game if game in games else likely
    usual = beginning.set_name(Path(file_name).stem[: beginning.LONGEST_NAME - 3], game)
    name = beginning.typed_name(arrival.text("name") or usual, game)
    uses = {key[4:]: to for key, to in arrival.form.items() if key.startswith("use.")}
    return sheets.Choices(game, kind, name, tab, uses, arrival.text("borrows") != "no")


def _sheet(arrival: Arrival) -> Response:
    bench, key = arrival.bench, arrival.request.path_params["key"]
    sheet = bench.dropped.sheet(key)
    choices = _choices(arrival, sheet.path, sheet.name)
    outcome = sheets.outcome_of(sheet.path, choices, bench.folder)
    is_sent = arrival.request.method == "POST"
    if is_sent and outcome.files:
        return _made(bench, choices.name, outcome.files)
    checked, cards = bench.dropped.tried(outcome.files) if outcome.files else (None, None)
    own = [each for each in cards.by_kind[choices.kind] if cards.pack.is_own(each)] if cards else []
    later = [each for each in checked.diagnostics if each.severity == "error"] if checked else []
    return arrival.page(
        "sheet.html",
        400 if is_sent else 200,
        address=f"{ADDRESS}/sheet/{key}",
        file_name=sheet.name,
        games=finding.games(),
        kinds=game_schema(choices.game).kinds,
        choices=choices,
        has_base=bundled_set(choices.game) is not None,
        outcome=outcome,
        found=_told(each for each in outcome.found if each.code not in _SHOWN_ABOVE),
        later=_told(later),
        cards=[cards.get(choices.kind, each["id"]) for each in own[:_MOST_DRAWN] if cards],
        tabs=[(tab, tab) for tab in outcome.tabs],
        longest=beginning.LONGEST_NAME,
    )


def _told(found: Iterable[Diagnostic]) -> list[tuple[str, str]]:
    """Severities and words, the errors first."""
    ordered = sorted(found, key=lambda each: each.severity != "error")
    told: list[tuple[str, str]] = [
        (each.severity, f"{each.message[:1].upper()}{each.message[1:]} {_hint(each)}")
        for each in ordered[:_MOST_TOLD]
    ]
    if more := len(ordered[_MOST_TOLD:]):
        told.append(("note", f"There are {more:,} more."))
    return told


def _hint(found: Diagnostic) -> str:
    """The page has a list where the command has a flag."""
    if "--map" in found.hint:
        return "Choose its use above."
    return found.hint.partition(" If the pieces are on another sheet")[0]


def _face(arrival: Arrival) -> Response:
    if (png := arrival.bench.dropped.faces.png(arrival.request.path_params["name"])) is None:
        raise HTTPException(404, "There is no such face.")
    return Response(png, media_type="image/png")


def routes(bench: Bench) -> list[Route]:
    def route(
        method: str,
        path: str,
        show: Callable[[Arrival], Response],
        upload: limits.Limit | None = None,
    ) -> Route:
        return Route(ADDRESS + path, _endpoint(bench, show, upload), methods=[method])

    return [
        route("GET", "", _start),
        route("POST", "/new", _begin),
        route("POST", "/open", _open),
        route("POST", "/sheet", _drop, limits.SHEET_UPLOAD),
        route("GET", "/sheet/{key}", _sheet),
        route("POST", "/sheet/{key}", _sheet),
        route("GET", "/faces/{name}.png", _face),
    ]


def _endpoint(
    bench: Bench, show: Callable[[Arrival], Response], upload: limits.Limit | None
) -> Callable[[Request], Awaitable[Response]]:
    async def respond(request: Request) -> Response:
        arrival = Arrival(bench, request, request.query_params)
        try:
            sent = await received(request, show is not _start, upload)
            return await run_in_threadpool(show, Arrival(bench, request, *sent))
        except UsageError as error:
            return arrival.refusal(str(error), 400)
        except ContentError as error:
            words = "\n".join(words for _, words in _told(error.diagnostics))
            return arrival.refusal(words, 422)
        except HTTPException as error:
            return arrival.refusal(error.detail, error.status_code)

    return respond
