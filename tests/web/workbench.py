"""A workbench for a test: in this process, or listening on loopback for a browser."""

import os
import shutil
import threading
from contextlib import contextmanager
from html.parser import HTMLParser

import pytest

from delvekit.web.server import Workbench

SET = """
game: party
name: Cellar
uses: [base]
monsters:
  - name: Damp Newt
    level: 1
    hp: 4
    damage: 1
    flavor: Mostly élan.
  - name: Cork Golem
    level: 2
    hp: 9
    damage: 2
rooms:
  - {name: Wine Rack, level: 1}
"""
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Page(HTMLParser):
    """A response's tags and text."""

    def __init__(self, response):
        super().__init__()
        self.response, self.tags, self.text = response, [], ""
        self.feed(response.text)
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attrs):
        self.tags.append({"tag": tag, **dict(attrs)})

    def handle_data(self, data):
        self.text += data
        if self.tags:
            self.tags[-1].setdefault("words", data)

    def all(self, **wanted):
        return [tag for tag in self.tags if wanted.items() <= tag.items()]

    def offered(self, name):
        """A select's options, by value."""
        options = self.all(tag="option")
        return {each["value"]: each for each in options if each["id"].startswith(f"{name}=")}

    @property
    def choices(self):
        """What a browser would send for the selects."""
        sent = {}
        for select in self.all(tag="select"):
            offered = self.offered(select["name"])
            chosen = [value for value, option in offered.items() if "selected" in option]
            sent[select["name"]] = [*chosen, *offered][0]
        return sent

    def shown(self, name):
        return self.offered(name)[self.choices[name]]["words"]

    @property
    def stamp(self):
        return self.all(id="page")[0]["data-stamp"]

    @property
    def answers(self):
        return [tag["value"] for tag in self.all(name="answer")]

    @property
    def pieces(self):
        ids = [tag.get("id", "") for tag in self.all(tag="li")]
        return [id.removeprefix("piece-") for id in ids if id.startswith("piece-")]

    @property
    def faces(self):
        return {tag["alt"].split(". ")[0]: tag["src"] for tag in self.all(**{"class": "face"})}


@contextmanager
def served(path, saves, port=0, host=None):
    workbench = Workbench(path and str(path), saves, host, port)
    thread = threading.Thread(target=workbench.work)
    thread.start()
    try:
        yield workbench.links[0]
    finally:
        workbench.stop()
        thread.join()


@contextmanager
def chromium(*flags):
    from playwright.sync_api import sync_playwright

    names = [os.environ.get("DELVEKIT_CHROMIUM"), "chromium", "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, filter(None, names))), None)
    if program is None:
        words = "The browser tests need Chromium: install it, or name it in DELVEKIT_CHROMIUM."
        (pytest.fail if os.environ.get("DELVEKIT_NEEDS_BROWSER") else pytest.skip)(words)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*_QUIET, *flags])
        yield browser
        browser.close()
