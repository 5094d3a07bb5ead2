"""What the commands share."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

import typer

from delvekit.diagnostics import Diagnostic

if TYPE_CHECKING:
    from delvekit.pack import Pack

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan", "margin": "blue"}


def open_pack(path: str) -> "Pack":
    """The pack of a set, a bundled name or a pack file. Its warnings are shown on the way."""
    from delvekit.check import open_set

    checked = open_set(path, fit=False)
    pack = checked.pack
    show([found for found in checked.diagnostics if found.severity == "warning"])
    return pack


def show(diagnostics: Sequence[Diagnostic], as_result: bool = False) -> None:
    """Write diagnostics for a person: to standard error, unless they are the command's result."""
    if diagnostics:
        from delvekit.check.terminal import render

        color = False if os.environ.get("NO_COLOR") else None
        typer.echo(render(diagnostics, _paint), nl=False, err=not as_result, color=color)


def _paint(text: str, role: str) -> str:
    return typer.style(text, fg=_COLORS.get(role), bold=role != "margin")
