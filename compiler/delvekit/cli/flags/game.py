"""The flags that say which game is played, shared by the commands that play."""

from typing import Annotated

import typer

from delvekit.diagnostics import UsageError

Dungeon = Annotated[
    str | None,
    typer.Option(metavar="ID", help="The dungeon. By default the set's first own one."),
]
Party = Annotated[
    str | None, typer.Option(metavar="A,B", help="Who goes in, by id or name, with commas.")
]
Players = Annotated[int | None, typer.Option(metavar="N", help="How many people share the table.")]
Skill = Annotated[
    str | None,
    typer.Option(
        metavar="P", help="The chance that a bounce lands: 0.4, or one a player as 0.3,0.5."
    ),
]
Options = Annotated[
    list[str] | None,
    typer.Option("--option", metavar="NAME=VALUE", help="Set one of the game's options."),
]
Kit = Annotated[
    bool, typer.Option("--kit", help="Draw only from the pieces that `print --dungeon` prints.")
]
WinRate = Annotated[
    float | None,
    typer.Option(metavar="P", help="How often the smart bot should win, such as 0.55."),
]
Seed = Annotated[
    int | None,
    typer.Option(metavar="N", min=0, max=2**63 - 1, help="The same seed gives the same luck."),
]


def listed(text: str | None) -> list[str]:
    return [part.strip() for part in (text or "").split(",") if part.strip()]


def skills(text: str | None) -> list[float]:
    try:
        return [float(part) for part in listed(text)]
    except ValueError:
        raise UsageError(f"--skill takes numbers from 0 to 1, such as 0.4, not '{text}'.") from None


def options(pairs: list[str] | None) -> dict[str, object]:
    chosen: dict[str, object] = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise UsageError(f"--option takes NAME=VALUE, such as {name}=true.")
        chosen[name.strip()] = value.strip()
    return chosen


def seat_count(players: int | None, bots: list[str]) -> int | None:
    """Naming a bot for each seat says how many seats there are."""
    return len(bots) if players is None and len(bots) > 1 else players
