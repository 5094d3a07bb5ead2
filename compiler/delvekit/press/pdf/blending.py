"""Opacity and gradients in a PDF. Each is a form that carries its own resources."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary

from delvekit.press.marks import Shading

Store = Callable[[str, str, Any], Any]
"""Stores a form's code with further entries and its resources, and gives a reference to it."""
Recipe = tuple[str, Any]
"""A form's code and its resources."""

AS_ONE = "/Group << /S /Transparency /CS /DeviceRGB >>"


def faded(whole: Any, opacity: float) -> Recipe:
    """`whole` refers to a form stored `AS_ONE`, so that its parts do not show through."""
    state = f"<< /Fade << /ca {opacity:.4f} /CA {opacity:.4f} >> >>"
    return "/Fade gs /Whole Do", _entries(ExtGState=state, XObject=_entries(Whole=whole))


def shaded(shading: Shading, store: Store) -> Recipe:
    colors = [[part / 255 for part in stop.color] for stop in shading.stops]
    ramp = _ramp(shading, "DeviceRGB", colors)
    if all(stop.is_solid for stop in shading.stops):
        return "/Ramp sh", _entries(Shading=ramp)
    cover = _ramp(shading, "DeviceGray", [[stop.is_solid] for stop in shading.stops])
    mask = store(
        "/Ramp sh", "/Group << /S /Transparency /CS /DeviceGray >>", _entries(Shading=cover)
    )
    state = _entries(Fade=_entries(SMask=_entries(S="/Luminosity", G=mask)))
    return "/Fade gs /Ramp sh", _entries(Shading=ramp, ExtGState=state)


def _ramp(shading: Shading, space: str, values: Sequence[Sequence[float]]) -> str:
    """From 0 to 1 along x, or from the centre out to the unit circle."""
    places = [stop.at for stop in shading.stops]
    stops = [(0.0, values[0]), *zip(places, values, strict=True), (1.0, values[-1])]
    spans = [(one, other) for one, other in pairwise(stops) if other[0] - one[0] > 1e-4]
    functions = " ".join(
        f"<< /FunctionType 2 /Domain [0 1] /N 1 /C0 {_array(one[1])} /C1 {_array(other[1])} >>"
        for one, other in spans
    )
    bounds = _array([one[0] for one, _ in spans[1:]])
    kind = "3 /Coords [0 0 0 0 0 1]" if shading.is_radial else "2 /Coords [0 0 1 0]"
    return (
        f"<< /Ramp << /ShadingType {kind} /ColorSpace /{space} /Extend [true true] "
        f"/Function << /FunctionType 3 /Domain [0 1] /Functions [{functions}] "
        f"/Bounds {bounds} /Encode {_array([0, 1] * len(spans))} >> >> >>"
    )


def _array(values: Sequence[float]) -> str:
    return f"[{' '.join(f'{value:.5f}' for value in values)}]"


def _entries(**entries: Any) -> Any:
    return PDFDictionary(entries)
