"""The command line: each command parses, calls and shows."""

import typer

app = typer.Typer(no_args_is_help=True, add_completion=False)


def main() -> None:
    app(prog_name="delvekit")
