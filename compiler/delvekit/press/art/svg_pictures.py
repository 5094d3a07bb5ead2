"""The pictures embedded in an SVG. resvg draws nothing, and says nothing, for a damaged one."""

import warnings
from base64 import b64decode
from io import BytesIO
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element

from PIL import Image

_MOST_TRIED = 256_000_000
"""Pixels of one file. Past that, its other pictures are taken on trust."""


def vet(root: Element) -> list[str]:
    """What will be missing. A picture that claims the wrong format is given its own."""
    doubts, left = [], _MOST_TRIED
    for element in root.iter():
        for name, link in element.attrib.items():
            claim, _, written = link.strip().partition(",")
            is_drawn = element.tag.endswith(("}image", "}feImage")) and name.endswith("href")
            if not (is_drawn and claim.startswith("data:")):
                continue
            try:
                data = unquote_to_bytes(written)
                is_packed = claim.lower().rstrip().endswith("base64")
                format, left = _read(b64decode(data + b"==") if is_packed else data, left)
            except Exception:  # each decoder fails in its own way
                doubts = ["an embedded picture that is damaged or cut short"]
                continue
            element.set(name, f"data:image/{format}{';base64' * is_packed},{written}")
    return doubts


def _read(data: bytes, left: int) -> tuple[str, int]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        image = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF"))
        image.draft(None, (1, 1))
        left -= image.width * image.height
        if left >= 0:
            image.load()
    return str(image.format).lower().replace("mpo", "jpeg"), left
