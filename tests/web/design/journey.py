"""The manual's first guide, carried out in a browser: for its test, and to take its pictures."""

import re
from io import BytesIO

from PIL import Image, ImageDraw

from tests.web.player import is_over, moved

SEED = 1
_FORM_IS_SETTLED = "async () => (await import('/static/form.js')).settled()"


def toad():
    """A crowned toad in a moonlit marsh, as a PNG."""
    picture = Image.new("RGB", (1800, 1200), "#1d3b4a")
    pen = ImageDraw.Draw(picture)
    pen.ellipse((440, 60, 1360, 980), "#f4ebc1")
    pen.rectangle((0, 860, 1800, 1200), "#12282b")
    for across in (90, 210, 330, 1470, 1590, 1710):
        top = 480 + across % 170
        pen.line((across, 900, across, top), "#12282b", 14)
        pen.rounded_rectangle((across - 20, top - 130, across + 20, top), 20, "#6b4526")
    pen.ellipse((500, 440, 1300, 1160), "#4f8a3a")
    pen.ellipse((680, 760, 1120, 1160), "#c5d67c")
    for across in (700, 1100):
        pen.ellipse((across - 105, 390, across + 105, 600), "#4f8a3a")
        pen.ellipse((across - 68, 425, across + 68, 561), "#ffd95a")
        pen.rounded_rectangle((across - 50, 477, across + 50, 511), 17, "#12282b")
    pen.arc((620, 520, 1180, 720), 15, 165, "#12282b", 18)
    crown = [(810, 460), (780, 270), (850, 350), (900, 230), (950, 350), (1020, 270), (990, 460)]
    pen.polygon(crown, "#e0a020")
    file = BytesIO()
    picture.reduce(2).save(file, "png")
    return file.getvalue()


class Journey:
    """`look` is called with the name of each of the guide's pictures, while the page shows it."""

    def __init__(self, page, look=lambda name: None):
        self.page, self.look = page, look
        self.used = []
        """The words on every control that was used, which the guide prints in bold."""

    def find(self, role, words, name=None):
        self.used.append(words)
        name = name or re.compile(rf"^(\+ )?{re.escape(words)}\b")
        return self.page.get_by_role(role, name=name).filter(visible=True).first

    def press(self, words, name=None):
        self.find("button", words, name).click()

    def follow(self, words):
        with self.page.expect_navigation():
            self.find("link", words).click()

    def choose(self, *words):
        for each in words:
            self.press(each)
            self.page.evaluate(_FORM_IS_SETTLED)

    def make_the_boss(self):
        page = self.page
        self.find("radio", "Dungeon Party").check()
        self.find("textbox", "What is it called?", "What is it called?").fill("Mudwater")
        self.look("start")
        self.press("Begin the set")

        self.follow("New monster")
        self.find("textbox", "Name").fill("The Bog King")
        self.find("combobox", "Level").select_option(label="Boss")
        self.find("textbox", "HP").fill("10")
        self.find("textbox", "Damage").fill("3")
        self.choose("Add an ability", "The monster strikes", "Heal … HP", "Step", "Deal … damage")
        self.press("to whom", "to whom (Whom step 2")
        self.choose("The weakest")
        self.look("ability")

        self.used.append("Choose a picture")
        picture = {"name": "toad.png", "mimeType": "image/png", "buffer": toad()}
        page.get_by_label("Choose a picture").set_input_files(picture)
        page.get_by_role("application", name="Place the picture").press("ArrowDown")
        self.look("art")
        self.press("Save")
        page.wait_for_selector("#draft-state.saved:has-text('Saved')")

    def build_the_dungeon(self):
        page = self.page
        self.follow("Dungeons")
        self.find("textbox", "Name").fill("The Sunken Court")
        self.press("Begin it empty")
        page.wait_for_url("**/the-sunken-court")
        self.press("The Miller's Ghost", "The Boss, Monster: The Miller's Ghost")
        self.press("The Bog King")
        page.get_by_role("button", name="The Boss, Monster: The Bog King").wait_for()
        for made, words in enumerate(["Add an encounter", "Add a level"] * 2, 2):
            self.used.append(words)
            page.get_by_role("button", name=words).last.click()
            page.get_by_role("heading", name=f"Encounter {made}").wait_for()
        self.find("combobox", "Stated difficulty").select_option(label="Simple")
        page.get_by_role("button", name=re.compile("^Undo.*difficulty", re.I)).wait_for()

    def balance_it(self):
        """Gives the win rate and its interval, as shown once all its games are played."""
        page = self.page
        self.find("spinbutton", "Target win rate").fill("50")
        self.press("Suggest changes")
        apply = self.find("button", "Apply")
        apply.wait_for(timeout=300_000)
        self.look("dungeon")
        apply.click()
        page.locator("#advice-found", has_text="The change is made").wait_for()
        page.wait_for_selector("#figures[data-state=fresh]", timeout=300_000)
        return page.inner_text("#win-rate")

    def play_it(self):
        """Gives the words in which the game ends."""
        page = self.page
        self.follow("Play it now")
        page.goto(f"{page.url}&seed={SEED}")  # the same game every time
        self.press("Start the game")
        page.wait_for_url("**/play/*")
        skip = page.locator("#skip")
        has_met_the_boss, skipped = False, set()
        while not is_over(page):
            if not has_met_the_boss and "The Bog King" in page.inner_text("#ask"):
                has_met_the_boss = True
                self.look("play")
            skipped.update(may_skip := skip.all_inner_texts())
            with moved(page):
                page.keyboard.press("s" if may_skip else "1")
        assert has_met_the_boss
        self.used += skipped
        return page.inner_text("#prompt")

    def print_it(self):
        """Gives the file that the browser downloads."""
        self.follow("Dungeons")
        self.follow("The Sunken Court")
        self.follow("Print its kit")
        with self.page.expect_download() as download:
            self.press("Download the PDF")
        return download.value.path()
