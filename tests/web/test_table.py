"""What a person sees and touches at the table, in Chromium."""

import pytest
from playwright.sync_api import expect

import delvekit
from tests.table.sittings import asks, click_until, seated
from tests.web.player import SIZES, is_over, moved, out_of_sight, step
from tests.web.test_whole_games import assert_usable
from tests.web.workbench import served

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def workbench(tmp_path_factory):
    saves = tmp_path_factory.mktemp("saves")
    with served("party", saves) as link:
        yield link, saves


@pytest.fixture
def show(workbench, tab, blank_faces, request):
    """Opens a game as it stands. Gives its page, and a way to read its answers."""
    link, saves = workbench
    path = saves / f"{request.node.name[:40]}.json"

    def open_game(sitting, size=SIZES[0]):
        delvekit.save(sitting.run, path, sitting.seating)
        page = tab(f"{link}play/{path.name}", viewport=size)
        return page, lambda: [s.answer for s in delvekit.resume(path).run.steps if s.by_person]

    return open_game


def test_reading_a_piece_or_a_word_spends_nothing_and_its_tab_chooses_it(show):
    sitting = seated("party", ("human",) * 3)
    scene = click_until(sitting, asks(sitting, "declare"))
    page, said = show(sitting)
    before = said()
    page.locator(".mat.active .face").first.click()
    expect(page.locator("#reading")).to_contain_text("Before you bounce")
    page.keyboard.press("Escape")
    page.locator("#phase").click()
    expect(page.locator("#help .sought")).to_contain_text("works once in each encounter")
    assert_usable(page)
    page.keyboard.press("Escape")
    assert said() == before
    with moved(page):
        page.locator(".mat.active .tab").first.click()
    assert said() == [*before, scene.ask.options[1].key]


def test_pressing_3_sends_3_imps(show):
    page, said = show(seated("petz", ("human", "random")))
    with moved(page):
        page.keyboard.press("3")
    assert said() == ["3"]
    expect(page.locator("#said")).to_contain_text("3 imps")


def test_a_long_draw_has_a_search_and_the_next_question_starts_at_its_top(show):
    sitting = seated("party", chance="table")
    scene = click_until(
        sitting, lambda scene: scene.ask and scene.ask.blanks and len(scene.ask.options) > 16
    )
    page, said = show(sitting, SIZES[1])
    with moved(page):  # past the summary of the battle
        page.get_by_role("button", name="Go on").click()
    assert not out_of_sight(page) and page.locator(".unlisted").count()
    last = scene.ask.options[-1]
    page.get_by_label("Find an answer").fill(last.label)
    expect(page.locator(".option:visible")).to_have_count(1)
    page.get_by_label("Find an answer").fill("")
    page.evaluate("scrollTo(0, 300)")
    with moved(page):
        page.locator(".option").last.click()
    assert said()[-1] == last.key and last.label in page.inner_text("#said")
    assert not out_of_sight(page)
    assert page.evaluate("document.getElementById('options').scrollTop") == 0


def test_six_characters_are_all_offered_on_a_phone_and_a_battle_pauses(show):
    sitting = seated("party", ("human",) * 3)
    click_until(sitting, lambda scene: scene.summary)
    page, _ = show(sitting, SIZES[1])
    expect(page.locator("#summary tbody tr").nth(5)).to_be_in_viewport()
    assert_usable(page)
    while "Who gets it?" not in page.inner_text("#prompt"):
        with moved(page):
            page.locator(".option").first.click()
    assert page.locator(".option").count() == 6 and not out_of_sight(page)
    expect(page.locator("#facts")).to_contain_text("gems")


def test_bots_are_watched_one_move_at_a_time_or_skipped(show):
    page, _ = show(seated("lords", ("human", "random", "random")))
    page.get_by_role("button", name="Watch bots").click()
    expect(page.locator("#watch")).to_have_attribute("aria-pressed", "true")
    while not page.locator("#skip").count():
        with moved(page):
            page.locator(".option").first.click()
    with moved(page):
        page.keyboard.press("s")
    assert page.locator("[name=answer]").count()


def test_a_game_chosen_in_the_lobby_is_corrected_to_its_end_and_tried_again(
    workbench, tab, blank_faces
):
    link, saves = workbench
    page = tab(f"{link}play?seed=3", viewport=SIZES[0])
    page.get_by_label("Dungeon", exact=True).select_option(label="Compliments to the Chef")
    page.get_by_label("Players", exact=True).select_option("1")
    expect(page.locator("#seats select")).to_have_count(1)
    page.get_by_label("Size of the party").select_option(label="3")
    expect(page.locator("#places select")).to_have_count(3)
    page.get_by_label("At a real table, dealt.").check()
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_url("**/play/*")
    first, opening = page.url, page.inner_text("#log")
    saved = delvekit.resume(saves / first.rpartition("/")[2])
    setup = saved.run.rules.setup
    assert (setup.dungeon, setup.players, len(setup.party)) == ("compliments-to-the-chef", 1, 3)
    assert saved.seating.chance == "deal"

    page.get_by_text("Correct a number").click()
    for at in range(3):
        page.locator("#gauges input[type=number]").nth(at).fill("0")
    with moved(page):
        page.get_by_role("button", name="Correct", exact=True).click()
    expect(page.locator("#undo")).to_contain_text("Correct a number")
    while not is_over(page):
        step(page)
    page.get_by_role("button", name="Try again").click()
    page.wait_for_url(lambda url: url != first and "/play/" in url)
    assert page.inner_text("#log") == opening
