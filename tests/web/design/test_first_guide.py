"""From an empty folder to a balanced, played and printed dungeon, with no YAML typed."""

import re
from pathlib import Path

import pypdfium2
import pytest
import yaml

from delvekit.workshop.measuring.gauge import Gauge
from tests.web.design.journey import Journey, toad
from tests.web.workbench import served

pytestmark = pytest.mark.long
GAMES = 200
GUIDE = Path(__file__).parents[3] / "docs" / "first-boss.md"


def words_on(page):
    return " ".join(page.get_textpage().get_text_range().split())


def test_the_first_guide_leads_to_a_fair_dungeon_and_its_kit(
    tab, tmp_path, monkeypatch, blank_faces
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("delvekit.web.site.Gauge", lambda: Gauge(GAMES))
    pictures = []
    with served(None, tmp_path / "output") as link:
        page = tab(link, viewport={"width": 1280, "height": 800}, reduced_motion="reduce")
        journey = Journey(page, pictures.append)
        journey.make_the_boss()
        journey.build_the_dungeon()
        win_rate = journey.balance_it()
        ending = journey.play_it()
        kit = pypdfium2.PdfDocument(journey.print_it().read_bytes())

    written = yaml.safe_load((tmp_path / "mudwater/set.yaml").read_text("utf-8"))
    boss = written["monsters"][-1]
    assert boss.pop("hp") > 10 and boss.pop("focus") != "50% 50%"
    assert boss == {
        "name": "The Bog King",
        "level": "boss",
        "damage": 3,
        "abilities": [{"when": "strikes", "do": [{"heal": 1}, {"damage": 1, "to": "weakest"}]}],
        "art": "art/toad.png",
    }
    assert (tmp_path / "mudwater/art/toad.png").read_bytes() == toad()
    assert written["dungeons"][-1] == {
        "name": "The Sunken Court",
        "levels": [2, 2, 1],
        "boss": "The Bog King",
        "difficulty": "simple",
    }
    rate, low, high = map(int, re.findall(r"\d+", win_rate))
    assert low <= 50 <= high and abs(rate - 50) <= 7
    assert ending.startswith("The party wins.") or ending.endswith("in encounter 6 (Boss).")

    (page,) = [
        each for each in kit if "After it strikes a character, it heals 1 HP" in words_on(each)
    ]
    assert "The Bog King" in words_on(page)
    assert list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE], max_depth=8))
    assert "Boss: any room, The Bog King" in " ".join(map(words_on, kit))

    guide = " ".join(GUIDE.read_text("utf-8").split())
    assert re.findall(r"\*\*(.+?)\*\*", guide) == journey.used
    assert re.findall(r"images/first-(\w+)\.png", guide) == [*pictures, "kit"]
