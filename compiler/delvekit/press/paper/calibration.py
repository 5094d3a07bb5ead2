"""A two-sided sheet from which a printer's drift between front and back is read."""

from delvekit.phrases import Pattern, phrase
from delvekit.press import geometry
from delvekit.press.colors import BLACK
from delvekit.press.geometry import Path
from delvekit.press.marks import Mark, Shape
from delvekit.press.paper import furniture, imposition
from delvekit.press.pdf.document import Document
from delvekit.press.settings import PrintOptions, resolve
from delvekit.press.theme import Theme
from delvekit.press.units import Stock

REACH = 10
"""Each scale runs this many millimetres either side of 0."""
_AWAY = 30
_PRINT = {
    "long": Pattern("1. Print both pages on one sheet, at actual size, flipping on the long edge."),
    "short": Pattern(
        "1. Print both pages on one sheet, at actual size, flipping on the short edge."
    ),
}
_STEPS = (
    Pattern("2. Hold it to a light, with this side towards you."),
    Pattern("3. A long line from the other side crosses each scale. Read both numbers."),
    Pattern("4. Print with --offset A,B: if A is 1.5 and B is -1, that is --offset 1.5mm,-1mm."),
    Pattern("This sheet was made with an offset of {a}mm,{b}mm: add what you read to that."),
)


def pdf(options: PrintOptions) -> bytes:
    """Scales on the front; on the back, a cross that moves with the offset as backs do."""
    settings, _ = resolve({}, options)
    theme = Theme("tavern", {}, {})
    width, height = settings.paper[:: -1 if settings.orientation == "landscape" else 1]
    x, y = width / 2, height / 2
    # A back that drifts right is seen from the front to drift left, unless the page tumbles.
    *_, tumbles = imposition.behind((width, height), settings.flip, 0, 0, Stock(0, 0, "", 0))
    across, down = (-1, 1) if tumbles else (1, -1)
    title = phrase("Calibration sheet")
    front: list[Mark] = [*furniture.label(theme, title, 15, 22, 18, bold=True)]
    for index, step in enumerate((_PRINT[settings.flip], *_STEPS)):
        text = step(a=f"{settings.offset[0]:g}", b=f"{settings.offset[1]:g}")
        front += furniture.label(theme, text, 15, 30 + 5 * index, 9.5)
    ticks: Path = ()
    for half in range(-2 * REACH, 2 * REACH + 1):
        mm, length = half / 2, 1.5 if half % 2 else 3 if half % 10 else 5
        at_x, at_y = x + across * mm, y + down * mm
        ticks += geometry.line((at_x, y + _AWAY), (at_x, y + _AWAY + length))
        ticks += geometry.line((x + _AWAY, at_y), (x + _AWAY + length, at_y))
        if half % 10 == 0:
            front += furniture.label(theme, f"{mm:g}", at_x, y + _AWAY + 8.5, 8, 0.5)
            front += furniture.label(theme, f"{mm:g}", x + _AWAY + 6, at_y + 0.9, 8)
    front += furniture.label(theme, "A", x, y + _AWAY + 16, 14, 0.5, bold=True)
    front += furniture.label(theme, "B", x + _AWAY + 14, y + 1.6, 14, bold=True)
    front += [Shape(ticks, None, BLACK, furniture.HAIRLINE), *furniture.crosshair(x, y, 4)]
    front += furniture.footer(theme, (width, height), (0, 0, x, y), phrase("calibration"))
    x, y, far = x + settings.offset[0], y + settings.offset[1], _AWAY + REACH + 10
    cross = geometry.line((x - far, y), (x + far, y)) + geometry.line((x, y - far), (x, y + far))
    back: list[Mark] = [
        Shape(cross, None, BLACK, 0.3),
        *furniture.label(theme, phrase("Back: read from the other side."), 15, 15, 9.5),
    ]
    document = Document(title, {})
    document.duplex(settings.flip)
    document.page((width, height), front)
    document.page((width, height), back)
    return document.finish()
