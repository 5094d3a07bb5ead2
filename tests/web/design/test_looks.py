import json
from io import BytesIO

import pytest
from PIL import Image

from delvekit import limits
from delvekit.web.design import looks
from tests.support import write_files
from tests.web.workbench import Page

DECK = """
game: custom
name: Deck
print:
  icons: {crest: crest.svg}
  icon_collections: {fx: {file: fx.json, credit: Made for this test}}
cards: [{name: Ace}]
"""
SQUARE = '<path fill="currentColor" d="M0 0h8v8H0z"/>'
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">%s</svg>'
FX = {"prefix": "fx", "width": 16, "height": 16, "icons": {"skull-box": {"body": SQUARE}}}


def picture(format="png", color="red"):
    Image.new("RGB", (900, 600), color).save(file := BytesIO(), format)
    return file.getvalue()


@pytest.fixture
def deck(tmp_path):
    crest = SVG % '<rect width="8" height="8" fill="#00f"/><script>alert(1)</script>'
    files = {"set.yaml": DECK, "crest.svg": crest, "fx.json": json.dumps(FX)}
    return write_files(tmp_path / "deck", files)


def drop(visitor, name, data):
    return visitor.post("/design/art", params={"name": name}, content=data)


def offered(page):
    return [tag["value"] for tag in page.all(tag="button")]


def test_icons_are_found_by_their_words_with_the_sets_own_first(visit, deck):
    visitor = visit(deck)
    assert offered(visitor.see("/design/icons"))[:2] == ["crest", "fx:skull-box"]
    skulls = offered(visitor.see("/design/icons", q="Skull"))
    assert skulls[0] == "skull" and skulls.index("fx:skull-box") < skulls.index("death-skull")
    assert offered(visitor.see("/design/icons", q="box skull")) == ["fx:skull-box"]
    assert "skull" in visitor.see("/design/icons", q="skulll").tags[0]["data-count"]
    first = visitor.see("/design/icons", q="arrow")
    second = visitor.see("/design/icons", q="arrow", **{"from": first.tags[0]["data-more"]})
    assert offered(second) and not {*offered(first)} & {*offered(second)}


def test_an_icon_is_drawn_from_what_would_print(visit, deck):
    visitor = visit(deck)
    box = visitor.get("/design/icons/picture?name=fx:skull-box")
    assert 'd="M0.000 0.000L0.500 0.000L0.500 0.500' in box.text
    crest = Image.open(BytesIO(visitor.get("/design/icons/picture?name=crest").content))
    assert crest.getpixel((9, 9))[:3] == (0, 0, 255)
    assert 'd=""' in visitor.get("/design/icons/picture?name=<sku").text


def test_a_dropped_picture_is_kept_in_the_set_by_its_content_and_can_be_undone(visit, deck):
    visitor = visit(deck)
    names = [
        drop(visitor, name, data).json()["file"]
        for name, data in [
            ("../../My Rat.yaml", picture("jpeg")),
            ("my rat.jpg", picture("jpeg")),
            ("my rat.jpg", picture("jpeg", "blue")),
            ("..", picture("webp")),
        ]
    ]
    assert names == ["art/my-rat.jpg", "art/my-rat.jpg", "art/my-rat-2.jpg", "art/picture.webp"]
    assert (deck / names[0]).read_bytes() == picture("jpeg")
    assert offered(visitor.see("/design/art", q="RAT")) == [names[2], names[0]]
    visitor.site.desk.undo()
    assert not (deck / names[3]).exists()


@pytest.mark.parametrize(
    "data", [b"", b"<html><script>1</script></html>", picture()[:200], picture("gif"), b"<svg"]
)
def test_what_is_no_picture_is_refused_whatever_it_is_called(visit, deck, data):
    answer = drop(visit(deck), "rat.png", data)
    assert answer.status_code == 400 and "rat.png cannot be used" in Page(answer).text
    assert not (deck / "art").exists()


def test_a_picture_past_the_limit_is_refused(visit, deck, monkeypatch):
    small = limits.ART_UPLOAD._replace(most=100)
    monkeypatch.setattr(
        looks, "PAGES", [p._replace(upload=p.upload and small) for p in looks.PAGES]
    )
    assert drop(visit(deck), "rat.png", picture()).status_code == 413


def test_no_picture_is_read_or_written_outside_the_set(visit, deck, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "secret.png").write_bytes(picture())
    visitor = visit(deck)
    (deck / "art").symlink_to(outside)
    assert drop(visitor, "rat.png", picture(color="blue")).status_code == 400
    assert [path.name for path in outside.iterdir()] == ["secret.png"]
    assert offered(visitor.see("/design/art")) == ["crest.svg"]
    for file in ("art/secret.png", "../outside/secret.png", outside / "secret.png", "set.yaml"):
        assert 'd=""' in visitor.get("/design/art/picture", params={"file": str(file)}).text
    assert visitor.get("/design/art/picture?file=crest.svg").content.startswith(b"\x89PNG")


def test_the_frame_has_the_shape_of_the_pictures_place_on_the_face(visit, tmp_path):
    layout = 'size: 60mm\nfront: [{image: "{{ piece.art }}", box: [10, 10, 40, 20]}]'
    cards = "game: custom\nname: Deck\ncards: [{name: Ace, art: a.png, layout: wide}]"
    folder = write_files(tmp_path / "wide", {"set.yaml": cards, "layouts/wide.yaml": layout})
    for name, color in (("a.png", "red"), ("b.png", "blue")):
        (folder / name).write_bytes(picture(color=color))
    visitor = visit(folder)
    face = visitor.see("/").faces["Ace"].removeprefix("/faces/").removesuffix(".png")
    shapes = [
        visitor.get("/design/art/window", params={"file": file, "face": face}).json()["shape"]
        for file in ("a.png", "b.png")
    ]
    assert shapes == [2, None]
