"""Draws the README's picture from the bundled pieces."""

import tempfile
from pathlib import Path

from PIL import Image

import delvekit
from delvekit.api.printing import export_png

PICTURE = Path(__file__).parent.parent / "images" / "coasters.png"
SHOWN = [
    ("human-doorman", "square"),
    ("the-welcome-mat", "round"),
    ("drain-hydra", "square"),
    ("staff-of-office-hours", "round"),
    ("tea-with-great-aunt", "square"),
]
GAP = 14


def coaster(pack: delvekit.Pack, id: str, shape: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        made = export_png(pack, folder, dpi=94, ids=[id], shape=shape, backs="none")
        with Image.open(next(file for file in made.files if file.suffix == ".png")) as front:
            return front.convert("RGBA")


if __name__ == "__main__":
    base = delvekit.load("party")
    fronts = [coaster(base, id, shape) for id, shape in SHOWN]
    side = fronts[0].width + GAP
    strip = Image.new("RGBA", (side * len(fronts) + GAP, side + GAP))
    for at, front in enumerate(fronts):
        strip.paste(front, (GAP + at * side, GAP))
    strip.save(PICTURE, optimize=True)
