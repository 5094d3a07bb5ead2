"""A set's pictures, decoded to upright 8-bit RGB whatever they were saved as."""

import struct
import warnings
import zlib
from collections.abc import Mapping
from functools import lru_cache
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import Literal, NamedTuple

from PIL import Image, ImageFile, ImageOps

from delvekit import limits
from delvekit.press.art import profiles, svg
from delvekit.press.colors import Color
from delvekit.press.marks import Problem
from delvekit.press.units import PressError

Source = Path | str
"""A file, or the text of an SVG from an icon collection."""

MOST_PIXELS = 64_000_000
_ORIENTATION = 0x0112
_TRIAL_SIDE = 500


class Art(NamedTuple):
    """A picture's size in pixels. An SVG has a shape only."""

    width: float
    height: float
    is_vector: bool = False
    warnings: tuple[Problem, ...] = ()


class Sample(NamedTuple):
    """The pixels to make of a picture. With no size, those that it has."""

    size: tuple[int, int] | None = None
    part: tuple[float, float, float, float] = (0, 0, 1, 1)
    """Left, top, right and bottom, as shares of the upright picture."""
    tint: Color = (0, 0, 0)
    """An SVG's `currentColor`."""
    tones: tuple[Color, Color] | None = None


class Pixels(NamedTuple):
    """A picture as a PDF holds it: its RGB data, and a deflated alpha channel."""

    width: int
    height: int
    data: bytes
    packing: Literal["deflate", "png", "jpeg"] = "deflate"
    alpha: bytes = b""


def source_of(assets: Mapping[str, Path], asset: str) -> Source:
    return asset if asset.startswith("<") else assets[asset]


def inspect(path: Source, asset: str) -> Art:
    """Read a picture to its end, so that a damaged one is found. `asset` is its hash name."""
    found = _inspect(path, asset)
    if isinstance(found, PressError):
        raise PressError(found.message, found.hint, found.code or "bad-art")
    return found


@lru_cache(maxsize=4096)
def _inspect(path: Source, asset: str) -> Art | PressError:
    try:
        data = _read(path)
        if svg.is_svg(data):
            drawing = _svg(path, data)
            drawn = Image.open(BytesIO(drawing.render(_TRIAL_SIDE, (0, 0, 0))))
            width, height = drawing.shape or drawn.size
            return Art(width, height, True, tuple(drawing.warnings()))
        image = _open(data)
        width, height = image.size
        image.draft(None, (1, 1))  # a JPEG is still read to its end, at an eighth of its size
        is_turned = _load(image)
        return Art(height, width) if is_turned else Art(width, height)
    except PressError as error:
        return PressError(error.message, error.hint, error.code)  # its traceback holds the pixels


@lru_cache(maxsize=32)
def pixels(path: Source, asset: str, sample: Sample) -> Pixels:
    """Kept, for faces that are drawn one at a time and share their pictures."""
    return pixels_once(path, sample)


def pixels_once(path: Source, sample: Sample) -> Pixels:
    data = _read(path)
    if svg.is_svg(data):
        data = _svg(path, data).render(max(sample.size or (1,)), sample.tint)
        sample = Sample(tones=sample.tones)
    original = _open(data)
    if not (sample.size or sample.tones) and original.mode == "RGB" and profiles.is_srgb(original):
        if original.format == "JPEG" and original.getexif().get(_ORIENTATION, 1) == 1:
            return Pixels(*original.size, data, "jpeg")
        if original.format == "PNG" and (rows := _plain_png_rows(data)):
            return Pixels(*original.size, rows, "png")
    image = _decode(data, sample)
    alpha = zlib.compress(image.getchannel("A").tobytes()) if image.mode == "RGBA" else b""
    if sample.tones:
        image = ImageOps.colorize(image.convert("L"), *sample.tones)
    if original.format in ("JPEG", "MPO") or (original.format == "WEBP" and b"VP8L" not in data):
        # A photograph that is stored without loss is ten times the size.
        packed = BytesIO()
        image.convert("RGB").save(packed, "JPEG", quality=88 if sample.size else 95, subsampling=0)
        return Pixels(*image.size, packed.getvalue(), "jpeg", alpha)
    return Pixels(*image.size, zlib.compress(image.convert("RGB").tobytes(), 3), alpha=alpha)


def thumbnail(path: Source, side: int) -> bytes:
    """A PNG for a screen, with the colours that would print, and no side longer than `side`."""
    data = _read(path)
    if svg.is_svg(data):
        return _svg(path, data).render(side, (0, 0, 0))
    image, packed = _decode(data, Sample()), BytesIO()
    image.thumbnail((side, side))
    image.save(packed, "PNG", compress_level=1)
    return packed.getvalue()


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


def _svg(path: Source, data: bytes) -> svg.Svg:
    return svg.Svg(data, limits.ICON_TIME if isinstance(path, str) else limits.SVG_TIME)


def _read(path: Source) -> bytes:
    if isinstance(path, str):
        return path.encode()
    try:
        return path.read_bytes()
    except OSError as error:
        raise PressError(f"The picture cannot be read: {error.strerror}.") from error


def _open(data: bytes) -> ImageFile.ImageFile:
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


def _load(image: Image.Image) -> bool:
    """Read it to its end and set it upright. True if that swapped its width and height."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image.load()
            is_turned = image.getexif().get(_ORIENTATION) in (5, 6, 7, 8)
            ImageOps.exif_transpose(image, in_place=True)
    except Exception as error:  # each decoder fails in its own way
        hint = "Save or download it again."
        raise PressError("The picture is damaged or cut short.", hint) from error
    return is_turned


def _decode(data: bytes, sample: Sample) -> Image.Image:
    image: Image.Image = _open(data)
    left, top, right, bottom = sample.part
    if sample.size:
        share = max(sample.size[0] / (right - left), sample.size[1] / (bottom - top))
        share /= max(image.size)
        image.draft(None, (ceil(image.width * share), ceil(image.height * share)))
    low = _low_bytes(data)
    _load(image)
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    image = profiles.deep_to_srgb(image, low) if low else profiles.to_srgb(image)
    if alpha is not None:
        image.putalpha(alpha)
    if not sample.size:
        return image
    box = (left * image.width, top * image.height, right * image.width, bottom * image.height)
    return image.resize(sample.size, Image.Resampling.LANCZOS, box)


def _low_bytes(data: bytes) -> Image.Image | None:
    """What Pillow drops of a 16-bit colour PNG, if it matters: read it the other way round."""
    image = _open(data)
    packing = image.tile[0].args if image.format == "PNG" else None
    if packing not in ("RGB;16B", "RGBA;16B") or profiles.is_srgb(image):
        return None
    image.tile = [image.tile[0]._replace(args=f"{image.mode};16L")]
    _load(image)
    return image
