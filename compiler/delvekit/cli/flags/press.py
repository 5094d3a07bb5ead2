"""The flags that `print`, `calibrate` and `export` share, and their progress line."""

import sys
import time
from collections.abc import Callable
from typing import Annotated, Any

import typer


def _flag(name: str, metavar: str, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help, show_default=False)


Source = Annotated[str, typer.Argument(metavar="PATH", help="A set, a bundled set or a pack file.")]
Paper = Annotated[str | None, _flag("--paper", "a4|letter|WxH", "Also a3, a5, legal or tabloid.")]
Orientation = Annotated[
    str | None, _flag("--orientation", "auto|portrait|landscape", "auto holds the most.")
]
Margin = Annotated[str | None, _flag("--margin", "LENGTH", "Or top,right,bottom,left; 6.35mm.")]
Gap = Annotated[str | None, _flag("--gap", "LENGTH", "Space between pieces.")]
Grid = Annotated[str | None, _flag("--grid", "CxR", "Columns and rows, in place of the most.")]
Bleed = Annotated[str | None, _flag("--bleed", "LENGTH", "Colour beyond the cut, like 3mm.")]
Backs = Annotated[str | None, _flag("--backs", "duplex|fold|none", "Where the backs go.")]
Flip = Annotated[str | None, _flag("--flip", "long|short", "The edge that the printer turns on.")]
Offset = Annotated[str | None, _flag("--offset", "X,Y", "Move the backs, like 1.5mm,-1mm.")]
Ink = Annotated[str | None, _flag("--ink", "full|low", "low leaves out art and fills.")]
Shape = Annotated[str | None, _flag("--shape", "square|round|hex|rectangle", "Of the coasters.")]
Theme = Annotated[str | None, _flag("--theme", "tavern|gazette", "Colours and fonts.")]
Single = Annotated[
    bool | None,
    typer.Option("--single/--no-single", help="One piece a page, with trim and bleed boxes."),
]
Proof = Annotated[bool, typer.Option("--proof", help="Draw the trim and safe lines.")]
Kinds = Annotated[list[str] | None, _flag("--kind", "KIND", "Only these kinds. Repeat, or A,B.")]
Ids = Annotated[list[str] | None, _flag("--id", "ID", "Only these pieces. Repeat, or A,B.")]
Dungeon = Annotated[str | None, _flag("--dungeon", "ID", "The smallest kit that plays it.")]
Party = Annotated[list[str] | None, _flag("--party", "A,B", "The kit's characters.")]
Players = Annotated[int | None, _flag("--players", "N", "How many the kit is for.")]
Pool = Annotated[bool, typer.Option("--pool", help="All that could be drawn, used sets' too.")]
Since = Annotated[str | None, _flag("--since", "PACK", "Only what changed since that pack.")]
Language = Annotated[str | None, _flag("--language", "CODE", "In this translation, such as fr.")]
Prune = Annotated[
    bool, typer.Option("--prune", help="Delete our own files that an earlier run left there.")
]

_LISTS = ("kinds", "ids", "party")
_QUIET_SECONDS = 1.0


def request(arguments: dict[str, Any]) -> Any:
    """A command's arguments as the API's keywords."""
    found = {key: value for key, value in arguments.items() if key not in ("path", "output")}
    for key in found.keys() & _LISTS:
        found[key] = [
            w.strip() for words in found[key] or () for w in words.split(",") if w.strip()
        ]
    return found


def progress(doing: str, clock: Callable[[], float] = time.monotonic) -> Callable[[int, int], None]:
    """A count on standard error, once a job has run for a second."""
    due, has_spoken = clock() + _QUIET_SECONDS, False

    def report(done: int, total: int) -> None:
        nonlocal due, has_spoken
        if clock() < due and not (has_spoken and done == total):
            return
        is_live = sys.stderr.isatty()
        due, has_spoken = clock() + (0.1 if is_live else 5), True
        line = f"{doing} {done:,} of {total:,} pieces"
        typer.echo("\r" * is_live + line, err=True, nl=not is_live or done == total)

    return report


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def nothing(arguments: dict[str, Any]) -> str:
    """Why no file was written."""
    if arguments.get("since"):
        return f"Nothing has changed since {arguments['since']}, so nothing was written."
    more = "" if arguments.get("pool") else " --pool takes those of the sets that it uses, too."
    return f"The set has no such pieces to print, so nothing was written.{more}"
