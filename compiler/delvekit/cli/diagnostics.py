"""Writing diagnostics. A plain `check` needs it, so it imports typer only on demand."""

import os
import sys
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

from delvekit.cli.streams import styled, verbatim
from delvekit.diagnostics import Diagnostic

if TYPE_CHECKING:
    from delvekit.checks import Checked

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan", "margin": "blue"}


class Format(StrEnum):
    text = "text"
    json = "json"
    sarif = "sarif"
    github = "github"


def show(diagnostics: Sequence[Diagnostic], as_result: bool = False) -> None:
    """Write diagnostics for a person: to standard error, unless they are the command's result."""
    if diagnostics:
        from delvekit.checks.terminal import render

        stream = sys.stdout if as_result else sys.stderr
        if stream.isatty() and not os.environ.get("NO_COLOR"):
            import typer

            typer.echo(render(diagnostics, _paint), styled(stream), nl=False)
        else:
            print(render(diagnostics), end="", file=stream, flush=True)


def report(results: "Sequence[Checked]", strict: bool, format: Format) -> int:
    """Write what `check` found, and return its exit status."""
    from delvekit.checks.run import has_errors, ordered
    from delvekit.checks.terminal import summary

    diagnostics = ordered(found for checked in results for found in checked.diagnostics)
    if format is Format.text:
        show(diagnostics, as_result=True)
        print(summary(diagnostics, len(results)), flush=True)
    else:
        stream = verbatim(sys.stdout) if format is Format.github else sys.stdout
        print(_for_program(diagnostics, format), end="", file=stream, flush=True)
    return 1 if has_errors(diagnostics, strict) else 0


def write_report(results: "Sequence[Checked]", format: Format, output: Path) -> None:
    from delvekit.checks.run import ordered
    from delvekit.checks.terminal import render, summary
    from delvekit.files import write_whole

    diagnostics = ordered(found for checked in results for found in checked.diagnostics)
    if format is Format.text:
        text = f"{render(diagnostics)}{summary(diagnostics, len(results))}\n"
    else:
        text = _for_program(diagnostics, format)
    sources = [path for checked in results for path in checked.sources]
    write_whole(output, text.encode(errors="backslashreplace"), sources)


def _for_program(diagnostics: Sequence[Diagnostic], format: Format) -> str:
    from delvekit.checks import reports

    write = {"json": reports.as_json, "sarif": reports.as_sarif, "github": reports.as_github}
    return write[format](diagnostics)


def _paint(text: str, role: str) -> str:
    import typer

    return typer.style(text, fg=_COLORS.get(role), bold=role != "margin")
