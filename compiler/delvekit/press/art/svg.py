"""SVG art, drawn to pixels by resvg. It may refer to no other file."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from math import isfinite
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from delvekit import limits
from delvekit.press.art import svg_drawer, svg_pictures, svg_styles
from delvekit.press.colors import Color
from delvekit.press.marks import Problem
from delvekit.press.type.fonts import package_file
from delvekit.press.units import PressError, Size

_SVG = "{http://www.w3.org/2000/svg}"
# resvg takes for a file's path whatever it cannot read as data, or as the id of an element.
_EMBEDDED = re.compile(r"[ \t\r\n]*data:image/(png|jpeg|jpg|webp|gif)(;[^,#]*)?,")
_PART = re.compile(r"\s*#")
_PLAIN_PART = re.compile(r"\s*#[^/\\]*\Z")
_LINKS = {f"{_SVG}image": [_EMBEDDED], f"{_SVG}feImage": [_EMBEDDED, _PLAIN_PART]}
_LENGTH = re.compile(r"([-+.\deE]*[.\d])(px|in|cm|mm|pt|pc|em|ex|%|)")
_PIXELS = {"in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16, "em": 16, "ex": 8}
_FONT = "Alegreya Sans"


def is_svg(data: bytes) -> bool:
    return data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


class Svg:
    """A file that is safe to draw. Raises PressError for any other."""

    def __init__(self, data: bytes, time: limits.Limit = limits.SVG_TIME) -> None:
        self._time = time
        self._root = root = _parse(data)
        self._has_text = root.find(f".//{_SVG}text") is not None
        self._doubts = [*_undrawn(root), *svg_pictures.vet(root), *svg_styles.simplify(root)]
        self._has_color = "color" in root.attrib
        self.shape = _shape(root)
        """None if the file states no size: it is then as large as what it draws."""

    def warnings(self) -> Iterator[Problem]:
        if self._has_text:
            message = "The SVG holds live text, which is drawn in Alegreya Sans, not its own font."
            yield Problem("svg-text", message, "Convert its text to paths.", severity="warning")
        if self._doubts:
            message = (
                f"Part of the SVG may be missing or miscoloured: {'; '.join(self._doubts[:5])}."
            )
            hint = "Export it as PNG, or save it again with its text as paths and plain colours."
            yield Problem("svg-unsupported", message, hint, severity="warning")

    def render(self, side: int, tint: Color) -> bytes:
        """A PNG that fits a square of `side` pixels."""
        root = self._root
        if not self._has_color:
            root.set("color", "#" + bytes(tint).hex())
        if self.shape:  # resvg rounds the stated size, which would skew one such as 2.5 by 3.5
            for name, length in zip(("width", "height"), self.shape, strict=True):
                root.set(name, str(max(1, round(length / max(self.shape) * side))))
        files = package_file("fontpkg_alegreya_sans", "files")
        styles = ("Regular", "Bold", "Italic", "BoldItalic") if self._has_text else ()
        families = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
        return _draw(
            self._time,
            # What is drawn is the tree that was checked, not the file's own text.
            svg_string=ElementTree.tostring(root, encoding="unicode"),
            width=side,
            height=side,
            dpi=96,
            resources_dir=os.devnull,
            skip_system_fonts=True,  # the same pixels on every machine
            font_files=[str(files / f"AlegreyaSans-{style}.ttf") for style in styles],
            **{f"{family}_family": _FONT for family in families},
        )


def _draw(time: limits.Limit, **arguments: object) -> bytes:
    request = {"path": [str(folder) for folder in sys.path], "arguments": arguments}
    try:
        done = subprocess.run(
            [sys.executable, "-I", "-S", svg_drawer.__file__],
            input=json.dumps(request).encode(),
            capture_output=True,
            timeout=time.most,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise PressError.past(time) from None
    if done.returncode == svg_drawer.REFUSED:
        reason = done.stdout.decode(errors="replace")
        raise PressError(f"The SVG cannot be drawn: {reason}.", "Save it as plain SVG.")
    if done.returncode:
        message = "The SVG cannot be drawn: it is too intricate, or its parts refer to one another."
        raise PressError(message, "Export it as PNG.")
    return done.stdout


def _parse(data: bytes) -> Element:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise PressError(f"The SVG is damaged: {error}.", "Save it again.") from error
    level = [root]
    for _ in range(limits.SVG_NESTING.most):
        level = [child for element in level for child in element]
    if level:
        raise PressError.past(limits.SVG_NESTING)
    for element in root.iter():
        if not element.tag.startswith("{"):
            element.tag = _SVG + element.tag
        for name, value in element.attrib.items():
            is_link = name.rpartition("}")[2] == "href" and element.tag != f"{_SVG}a"
            allowed = _LINKS.get(element.tag, [_EMBEDDED, _PART])
            if is_link and not any(form.match(value) for form in allowed):
                hint = "Embed the picture in the SVG, or export the whole as PNG."
                raise PressError(f"The SVG refers to another file, '{value[:80]}'.", hint)
    if root.tag != f"{_SVG}svg":
        raise PressError("This file is not a picture.", "Save it as PNG, JPEG, WebP or SVG.")
    return root


def _undrawn(root: Element) -> list[str]:
    """What resvg passes over. A `switch` offers something else in its place."""
    found: dict[str, None] = {}
    for parent in root.iter():
        has_other = parent.tag == f"{_SVG}switch" and len(parent) > 1
        for child in () if has_other else parent:
            if child.tag in (f"{_SVG}flowRoot", f"{_SVG}foreignObject"):
                name = child.tag.removeprefix(_SVG)
                if any(text.strip() for text in child.itertext()):
                    found[f"text in a {name}, which is not drawn"] = None
                elif child.find(".//{*}img") is not None:
                    found[f"a picture in a {name}, which is not drawn"] = None
    return list(found)


def _shape(root: Element) -> Size | None:
    """The stated size. A root with no `viewBox` gains one, so that its size may be changed."""
    box = _sides(root.get("viewBox", "").replace(",", " ").split()[2:])
    width = _length(root.get("width", ""), box[0] if box else 0)
    height = _length(root.get("height", ""), box[1] if box else 0)
    if box:
        width = width or (height * box[0] / box[1] if height else box[0])
        height = height or width * box[1] / box[0]
    shape = _sides([width, height])
    if shape and not box:
        root.set("viewBox", f"0 0 {width} {height}")
    if shape and (not box or abs(width / height * box[1] / box[0] - 1) < 1e-4):
        root.set("preserveAspectRatio", "none")  # or whole pixels would leave a clear sliver
    return shape


def _sides(written: list[str] | list[float]) -> Size | None:
    with suppress(ValueError):
        width, height = map(float, written)
        if all(isfinite(side) and side > 0 for side in (width, height)):
            return width, height
    return None


def _length(written: str, whole: float) -> float:
    if match := _LENGTH.fullmatch(written.strip()):
        with suppress(ValueError):
            return float(match[1]) * (whole / 100 if match[2] == "%" else _PIXELS.get(match[2], 1))
    return 0
