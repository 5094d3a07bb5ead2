"""The progress lines of the commands that take long, and what Ctrl-C does to them."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from delvekit.balance.runner.batches import Progress

INTERRUPTED = 130
_BAR = 12
_LOG_SECONDS = 10
_LONG_SECONDS = 30
_SETTLING_SECONDS = 2
"""Until then the pace is mostly that of starting up."""


@contextmanager
def progress_line(advice: str = "") -> Iterator[Callable[["Progress"], None]]:
    """A bar on a terminal; a log gets a line now and then. A long wait is announced in both."""
    is_live, began = sys.stderr.isatty(), time.monotonic()
    last, width, has_warned = began, 0, False

    def show(progress: "Progress") -> None:
        nonlocal last, width, has_warned
        now, left = time.monotonic(), progress.seconds_left
        if left and left > _LONG_SECONDS and now - began > _SETTLING_SECONDS and not has_warned:
            warning = f"This will take {_about(left)}. Ctrl-C shows what is known so far. {advice}"
            typer.echo(("\r" if is_live else "") + warning.strip().ljust(width), err=True)
            has_warned = True
        if now - last < (0.1 if is_live else _LOG_SECONDS):
            return
        last = now
        # A stage may be named for a piece, whose name can hold anything.
        stage = "".join(c if c.isprintable() else " " for c in progress.stage[:24])
        line = f"{stage}: {progress.done:,} of {progress.total:,} games"
        if left:
            line += f", {_about(left)} left"
        if is_live:
            filled = _BAR * progress.done // max(1, progress.total)
            line = f"[{'#' * filled:{_BAR}}] {line}"[:79]
            line, width = "\r" + line.ljust(width), len(line)
        typer.echo(line, err=True, nl=not is_live)

    try:
        yield show
    finally:
        if width:
            typer.echo(f"\r{' ' * (width + 2)}\r", err=True, nl=False)


@contextmanager
def stages() -> Iterator[Callable[[str, int, int], None]]:
    """A line for each stage of a long job. On a terminal it also counts."""
    is_live, is_open = sys.stderr.isatty(), False

    def show(doing: str, done: int, total: int) -> None:
        nonlocal is_open
        doing = "".join(c if c.isprintable() else " " for c in doing)
        if is_live:
            start = "\r" if total else "\n" * is_open
            count = f": {100 * done // total}%" if total else ""
            typer.echo(start + doing[:72] + count, err=True, nl=False)
            is_open = True
        elif not total:
            typer.echo(doing, err=True)

    try:
        yield show
    finally:
        if is_open:
            typer.echo(err=True)


def _about(seconds: float) -> str:
    if seconds < 90:
        return f"about {5 * ceil(seconds / 5)} s"
    minutes = round(seconds / 60)
    return f"about {minutes} min" if minutes < 120 else f"about {round(minutes / 60):,} hours"


@contextmanager
def gentle_interrupt() -> Iterator[Callable[[], bool]]:
    """Says whether Ctrl-C has been pressed. Pressing it again stops at once."""
    pressed = False

    def note(number: int, frame: object) -> None:
        nonlocal pressed
        pressed = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    if threading.current_thread() is not threading.main_thread():
        yield lambda: False
        return
    before = signal.signal(signal.SIGINT, note)
    try:
        yield lambda: pressed
    finally:
        signal.signal(signal.SIGINT, before)
