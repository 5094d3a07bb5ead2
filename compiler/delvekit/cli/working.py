"""What the commands that simulate share: their flags, a progress line, and Ctrl-C."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from delvekit.balance.bench import Progress

INTERRUPTED = 130
Jobs = Annotated[
    int | None, typer.Option(metavar="N", help="How many cores to use. By default, all.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on a dask.distributed cluster.")
]
_BAR = 24
_LOG_SECONDS = 10


@contextmanager
def progress_line() -> Iterator[Callable[["Progress"], None]]:
    """A bar on a terminal. A log gets a line now and then."""
    is_live, last = sys.stderr.isatty(), time.monotonic()
    width = 0

    def show(progress: "Progress") -> None:
        nonlocal last, width
        if time.monotonic() - last < (0.1 if is_live else _LOG_SECONDS):
            return
        last = time.monotonic()
        line = f"{progress.stage}: {progress.done:,} of {progress.total:,} games"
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
