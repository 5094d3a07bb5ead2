"""What tests of every part share."""

import contextlib
import tempfile
import textwrap
from functools import cache
from pathlib import Path

from typer.testing import CliRunner

import delvekit
from delvekit.checks import open_set
from delvekit.cli.app import app


def write_files(folder, files):
    """Write {name: text or bytes} below a folder. Text is dedented."""
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else _dedented(content).encode())
    return Path(folder)


def _dedented(text):
    return textwrap.dedent(text).removeprefix("\n")


def _checked(text, fit):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        write_files(".", {"set.yaml": text})
        return open_set("set.yaml", fit=fit)


def pack_of(text):
    """The pack of a one-file set, without the print fit. Raises ContentError on errors."""
    return _checked(text, fit=False).pack


def diagnostics_of(text, fit=True):
    """All that `check` says of a one-file set. Line 1 is its first line that is not blank."""
    return _checked(text, fit).diagnostics


@cache
def bundled(name):
    return delvekit.load(name)


def run_cli(*args, input=None, cwd=None):
    """Run a command in this process. A traceback fails the test."""
    with contextlib.chdir(cwd or Path.cwd()):
        words = [str(arg) for arg in args]
        return CliRunner().invoke(app, words, input=input, catch_exceptions=False)
