"""One Deck Dungeon's dice, items and longest questions, in Chromium."""

import pytest
from playwright.sync_api import expect

import delvekit
from tests.table.sittings import seated
from tests.web.player import SIZES, moved, out_of_sight
from tests.web.workbench import served

pytestmark = pytest.mark.long


def test_dice_are_dragged_to_a_wide_box_and_items_are_read_beside_their_hero(
    tab, tmp_path, blank_faces
):
    sitting = seated("onedeck", seed=5)
    run = sitting.run

    def is_crowded():
        hero, bout = run.state.table.heroes[0], run.state.table.bout
        if run.request.topic != "place" or len(hero.items) < 5 or len(run.request.options) < 11:
            return False
        boxes = zip(bout.box_keys(), bout.boxes, strict=True)
        is_wide = any(key in run.request.options and box.number > 8 for key, box in boxes)
        return is_wide and hero.damage and run.state.table.potions

    while not is_crowded():
        run.answer(sitting.hint())
        list(sitting.advance())
    delvekit.save(run, tmp_path / "game.json", sitting.seating)
    with served("onedeck", tmp_path) as link:
        page = tab(f"{link}play/game.json", viewport=SIZES[1])
        assert not out_of_sight(page)
        page.set_viewport_size(SIZES[0])
        assert not out_of_sight(page)
        assert page.locator(".laden").bounding_box()["height"] < 400
        for face in (".laden .stand .face", ".laden .held .face"):
            page.locator(face).first.click()
            expect(page.locator("#reading")).to_be_visible()
            page.keyboard.press("Escape")
        wide = page.locator(".slot:has-text('wide'):has(> [data-point])").first
        color = wide.get_attribute("class").split()[2]
        page.evaluate("scrollTo(0, 0)")
        with moved(page):
            page.locator(f".die.{color} > [data-die]").last.drag_to(wide)
        expect(page.locator(".slot.active .die")).to_have_count(1)
        with moved(page):
            page.locator(".die > [data-point]").first.drag_to(page.locator(".slot.active"))
        assert page.locator(".slot .die").count() >= 2
        with moved(page):
            page.keyboard.press("u")
        assert delvekit.resume(tmp_path / "game.json").run.steps == run.steps
