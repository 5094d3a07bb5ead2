"""A picture is stored with the pixels that its place on the paper needs."""

import random
import tracemalloc

import pytest
from PIL import Image

import delvekit
from delvekit.api.printing import export_png
from delvekit.press.art import pictures
from delvekit.press.pdf import document
from tests.press.art.test_art import (
    BLUE,
    GREEN,
    RED,
    SVG,
    WHOLE,
    colors_at,
    drawn,
    halves,
    with_art,
)
from tests.press.pdfs import MM, make_set, pages, pdf_of, saved, tool
from tests.support import run_cli

PHOTO = saved(halves((4000, 3000)), "JPEG")


def stored_dpi(data):
    (image,) = pages(data)[0].images
    return image["srcsize"][0] / (image["width"] * MM / 25.4)


@pytest.mark.parametrize(("settings", "dpi"), [({}, 600), ({"art_dpi": 300}, 300)])
@pytest.mark.parametrize("card", ["poker", "mini", "tarot"])
def test_a_photo_is_scaled_to_its_size_on_paper(tmp_path, card, settings, dpi):
    cards = [{"name": "A", "art": "a.jpg"}]
    folder = make_set(tmp_path, {"a.jpg": PHOTO}, cards=cards, print={"card": card, **settings})
    assert dpi - 1 <= stored_dpi(pdf_of(folder)) <= dpi * 1.08


def test_an_svg_on_an_enlarged_card_is_still_drawn_at_600_dpi(tmp_path):
    cards, files = [{"name": "A", "art": "a.svg"}], {"a.svg": SVG % '<circle r="2"/>'}
    folder = make_set(tmp_path, files, cards=cards, print={"card": "90mm x 126mm"})
    assert 600 <= stored_dpi(pdf_of(folder)) <= 700


def test_a_picture_that_is_not_too_fine_is_stored_untouched(tmp_path):
    cards = [{"name": "A", "art": "a.jpg"}]
    assert PHOTO in pdf_of(
        make_set(tmp_path, {"a.jpg": PHOTO}, cards=cards, print={"art_dpi": 2400})
    )


@pytest.mark.parametrize("format", ["JPEG", "PNG", "WEBP"])
def test_only_the_part_that_shows_is_stored_and_it_stays_in_place(tmp_path, format):
    exif = Image.Exif()
    exif[0x0112] = 6
    turned = saved(halves((4500, 1500)).transpose(Image.Transpose.ROTATE_90), format, exif=exif)
    folder = with_art(tmp_path, "a.jpg", turned, focus="40% 50%")
    width, height = pages(pdf_of(folder))[0].images[0]["srcsize"]
    assert 1181 <= height <= width <= 1200
    assert colors_at(drawn(folder), (0.5, 49), (39, 25), (41, 25), (49, 1)) == [
        RED,
        RED,
        BLUE,
        BLUE,
    ]


def test_a_scaled_picture_stays_see_through(tmp_path):
    picture = Image.new("RGBA", (2000, 2000), (0, 0, 0, 0))
    picture.paste((*RED, 255), (0, 0, 1000, 2000))
    image = drawn(with_art(tmp_path, "a.png", saved(picture)))
    assert colors_at(image, (24, 25), (26, 25)) == [RED, GREEN]


def test_a_png_export_draws_on_as_many_pixels_as_its_own_dpi_needs(tmp_path):
    stripes = Image.frombytes("L", (2400, 2400), b"\0\0\xff\xff" * 600 * 2400)
    files = {"layouts/cards.yaml": WHOLE.replace("50mm", "1in"), "a.png": saved(stripes)}
    folder = make_set(tmp_path / "set", files, cards=[{"name": "A", "art": "a.png"}])
    with Image.open(export_png(folder, tmp_path / "out", dpi=2400).files[0]) as image:
        darkest, lightest = image.convert("L").crop((1000, 1000, 1040, 1001)).getextrema()
    assert lightest - darkest > 200


@pytest.fixture
def noisy(tmp_path, monkeypatch):
    monkeypatch.setattr(document, "_MOST_HELD", 1000)
    noise = random.Random(1)
    files = {
        f"{n}.png": saved(Image.frombytes("RGB", (330, 330), noise.randbytes(330 * 330 * 3)))
        for n in range(40)
    }
    return make_set(tmp_path, files, cards=[{"name": n, "art": n} for n in files])


@pytest.mark.parametrize("command", ["print", "build"])
def test_a_command_never_holds_a_pdf_of_many_pictures_in_memory(noisy, command, tmp_path_factory):
    folder = tmp_path_factory.mktemp("out")
    words = [command, noisy, "-o", folder / "a.pdf" if command == "print" else folder]
    assert run_cli(*words).exit_code == 0
    pictures.pixels.cache_clear()
    tracemalloc.start()
    try:
        assert run_cli(*words).exit_code == 0
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    (written,) = folder.rglob("*.pdf")
    assert written.read_bytes() == pdf_of(delvekit.load(noisy))
    assert peak < written.stat().st_size / 2


def test_a_pdf_of_many_pictures_is_held_in_memory_once(noisy, tmp_path):
    pack = delvekit.load(noisy)
    pdf_of(pack)  # fonts and layouts are read once
    tracemalloc.start()
    try:
        data = pdf_of(pack)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert 13_000_000 < len(data) < peak < len(data) * 1.5
    (tmp_path / "a.pdf").write_bytes(data)
    tool("qpdf", "--check", tmp_path / "a.pdf")
