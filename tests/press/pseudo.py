"""Prints a game's sets in a language whose letters are not English's, and lists the text as JSON.

It runs in a process of its own, since the games keep the text that they have made.
"""

import json
import sys
from unittest.mock import patch

from PIL import Image

import delvekit
from delvekit.pack.markup import Span
from delvekit.phrases import translated
from delvekit.press import selection
from delvekit.press.export import tabletop
from delvekit.press.job import Job
from delvekit.press.paper import calibration
from delvekit.press.pdf import raster
from delvekit.press.type import measuring
from tests.abilities.pseudo import Pseudo

PRINTED = set()
measure = measuring.measure


def noted(spans, typeface):
    """Every line passes through here. No font has these letters, so a dot stands in."""
    PRINTED.add("".join(span.text for span in spans if not span.icon))
    return measure([Span(".")], typeface)


def print_every_way(pack):
    delvekit.print_pdf(pack, pool=True, backs="duplex")
    for dungeon, backs in zip(pack.own("dungeons"), ["fold", "none"], strict=False):
        delvekit.print_pdf(pack, dungeon=dungeon["id"], backs=backs)
    pairs = [order._replace(copies=2) for order in selection.pool(pack)]
    dot = Image.new("RGB", (1, 1))
    with patch.multiple(raster, render=lambda *_: dot, size_at=lambda *_: dot.size):
        *_, (_, saved) = tabletop.files(Job(pack, {"backs": "none"}), pairs, str)
    for thing in json.loads(saved)["ObjectStates"]:
        PRINTED.update(each["Nickname"] for each in [thing, *thing.get("ContainedObjects", [])])


if __name__ == "__main__":
    pseudo = Pseudo()
    with translated(pseudo), patch.object(measuring, "measure", noted):
        packs = [delvekit.load(path) for path in sys.argv[1:]]
        for pack in packs:
            print_every_way(pack)
        calibration.pdf({"flip": "short"})
    written = [[pack.name, pack.pieces, pack.words, pack.figures] for pack in packs]
    json.dump({"printed": [*PRINTED], "written": written, "asked": [*pseudo.asked]}, sys.stdout)
