"""Colours print as their profile says, whatever it is called."""

import struct
import zlib

import pytest
from PIL import Image, ImageCms

from delvekit.api.printing import export_png
from tests.press.art.test_art import GREEN, drawn, png_of, with_art
from tests.press.pdfs import color_at, near, pdf_of, saved

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def profile(space, gamma):
    """sRGB's own primaries and name, with a plain gamma."""
    tags = {}
    for index in range(struct.unpack_from(">I", SRGB, 128)[0]):
        name, start, size = struct.unpack_from(">4sII", SRGB, 132 + 12 * index)
        tags[name] = SRGB[start : start + size] + b"\0" * (-size % 4)
    curve = struct.pack(">4s4xIH2x", b"curv", 1, round(gamma * 256))
    tags[b"desc"] = struct.pack(">4s4xI12s80x", b"desc", 12, b"sRGB-linear")
    tags |= dict.fromkeys([b"kTRC"] if space == b"GRAY" else [b"rTRC", b"gTRC", b"bTRC"], curve)
    table, body, start = b"", b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        table += struct.pack(">4sII", name, start + len(body), len(data))
        body += data
    head = struct.pack(">I", start + len(body)) + SRGB[4:16] + space + SRGB[20:128]
    return head + struct.pack(">I", len(tags)) + table + body


LINEAR, GREY = profile(b"RGB ", 1), profile(b"GRAY", 1.8)


def flat(mode, value, format="PNG", side=400, **options):
    return saved(Image.new(mode, (side, side), value), format, **options)


def with_chunk(png, kind, body):
    chunk = struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
    return png[:33] + chunk + png[33:]


def deep(value):
    rows = (b"\0" + struct.pack(">H", value) * 1200) * 400
    return with_chunk(png_of(16, rows), b"iCCP", b"p\0\0" + zlib.compress(LINEAR))


CASES = {
    "linear": (flat("RGB", (55,) * 3, icc_profile=LINEAR), 128),
    "linear-jpeg": (flat("RGB", (55,) * 3, "JPEG", icc_profile=LINEAR), 128),
    "linear-scaled": (flat("RGB", (55,) * 3, "JPEG", 2500, icc_profile=LINEAR), 128),
    "linear-alpha": (flat("RGBA", (55, 55, 55, 255), icc_profile=LINEAR), 128),
    "linear-16-bit": (deep(14146), 128),
    "linear-16-bit-dark": (deep(140), 7),
    "grey": (flat("L", 100, icc_profile=GREY), 119),
    "grey-jpeg": (flat("L", 100, "JPEG", icc_profile=GREY), 119),
    "grey-alpha": (flat("LA", (100, 255), icc_profile=GREY), 119),
    "grey-16-bit": (flat("I;16", 100 * 257, icc_profile=GREY), 119),
    "gamma": (with_chunk(flat("RGB", (55,) * 3), b"gAMA", struct.pack(">I", 100_000)), 127),
    "usual-gamma": (with_chunk(flat("RGB", (55,) * 3), b"gAMA", struct.pack(">I", 45_455)), 55),
    "unsuited": (flat("RGB", (100,) * 3, icc_profile=GREY), 100),
    "damaged": (flat("RGB", (100,) * 3, icc_profile=LINEAR[:140]), 100),
}


@pytest.mark.parametrize("case", CASES)
def test_a_tone_is_converted_to_srgb_in_the_pdf_and_the_png(tmp_path, case):
    data, tone = CASES[case]
    folder = with_art(tmp_path / "set", "a.png", data)
    assert near(color_at(drawn(folder), 25, 25), (tone,) * 3, 2)
    png = export_png(folder, tmp_path / "out", dpi=50).files[0]
    with Image.open(png) as image:
        assert near(image.getpixel((49, 49))[:3], (tone,) * 3, 1)


def test_a_converted_picture_stays_see_through(tmp_path):
    folder = with_art(tmp_path, "a.png", flat("LA", (100, 0), icc_profile=GREY))
    assert near(color_at(drawn(folder), 25, 25), GREEN)


def test_a_jpeg_in_true_srgb_is_stored_untouched(tmp_path):
    data = flat("RGB", (55, 99, 200), "JPEG", icc_profile=SRGB)
    assert data in pdf_of(with_art(tmp_path, "a.jpg", data))
