"""SVG art, drawn to pixels by resvg. It may refer to no other file."""

import re
from xml.etree import ElementTree

from delvekit.press.colors import Color
from delvekit.press.fonts import package_file
from delvekit.press.units import PressError

_SVG = "http://www.w3.org/2000/svg"
_INSIDE = re.compile(r"\s*(#|data:image/(png|jpeg|jpg|webp|gif)[;,])")
_FONT = "Alegreya Sans"


def is_svg(data: bytes) -> bool:
    return data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def has_text(data: bytes) -> bool:
    return _parse(data).find(f".//{{{_SVG}}}text") is not None


def render(data: bytes, side: int, tint: Color) -> bytes:
    """A PNG that fits a square of `side` pixels."""
    import resvg_py

    root = _parse(data)
    root.attrib.setdefault("color", "#" + bytes(tint).hex())
    files = package_file("fontpkg_alegreya_sans", "files")
    styles = ("Regular", "Bold", "Italic", "BoldItalic") if has_text(data) else ()
    try:
        return bytes(
            resvg_py.svg_to_bytes(
                # What is drawn is the tree that was checked, not the file's own text.
                svg_string=ElementTree.tostring(root, encoding="unicode"),
                width=side,
                height=side,
                dpi=96,
                skip_system_fonts=True,  # the same pixels on every machine
                font_files=[str(files / f"AlegreyaSans-{style}.ttf") for style in styles],
                font_family=_FONT,
                serif_family=_FONT,
                sans_serif_family=_FONT,
                cursive_family=_FONT,
                fantasy_family=_FONT,
                monospace_family=_FONT,
            )
        )
    except (ValueError, RecursionError) as error:
        raise PressError(f"The SVG cannot be drawn: {error}.", "Save it as plain SVG.") from error


def _parse(data: bytes) -> ElementTree.Element:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise PressError(f"The SVG is damaged: {error}.", "Save it again.") from error
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = f"{{{_SVG}}}{element.tag}"
        for name, value in element.attrib.items():
            is_link = name.rpartition("}")[2] == "href" and element.tag != f"{{{_SVG}}}a"
            if is_link and not _INSIDE.match(value):
                hint = "Embed the picture in the SVG, or export the whole as PNG."
                raise PressError(f"The SVG refers to another file, '{value[:80]}'.", hint)
    if root.tag != f"{{{_SVG}}}svg":
        raise PressError("This file is not a picture.", "Save it as PNG, JPEG, WebP or SVG.")
    return root
