"""Photographs the workbench for the README and its own page. It needs Chromium."""

import contextlib
import shutil
import subprocess
import sys
import tempfile
from io import BytesIO
from itertools import count
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

IMAGES = Path(__file__).resolve().parent.parent / "images"
SERVE = [sys.executable, "-m", "delvekit", "serve", "party", "--port", "0"]
ANSWERS = 9
_DRAWN = """() => [...document.querySelectorAll('img.face')].every(
    img => img.complete || !img.checkVisibility() || img.getBoundingClientRect().top > innerHeight
)"""


def keep(page, name):
    """In 256 colours, which makes the file far smaller."""
    Image.open(BytesIO(page.screenshot())).convert("RGB").quantize(method=2).save(IMAGES / name)


if __name__ == "__main__":
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = subprocess.Popen(SERVE, cwd=folder, stdout=subprocess.PIPE, text=True)
        stack.enter_context(server)
        stack.callback(server.terminate)
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 860})
        link = server.stdout.readline().strip()
        page.goto(f"{link}?kind=monsters")
        page.wait_for_function(_DRAWN, timeout=120_000)
        keep(page, "gallery.png")
        page.goto(f"{link}play?seed=1&players=2")
        page.get_by_role("button", name="Start the game").click()
        for given in count():
            page.wait_for_timeout(1500)
            if given >= ANSWERS and "bounces at" in page.inner_text("#prompt"):
                break
            page.locator(".option").first.click()
        page.mouse.move(0, 0)
        page.wait_for_timeout(2000)
        page.wait_for_function(_DRAWN, timeout=120_000)
        keep(page, "workbench.png")
