"""What tests of every part share."""

import contextlib
import re
import tempfile
import textwrap
from functools import cache
from pathlib import Path

import typer.testing

import delvekit
from delvekit.checks import open_set
from delvekit.cli.app import app
from delvekit.source.nodes import Supposed
from delvekit.source.roots import Root, bundled_set
from delvekit.source.sets.loader import Loader

# Typer would build every command anew for each run, which takes longer than most runs do.
typer.testing._get_command = cache(typer.main.get_command)
_ON_A_BASE = re.compile(r"""game"?: "?(party|fighter|onedeck|lords|petz)\b.*uses.*base""", re.S)


def write_files(folder, files):
    """Write {name: text or bytes} below a folder. Text is dedented."""
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else _dedented(content).encode())
    return Path(folder)


def _dedented(text):
    return textwrap.dedent(text).removeprefix("\n")


@cache
def _having_read(game):
    loader = Loader()
    loader.resolve(bundled_set(game))
    return loader


def checked_of(text, fit=False):
    """A one-file set's diagnostics and pack. A base set that it uses is read once for all tests."""
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        write_files(".", {"set.yaml": text})
        used = _ON_A_BASE.search(text) if isinstance(text, str) else None
        loader = used and _having_read(used[1]).supposing(Root(Path("set.yaml")), Supposed())
        return open_set("set.yaml", fit=fit, loader=loader)


def pack_of(text):
    """The pack of a one-file set, without the print fit. Raises ContentError on errors."""
    return checked_of(text).pack


def diagnostics_of(text, fit=True):
    """All that `check` says of a one-file set. Line 1 is its first line that is not blank."""
    return checked_of(text, fit).diagnostics


@cache
def bundled(name):
    return delvekit.load(name)


def put(record, fields):
    """One at a time, since a compiled record has no `vars`."""
    for name, value in fields.items():
        setattr(record, name, value)


def run_cli(*args, input=None, cwd=None):
    """Run a command in this process. A traceback fails the test."""
    with contextlib.chdir(cwd or Path.cwd()):
        words = [str(arg) for arg in args]
        return typer.testing.CliRunner().invoke(app, words, input=input, catch_exceptions=False)
