"""The ability builder in Chromium, by keyboard alone."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.web.workbench import served

pytestmark = pytest.mark.long


def settle(page):
    """An answer may open the next menu, which is one more."""
    for _ in range(2):
        page.evaluate("import('/static/form.js').then((form) => form.settled())")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key) if key.istitle() else page.keyboard.type(key)
        settle(page)


def focused(page):
    return page.evaluate("document.activeElement.ariaLabel")


def test_an_ability_is_written_by_keyboard_and_no_letter_is_lost(
    folder, tmp_path, tab, blank_faces
):
    with served(folder, tmp_path / "saves") as link:
        page = tab(
            f"{link.rstrip('/')}/design/monsters/damp-newt", viewport={"width": 390, "height": 800}
        )
        page.get_by_role("button", name="Add an ability").focus()
        press(page, "strikes", "Enter", "heal", "Enter", "2")
        page.get_by_role("button", name="Step (").focus()
        press(page, "add defense", "Enter")
        assert focused(page) == "add … Defense"
        said = "After it strikes a character, it heals 2 HP and"
        assert said in page.locator(".f-printed").inner_text()

        page.get_by_role("button", name="Only if").focus()
        press(page, "Enter")
        found = Axe().run(page, context="#form").response["violations"]
        assert not [(each["id"], each["nodes"][0]["html"]) for each in found]
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        press(page, "Escape")
        assert page.locator("[data-menu]").count() == 0
        assert page.evaluate("document.activeElement.textContent") == "Only if"

        page.get_by_role("button", name="Remove step 2").focus()
        press(page, "Enter")
        assert focused(page) == "Step (Add to the steps)"

        held = []
        page.route("**/design/monsters/**", lambda route: held.append(route), times=1)
        name = page.get_by_label("Name", exact=True)
        name.press("End")
        page.keyboard.type(" the Third")
        while not held:
            page.wait_for_timeout(10)
        held[0].continue_()
        settle(page)
        assert name.input_value() == name.get_attribute("value") == "Damp Newt the Third"
