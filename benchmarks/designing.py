"""How soon the workbench answers a designer: from a keystroke to the face, to list, and to save.

Run from the checkout, with Chromium: python -m benchmarks.designing
It ends with the table of `benchmarks.arranging`.
"""

import gc
import shutil
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks import arranging
from benchmarks.parts import GAMES
from benchmarks.workloads import bestiary
from delvekit.bundled import TEMPLATES
from tests.web.workbench import chromium, served

TYPED = "Quagmirewalkers"
PAUSE = 0.3
"""Seconds between one face and the next keystroke. The win rate is worked out meanwhile."""
SAVES = 5
LARGE = 2000
_WATCH = """() => { window.drawn = new Promise(done => {
    const shown = () => document.querySelector("#proof-front img");
    const old = shown().src;
    addEventListener("keydown", ({timeStamp}) => {
        const end = () => done((performance.now() - timeStamp) / 1000);
        const look = () => shown().src === old ? setTimeout(look, 2) : shown().decode().then(end);
        look();
    }, {once: true});
})}"""
_IN_SIGHT = """Promise.all([...document.querySelectorAll(".face")]
    .filter(face => face.getBoundingClientRect().top < innerHeight).map(face => face.decode()))"""


def main() -> None:
    gc.set_threshold(100_000)  # as the command does
    columns = ["Set", "Keystroke, median", "Keystroke, worst", "Save", "List", "Search", "Gallery"]
    print(f"| {' | '.join(columns)} |\n{'| --- ' * len(columns)}|")
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        sets = {
            f"`{game}` starter": shutil.copytree(TEMPLATES / "starters" / game, Path(folder, game))
            for game in GAMES
        }
        sets[f"{LARGE:,} monsters"] = bestiary(Path(folder, "large"), LARGE)
        for name, path in sets.items():
            times = measured(browser, path, Path(folder, "saves"))
            print(f"| {name} | {' | '.join(f'{each:.2f} s' for each in times)} |", flush=True)


def measured(browser: Browser, path: Path, saves: Path) -> list[float]:
    """A page is open once the faces that are in sight have been drawn, for the first time."""
    with served(path, saves) as link, browser.new_context(base_url=link) as context:
        page = context.new_page()
        page.set_default_timeout(120_000)
        time.sleep(3)  # The watcher first catches up with the files.
        listed = _timed(lambda: _open(page, "/design"))
        searched = _timed(lambda: _open(page, "/design?q=the"))
        gallery = _timed(lambda: _open(page, "/"))
        _open(page, "/design")
        page.locator("#tiles a").first.click()
        name = page.locator("#draft-fields input").first
        name.select_text()
        time.sleep(2)
        keys = [_keystroke(page, letter) for letter in TYPED]
        saved = []
        for _ in range(SAVES):
            time.sleep(2)
            _keystroke(page, "s")
            saved.append(_timed(lambda: _save(page)))
    return [median(keys), max(keys), median(saved), listed, searched, gallery]


def _timed(act: Callable[[], None]) -> float:
    began = time.perf_counter()
    act()
    return time.perf_counter() - began


def _open(page: Page, address: str) -> None:
    page.goto(address, wait_until="domcontentloaded")
    page.evaluate(_IN_SIGHT)


def _keystroke(page: Page, letter: str) -> float:
    time.sleep(PAUSE)
    page.evaluate(_WATCH)
    page.keyboard.press(letter)
    return float(page.evaluate("window.drawn"))


def _save(page: Page) -> None:
    page.keyboard.press("Control+s")
    page.wait_for_function("() => document.querySelector('#draft-state.saved')")


if __name__ == "__main__":
    main()
    print()
    arranging.main()
