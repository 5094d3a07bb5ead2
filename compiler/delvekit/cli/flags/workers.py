"""The flags that say who plays the games, shared by the commands that simulate."""

from typing import Annotated

import typer

Jobs = Annotated[
    int | None, typer.Option(metavar="N", help="How many cores to use. By default, all.")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on a dask.distributed cluster.")
]
