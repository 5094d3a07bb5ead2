from contextlib import ExitStack, closing
from io import BytesIO
from urllib.parse import urljoin

import pytest
from PIL import Image
from starlette.testclient import TestClient

from delvekit.web.app import make_app
from delvekit.web.live.faces import Faces
from delvekit.web.site import Site
from tests.support import write_files
from tests.web.workbench import SET, Page, chromium

HERE = "http://localhost:8420"


class Visitor(TestClient):
    """A browser without scripts. It calls the app directly, through no socket."""

    def __init__(self, site, token=None):
        super().__init__(make_app(site, token), HERE, headers={"Origin": HERE})
        self.site = site

    def see(self, address, **query):
        return Page(self.get(address, params=query or None))

    def send_form(self, address, **form):
        return Page(self.post(address, data=form))

    def click(self, page, **form):
        return self.send_form(page.all(id="act")[0]["action"], **{"stamp": page.stamp, **form})


@pytest.fixture
def folder(tmp_path):
    return write_files(tmp_path / "cellar", {"set.yaml": SET})


@pytest.fixture
def visit(tmp_path, folder):
    """Starts a workbench. Each one started in a test has the same folder of saves."""
    with ExitStack() as stack:

        def start(path=folder, token=None):
            site = stack.enter_context(closing(Site(str(path), tmp_path / "saves")))
            return Visitor(site, token)

        yield start


@pytest.fixture
def blank_faces(monkeypatch):
    """Of the right shapes. Drawing the real ones is much of what a game costs."""

    def blank(faces, name, is_large):
        stock, file = faces._faces.kept[name][0].stock, BytesIO()
        Image.new("L", (round(stock.width), round(stock.height)), 200).save(file, "png")
        return file.getvalue()

    monkeypatch.setattr(Faces, "_render_afresh", blank)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def tab(browser):
    """Opens tabs. A script's error, a refused resource or a request to elsewhere fails the test."""
    faults = []

    def hear(message):
        if "Content Security Policy" in message.text or "404" in message.text:
            faults.append(message.text)

    def open_tab(link, **device):
        context = stack.enter_context(closing(browser.new_context(**device)))
        context.set_default_timeout(60_000)
        page = context.new_page()
        ours = (urljoin(link, "/"), "blob:")
        page.on("request", lambda asked: asked.url.startswith(ours) or faults.append(asked.url))
        page.on("pageerror", faults.append)
        page.on("console", hear)
        page.goto(link)
        return page

    with ExitStack() as stack:
        yield open_tab
        assert not faults
