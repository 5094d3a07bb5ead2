"""Photographs the workbench for the README. It needs Chromium."""

import contextlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).resolve().parent.parent / "images" / "workbench.png"
SERVE = [sys.executable, "-m", "delvekit", "serve", "party", "--port", "0"]
ANSWERS = 9

if __name__ == "__main__":
    with contextlib.ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = subprocess.Popen(SERVE, cwd=folder, stdout=subprocess.PIPE, text=True)
        stack.enter_context(server)
        stack.callback(server.terminate)
        chromium = stack.enter_context(sync_playwright()).chromium
        browser = chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 860})
        page.goto(f"{server.stdout.readline().strip()}play?seed=1&players=2")
        page.get_by_role("button", name="Start the game").click()
        for _ in range(ANSWERS):
            page.wait_for_timeout(700)
            page.locator(".option").first.click()
        page.mouse.move(0, 0)
        page.wait_for_timeout(2000)
        page.screenshot(path=PICTURE)
