"""The dungeon builder by mouse, finger and keyboard."""

import pytest
from axe_playwright_python.sync_playwright import Axe

import delvekit
from delvekit.workshop.measuring import gauge
from tests.support import write_files
from tests.web.design.test_dungeons import SET
from tests.web.workbench import served

pytestmark = [pytest.mark.long, pytest.mark.usefixtures("blank_faces")]


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr("delvekit.web.site.Gauge", lambda: gauge.Gauge(20))


def levels(folder):
    return delvekit.load(folder).piece("dungeons", "larder")["levels"]


def faults(page):
    return [
        (each["id"], each["nodes"][0]["html"]) for each in Axe().run(page).response["violations"]
    ]


def middle(page, selector, down=0.5):
    box = page.locator(selector).first.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] * down


def test_encounters_move_by_mouse_finger_and_keyboard(tab, tmp_path):
    folder = write_files(tmp_path / "cellar", {"set.yaml": SET})
    snail, mat = {"monster": "guard-snail"}, {"room": "the-welcome-mat"}
    with served(folder, tmp_path / "saves") as link:
        size = {"width": 1280, "height": 1000}
        page = tab(f"{link}arrange/dungeons/larder", has_touch=True, viewport=size)
        page.wait_for_selector("#figures[data-state=fresh]")

        page.mouse.move(*middle(page, "#at-levels-0-0 .arr-grip"))
        page.mouse.down()
        page.mouse.move(*middle(page, "#at-levels-0-1", 0.8), steps=3)
        page.mouse.up()
        page.wait_for_selector("#at-levels-0-1 :text('Guard Snail')")
        assert levels(folder) == [[mat, snail], 1]

        page.wait_for_selector("#page:not([aria-busy])")
        finger = page.context.new_cdp_session(page)
        path = [
            middle(page, "#at-levels-0-1 .arr-grip"),
            *[middle(page, "#at-levels-1-0", 0.2)] * 2,
        ]
        for kind, (x, y) in zip(("touchStart", "touchMove", "touchMove"), path, strict=True):
            finger.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_selector("#guidance :text('picked where a level 2 monster belongs')")
        assert levels(folder) == [[mat], [snail, {}]]

        page.wait_for_selector("#page:not([aria-busy])")
        page.get_by_label("Move Encounter 2 earlier").press("Enter")
        page.wait_for_selector("#page:not([aria-busy]) #at-levels-0-1 [data-role=earlier]:focus")
        page.keyboard.press("Enter")
        page.wait_for_selector("#page:not([aria-busy]) #at-levels-0-0 :text('Guard Snail')")
        assert levels(folder) == [[snail, mat], 1]

        page.get_by_label("The Boss, Monster:").press("Enter")
        page.get_by_label("Search").fill("chef")
        page.wait_for_selector("#picker-count:has-text('1 piece')")
        assert not faults(page)
        page.locator("#picker-found button").press("Enter")
        page.wait_for_selector("[aria-label='The Boss, Monster: The Head Chef']:focus")
        page.wait_for_selector("#figures[data-state=fresh]")
        assert not faults(page)

        page.wait_for_selector("#page:not([aria-busy])")
        page.keyboard.press("Control+z")
        page.wait_for_selector("[aria-label='The Boss, Monster: Cork <Golem>']")


def test_numbers_that_are_typed_quickly_are_all_written(tab, tmp_path):
    text = "game: fighter\nname: Ours\nuses: [base]\ndungeons:\n  - name: Larder\n"
    folder = write_files(tmp_path / "tower", {"set.yaml": text})
    with served(folder, tmp_path / "saves") as link:
        phone = {"viewport": {"width": 390, "height": 800}, "color_scheme": "dark"}
        page = tab(f"{link}arrange/dungeons/larder", **phone)
        page.get_by_label("Level 1").focus()
        for key in ("Control+a", "5", "Tab", "6", "Tab", "2", "Tab"):
            page.keyboard.press(key)
        page.wait_for_selector("#page:not([aria-busy]) #in-tower-2[value='2']")
        assert delvekit.load(folder).piece("dungeons", "larder")["tower"] == [5, 6, 2, 3]
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert not faults(page)


def test_a_press_during_a_save_waits_its_turn_or_is_said_to_be_missed(tab, tmp_path):
    folder = write_files(tmp_path / "cellar", {"set.yaml": SET})
    at_once = "(all) => all.forEach((each) => document.querySelector(each).click())"
    with served(folder, tmp_path / "saves") as link:
        page = tab(f"{link}arrange/dungeons/larder")
        add, remove = "[value^='op=add&at=levels-0&']", "#at-levels-0-0 [data-role=remove]"
        page.evaluate(at_once, [add, add, remove, remove])
        page.wait_for_selector("#notice:has-text('your last change was not made')")
        assert levels(folder)[0] == [{"room": "the-welcome-mat"}, {}, {}]
        page.evaluate(at_once, ["#undo-edit button"] * 3)
        page.wait_for_selector("#undo-edit [aria-disabled]")
        assert (folder / "set.yaml").read_text() == SET
