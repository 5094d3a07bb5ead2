"""Each game in Chromium, to its end, and how its pages hold up."""

from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe

import delvekit
from tests.web.player import PHONE, is_over, start, step
from tests.web.test_play import PLAYED
from tests.web.workbench import served

pytestmark = pytest.mark.long


def assert_usable(page):
    violations = Axe().run(page).response["violations"]
    assert not [(each["id"], [node["html"] for node in each["nodes"]][:3]) for each in violations]
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.parametrize("game", PLAYED)
def test_a_game_is_played_to_its_end_by_clicking_things(tab, tmp_path, game):
    with served(game, tmp_path) as link:
        page, random = tab(link), Random(1)
        start(page, seed=1, players=2)
        things = []
        while not is_over(page):
            things.append(step(page, random))
            if len(things) == 12:
                assert page.locator("#board .face").count() and page.locator(".meter").count()
                assert_usable(page)
        outcome = delvekit.resume(tmp_path / f"{game}.save.json").run.outcome
        assert page.inner_text("#prompt") == outcome.summary
        assert sum(map(bool, things)) >= 10


@pytest.mark.parametrize("game", ["party", "fighter"])
def test_table_mode_on_a_phone_has_big_buttons_in_reach(tab, tmp_path, game):
    with served(game, tmp_path) as link:
        page, random = tab(link, viewport=PHONE["viewport"], color_scheme="dark"), Random(1)
        start(page, seed=1, chance="deal", players=2)
        throws = 0
        while not is_over(page):
            boxes = page.eval_on_selector_all(
                ".big .option", "all => all.map(o => o.getBoundingClientRect().toJSON())"
            )
            for box in boxes:
                assert box["height"] >= 56 and box["width"] >= 72 and 0 < box["bottom"] <= 720
            throws += len(boxes) > 1
            if boxes and throws == 3:
                assert_usable(page)
            step(page, random)
        assert throws > 5


@pytest.mark.parametrize(
    "device", [{}, PHONE | {"color_scheme": "dark"}], ids=["light", "dark phone"]
)
def test_every_page_passes_the_accessibility_checks(tab, folder, tmp_path, device):
    with served(folder, tmp_path / "saves") as link:
        page = tab(link, **device)
        path = folder / "set.yaml"
        path.write_text(path.read_text().replace("hp: 9", "hp: lots"))
        page.wait_for_selector(".broken")
        for address in ("", "print", "simulate", "play"):
            page.goto(link + address)
            assert_usable(page)
