"""Icon collections in Iconify's format."""

import io
import json
import shutil

import pdfplumber
import pytest
from PIL import Image

import delvekit
from delvekit import limits
from delvekit.api.printing import export_png, export_tts
from delvekit.pack import storage
from delvekit.press.art import iconify
from delvekit.press.export.images import Preview
from delvekit.press.units import PressError
from tests.press.pdfs import color_at, line_of, make_set, only_fault, pages, pdf_of, text_of
from tests.support import run_cli

INFO = {"name": "Blots", "author": {"name": "Trial Press"}, "license": {"title": "CC BY 4.0"}}
CREDIT = "Icons: Blots by Trial Press, CC BY 4.0"
CORNER = {"body": '<path fill="currentColor" d="M0 0h5v5H0z"/>'}
BLOTS = {
    "width": 10,
    "height": 10,
    "icons": {
        "nook": CORNER,
        "spare": CORNER,
        "duo": {
            "body": '<path fill="#0f0" d="M0 0h5v5H0z"/><path fill="currentColor" d="M5 5h5v5H5z"/>'
        },
    },
    "aliases": {
        "nook-1": {"parent": "nook", "hFlip": True},
        "nook-2": {"parent": "nook-1", "rotate": 1},
    },
}
ROW = """
size: 80 x 20
front:
  - {icon: "{{ item }}", for: "['b:nook', 'nook-' ~ 1, 'b:nook-' ~ 2, 'duo']",
     rows: 1, color: "#f00"}
"""


def with_blots(folder, card=None, blots=BLOTS, more=None):
    text = blots if isinstance(blots, str | bytes) else json.dumps(blots)
    files = {"b/icons.json": text, "b/info.json": json.dumps(INFO), **(more or {})}
    cards = [{"name": "Ace", **(card or {"icon": "b:nook"})}]
    return make_set(folder, files, cards=cards, print={"icon_collections": {"b": "b/icons.json"}})


def test_a_pack_carries_the_icons_that_it_uses_and_draws_them_without_its_set(tmp_path):
    folder = with_blots(tmp_path / "set", more={"layouts/cards.yaml": ROW})
    storage.write(delvekit.load(folder), tmp_path / "out/trial.pack.json")
    shutil.rmtree(folder)
    pack = delvekit.load(tmp_path / "out/trial.pack.json")
    assert (list(pack.print["icons"]["b"]["icons"]), pack.assets) == (
        ["duo", "nook", "nook-1", "nook-2"],
        {},
    )
    image = Image.open(io.BytesIO(Preview(pack).png("cards", "ace", dpi=50))).convert("RGB")
    image.info["dpi"] = 50
    letters = {(255, 0, 0): "r", (0, 255, 0): "g", (255, 255, 255): "."}
    rows = ["".join(letters[color_at(image, x, y)] for x in range(5, 80, 10)) for y in (5, 15)]
    assert rows == ["r..r..g.", ".....r.r"]


def test_the_credit_travels_with_prints_and_exports(tmp_path):
    pack = delvekit.load(with_blots(tmp_path / "set", {"text": "Gain 1 [b:nook]."}))
    printed = CREDIT.replace(" ", "")
    assert printed in text_of(pages(pdf_of(pack))[0])
    crowded = pages(pdf_of(pack, paper="80mm x 104mm", backs="none"))
    assert [printed in text_of(page) for page in crowded] == [False, True]
    assert pdfplumber.open(io.BytesIO(pdf_of(pack, single=True))).metadata["Subject"] == CREDIT
    for _ in range(2):  # the second run knows the file for its own
        export_png(pack, tmp_path / "png", dpi=10)
    export_tts(pack, tmp_path / "tts")
    for folder in ("png", "tts"):
        assert CREDIT in (tmp_path / folder / "credits.txt").read_text("utf-8")
    assert CREDIT in next((tmp_path / "tts").glob("*.json")).read_text("utf-8")


def test_a_credit_that_no_font_can_print_is_a_warning(tmp_path):
    info = json.dumps({**INFO, "author": {"name": "墨"}})
    found = only_fault(with_blots(tmp_path, more={"b/info.json": info}))
    assert (found.severity, found.code) == ("warning", "missing-glyph")
    assert "icons.json" in line_of(found)


def test_a_misspelt_icon_gets_a_suggestion_and_can_be_searched_for(tmp_path):
    found = only_fault(with_blots(tmp_path, {"text": "Gain 1 [b:spaer]."}))
    assert "Did you mean 'b:spare'?" in found.hint
    assert "[b:spaer]" in line_of(found)
    listed = run_cli("icons", "b:nook", "--set", str(tmp_path)).output
    assert [line.split()[0] for line in listed.splitlines()] == ["b:nook", "b:nook-1", "b:nook-2"]


@pytest.mark.parametrize(
    ("blots", "said"),
    [
        (json.dumps(BLOTS)[:50], "cut short"),
        ('{\n"icons": {,}}', "line 2 is not JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", ""),
        ('{"x": ' + "[" * 100_000, "not JSON"),
        (INFO, "not in Iconify's format"),
        ({"icons": {"nook": {**CORNER, "width": None}}}, "not in Iconify's format"),
        ({**BLOTS, "aliases": {"a": {"parent": "gone"}}}, "'gone', which is not there"),
        ({**BLOTS, "aliases": {"a": {"parent": "a"}}}, "aliases of an icon"),
        ({"icons": {"nook": {"body": " " * 500_001}}}, "length of an icon"),
    ],
    ids=range(9),
)
def test_a_broken_collection_is_refused_once_at_its_setting(tmp_path, blots, said):
    found = only_fault(with_blots(tmp_path, blots=blots))
    assert found.severity == "error"
    assert said in found.message
    assert "icons.json" in line_of(found)


@pytest.mark.parametrize("limit", ["ICON_FILE", "ICONS", "VALUES"])
def test_a_huge_collection_is_refused_with_the_limits_name(tmp_path, monkeypatch, limit):
    (tmp_path / "icons.json").write_text(json.dumps(BLOTS))
    monkeypatch.setattr(limits, limit, getattr(limits, limit)._replace(most=3))
    with pytest.raises(PressError, match=getattr(limits, limit).name):
        iconify.Collection(tmp_path / "icons.json")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ('<path d="M0 0L1e999 3z"/>', "empty or damaged"),
        ('<path d="M0 0L3"/>', "empty or damaged"),
        ("<g>", "damaged"),
        ('<image href="info.json"/>', "refers to another file"),
    ],
)
def test_an_icon_that_cannot_be_drawn_is_an_error_where_it_is_used(tmp_path, body, said):
    found = only_fault(with_blots(tmp_path, blots={"icons": {"nook": {"body": body}}}))
    assert (found.severity, found.code) == ("error", "bad-icons")
    assert said in found.message
    assert "b:nook" in line_of(found)
