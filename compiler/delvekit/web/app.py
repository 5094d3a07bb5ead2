"""The workbench's addresses."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from delvekit.bundled import TEMPLATES
from delvekit.press.type.fonts import package_file
from delvekit.web import start
from delvekit.web.bench import Bench
from delvekit.web.design import dungeons, looks, pieces, publishing, trying
from delvekit.web.guard import Guard
from delvekit.web.pages import Page, Visit, endpoint
from delvekit.web.routes import gallery, pdf, play, simulations
from delvekit.web.site import Site

_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_STATIC = {path.name: path for path in (TEMPLATES / "web" / "static").iterdir()}
_STATIC["heading.ttf"] = package_file("fontpkg_alegreya_sans", "files/AlegreyaSans-ExtraBold.ttf")
_TICK = 0.02


def make_app(
    held: Site | Bench,
    token: str | None = None,
    host: str = "localhost",
    shares_editing: bool = False,
) -> Guard:
    bench = held if isinstance(held, Bench) else Bench(Path(), held.shelf.folder, held)
    for_anyone: list[tuple[str, str, Callable[[Visit], Response]]] = [
        ("GET", "/", gallery.gallery),
        ("GET", "/faces/{name}.png", gallery.face),
        ("GET", "/print", pdf.form),
        ("POST", "/print", pdf.pdf),
        ("GET", "/simulate", simulations.overview),
        ("POST", "/simulate", simulations.start),
        ("GET", "/simulate/{id}", simulations.report),
        ("POST", "/simulate/{id}", simulations.stop),
        ("GET", "/play", play.lobby),
        ("POST", "/play", play.start),
        ("GET", "/play/{name}", play.table),
        ("POST", "/play/{name}", play.act),
    ]
    pages = [*(Page(*each, edits=False) for each in for_anyone), *_design_pages()]
    routes = [Route(page.path, endpoint(bench, page), methods=[page.method]) for page in pages]
    routes += [Route("/static/{name}", _static), Route("/changes", partial(_changes, bench))]
    routes += start.routes(bench)

    def refuse(request: Request, error: Exception) -> Response:
        site, query = bench.site, request.query_params
        visit = (
            Visit(site, site.live.version, request, query)
            if site
            else start.Arrival(bench, request, query)
        )
        if isinstance(error, HTTPException):
            words = "There is no such page." if error.status_code == 404 else error.detail
            return visit.refusal(words, error.status_code)
        words = f"delvekit stopped on a fault of its own ({type(error).__name__}: {error})."
        return visit.refusal(f"{words} Please report it. Saved games are whole.", 500)

    handlers = dict.fromkeys((HTTPException, Exception), refuse)
    return Guard(Starlette(routes=routes, exception_handlers=handlers), token, host, shares_editing)


def _design_pages() -> list[Page]:
    """Fixed addresses come before those with places to fill, which would match them too."""
    pages = [page for part in (dungeons, looks, pieces, publishing, trying) for page in part.PAGES]
    return sorted(pages, key=lambda page: ["{" in part for part in page.path.split("/")])


def _static(request: Request) -> Response:
    path = _STATIC.get(request.path_params["name"])
    if path is None or path.suffix not in _TYPES:
        raise HTTPException(404, "There is no such file.")
    lasting = {"Cache-Control": "max-age=86400"} if path.suffix == ".ttf" else {}
    return Response(path.read_bytes(), headers=lasting, media_type=_TYPES[path.suffix])


async def _changes(bench: Bench, request: Request) -> Response:
    """Server-sent events: a subject's stamp, now and whenever it changes."""

    async def stamps() -> AsyncIterator[str]:
        yield "retry: 500\n\n"
        sent = None
        while (site := bench.site) and not (bench.stopping.is_set() or site.stopping.is_set()):
            if (stamp := site.stamp(request.query_params.get("of", ""))) != sent:
                sent = stamp
                yield f"data: {stamp or 'gone'}\n\n"
            await asyncio.sleep(_TICK)

    return StreamingResponse(stamps(), media_type="text/event-stream")
