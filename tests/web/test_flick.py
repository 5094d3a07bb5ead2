"""Aim and flick in Chromium, by mouse, finger and keyboard."""

import pytest
from playwright.sync_api import expect

import delvekit
from tests.games.fighter.tables import game
from tests.script import feed
from tests.table.sittings import seated
from tests.web.player import PHONE, SIZES, moved, out_of_sight
from tests.web.test_whole_games import assert_usable
from tests.web.workbench import served

pytestmark = pytest.mark.long
COUNT_FLIGHTS = """() => {
    window.flights = 0;
    const count = () => flights += document.querySelectorAll('.flight').length;
    document.addEventListener('shown', count);
}"""


@pytest.fixture(scope="module")
def workbench(tmp_path_factory):
    saves = tmp_path_factory.mktemp("saves")
    with served("party", saves) as link:
        yield link, saves


@pytest.fixture
def aim(workbench, tab, blank_faces, request):
    """Opens a game at its pad. Gives the page, the pad's middle, and a way to read the flicks."""
    link, saves = workbench
    path = saves / f"{request.node.name[:30]}.json"

    def open_pad(run, seating, **device):
        delvekit.save(run, path, seating)
        page = tab(f"{link}play/{path.name}", **device)
        page.get_by_role("button", name="Aim and flick").click()
        expect(page.locator("#aiming")).to_have_attribute("aria-pressed", "true")
        while not page.locator("#pad").count():
            with moved(page):
                page.locator(".option").first.click()
        page.evaluate(COUNT_FLIGHTS)
        box = page.locator("#pad").bounding_box()
        middle = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return (
            page,
            middle,
            lambda: [s.answer for s in delvekit.resume(path).run.steps if s.flicked],
        )

    return open_pad


def test_a_drag_bounces_the_coin_and_a_click_does_not(aim):
    sitting = seated("party")
    page, (x, y), flicks = aim(sitting.run, sitting.seating, viewport=SIZES[0])
    page.mouse.click(x, y)
    page.mouse.down()
    page.mouse.move(x - 15, y)
    assert not flicks()
    with moved(page):
        page.mouse.up()
    assert flicks() == ["miss"] and page.evaluate("flights") == 1
    expect(page.locator("#landing")).to_contain_text("short of")
    expect(page.locator(".flight")).to_have_count(0)
    assert not out_of_sight(page)


def test_the_keyboard_flicks_and_reduced_motion_shows_no_flight(aim):
    sitting = seated("party")
    page, _, flicks = aim(sitting.run, sitting.seating, reduced_motion="reduce")
    for key in ("ArrowLeft", "ArrowLeft", "ArrowUp"):
        page.keyboard.press(key)
    expect(page.locator("#announcer")).to_have_text("Pulled 42 back and 2 up.")
    with moved(page):
        page.keyboard.press("Enter")
    assert len(flicks()) == 1 and page.evaluate("flights") == 0
    expect(page.locator("#landing")).to_be_visible()


def test_a_finger_throws_the_die_in_the_dark_on_a_phone(aim):
    run = feed(game(ogre="throw: [blind, hop, lefty]", setup={"players": 3}), "red")
    seating = seated("fighter", ("human",) * 3).seating
    page, (x, y), flicks = aim(run, seating, **PHONE)
    assert not out_of_sight(page)
    expect(page.locator("#pad")).to_be_in_viewport(ratio=1)
    assert_usable(page)
    touch = page.context.new_cdp_session(page)
    for kind, back in (("touchStart", 0), ("touchMove", 30), ("touchMove", 60)):
        points = [{"x": x - back, "y": y + back / 6}]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(page.locator("#pad .target")).to_be_hidden()
    with moved(page):
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert len(flicks()) == 1 and not out_of_sight(page)
