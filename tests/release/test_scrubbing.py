import base64
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageCms, ImageOps, PngImagePlugin

from delvekit.release.scrubbing import scrub

PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def noted(format, **options):
    exif, text, packed = Image.Exif(), PngImagePlugin.PngInfo(), BytesIO()
    exif[0x0112], exif[0x010E] = 6, "secret place"
    text.add_text("Source", "/home/secret/boat.xcf")
    notes = {"exif": exif, "pnginfo": text, "comment": "secret", "xmp": b"<secret/>"}
    image = Image.effect_mandelbrot((48, 32), (-2, -1, 1, 1), 20).convert("RGB")
    image.save(packed, format, icc_profile=PROFILE, **notes, **options)
    return packed.getvalue() + b"secret film"


@pytest.mark.parametrize(
    ("format", "options"), [("PNG", {}), ("JPEG", {}), ("JPEG", {"progressive": 1}), ("WEBP", {})]
)
def test_a_picture_loses_its_notes_and_keeps_its_pixels_colours_and_turn(format, options):
    data = noted(format, **options)
    clean = scrub(data)
    before, after = (ImageOps.exif_transpose(Image.open(BytesIO(each))) for each in (data, clean))
    assert b"secret" not in clean and scrub(clean) == clean
    assert after.size == (32, 48) and after.info["icc_profile"] == PROFILE
    assert ImageChops.difference(before, after).getbbox() is None


def test_a_drawing_loses_its_editors_notes_and_those_of_the_pictures_in_it():
    def embedded(data):
        return f'<image xlink:href="data:image/png;base64,{base64.b64encode(data).decode()}"/>'

    clean = scrub(
        f"""<?xml version="1.0"?><!-- secret -->
        <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
          xmlns:ink="urn:ink" ink:export-filename="/home/secret/a.png" viewBox="0 0 9 9">
          <metadata>secret</metadata><script>secret()</script><g onload="secret()"/>
          <ink:view name="secret"/>
          <text>Ahoy<!-- secret --> there</text>{embedded(noted("PNG"))}</svg>""".encode()
    ).decode()
    assert "secret" not in clean and 'viewBox="0 0 9 9"' in clean and ">Ahoy there<" in clean
    assert embedded(scrub(noted("PNG"))) in clean


@pytest.mark.parametrize("data", [b"OTTO a font", b"\x89PNG\r\n\x1a\n cut", b"<svg", b"\xff\xd8"])
def test_any_other_file_is_left_as_it_is(data):
    assert scrub(data) == data
