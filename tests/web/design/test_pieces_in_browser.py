"""A piece is made, changed and deleted in Chromium."""

import pytest

from tests.web.player import PHONE
from tests.web.test_whole_games import assert_usable
from tests.web.workbench import SET, served

pytestmark = pytest.mark.long


def test_a_piece_is_made_by_keyboard_and_follows_a_reload_an_editor_and_undo(tab, folder, tmp_path):
    file = folder / "set.yaml"
    with served(folder, tmp_path / "saves") as link:
        page = tab(f"{link}design")
        assert_usable(page)
        page.get_by_role("link", name="New monster").press("Enter")
        page.wait_for_selector("#draft-fields input:focus")
        page.keyboard.type("Tap Leech")
        page.wait_for_selector("#proof-front img[alt^='Tap Leech.']")
        page.reload()
        hp = page.get_by_label("HP", exact=True)
        hp.fill("lots")
        page.wait_for_selector("#stale")
        assert_usable(page)
        hp.fill("7")
        page.keyboard.press("Control+s")
        page.wait_for_url("**/design/monsters/tap-leech")
        assert "name: Tap Leech\n    level: 1\n    hp: 7\n" in file.read_text()

        file.write_text(file.read_text().replace("hp: 7", "hp: 8"))
        page.wait_for_selector("#proof-front img[alt*='hp 8']")
        assert hp.input_value() == "8"
        other = tab(page.url)
        other.get_by_label("HP", exact=True).fill("5")
        other.wait_for_selector("#discard")
        other.close()
        page.evaluate("dispatchEvent(new Event('focus'))")
        page.wait_for_selector("#discard")
        assert hp.input_value() == "5"
        file.write_text(file.read_text().replace("hp: 8", "hp: 6"))
        page.set_viewport_size(PHONE["viewport"])
        page.get_by_role("link", name="Choose what to keep").click()
        page.wait_for_selector("#versions")
        assert_usable(page)
        page.get_by_role("button", name="Keep yours").click()
        page.wait_for_selector("#proof-front img[alt*='hp 5']")
        page.get_by_role("button", name="Undo: Change Tap Leech").click()
        page.wait_for_selector("#proof-front img[alt*='hp 6']")
        assert hp.input_value() == "6"

        page.get_by_role("link", name="Delete").click()
        page.get_by_role("button", name="Delete it").click()
        page.wait_for_selector("#tiles")
    assert file.read_text().strip() == SET.strip()
