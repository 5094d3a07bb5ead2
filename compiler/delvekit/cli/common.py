"""What the commands share. A plain `check` needs it, so it imports typer only on demand."""

import os
import sys
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

from delvekit.cli.streams import styled, verbatim
from delvekit.diagnostics import Diagnostic, UsageError, suggest

if TYPE_CHECKING:
    from delvekit.check import Checked
    from delvekit.pack import Pack
    from delvekit.schemas import GameSchema

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan", "margin": "blue"}


class Format(StrEnum):
    text = "text"
    json = "json"
    sarif = "sarif"
    github = "github"


def open_pack(path: str) -> "Pack":
    """The pack of a set, a bundled name or a pack file. Its warnings are shown on the way."""
    from delvekit.check import open_set

    checked = open_set(path, fit=False)
    pack = checked.pack
    show([found for found in checked.diagnostics if found.severity == "warning"])
    return pack


def schema_of(game: str) -> "GameSchema":
    from delvekit.schemas import game_schema, games_with_schemas

    if game.lower() not in games_with_schemas():
        raise UsageError(f"There is no game '{game}'. {suggest(game, games_with_schemas())}")
    return game_schema(game.lower())


def set_name(file_name: str, bundled: Path) -> str:
    """A name for a new set, from that of its file: `goblin-cave` gives Goblin Cave."""
    from delvekit.source.names import slug

    words = "".join(c if c.isprintable() and c not in "-_" else " " for c in file_name).split()
    name = " ".join(word[0].upper() + word[1:] for word in words)
    id = slug(name)
    # It must not get the id of a bundled set, which it may well use.
    if id == bundled.name or os.path.isdir(bundled / id.removeprefix(f"{bundled.name}-")):
        return f"My {name if id else 'Set'}"
    return name


def show(diagnostics: Sequence[Diagnostic], as_result: bool = False) -> None:
    """Write diagnostics for a person: to standard error, unless they are the command's result."""
    if diagnostics:
        from delvekit.check.terminal import render

        stream = sys.stdout if as_result else sys.stderr
        if stream.isatty() and not os.environ.get("NO_COLOR"):
            import typer

            typer.echo(render(diagnostics, _paint), styled(stream), nl=False)
        else:
            print(render(diagnostics), end="", file=stream, flush=True)


def check_all(paths: Sequence[str], skip_ignored: bool) -> "list[Checked]":
    from delvekit.check.run import check_paths

    if not skip_ignored:
        return check_paths(paths)
    from delvekit.check.ignored import skipping_ignored

    return check_paths(paths, loader=skipping_ignored())


def report(results: "Sequence[Checked]", strict: bool, format: Format) -> int:
    """Write what `check` found, and return its exit status."""
    from delvekit.check.run import has_errors, ordered
    from delvekit.check.terminal import summary

    diagnostics = ordered(found for checked in results for found in checked.diagnostics)
    if format is Format.text:
        show(diagnostics, as_result=True)
        print(summary(diagnostics, len(results)), flush=True)
    else:
        from delvekit.check import reports

        write = {"json": reports.as_json, "sarif": reports.as_sarif, "github": reports.as_github}
        stream = verbatim(sys.stdout) if format is Format.github else sys.stdout
        print(write[format](diagnostics), end="", file=stream, flush=True)
    return 1 if has_errors(diagnostics, strict) else 0


def _paint(text: str, role: str) -> str:
    import typer

    return typer.style(text, fg=_COLORS.get(role), bold=role != "margin")
