"""Tabletop Simulator's pictures, and how cards find them."""

import json

from PIL import Image

from delvekit.press.export.tabletop.sheets import HIDDEN
from tests.press.export.test_exports import export
from tests.press.pdfs import make_set

# Each card has a colour of its own on each side, so a picture says which card it is.
TINTED = """
stock: card
background: "{{ piece.data[side] }}"
front: []
back: [{shape: circle, at: [5, 5, 1], fill: ink}]
"""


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
    return json.loads((output / "trial.json").read_bytes())["ObjectStates"][:-1]


def test_71_cards_take_two_sheets_and_every_id_finds_its_face(tmp_path):
    output = export("tts", tinted(tmp_path, 71, True), "--base-url", "https://cards.example/v1/")
    (deck,) = objects(output)
    assert deck["Name"] == "Deck"
    assert deck["DeckIDs"] == [*range(100, 169), 200, 201]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    sheets = {
        f"https://cards.example/v1/{file.name}": Image.open(file) for file in output.glob("*.png")
    }
    for number, card in enumerate(deck["ContainedObjects"]):
        key, slot = divmod(card["CardID"], 100)
        entry = deck["CustomDeck"][str(key)]
        assert (card["Nickname"], card["CustomDeck"]) == (f"C{number}", {str(key): entry})
        assert (entry["UniqueBack"], entry["BackIsHidden"]) == (True, False)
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
            assert sheet.getpixel((sheet.width - 9, sheet.height - 9)) == HIDDEN


def test_copies_share_a_slot_and_a_common_back_is_one_picture(tmp_path):
    output = export("tts", tinted(tmp_path, 2, False, copies=2))
    (deck,) = objects(output)
    assert deck["DeckIDs"] == [100, 100, 101, 101]
    entry = deck["CustomDeck"]["1"]
    assert (entry["UniqueBack"], entry["BackIsHidden"]) == (False, True)
    assert {entry["FaceURL"], entry["BackURL"]} == {
        f.resolve().as_uri() for f in output.glob("*.png")
    }


def test_a_lone_card_is_no_deck_and_tokens_are_tiles_in_a_bag(tmp_path):
    files = {"layouts/token.yaml": "{size: 20mm, shape: round, background: red, front: []}"}
    folder = make_set(
        tmp_path, files, cards=[{"name": "Coin", "layout": "token", "count": 2}],
        coasters=[{"name": "Mat"}], print={"coaster": "circle"},
    )  # fmt: skip
    mat, bag = objects(export("tts", folder))
    coin, _ = bag["ContainedObjects"]
    assert (coin["Name"], coin["CustomImage"]["CustomTile"]["Type"]) == ("Custom_Tile", 2)
    assert (mat["Name"], mat["CardID"], mat["CustomDeck"]["1"]["Type"]) == ("CardCustom", 100, 4)


def test_a_landscape_card_stands_on_its_sheet_and_lies_on_the_table(tmp_path):
    top = "{size: 60mm x 40mm, background: '#0000ff', front: [{shape: rectangle, box: [0, 0, w, 9]"
    files = {"layouts/cards.yaml": top + ", fill: '#ff0000'}]}"}
    output = export("tts", make_set(tmp_path, files, cards=[{"name": "Wide", "count": 2}]))
    (deck,) = objects(output)
    assert all(each["SidewaysCard"] for each in [deck, *deck["ContainedObjects"]])
    sheet = Image.open(output / deck["CustomDeck"]["1"]["FaceURL"].rpartition("/")[2])
    card = sheet.crop((0, 0, sheet.width // 2, sheet.height // 2))
    assert card.width < card.height
    lying = card.rotate(180 - deck["Transform"]["rotY"], expand=True)
    assert lying.getpixel((lying.width // 2, 20)) == (255, 0, 0)
