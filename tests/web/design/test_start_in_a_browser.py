"""From an empty folder to a piece with an icon and placed art, by keyboard and by hand."""

import base64

import pytest

import delvekit
from tests.web.design.test_looks import picture
from tests.web.workbench import served

pytestmark = pytest.mark.long
DROP = """([name, data]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def drop(page, name, data):
    page.evaluate(DROP, [name, base64.b64encode(data).decode()])


def faults_of(page):
    from axe_playwright_python.sync_playwright import Axe

    return [each["id"] for each in Axe().run(page).response["violations"]]


def test_a_dropped_sheet_becomes_a_set_whose_card_gets_an_icon_and_art(tab, tmp_path, monkeypatch):
    from playwright.sync_api import expect

    monkeypatch.chdir(tmp_path)
    with served(None, tmp_path / "output") as link:
        page = tab(link)
        assert faults_of(page) == []
        drop(page, "deck.csv", b"Name,Cost,Notes\nAce,2,to be redone\n")
        page.wait_for_url("**/start/sheet/**")
        page.get_by_label("Notes", exact=True).select_option("ignore")
        page.wait_for_selector("#first img:not([alt*=redone])")
        assert faults_of(page) == []
        page.get_by_role("button", name="Make the set").click()
        page.wait_for_url("**/design")
        page.goto(f"{page.url}/cards/ace")

        page.get_by_role("button", name="Browse icons").press("Enter")
        page.keyboard.type("anvil")
        page.wait_for_selector("#picker [value=anvil]:first-child")
        page.keyboard.press("Enter")
        expect(page.get_by_role("button", name="Browse icons")).to_be_focused(timeout=60_000)

        drop(page, "Red Sky.png", picture())
        stage = page.get_by_role("application", name="Place the picture")
        stage.wait_for()
        page.get_by_role("slider", name="Size").fill("50")
        stage.press("Shift+ArrowUp")
        stage.hover()
        page.mouse.down()
        page.mouse.move(1200, stage.bounding_box()["y"] + stage.bounding_box()["height"] / 2)
        page.mouse.up()
        assert faults_of(page) == []
        page.keyboard.press("Control+s")
        page.wait_for_selector("#draft-state.saved:has-text('Saved')")

    ace = delvekit.load(tmp_path / "deck").piece("cards", "ace")
    across, down = (float(share.removesuffix("%")) for share in ace["focus"].split())
    assert (ace["icon"], ace["art_zoom"], ace.get("fields", {})) == ("anvil", 2, {})
    assert across <= 25 and down > 50
    assert (tmp_path / "deck/art/red-sky.png").read_bytes() == picture()
