"""Listening, on loopback unless told otherwise."""

import errno
import logging
import os
import secrets
import socket
from ipaddress import ip_address
from pathlib import Path
from types import FrameType

import ifaddr
import uvicorn

from delvekit.diagnostics import UsageError
from delvekit.web.app import make_app
from delvekit.web.bench import Bench
from delvekit.web.site import Site

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8420, 8440)


class Workbench(uvicorn.Server):
    """Listens from the moment that it is made. Given a host, it asks for a token."""

    def __init__(
        self,
        path: str | None,
        saves: Path,
        host: str | None = None,
        port: int | None = None,
        shares_editing: bool = False,
    ) -> None:
        self.token = None if host is None else secrets.token_urlsafe(16)
        self.host = host or LOOPBACK
        self.listener = _listen(self.host, port)
        self.bench = Bench(Path(), saves)
        self._first_page = "" if path is not None else "start"
        try:
            if path is not None:
                self.bench.open(path)
            elif any(Path(name).is_file() for name in ("set.yaml", "set.yml")):
                self.bench.open(".")
        except UsageError:
            self.listener.close()
            raise
        app = make_app(self.bench, self.token, self.host, shares_editing)
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)

    @property
    def site(self) -> Site:
        if self.bench.site is None:
            raise UsageError("No set is open.")
        return self.bench.site

    @property
    def links(self) -> list[str]:
        address, port = self.listener.getsockname()[:2]
        page = self._first_page + (f"?token={self.token}" if self.token else "")
        hosts = addresses_for(address)
        return [f"http://{f'[{host}]' if ':' in host else host}:{port}/{page}" for host in hosts]

    def work(self) -> None:
        """Until `stop`, or Ctrl+C."""
        # A fault is told on the page that met it; its traceback is for whoever asks.
        logging.getLogger("uvicorn.error").disabled = not os.environ.get("DELVEKIT_DEBUG")
        self.bench.watch()
        try:
            self.run([self.listener])
        finally:
            self.stop()
            self.bench.close()

    def stop(self) -> None:
        self.bench.stopping.set()
        self.should_exit = True

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.force_exit = self.should_exit
        self.stop()


def addresses_for(bound: str) -> list[str]:
    """Where a listener can be reached, the likeliest for a phone first."""
    if not ip_address(bound).is_unspecified:
        return [bound]
    ips = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    found = [ip_address(ip if isinstance(ip, str) else ip[0]) for ip in ips]
    usable = [
        ip for ip in found if ip.version == ip_address(bound).version and not ip.is_link_local
    ]
    usable.sort(key=lambda ip: (ip.is_loopback, not str(ip).startswith("192.168.")))
    return [str(ip) for ip in usable] or [LOOPBACK]


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Windows reserves ports by the hundred, so the last resort is 0: whichever the system gives.
    for tried in [*USUAL_PORTS, 0] if port is None else [port]:
        try:
            return socket.create_server((host, tried), family=family)
        except (OSError, TypeError, UnicodeError) as error:
            if getattr(error, "errno", None) == errno.EADDRINUSE:
                why = "in use"
            elif isinstance(error, PermissionError):
                why = "not allowed"
            else:
                words = f"'{host}' is not an address of this machine. --host alone listens on all."
                raise UsageError(words) from None
    if not port:
        raise UsageError(f"Every port that was tried is {why}.")
    raise UsageError(f"Port {port} is {why}. Choose another, or leave out --port.")
