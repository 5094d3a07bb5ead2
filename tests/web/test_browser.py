"""The workbench in Chromium, but for whole games."""

import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import delvekit
from tests.output.test_kits import CROWDED
from tests.support import write_files
from tests.web.player import PHONE, SIZES, moved, out_of_sight, start, step
from tests.web.test_setups import DUNGEONS
from tests.web.workbench import SET, served

pytestmark = pytest.mark.long
expect.set_options(timeout=60_000)


@pytest.fixture
def link(folder, tmp_path):
    with served(folder, tmp_path / "saves") as address:
        yield address


def edit(folder, old, new):
    """As editors save: to another file, which is renamed."""
    (folder / "draft.tmp").write_text((folder / "set.yaml").read_text().replace(old, new))
    (folder / "draft.tmp").replace(folder / "set.yaml")


def said(tmp_path):
    run = delvekit.resume(tmp_path / "saves" / "cellar.save.json").run
    return [each.answer for each in run.steps if each.by_person]


def test_a_saved_edit_changes_the_piece_and_leaves_the_rest_of_the_page(tab, link, folder):
    page = tab(link)
    page.get_by_label("Search").fill("damage")
    expect(page.locator(".piece")).to_have_count(2)
    newt, golem = (page.locator(".piece").nth(at).locator("img").first for at in (0, 1))
    before, untouched = newt.screenshot(), golem.element_handle()
    edit(folder, "hp: 4", "hp: 7")
    page.wait_for_selector("img[alt*='hp 7']")
    newt.evaluate("image => image.decode()")
    assert newt.screenshot() != before
    assert untouched.evaluate("image => image.isConnected")
    expect(page.get_by_label("Search")).to_be_focused()
    expect(page.locator(".piece")).to_have_count(2)


def test_breaking_and_mending_a_file(tab, link, folder):
    page = tab(link)
    edit(folder, "hp: 9", "hp: lots")
    expect(page.locator("#diagnostics")).to_contain_text("last good version")
    expect(page.locator("#piece-monsters-cork-golem .error")).to_contain_text("lots")
    expect(page.locator("#announcer")).to_contain_text("1 error")
    expect(page.locator(".piece")).to_have_count(3)
    edit(folder, "hp: lots", "hp: 8")
    page.wait_for_selector("img[alt*='hp 8']")
    expect(page.locator(".error")).to_have_count(0)


def test_files_in_new_folders_and_in_used_sets_are_watched(tab, link, folder, tmp_path):
    page = tab(link + "?used=yes&q=zz")
    write_files(folder, {"more/deep/rooms.yaml": "rooms: [{name: Zz Attic, level: 1}]"})
    expect(page.locator(".piece h3")).to_have_text(["Zz Attic"])
    used = "game: party\nname: Shed\nrooms: [{name: Zz Shed, level: 1}]"
    write_files(tmp_path, {"shed/set.yaml": used})
    edit(folder, "[base]", "[base, ../shed]")
    expect(page.locator(".piece h3")).to_have_text(["Zz Attic", "Zz Shed"])
    write_files(tmp_path, {"shed/set.yaml": used.replace("Zz Shed", "Zz Barn")})
    expect(page.locator(".piece h3")).to_have_text(["Zz Attic", "Zz Barn"])


def test_filtering_and_an_enlarged_piece_that_follows_a_save(tab, link, folder):
    page = tab(link)
    page.get_by_label("Kind").select_option("monsters")
    page.get_by_label("Level", exact=True).select_option("2")
    expect(page.locator(".piece h3")).to_have_text(["Cork Golem"])
    page.locator(".piece button").first.press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Cork Golem. Level 2")
    enlarged = page.locator("#zoom img")
    before = enlarged.get_attribute("src")
    edit(folder, "hp: 9", "hp: 9\n    flavor: It bobs.")
    expect(page.get_by_role("dialog")).to_contain_text("It bobs.")
    assert enlarged.get_attribute("src") != before


def test_an_enlarged_sheet_is_larger_than_in_the_gallery_at_both_sizes(tab, tmp_path, blank_faces):
    with served("onedeck", tmp_path / "saves") as link:
        page = tab(link + "?kind=campaigns")
        for size in SIZES:
            page.set_viewport_size(size)
            sheet = page.locator(".piece button").first
            sheet.click()
            large, small = page.locator("#zoom img").bounding_box(), sheet.bounding_box()
            assert large["width"] > 1.5 * small["width"]
            assert not re.search(r"[\[_]|\bid ", page.inner_text("#zoom p"))
            expect(page.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)
            page.keyboard.press("Escape")


def test_a_form_that_was_touched_follows_new_options_and_a_renamed_dungeon(tab, link, folder):
    write_files(folder, {"set.yaml": SET + DUNGEONS})
    page = tab(link + "simulate")
    page.get_by_label("Dungeon").select_option("pantry")
    page.get_by_label("Games").fill("2")
    edit(folder, "uses:", "options: {drinking: true}\nuses:")
    edit(folder, "Pantry", "Scullery")
    expect(page.locator("#moved")).to_have_text("Pantry is now called Scullery.")
    page.get_by_role("button", name="Run the simulation").click()
    expect(page.locator(".run h2")).to_contain_text("Scullery")
    expect(page.locator(".run")).to_contain_text("Options: drinking on.")


def test_a_filter_that_is_no_longer_on_offer_hides_nothing(tab, link, blank_faces):
    page = tab(link + "?used=yes&kind=characters")
    page.get_by_label("From").select_option(index=0)
    expect(page.locator(".piece h3")).to_have_text(["Damp Newt", "Cork Golem", "Wine Rack"])


def test_downloading_the_pdf(tab, link, folder):
    page = tab(link + "print")
    page.get_by_label("Paper").select_option("letter")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the PDF").click()
    assert download.value.suggested_filename == "cellar-paper-letter.pdf"
    assert download.value.path().read_bytes() == delvekit.print_pdf(folder, paper="letter").data
    expect(page.locator("#advice")).to_contain_text("both sides")
    page.evaluate("document.addEventListener('shown', () => { window.isShownAgain = true })")
    page.get_by_label("Paper").select_option("")
    page.wait_for_function("() => window.isShownAgain")
    assert "both sides" in page.inner_text("#advice")


def test_downloading_a_kit_shows_what_it_leaves_out(tab, link, folder):
    page = tab(link + "print")
    (folder / "set.yaml").write_text(CROWDED.replace("Midge", "<b>Mücke"), "utf-8")
    page.get_by_label("Pieces").select_option("kit:den")
    with page.expect_download():
        page.get_by_role("button", name="Download the PDF").click()
    expect(page.locator("#warnings")).to_contain_text("<b>Mücke")


def test_a_simulation_shows_progress_and_then_its_report(tab, link):
    page = tab(link + "simulate")
    page.get_by_label("Games").fill("1000000")
    page.get_by_role("button", name="Run the simulation").click()
    expect(page.locator(".run")).to_contain_text(re.compile(r": [1-9][\d,]* of 1,000,000"))
    expect(page.locator("#send")).to_contain_text("A simulation is running")
    page.get_by_role("button", name="Stop").click()
    page.get_by_role("link", name="Read the report").click()
    expect(page.locator("h1")).to_contain_text("Trouble in the Cellar")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "touch"])
def test_a_double_click_answers_once_even_if_the_first_is_already_answered(
    tab, link, tmp_path, device
):
    page = tab(link, **device)
    start(page, chance="deal", seed=3)
    while page.locator(".big .option").count() < 2:
        step(page)
    before, box = len(said(tmp_path)), page.locator(".option").last.bounding_box()
    spot = box["x"] + 9, box["y"] + 9
    if device:
        # Taps are told apart by their time stamps, so the test holds those still.
        page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', {value: 1e9})")
    with moved(page):
        page.touchscreen.tap(*spot) if device else page.mouse.click(*spot)
    if device:
        page.locator(".option").last.tap()
    else:
        page.locator(".option").last.hover()
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
    expect(page.locator("#page")).not_to_have_attribute("aria-busy", "true")
    assert len(said(tmp_path)) == before + 1


def test_a_second_tab_follows_and_a_stale_one_cannot_answer(tab, link, tmp_path):
    page = tab(link)
    start(page, chance="table", seed=3)
    following, stale = tab(link), tab(link)
    following.goto(page.url)
    stale.route("**/changes?*", lambda route: route.abort())
    stale.goto(page.url)
    step(page)
    expect(following.locator("#prompt")).to_have_text(page.inner_text("#prompt"))
    stale.locator(".option").first.click()
    expect(stale.locator("#notice")).to_contain_text("not counted")
    assert len(said(tmp_path)) == 1


def test_an_open_game_carries_on_when_the_server_is_restarted(tab, folder, tmp_path):
    with served(folder, tmp_path / "saves") as link:
        page = tab(link)
        start(page, seed=3)
        for _ in range(5):
            step(page)
        page.wait_for_function("() => [...document.images].every(image => image.complete)")
        log = page.inner_text("#log")
    expect(page.locator("#offline")).to_be_visible()
    with served(folder, tmp_path / "saves", urlsplit(link).port):
        expect(page.locator("#offline")).to_be_hidden()
        page.reload()
        assert page.inner_text("#log") == log
        step(page)


def test_playing_by_keyboard_alone(tab, link, tmp_path):
    page = tab(link)
    start(page, seed=3)
    while not page.locator("#hint").count():
        with moved(page):
            page.keyboard.press("1")
    before = said(tmp_path)
    page.keyboard.press("h")
    expect(page.locator("#announcer")).to_contain_text("The smart bot would pick")
    expect(page.locator("#prompt")).to_be_focused()
    page.keyboard.press("Tab")
    key = page.evaluate("document.activeElement.value")
    with moved(page):
        page.keyboard.press("Enter")
    assert said(tmp_path) == [*before, key]
    with moved(page):
        page.keyboard.press("u")
    assert said(tmp_path) == before


def test_a_phone_gets_in_by_the_printed_link_alone_and_plays_by_touch(tab, folder, tmp_path):
    words = ["serve", folder, "--host", "127.0.0.1", "--saves", tmp_path / "saves"]
    command = [sys.executable, "-u", "-m", "delvekit", *words]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            links = (re.search(r"http://127\.0\.0\.1:\S+", line) for line in server.stdout)
            link = next(filter(None, links))[0]
            stranger = tab(link.partition("?")[0], **PHONE)
            expect(stranger.locator("body")).to_contain_text("Open the whole link")
            page = tab(link, **PHONE)
            assert "token" in link and "token" not in page.url
            page.get_by_role("link", name="Play", exact=True).tap()
            page.get_by_text("At a real table.", exact=True).tap()
            page.get_by_role("button", name="Start the game").tap()
            page.wait_for_url("**/play/*")
            assert not out_of_sight(page)
            with moved(page):
                page.locator(".option").first.tap()
            assert len(said(tmp_path)) == 1
        finally:
            server.terminate()
