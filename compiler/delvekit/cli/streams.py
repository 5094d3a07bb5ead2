"""The one way out to the terminal: text stays text, and a stream that fails is not our fault.

While a command runs, `sys.stdout` and `sys.stderr` are outlets. So whatever writes to them, be it
a command or a library, cannot let a stranger's text steer the terminal or give orders to CI.
"""

import errno
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO, cast

from delvekit.diagnostics import CONTROLS

CANNOT_WRITE = 2
# GitHub's runner obeys `::` at the start of a line and `##[` anywhere; Azure's obeys `##vso[`.
_ORDER = re.compile(r"(^[^\S\n]*(?=::)|#(?=#(?:vso)?\[))(.)", re.MULTILINE)
_CONTROL = re.compile(rf"()(?!\r\n)({CONTROLS.pattern})")


class OutputError(Exception):
    """No OSError, so that code that writes files does not take it for its own."""


def _spelled_out(match: re.Match[str]) -> str:
    """As JSON would spell it, so that a JSON report still holds the same values."""
    return f"{match[1]}\\u{ord(match[2]):04x}"


def _without_orders(text: str) -> str:
    return _ORDER.sub(_spelled_out, text)


def _as_text(text: str) -> str:
    return _without_orders(_CONTROL.sub(_spelled_out, text))


def _as_live_text(text: str) -> str:
    """A progress line goes back to the margin, before or after itself."""
    return "\r" * text.startswith("\r") + _as_text(text.strip("\r")) + "\r" * text.endswith("\r")


class _Outlet:
    def __init__(self, stream: TextIO, clean: Callable[[str], str]) -> None:
        self.stream, self._clean = stream, clean

    def write(self, text: str) -> int:
        with self._failing():
            self.stream.write(self._clean(text))
        return len(text)

    def flush(self) -> None:
        with self._failing():
            self.stream.flush()

    def __getattr__(self, name: str) -> Any:
        if name in ("buffer", "writelines"):  # each is a way around `write`
            raise AttributeError(name)
        return getattr(self.stream, name)

    @contextmanager
    def _failing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows gives the second
                raise BrokenPipeError(errno.EPIPE, error.strerror) from error
            raise OutputError(error.strerror) from error


def _outlet(stream: TextIO, clean: Callable[[str], str]) -> TextIO:
    bare = stream.stream if isinstance(stream, _Outlet) else stream
    return cast(TextIO, _Outlet(bare, clean))


def styled(stream: TextIO) -> TextIO:
    """Lets our own colours through. Users' text must have been through `one_line`."""
    return _outlet(stream, _without_orders)


def verbatim(stream: TextIO) -> TextIO:
    """Lets our own orders to CI through."""
    return _outlet(stream, str)


@contextmanager
def guarded() -> Iterator[None]:
    before = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = (
        _outlet(stream, _as_live_text if stream.isatty() else _as_text) for stream in before
    )
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except BrokenPipeError:  # as after `| head`
        sys.exit(1)
    except OutputError as error:
        with suppress(OutputError, BrokenPipeError):
            print(f"delvekit: Cannot write the output: {error}.", file=sys.stderr)
        sys.exit(CANNOT_WRITE)
    finally:
        sys.stdout, sys.stderr = before
        for stream in before:
            _empty(stream)


def _empty(stream: TextIO) -> None:
    """What a failed stream still holds would fail again as Python exits."""
    try:
        stream.flush()
    except (OSError, OutputError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
