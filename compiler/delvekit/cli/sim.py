"""`delvekit sim`."""

import json
from enum import StrEnum
from typing import Annotated

import typer

from delvekit.cli import game_flags as flags
from delvekit.cli.common import open_pack


class Format(StrEnum):
    text = "text"
    json = "json"


def sim(
    path: Annotated[str, typer.Argument(help="A set, a bundled set's name, or a pack.")],
    dungeon: flags.Dungeon = None,
    party: flags.Party = None,
    players: flags.Players = None,
    skill: flags.Skill = None,
    option: flags.Options = None,
    bot: Annotated[
        str, typer.Option(metavar="NAME", help="smart or random, or one a seat: smart,random.")
    ] = "smart",
    games: Annotated[int, typer.Option(metavar="N", help="How many games.")] = 1000,
    seed: flags.Seed = None,
    format: Format = Format.text,
) -> None:
    """Let bots play many games, and say how they went."""
    from delvekit.api.simulate import simulate

    bots = flags.listed(bot)
    data = simulate(
        open_pack(path),
        dungeon=dungeon,
        party=flags.listed(party),
        players=flags.seat_count(players, bots),
        skill=flags.skills(skill),
        options=flags.options(option),
        bots=bots,
        games=games,
        seed=seed,
    ).to_data()
    if format == Format.json:
        typer.echo(json.dumps(data))
        return
    typer.echo(f"{data['games']} simulated games, seed {data['seed']}.")
    if "win_rate" in data:
        low, high = data["win_rate_ci"]
        typer.echo(f"Win rate: {data['win_rate']:.1%} (95% interval {low:.1%} to {high:.1%}).")
    for number, seat in enumerate(data.get("seats", ()), 1):
        typer.echo(
            f"Player {number} ({seat['bot']}) wins {seat['win_rate']:.1%}, "
            f"with a mean score of {seat['mean_score']:.1f}."
        )
    if data["stalemates"]:
        typer.echo(f"{data['stalemates']} games ended in a stalemate.")
    for rule in data["unsimulated"]:
        typer.echo(f"Not simulated: {rule}")
    if data["stand_ins"]:
        typer.echo(f"These figures rest on {len(data['stand_ins'])} stand-ins for owned pieces.")
