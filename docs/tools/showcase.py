"""Draws the README's picture from the bundled pieces, all at one scale."""

import io
from pathlib import Path

from PIL import Image

import delvekit
from delvekit.press.export.images import Preview

PICTURE = Path(__file__).parent.parent / "images" / "games.png"
ROWS = [
    [
        ("party", "characters", "human-doorman", "square"),
        ("party", "monsters", "heckler-demon", "round"),
        ("party", "monsters", "the-rat-alderman", "square"),
        ("fighter", "monsters", "heckling-skull", "square"),
        ("fighter", "bosses", "the-late-king-osric", "square"),
    ],
    [
        ("onedeck", "encounters", "cellar-rat", "square"),
        ("lords", "creatures", "infernal-consultant", "square"),
        ("lords", "combat_cards", "rude-gesture", "square"),
        ("petz", "pets", "moss-piglet", "square"),
        ("petz", "customers", "a-retired-ogre", "square"),
    ],
]
DPI, GAP = 94, 14


def front(game: str, kind: str, id: str, shape: str) -> Image.Image:
    png = Preview(delvekit.load(game), {"shape": shape}).png(kind, id, False, DPI)
    return Image.open(io.BytesIO(png)).convert("RGBA")


if __name__ == "__main__":
    rows = [[front(*each) for each in row] for row in ROWS]
    widths = [sum(image.width + GAP for image in row) for row in rows]
    height = max(image.height for row in rows for image in row) + GAP
    whole = Image.new("RGBA", (max(widths) + GAP, height * len(rows) + GAP))
    for at, (row, width) in enumerate(zip(rows, widths, strict=True)):
        x = GAP + (max(widths) - width) // 2
        for image in row:
            whole.paste(image, (x, at * height + (height + GAP - image.height) // 2))
            x += image.width + GAP
    whole.save(PICTURE, optimize=True)
