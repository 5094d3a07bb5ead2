"""Each game in Chromium, to its end, and how its pages hold up."""

import re
from random import Random

import pytest
from axe_playwright_python.sync_playwright import Axe

import delvekit
from tests.web.player import (
    PHONE,
    SIZES,
    ever_out_of_sight,
    is_over,
    keep_questions,
    moved,
    out_of_sight,
    start,
    step,
)
from tests.web.test_play import PLAYED
from tests.web.workbench import served

pytestmark = pytest.mark.long


def assert_usable(page):
    violations = Axe().run(page).response["violations"]
    assert not [(each["id"], [node["html"] for node in each["nodes"]][:3]) for each in violations]
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.parametrize("game", PLAYED)
def test_every_question_of_a_whole_game_is_in_sight_at_both_sizes(tab, tmp_path, blank_faces, game):
    with served(game, tmp_path) as link:
        page, random = tab(link, viewport=SIZES[0]), Random(1)
        start(page, seed=1, players=2)
        things = []
        keep_questions(page)
        while not is_over(page):
            things.append(step(page, random))
            if len(things) == 12:
                assert page.locator("#board .face").count() and page.locator(".meter").count()
                assert_usable(page)
        outcome = delvekit.resume(tmp_path / f"{game}.save.json").run.outcome
        assert page.inner_text("#prompt") == outcome.summary
        assert sum(map(bool, things)) >= 10
        assert not re.search(r"\[[a-z-]+\]", page.inner_text("#log") + page.inner_text("#board"))
        assert page.evaluate("kept.length") > len(things)
        for size in SIZES:
            assert not ever_out_of_sight(page, size), size


def test_a_question_that_fills_a_phone_folds_away_until_it_is_answered(tab, tmp_path, blank_faces):
    with served("petz", tmp_path) as link:
        page = tab(link, viewport=SIZES[1])
        start(page, seed=1, players=4, **{f"seat.{n}": "random" for n in (1, 2, 3)})

        def height():
            return page.locator("#ask").bounding_box()["height"]

        assert height() > 500 and not out_of_sight(page)
        page.click("#fold")
        assert height() < 150 and page.locator("#prompt").is_visible()
        with moved(page):
            page.keyboard.press("2")
        assert height() > 400 and not out_of_sight(page)


@pytest.mark.parametrize("game", ["party", "fighter"])
def test_table_mode_on_a_phone_has_big_buttons_in_reach(tab, tmp_path, blank_faces, game):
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
