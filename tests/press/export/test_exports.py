"""Pictures and cut lines."""

import csv
import io
import re
from xml.etree import ElementTree

import pytest
from PIL import Image
from pytest import approx

import delvekit
from delvekit.press.export.images import Preview
from tests.press.pdfs import RED, boxes, make_set, pages, pdf_of, plain_deck
from tests.support import run_cli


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
