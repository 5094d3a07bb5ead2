"""The flags that say what `generate` and `tune` aim at, where players are rivals."""

from typing import Annotated

import typer

from delvekit.cli.flags.game import listed
from delvekit.diagnostics import UsageError

Score = Annotated[
    str | None,
    typer.Option(metavar="LOW,HIGH", help="Between rivals: the range for a player's mean score."),
]


def scores(text: str | None) -> list[float]:
    try:
        return [float(part) for part in listed(text)]
    except ValueError:
        raise UsageError(f"--score takes two numbers, such as 20,30, not '{text}'.") from None
