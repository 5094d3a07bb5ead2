"""A table with no server."""

from types import SimpleNamespace

import delvekit
from delvekit.engine.sitting import Seating
from delvekit.table.actions import Action
from delvekit.table.pace import PacedSitting
from delvekit.table.page import Host, respond
from delvekit.table.scene import scene_for
from tests.support import bundled
from tests.web.workbench import Page


def seated(game, seats=("human",), chance="simulated", seed=3):
    run = delvekit.start(bundled(game), seed=seed, players=len(seats))
    sitting = PacedSitting(run, Seating(seats, chance))
    sitting.play_on()
    return sitting


def send(sitting, seat=None, **form):
    reply = respond(sitting, Action(form.items()) if form else None, Host(), seat)
    page = Page(SimpleNamespace(text=str(reply.html)))
    page.reply = reply
    return page


def click_until(sitting, is_reached):
    """Gives the usual answer, or else the first, until the scene is the one wanted."""
    for _ in range(600):
        viewer = sitting.viewer(sitting.awaited)
        scene = scene_for(sitting, viewer)
        if is_reached(scene):
            return scene
        if scene.ask and scene.ask.options:
            sitting.answer(scene.ask.default or scene.ask.options[0].key)
        else:
            sitting.go_on(viewer=viewer)
    raise AssertionError("The game never came to that.")


def asks(sitting, topic):
    return lambda scene: scene.ask and scene.ask.options and sitting.run.request.topic == topic
