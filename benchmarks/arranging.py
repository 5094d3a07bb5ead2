"""How soon the dungeon builder answers: from an edit to the page, and to a first win rate.

Run from the checkout, with Chromium: python -m benchmarks.arranging
"""

import gc
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.workloads import bestiary
from delvekit.bundled import CONTENT, TEMPLATES
from tests.web.workbench import chromium, served

EDITS = 5  # More of one level would overfill Dungeon Fighter's tower, and nothing be played.
LARGE = 2000
STARTERS = {
    "party": ("the-old-mill", "boss-treasure"),
    "fighter": ("closing-time", "monsters"),
    "onedeck": ("the-ice-house", "encounters"),
    "lords": ("moving-in", "years-0-special_event"),
    "petz": ("opening-week", "rounds-3-exhibition"),
}
"""A dungeon of each, and the place that is given another piece at each edit."""
_MEASURED = "#figures:is([data-state=growing], [data-state=fresh])"
_EDIT = f"""button => new Promise(async done => {{
    const stamp = () => document.querySelector("#arrange [name=stamp]").value;
    const old = stamp(), began = performance.now();
    const until = async is => {{
        while (!is()) await new Promise(next => setTimeout(next, 5));
        return (performance.now() - began) / 1000;
    }};
    button.click();
    const shown = await until(() => stamp() !== old);
    done([shown, await until(() => document.querySelector("{_MEASURED}"))]);
}})"""


def main(wanted: list[str] | None = None) -> None:
    """With words, only the sets whose names hold one of them."""
    gc.set_threshold(100_000)  # as the command does
    columns = ["Set", "Opening to figure", "Edit to page", "Edit to figure, median", "Worst"]
    print(f"| {' | '.join(columns)} |\n{'| --- ' * len(columns)}|")
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        folder = Path(name)
        sets = {
            f"`{game}` starter": (TEMPLATES / "starters" / game, *where)
            for game, where in STARTERS.items()
        }
        place = STARTERS["party"][1]
        sets["`party` base, 12 encounters"] = CONTENT / "party" / "base", "hostile-takeover", place
        large = bestiary(folder / "large", LARGE)
        sets[f"`party`, {LARGE:,} monsters"] = large, "hostile-takeover", place
        for number, (title, (source, dungeon, place)) in enumerate(sets.items()):
            if wanted and not any(word in title for word in wanted):
                continue
            path = source if source is large else shutil.copytree(source, folder / str(number))
            times = measured(browser, path, folder / "saves", dungeon, place)
            print(f"| {title} | {' | '.join(f'{each:.2f} s' for each in times)} |", flush=True)


def measured(browser: Browser, path: Path, saves: Path, dungeon: str, place: str) -> list[float]:
    """Opening includes starting the worker. Each edit comes while games are being played."""
    with served(path, saves) as link, browser.new_context(base_url=link) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        time.sleep(3)  # The watcher first catches up with the files.
        began = time.perf_counter()
        page.goto(f"/arrange/dungeons/{dungeon}", wait_until="domcontentloaded")
        page.wait_for_function("is => document.querySelector(is)", arg=_MEASURED)
        opened, edits = time.perf_counter() - began, []
        for number in range(EDITS):
            page.locator(f"[data-pick='{place}']").click()
            offered = page.locator("#picker-found button").nth(number + 1)
            offered.wait_for()
            time.sleep(1)
            edits.append(offered.evaluate(_EDIT))
    shown, figures = zip(*edits, strict=True)
    return [opened, median(shown), median(figures), max(figures)]


if __name__ == "__main__":
    main(sys.argv[1:])
