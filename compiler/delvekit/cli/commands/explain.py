"""`delvekit explain`"""

import textwrap
from typing import Annotated

import typer

from delvekit.diagnostics import UsageError, suggest


def explain(
    code: Annotated[
        str | None, typer.Argument(metavar="[CODE]", help="A code such as unknown-field.")
    ] = None,
) -> None:
    """Explain a diagnostic, with a failing and a mended example. With no code, list them all."""
    from delvekit.checks.codes import codes

    if code is None:
        for name, (first, *_) in sorted(codes().items()):
            typer.echo(f"{name:<26} {first.severity:<8} {first.summary}")
        return
    entries = codes().get(code.strip().lower())
    if not entries:
        raise UsageError(f"There is no code '{code}'. {suggest(code, codes())}")
    for entry in entries:
        part = f", {entry.part}" if len(entries) > 1 else ""
        typer.echo(f"{entry.code} ({entry.severity}{part}): {entry.summary}\n")
        typer.echo(textwrap.fill(" ".join(entry.explanation.split()), 80))
        for title, files in ((entry.failing_title, entry.failing), ("Mended", entry.mended)):
            typer.echo(f"\n{title}:")
            for name, text in files.items():
                label = f"# {name}\n" if len(files) > 1 else ""
                shown = text.rstrip() if isinstance(text, str) else "(a picture)"
                typer.echo(textwrap.indent(f"\n{label}{shown}", "    "))
        if entry.severity != "error":
            typer.echo(f"\nTo keep it quiet, give the set or the piece: silence: [{entry.code}]")
        typer.echo()
