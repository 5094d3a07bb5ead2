"""What every page shares: its form, its template, and errors as words."""

import json
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import QueryParams
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from delvekit.diagnostics import ContentError, UsageError
from delvekit.files import portable
from delvekit.games import get_game
from delvekit.limits import Limit
from delvekit.lobby.form import Form
from delvekit.pack import Pack
from delvekit.table.templates import PAGES
from delvekit.web.addresses import design_address
from delvekit.web.bench import Bench
from delvekit.web.guard import may_edit
from delvekit.web.live.versions import Version
from delvekit.web.site import Site

_LONGEST_FORM = 2**16
_LONGEST_EDIT = 2**22
_NOT_YOURS = (
    "The set can be changed only on the machine that runs the workbench. "
    "To allow it from here, start `delvekit serve` with --host and --edit."
)


@dataclass(frozen=True)
class Visit(Form):
    """One request, with the version of the set that answers it."""

    site: Site
    version: Version
    request: Request
    form: QueryParams
    """The query, or what was posted."""
    body: bytes = b""
    """What was posted, if that was JSON or a file."""

    def json(self) -> Any:
        try:
            return json.loads(self.body)
        except (ValueError, RecursionError):
            raise UsageError("The page sent something that is not JSON. Load it again.") from None

    @property
    def may_edit(self) -> bool:
        return may_edit(self.request)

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
        good, resolved = self.version.good, self.version.checked.resolved
        name = resolved.name if resolved else self.site.live.path
        shared = {
            "version": self.version,
            "set_name": good.cards.pack.name if good else name,
            "game": get_game(good.cards.pack.game) if good else None,
            "form": self.form,
            "notice": "",
            "may_edit": self.may_edit,
            "history": self.site.desk.history,
            "design_address": design_address,
        }
        html = PAGES.get_template(template).render(shared | values)
        # A file's name may hold bytes that are no text.
        return HTMLResponse(html.encode(errors="replace"), status)

    def refusal(self, words: str, status: int) -> HTMLResponse:
        return self.page("refusal.html", status, words=words)


class Page(NamedTuple):
    method: str
    path: str
    show: Callable[[Visit], Response]
    edits: bool = True
    """Whether it is only for those who may change the set."""
    upload: Limit | None = None
    """Given if the body is a file. The form is then the query."""


def endpoint(bench: Bench, page: Page) -> Callable[..., Awaitable[Response]]:
    def answer(visit: Visit) -> Response:
        try:
            return page.show(visit)
        except UsageError as error:
            return visit.refusal(str(error), 400)
        except ContentError as error:
            return visit.refusal(explained(error), 422)
        except HTTPException as error:
            return visit.refusal(error.detail, error.status_code)

    async def respond(request: Request) -> Response:
        if (site := bench.site) is None:
            return RedirectResponse("/start", 303)
        form, body = await received(request, page.edits, page.upload)
        return await run_in_threadpool(
            lambda: answer(Visit(site, site.live.settled(), request, form, body))
        )

    return respond


async def received(
    request: Request, edits: bool, upload: Limit | None
) -> tuple[QueryParams, bytes]:
    """The form and any other body. Nothing is read from someone who may not send it."""
    if edits and not may_edit(request):
        raise HTTPException(403, _NOT_YOURS)
    if request.method != "POST":
        return request.query_params, b""
    if limit := upload:
        refusal = f"{limit.message} {limit.hint}"
        return request.query_params, await _body(request, limit.most, refusal)
    longest = _LONGEST_EDIT if edits else _LONGEST_FORM
    body = await _body(request, longest, "This form is too long.")
    if request.headers.get("content-type", "").startswith("application/json"):
        return request.query_params, body
    return QueryParams(body), b""


async def _body(request: Request, most: int, refusal: str) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise HTTPException(413, refusal)
    return bytes(body)


def explained(error: ContentError) -> str:
    return "\n".join(
        f"{found.place.file}: {found.message} {found.hint}".strip() for found in error.diagnostics
    )


def download(data: bytes, name: str, media_type: str) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(portable(name), safe='')}"
    return Response(data, headers={"Content-Disposition": disposition}, media_type=media_type)
