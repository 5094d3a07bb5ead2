"""Follows the first guide in Chromium, and takes its pictures."""

import sys
import tempfile
from contextlib import chdir
from functools import partial
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
WIDTH = 860
# The part that each picture shows: from the top of one element to the foot of the lowest other.
PARTS = {
    "start": ["#begin"],
    "ability": [".ability", "#proof-faces"],
    "art": ["[role=application]", "#proof-faces", "#printed"],
    "dungeon": ["main"],
    "play": ["main"],
}
_IS_AT_REST = """() => !document.querySelector('[aria-busy=true], [data-busy]')
    && [...document.images].every(img => img.complete || !img.checkVisibility()
        || img.getBoundingClientRect().top > innerHeight)"""


def keep(picture, name, longest=WIDTH):
    """In 256 colours, which makes the file far smaller."""
    picture.thumbnail((longest, longest), Image.Resampling.LANCZOS)
    picture.quantize(method=2).save(ROOT / "docs" / "images" / f"first-{name}.png", optimize=True)


def photograph(page, name):
    parts = [page.locator(each).first for each in PARTS[name]]
    if name in ("ability", "art"):  # The face stays where it is, and this comes up beside it.
        parts[0].evaluate("part => scrollBy(0, part.getBoundingClientRect().top - 180)")
    if name == "dungeon":
        boss = page.get_by_role("button", name="The Boss, Monster")
        boss.evaluate("boss => scrollBy(0, boss.getBoundingClientRect().bottom + 40 - innerHeight)")
    page.mouse.move(0, 0)
    page.wait_for_timeout(1000)
    page.wait_for_function(_IS_AT_REST, timeout=300_000)
    whole = Image.open(BytesIO(page.screenshot())).convert("RGB")
    boxes = [part.bounding_box() for part in parts]
    margin = 12
    picture = whole.crop(
        (
            max(0, min(box["x"] for box in boxes) - margin),
            max(0, min(box["y"] for box in boxes) - margin),
            min(whole.width, max(box["x"] + box["width"] for box in boxes) + margin),
            min(whole.height, max(box["y"] + box["height"] for box in boxes) + margin),
        )
    )
    keep(picture, name)


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))
    from tests.web.design.journey import Journey
    from tests.web.workbench import chromium, served

    with (
        tempfile.TemporaryDirectory() as folder,
        chdir(folder),
        served(None, Path(folder) / "output") as link,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(link)
        journey = Journey(page, partial(photograph, page))
        journey.make_the_boss()
        journey.build_the_dungeon()
        journey.balance_it()
        journey.play_it()
        kit = pypdfium2.PdfDocument(journey.print_it().read_bytes())
        sheet = next(each for each in kit if "Bog King" in each.get_textpage().get_text_range())
        keep(sheet.render(scale=2).to_pil().convert("RGB"), "kit", 560)
