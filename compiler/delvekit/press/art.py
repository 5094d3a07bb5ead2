"""A set's pictures, decoded to upright 8-bit RGB whatever they were saved as."""

import struct
import warnings
import zlib
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image, ImageOps

from delvekit.press import svg
from delvekit.press.colors import Color
from delvekit.press.units import PressError

MOST_PIXELS = 64_000_000
_ORIENTATION = 0x0112


class Art(NamedTuple):
    """A picture's size in pixels. An SVG has a shape only."""

    width: float
    height: float
    is_vector: bool = False
    has_text: bool = False


class Pixels(NamedTuple):
    """A picture as a PDF holds it: its RGB data, and a deflated alpha channel."""

    width: int
    height: int
    data: bytes
    packing: Literal["deflate", "png", "jpeg"] = "deflate"
    alpha: bytes = b""


def inspect(path: Path, asset: str) -> Art:
    """Read a picture to its end, so that a damaged one is found. `asset` is its hash name."""
    found = _inspect(path, asset)
    if isinstance(found, PressError):
        raise PressError(found.message, found.hint, found.code or "bad-art")
    return found


@lru_cache(maxsize=4096)
def _inspect(path: Path, asset: str) -> Art | PressError:
    try:
        data = _read(path)
        if svg.is_svg(data):
            width, height = Image.open(BytesIO(svg.render(data, 1000, (0, 0, 0)))).size
            return Art(width, height, is_vector=True, has_text=svg.has_text(data))
        return Art(*_upright(data)[0].size)
    except PressError as error:
        return error


@lru_cache(maxsize=32)
def pixels(path: Path, asset: str, side: int, tint: Color) -> Pixels:
    """`side` and `tint` are the longer side and `currentColor` of an SVG."""
    data = _read(path)
    if svg.is_svg(data):
        data = svg.render(data, side, tint)
    original = _open(data)
    if original.mode == "RGB" and not _profile(original):
        if original.format == "JPEG" and original.getexif().get(_ORIENTATION, 1) == 1:
            return Pixels(*original.size, data, "jpeg")
        if original.format == "PNG" and (rows := _plain_png_rows(data)):
            return Pixels(*original.size, rows, "png")
    image = _decode(data)
    alpha = zlib.compress(image.getchannel("A").tobytes()) if image.mode == "RGBA" else b""
    if original.format in ("JPEG", "MPO"):
        # A photograph that is stored without loss is ten times the size.
        packed = BytesIO()
        image.save(packed, "JPEG", quality=95, subsampling=0)
        return Pixels(*image.size, packed.getvalue(), "jpeg")
    return Pixels(*image.size, zlib.compress(image.convert("RGB").tobytes(), 3), alpha=alpha)


def _plain_png_rows(data: bytes) -> bytes:
    """The packed rows of an 8-bit PNG that needs no conversion: a PDF takes them as they are."""
    width, height, depth, interlaced = struct.unpack_from(">IIB3xB", data, 16)
    at, parts = 8, []
    while at + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind == b"IDAT":
            parts.append(data[at + 8 : at + 8 + length])
        elif kind in (b"tRNS", b"eXIf") or data.startswith((b"XML:", b"Raw ", b"exif"), at + 8):
            return b""  # it may be see-through, or turned by a camera's note
        at += length + 12
    rows, size, reader = b"".join(parts), height * (1 + 3 * width), zlib.decompressobj()
    try:
        # Pillow forgives a stream that ends badly, and PDF readers do not.
        is_whole = len(reader.decompress(rows, size + 1)) == size and reader.eof
    except zlib.error:
        return b""
    return rows if depth == 8 and not interlaced and is_whole and not reader.unused_data else b""


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise PressError(f"The picture cannot be read: {error.strerror}.") from error


def _open(data: bytes) -> Image.Image:
    too_large = PressError(
        f"This is past the limit on image pixels, which is {MOST_PIXELS:,}.",
        "Scale it down: 300 pixels to the inch is enough.",
        "limit",
    )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError) as error:
        hint = "Save it as PNG, JPEG, WebP or SVG."
        raise PressError("This file is not a picture that can be read.", hint) from error
    if image.width * image.height > MOST_PIXELS:
        raise too_large
    return image


def _upright(data: bytes) -> tuple[Image.Image, bytes]:
    """The whole picture, and its colour profile."""
    image = _open(data)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image.load()
            profile = _profile(image)
            ImageOps.exif_transpose(image, in_place=True)
    except Exception as error:  # each decoder fails in its own way
        hint = "Save or download it again."
        raise PressError("The picture is damaged or cut short.", hint) from error
    return image, profile


def _decode(data: bytes) -> Image.Image:
    image, profile = _upright(data)
    if image.mode.startswith("I"):  # 16-bit grey, which a plain conversion turns white
        image = image.point(lambda value: value / 257).convert("L")
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    image = _to_srgb(image, profile)
    if alpha is not None:
        image.putalpha(alpha)
    return image


def _profile(image: Image.Image) -> bytes:
    """The colour profile, unless it is the usual one."""
    profile: bytes = image.info.get("icc_profile") or b""
    return b"" if b"sRGB" in profile else profile


def _to_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    if image.mode != "CMYK":
        image = image.convert("RGBA" if image.has_transparency_data else "RGB").convert("RGB")
    if profile:
        from PIL import ImageCms

        try:
            srgb = ImageCms.createProfile("sRGB")
            image = (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB") or image
            )
        except ImageCms.PyCMSError:
            pass  # a viewer, too, ignores a profile that does not suit the picture
    return image.convert("RGB")
