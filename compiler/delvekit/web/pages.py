"""What every page shares: its form, its template, and errors as words."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from delvekit.diagnostics import ContentError, UsageError
from delvekit.files import portable
from delvekit.games import get_game
from delvekit.lobby.form import Form
from delvekit.pack import Pack
from delvekit.table.templates import PAGES
from delvekit.web.live.versions import Version
from delvekit.web.site import Site

_LONGEST_FORM = 2**16


@dataclass(frozen=True)
class Visit(Form):
    """One request, with the version of the set that answers it."""

    site: Site
    version: Version
    request: Request
    form: QueryParams
    """The query, or what was posted."""

    def text(self, name: str) -> str:
        return self.form.get(name, "").strip()

    @property
    def pack(self) -> Pack:
        return self.version.pack

    @property
    def has_pack(self) -> bool:
        return self.version.good is not None

    @property
    def former(self) -> Mapping[str, tuple[str, str]]:
        return self.version.usable.former

    def page(self, template: str, status: int = 200, **values: Any) -> HTMLResponse:
        good = self.version.good
        shared = {
            "version": self.version,
            "set_name": good.cards.pack.name if good else self.site.live.path,
            "game": get_game(good.cards.pack.game) if good else None,
            "form": self.form,
            "notice": "",
        }
        html = PAGES.get_template(template).render(shared | values)
        # A file's name may hold bytes that are no text.
        return HTMLResponse(html.encode(errors="replace"), status)

    def refusal(self, words: str, status: int) -> HTMLResponse:
        return self.page("refusal.html", status, words=words)


def endpoint(site: Site, show: Callable[[Visit], Response]) -> Callable[..., Awaitable[Response]]:
    def answer(visit: Visit) -> Response:
        try:
            return show(visit)
        except UsageError as error:
            return visit.refusal(str(error), 400)
        except ContentError as error:
            return visit.refusal(explained(error), 422)
        except HTTPException as error:
            return visit.refusal(error.detail, error.status_code)

    async def respond(request: Request) -> Response:
        form = await _posted(request) if request.method == "POST" else request.query_params
        return await run_in_threadpool(answer, Visit(site, site.live.version, request, form))

    return respond


async def _posted(request: Request) -> QueryParams:
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > _LONGEST_FORM:
            raise HTTPException(413, "This form is too long.")
    return QueryParams(body)


def explained(error: ContentError) -> str:
    return "\n".join(
        f"{found.place.file}: {found.message} {found.hint}".strip() for found in error.diagnostics
    )


def download(data: bytes, name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(portable(name), safe='')}"
    return Response(data, headers={"Content-Disposition": disposition}, media_type=media_type)
