"""The start of the process: encodings, no tracebacks, and a short way to a plain `check`."""

import atexit
import contextlib
import errno
import gc
import io
import os
import signal
import sys
from typing import NamedTuple

from delvekit.cli.diagnostics import Format, report
from delvekit.cli.sets import check_all
from delvekit.cli.streams import CANNOT_WRITE, OutputError, guarded
from delvekit.diagnostics import UsageError

OUR_FAULT = 70  # EX_SOFTWARE
_MACHINES_FAULTS = (errno.ENOSPC, errno.EDQUOT, errno.EROFS, errno.EIO, errno.EMFILE, errno.ENFILE)


class PlainCheck(NamedTuple):
    paths: list[str]
    strict: bool
    format: Format
    skip_ignored: bool


def main() -> None:
    _open_closed_streams()
    _use_utf8()
    # Commands make many objects and little garbage. Frozen, those are not gone through at exit.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    with guarded():
        _run()


def _run() -> None:
    try:
        if plain := plain_check(sys.argv[1:]):
            with contextlib.suppress(UsageError):  # the full command meets it again, and words it
                sys.exit(_check(plain))
        from delvekit.cli.app import app

        app(prog_name="delvekit")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except (BrokenPipeError, OutputError):
        raise
    except Exception as error:
        if os.environ.get("DELVEKIT_DEBUG"):
            raise
        if isinstance(error, OSError) and error.errno in _MACHINES_FAULTS:
            print(f"delvekit: The system cannot go on: {error.strerror}.", file=sys.stderr)
            sys.exit(CANNOT_WRITE)
        print(
            f"delvekit: stopped by a fault of its own ({type(error).__name__}: {error}).\n"
            "Please report it. Run again with DELVEKIT_DEBUG=1 for the details.",
            file=sys.stderr,
        )
        sys.exit(OUR_FAULT)


def plain_check(words: list[str]) -> PlainCheck | None:
    """`check` as hooks and CI run it. Starting typer would take a third of a small set's time.

    Anything else is left to typer, and so are the patterns that it expands on Windows.
    """
    if words[:1] != ["check"]:
        return None
    paths, strict, format, rest = [], False, Format.text, iter(words[1:])
    skip_ignored = False
    for word in rest:
        if word == "--strict":
            strict = True
        elif word == "--skip-ignored":
            skip_ignored = True
        elif word == "--format" and (name := next(rest, "")) in Format.__members__:
            format = Format(name)
        elif word.startswith(("-", "~")) or set(word) & set("*?[$%"):
            return None
        else:
            paths.append(word)
    return PlainCheck(paths, strict, format, skip_ignored) if paths else None


def _check(plain: PlainCheck) -> int:
    gc.disable()  # nearly all that is made is needed until the process ends
    results = check_all(plain.paths, plain.skip_ignored)
    circle: list[object] = [results]
    circle.append(circle)  # so that no time goes on freeing them either
    return report(results, plain.strict, plain.format)


def _open_closed_streams() -> None:
    """Started with one closed, as by `<&-`, Python has None for it. We read and write nothing."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115


def _use_utf8() -> None:
    """Names may hold any letter, whatever the locale."""
    if sys.getfilesystemencoding() != "utf-8" and not sys.flags.utf8_mode:
        # Only a new process can name files in another encoding.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
