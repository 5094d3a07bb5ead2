"""`delvekit play`."""

from pathlib import Path
from typing import Annotated

import typer

from delvekit.cli.flags import game as flags
from delvekit.cli.sets import open_pack
from delvekit.diagnostics import UsageError
from delvekit.shell import command


def play(
    path: Annotated[
        str | None, typer.Argument(metavar="PATH", help="A set, a bundled set's name, or a pack.")
    ] = None,
    dungeon: flags.Dungeon = None,
    party: flags.Party = None,
    players: flags.Players = None,
    skill: flags.Skill = None,
    option: flags.Options = None,
    kit: flags.Kit = False,
    table: Annotated[
        bool, typer.Option("--table", help="Follow a game with real pieces, and keep its score.")
    ] = False,
    deal: Annotated[
        bool, typer.Option("--deal", help="At a table, let the program draw and say what to fetch.")
    ] = False,
    bot: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="smart or random for every seat, or one a seat: human,smart."
        ),
    ] = None,
    seed: flags.Seed = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save here after every answer.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
    campaign: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Play the next game of this campaign, or begin one."),
    ] = None,
) -> None:
    """Play a game in the terminal. Type `help` at any prompt."""
    from delvekit.api import campaigns
    from delvekit.api import play as api
    from delvekit.cli.terminal.session import Terminal
    from delvekit.engine.sitting import HUMAN, Seating, Sitting, one_a_seat
    from delvekit.files import free_path
    from delvekit.games import get_game

    if save and save != resume and save.exists():
        go_on = command("--resume", save)
        raise UsageError(f"{save} exists already. Go on with {go_on}, or name a new file.")
    if save and campaign and save.resolve() == campaign.resolve():
        raise UsageError("A save and a campaign are two files: give them different names.")
    bots = flags.listed(bot)
    if resume:
        if kit or any(
            given is not None for given in (path, dungeon, party, players, skill, option, seed)
        ):
            raise UsageError("A save holds its own set and setup: give --resume without them.")
        run, seating, dropped = api.resume(resume)
        if campaign and not campaigns.is_next_in(run, campaign):
            raise UsageError(
                f"This save is not the next game of {campaign}: it is recorded there already, or "
                "began from another point. To play it on its own, leave out --campaign."
            )
        if run.rules.setup.carried and not campaign:
            typer.echo("This is a campaign's game. Add --campaign FILE to record it.", err=True)
        save = save or resume
        if dropped:
            save = free_path(save)
            typer.echo(
                f"The rules no longer agree with the last {dropped} steps of this save. The game "
                f"goes on from before them, saved in {save}; {resume} is left as it was."
            )
    elif path is None:
        raise UsageError("Say what to play, as in `delvekit play party`, or give --resume FILE.")
    else:
        pack = open_pack(path)
        setup = api.setup_for(
            pack,
            dungeon=dungeon,
            party=flags.listed(party),
            players=flags.seat_count(players, bots),
            skill=flags.skills(skill),
            options=flags.options(option),
            carried=campaigns.open_campaign(pack, campaign) if campaign else None,
        )
        run, seating = api.start_with(pack, setup, seed, kit), Seating((HUMAN,) * setup.players)
    seating = Seating(
        one_a_seat(bots, len(seating.seats)) if bots else seating.seats,
        "deal" if deal else "table" if table else seating.chance,
    )
    sitting = Sitting(run, seating, get_game(run.rules.pack.game).played().bot)
    advice = " Type `help` at any prompt." if seating.humans else ""
    typer.echo(f"Seed {run.seed}.{advice}", err=True)
    Terminal(sitting, save, campaign).play()
