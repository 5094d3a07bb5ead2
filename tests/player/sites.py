"""A site's player on a plain file host, and the runtime that it is tested with."""

import os
import threading
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from delvekit.diagnostics import UsageError
from delvekit.player import runtime
from delvekit.player.files import files
from tests.support import bundled

RUNTIME = Path(os.environ.get("DELVEKIT_RUNTIME") or Path(__file__).parents[2] / ".venv/runtime")
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def installed_runtime():
    try:
        runtime.check(RUNTIME)
    except UsageError as error:
        (pytest.fail if os.environ.get("DELVEKIT_NEEDS_BROWSER") else pytest.skip)(str(error))
    return RUNTIME


@cache
def player_files(name, with_runtime=False):
    """Every face is the site's icon, since drawing the real ones is slow."""
    folder = installed_runtime() if with_runtime else None
    return dict(files(bundled(name), lambda face: "static/icon.svg", folder))


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *words):
        pass


@contextmanager
def hosted(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.02])
        thread.start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
            thread.join()
