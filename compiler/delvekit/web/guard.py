"""Who may talk to the workbench, and what its pages may do."""

import secrets
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import quote, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
        "img-src 'self'; font-src 'self'; connect-src 'self'; form-action 'self'; "
        "base-uri 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Under `no-referrer` a browser would blank the Origin of our own forms.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_READING = ("GET", "HEAD")
_RELAYED = ("forwarded", "x-forwarded-for", "x-real-ip", "via")
_MAY_EDIT = "delvekit.may_edit"


class Guard:
    """Without a token it serves loopback names only; with one, whoever has opened the link."""

    def __init__(
        self,
        app: ASGIApp,
        token: str | None = None,
        host: str = "localhost",
        shares_editing: bool = False,
    ) -> None:
        self.app, self.token, self.shares_editing = app, token, shares_editing
        self.names = {"localhost", host.lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        answer = None
        if scope["type"] == "http":
            answer = self._turn_away(request := Request(scope))
            is_shared = self.token is not None
            scope[_MAY_EDIT] = not is_shared or self.shares_editing or _is_from_here(request)
        await (answer or self.app)(scope, receive, send_guarded)

    def _turn_away(self, request: Request) -> Response | None:
        host = request.headers.get("host", "")
        if not self._is_ours(host):
            return PlainTextResponse("Open the link that `delvekit serve` printed.", 400)
        if not _is_from_our_page(request, host):
            return PlainTextResponse("Only the workbench's own pages may ask for this.", 403)
        if self.token is None:
            return None
        # Browsers share cookies between ports, and two workbenches may run at once.
        cookie = f"delvekit-{urlsplit(f'//{host}').port or 80}"
        if request.method in _READING and self._is_token(request.query_params.get("token")):
            welcome = RedirectResponse("/" + quote(request.scope["path"].lstrip("/")), 303)
            welcome.set_cookie(cookie, self.token, httponly=True, samesite="lax")
            return welcome
        if not self._is_token(request.cookies.get(cookie)):
            words = "Open the whole link that `delvekit serve` printed. Each run prints a new one."
            return PlainTextResponse(words, 403)
        return None

    def _is_ours(self, host: str) -> bool:
        """Any other name may be a stranger's, pointed at this machine to get round Origin."""
        with suppress(ValueError):
            parts = urlsplit(f"//{host}")
            if parts.netloc == host and "@" not in host and parts.port != 0:
                name = parts.hostname or ""
                return name in self.names or ip_address(name).is_loopback or bool(self.token)
        return False

    def _is_token(self, given: str | None) -> bool:
        return secrets.compare_digest(ascii(given), ascii(self.token))


def may_edit(request: Request) -> bool:
    return bool(request.scope.get(_MAY_EDIT))


def _is_from_here(request: Request) -> bool:
    """A tunnel or a proxy connects from this machine too, but for someone else."""
    if request.client is None or any(name in request.headers for name in _RELAYED):
        return False
    with suppress(ValueError):
        client, (reached, _) = request.client.host, request.scope.get("server") or ("", 0)
        return ip_address(client).is_loopback or client == reached
    return False


def _is_from_our_page(request: Request, host: str) -> bool:
    origin = request.headers.get("origin")
    if origin is not None or request.method not in _READING:
        return origin == f"http://{host}"
    # Another site may link to us, and no more.
    is_foreign = request.headers.get("sec-fetch-site") in ("cross-site", "same-site")
    return not is_foreign or request.headers.get("sec-fetch-dest") == "document"
