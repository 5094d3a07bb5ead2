"""Pictures, Tabletop Simulator and cut lines."""

import csv
import io
import json
import re
from xml.etree import ElementTree

import pytest
from PIL import Image
from pytest import approx

import delvekit
from delvekit.press.export.images import Preview
from tests.press.pdfs import RED, boxes, make_set, pages, pdf_of, plain_deck
from tests.support import run_cli

# Each card has a colour of its own on each side, so a picture says which card it is.
TINTED = """
stock: card
background: "{{ piece.data[side] }}"
front: []
back: [{shape: circle, at: [5, 5, 1], fill: ink}]
"""


def export(kind, folder, *flags):
    result = run_cli("export", kind, folder, "-o", folder / "output", *flags)
    assert result.exit_code == 0, result.stderr
    return folder / "output"


@pytest.mark.parametrize(
    ("size", "vendor", "pixels"),
    [
        ("poker", "tgc", (825, 1125)),
        ("poker", "mpc", (822, 1122)),
        ("euro", "tgc", (825, 1125)),
        ("bridge", "tgc", (750, 1125)),
        ("bridge", "mpc", (747, 1122)),
        ("tarot", "tgc", (900, 1500)),
        ("tarot", "mpc", (897, 1497)),
        ("mini", "tgc", (600, 825)),
        ("mini", "mpc", (597, 822)),
        ("square", "tgc", (1125, 1125)),
        ("square", "mpc", (1122, 1122)),
        ("circle", "tgc", (1125, 1125)),
    ],
)
def test_a_vendor_gets_its_pixels_coloured_to_the_corners(tmp_path, size, vendor, pixels):
    deck = plain_deck(tmp_path, "A", print={"card": size, "backs": "none"})
    image = Image.open(export("png", deck, "--vendor", vendor) / "cards/a.png")
    assert (image.size, image.mode) == (pixels, "RGB")
    assert image.info["dpi"] == approx((300, 300), abs=0.01)
    assert image.getpixel((0, 0)) == image.getpixel((pixels[0] - 1, pixels[1] - 1)) == (255, 0, 0)


def test_pictures_come_at_any_dpi_with_a_table_of_backs_and_copies(tmp_path):
    cards = [{"name": "=Ace", "count": 3}, {"name": "Two"}, {"name": "Con", "back": "Other"}]
    output = export("png", make_set(tmp_path, cards=cards), "--dpi", 40)
    rows = list(csv.DictReader(io.StringIO((output / "pieces.csv").read_text("utf-8-sig"))))
    assert [(row["name"], row["copies"], row["front"], row["back"]) for row in rows] == [
        ("'=Ace", "3", "cards/ace.png", "cards/backs/ace.png"),
        ("Two", "1", "cards/two.png", "cards/backs/ace.png"),
        ("Con", "1", "cards/con-.png", "cards/backs/con-.png"),
    ]
    assert [Image.open(file).size for file in output.rglob("*.png")] == [(100, 140)] * 5
    assert Image.open(output / "cards/ace.png").getpixel((0, 0))[3] < 50


def tinted(folder, count, has_own_backs, copies=1):
    cards = [
        {
            "name": f"C{n}",
            "count": copies,
            "data": {"front": f"#{n:02x}0000", "back": f"#0000{n * has_own_backs:02x}"},
        }
        for n in range(count)
    ]
    return make_set(
        folder, {"layouts/cards.yaml": TINTED}, cards=cards, print={"card": "40mm x 56mm"}
    )


def objects(output):
    return json.loads((output / "trial.json").read_bytes())["ObjectStates"]


def test_71_cards_take_two_sheets_and_every_id_finds_its_face(tmp_path):
    output = export("tts", tinted(tmp_path, 71, True), "--base-url", "https://cards.example/v1/")
    (deck,) = objects(output)
    assert deck["Name"] == "Deck"
    assert deck["DeckIDs"] == [*range(100, 170), 200]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    sheets = {
        f"https://cards.example/v1/{file.name}": Image.open(file) for file in output.glob("*.png")
    }
    for number, card in enumerate(deck["ContainedObjects"]):
        key, slot = divmod(card["CardID"], 100)
        entry = deck["CustomDeck"][str(key)]
        assert (card["Nickname"], card["CustomDeck"]) == (f"C{number}", {str(key): entry})
        assert entry["BackIsHidden"]
        assert entry["NumWidth"] <= 10
        assert entry["NumHeight"] <= 7
        for url, color in [("FaceURL", (number, 0, 0)), ("BackURL", (0, 0, number))]:
            sheet = sheets[entry[url]]
            is_grid = url == "FaceURL" or entry["UniqueBack"]
            columns, rows = (entry["NumWidth"], entry["NumHeight"]) if is_grid else (1, 1)
            assert (sheet.width % columns, sheet.height % rows, sheet.mode) == (0, 0, "RGB")
            assert max(sheet.size) <= 4096
            row, column = divmod(slot * is_grid, columns)
            corner = (column * sheet.width // columns, row * sheet.height // rows)
            assert sheet.getpixel(corner) == color


def test_copies_share_a_slot_and_a_common_back_is_one_picture(tmp_path):
    output = export("tts", tinted(tmp_path, 2, False, copies=2))
    (deck,) = objects(output)
    assert deck["DeckIDs"] == [100, 100, 101, 101]
    entry = deck["CustomDeck"]["1"]
    assert not entry["UniqueBack"]
    assert {entry["FaceURL"], entry["BackURL"]} == {
        f.resolve().as_uri() for f in output.glob("*.png")
    }


def test_a_lone_card_is_no_deck_and_a_token_is_a_tile(tmp_path):
    files = {"layouts/token.yaml": "{size: 20mm, shape: round, background: red, front: []}"}
    folder = make_set(
        tmp_path, files, cards=[{"name": "Coin", "layout": "token", "count": 2}],
        coasters=[{"name": "Mat"}], print={"coaster": "circle"},
    )  # fmt: skip
    coin, _, mat = objects(export("tts", folder))
    assert (coin["Name"], coin["CustomImage"]["CustomTile"]["Type"]) == ("Custom_Tile", 2)
    assert (mat["Name"], mat["CardID"], mat["CustomDeck"]["1"]["Type"]) == ("CardCustom", 100, 4)


@pytest.mark.parametrize("options", [{}, {"paper": "letter", "gap": "2mm"}, {"backs": "fold"}])
def test_cut_lines_lie_where_the_pdf_has_its_pieces(tmp_path, options):
    deck = plain_deck(tmp_path, "ABCDEFGHIJ")
    output = export("cut", deck, *(f"--{key}={value}" for key, value in options.items()))
    fronts = [page for page in pages(pdf_of(deck, **options)) if boxes(page, RED)]
    for page, file in zip(fronts, sorted(output.iterdir()), strict=True):
        svg = ElementTree.parse(file).getroot()
        _, _, width, height = svg.get("viewBox").split()
        assert (svg.get("width"), svg.get("height")) == (f"{width}mm", f"{height}mm")
        assert float(width) == approx(page.width * 25.4 / 72, abs=0.01)
        for path, box in zip(svg, boxes(page, RED), strict=True):
            assert path.get("d").endswith("Z")
            numbers = [float(n) for n in re.findall(r"[\d.]+", path.get("d"))]
            xs, ys = numbers[::2], numbers[1::2]
            assert (min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)) == approx(box, abs=0.01)


def test_a_preview_gives_one_side_of_one_piece(tmp_path):
    preview = Preview(delvekit.load(plain_deck(tmp_path, "AB")))
    front, back = (
        Image.open(io.BytesIO(preview.png("cards", "b", b, dpi=50))) for b in (False, True)
    )
    assert (front.getpixel((20, 20)), back.getpixel((20, 20))) == (
        (255, 0, 0, 255),
        (0, 0, 255, 255),
    )
    assert preview.face("cards", "a") != preview.face("cards", "b")
