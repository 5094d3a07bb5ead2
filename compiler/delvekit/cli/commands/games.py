"""`delvekit games`"""

import typer

from delvekit.homes import BrokenGame, game_ids, home_of, misnamed, plugins


def games() -> None:
    """List the games, with those of other packages, and say which of those cannot be used."""
    from delvekit.checks.codes import codes_of
    from delvekit.games import get_game
    from delvekit.schemas import game_schema

    faults = [BrokenGame(id, why) for id, _, _ in plugins() if (why := misnamed(id))]
    for id in game_ids():
        try:
            game_schema(id), codes_of(id)
            typer.echo(f"{id:<12} {get_game(id).title:<24} {home_of(id).package}")
        except BrokenGame as fault:
            faults.append(fault)
    for said in dict.fromkeys(map(str, faults)):
        typer.echo(said, err=True)
    if faults:
        raise typer.Exit(1)
