"""`-o`, for the commands whose result a program may read."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from delvekit.diagnostics import UsageError

Format = TypeVar("Format", bound=StrEnum)
Output = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Write the result to this file, as UTF-8, in the --format or else as its name ends.",
    ),
]


def format_for(output: Path | None, asked: Format) -> Format:
    """`-o faults.json` needs no `--format json`. A folder is refused before the work is done."""
    if output and output.is_dir():
        raise UsageError(f"-o takes the name of a file, and {output} is a folder.")
    ending, formats = output.suffix[1:].lower() if output else "", type(asked)
    return formats(ending) if asked == "text" and ending in formats.__members__ else asked
