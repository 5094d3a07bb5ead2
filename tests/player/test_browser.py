"""Published games in Chromium, under a sub-path of a plain file host, with all else blocked.

One profile serves them all, so that Python's own start is compiled once.
"""

from contextlib import closing

import pytest

import delvekit
from delvekit.player import runtime
from tests.player.sites import NO_OTHER_HOST, hosted, installed_runtime, player_files
from tests.support import run_cli, write_files
from tests.web.workbench import chromium

pytestmark = pytest.mark.long

# Takes the last answer or the first by turns, and gives the keys of those that were choices.
_PLAY = """async (most) => {
    const keys = [];
    while (keys.length < most && !document.querySelector('.outcome')) {
        const answers = [...document.querySelectorAll('.option[name=answer]')];
        const button = answers.at(-(keys.length % 2))
            ?? document.querySelector('#skip, .option[value=go]');
        if (answers.length) keys.push(button.value);
        await new Promise((shown) => {
            document.addEventListener('shown', () => setTimeout(shown), {once: true});
            button.click();
        });
        if (document.getElementById('notice')) throw Error(notice.innerText);
    }
    return keys;
}"""


class Visitor:
    def __init__(self, context, link, folder):
        self.context, self.link, self.folder = context, link, folder
        self.blocked, self.errors = [], []
        context.set_default_timeout(240_000)
        context.route(lambda url: not url.startswith(f"{link}games/"), self._block)

    def _block(self, route):
        self.blocked.append(route.request.url)
        route.abort()

    def open(self, path, files, query=""):
        write_files(self.folder / "games" / path, files)
        page = self.context.new_page()
        page.on("pageerror", self.errors.append)
        page.goto(f"{self.link}games/{path}/{query}")
        page.wait_for_selector("#setup, #failed")
        return page


@pytest.fixture(scope="module")
def visitor(tmp_path_factory):
    installed_runtime()
    folder = tmp_path_factory.mktemp("host")
    with (
        hosted(folder) as link,
        chromium(NO_OTHER_HOST) as browser,
        closing(browser.new_context(reduced_motion="reduce")) as context,
    ):
        yield Visitor(context, link, folder)


@pytest.fixture
def visit(visitor):
    yield visitor.open
    for page in visitor.context.pages:
        page.close()
    strays = visitor.blocked + visitor.errors
    visitor.blocked.clear()
    visitor.errors.clear()
    assert not strays


def start(page):
    page.get_by_role("button", name="Start the game").click()
    page.wait_for_selector("#prompt")


def downloaded(page, path):
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    download.value.save_as(path)
    return path


def log_of(page):
    return [" ".join(line.split()) for line in page.locator("#log li").all_text_contents()]


def party_is_played_to_its_end_across_a_reload_as_in_the_terminal(visit, tmp_path):
    page = visit("party/play", player_files("party", True), "?seed=3&players=1")
    assert "Everything comes from this site" in page.inner_text("#credits")
    start(page)
    before, told = page.evaluate(_PLAY, 4), log_of(page)
    halfway = downloaded(page, tmp_path / "halfway.json")
    page.reload()
    page.wait_for_selector("#prompt")
    assert log_of(page) == told
    after = page.evaluate(_PLAY, 10_000)
    assert len(before) == 4 and after

    typed = "".join(f"{key}\n" for key in before + after)
    ours = tmp_path / "terminal.json"
    terminal = run_cli("play", "party", "--seed", 3, "--players", 1, "--save", ours, input=typed)
    outcome, printed = page.inner_text(".outcome"), " ".join(terminal.stdout.split())
    assert outcome in printed
    at, lines = 0, log_of(page)
    assert len(lines) > 40
    for line in lines:
        at = printed.index(line, at) + len(line)

    resumed = run_cli("play", "--resume", halfway, input="".join(f"{key}\n" for key in after))
    assert outcome in " ".join(resumed.stdout.split())
    page.get_by_role("link", name="Games").click()
    page.wait_for_selector("#saves")
    assert outcome in page.inner_text("#saves")
    assert downloaded(page, tmp_path / "end.json").read_bytes() == ours.read_bytes()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete game 1").click()
    page.wait_for_selector("#saves", state="detached")
    page.close()


def starts_and_takes_answers(page, save):
    start(page)
    keys = page.evaluate(_PLAY, 3)
    run, _, dropped = delvekit.resume(downloaded(page, save))
    assert len(keys) == 3 and not dropped
    assert [step.answer for step in run.steps if step.by_person] == keys
    assert page.locator("#board .face").count()
    page.close()


def test_all_five_games_are_played_with_nothing_from_elsewhere(visit, tmp_path):
    """One test, since several would be shared among processes that each start a browser."""
    party_is_played_to_its_end_across_a_reload_as_in_the_terminal(visit, tmp_path)
    for game in ["fighter", "onedeck", "lords", "petz"]:
        page = visit(f"{game}/play", player_files(game, True), "?seed=1")
        starts_and_takes_answers(page, tmp_path / f"{game}.json")


def test_by_default_the_runtime_is_asked_of_its_makers_and_its_loss_is_explained(visitor, visit):
    """The address is never reached: a route answers for it, with all but the WebAssembly."""
    held, asked = dict(runtime.runtime_files(installed_runtime())), []

    def answer(route):
        asked.append(name := route.request.url.removeprefix(runtime.ADDRESS))
        if name.endswith(".wasm"):
            return route.abort()
        headers = {"Access-Control-Allow-Origin": "*", "Content-Type": "text/javascript"}
        return route.fulfill(body=held[name], headers=headers)

    visitor.context.route(f"{runtime.ADDRESS}*", answer)
    page = visit("default/play", player_files("party"))
    assert {"pyodide.mjs", "pyodide.asm.wasm"} <= set(asked)
    assert f"Pyodide {runtime.VERSION}" in page.inner_text("#credits")
    assert "cdn.jsdelivr.net" in page.inner_text("#credits")
    assert page.inner_text("#failed").startswith("The game cannot be loaded.")
    assert "pyodide.asm.wasm could not be fetched" in page.inner_text("#failed")
    back = page.get_by_role("link", name="gallery and downloads")
    assert back.get_attribute("href") == "../index.html"
