"""The only private names that these tests use. When a module moves, change this file alone."""

from contextlib import closing

import typer

from delvekit.cli.app import app
from delvekit.games import get_game
from delvekit.web.app import make_app
from delvekit.web.site import Site


def kit_of(run):
    """What `print --dungeon` prints for the setup of this game."""
    pack = run.rules.pack
    return get_game(pack.game).played().kit(pack, run.rules.setup, False)


def root_command():
    return typer.main.get_command(app)


def routes(saves):
    with closing(Site("party/box", saves)) as site:
        return make_app(site).app.routes
