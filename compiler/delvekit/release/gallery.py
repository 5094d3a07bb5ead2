"""The set's pieces as pictures for the site, each with the words that are printed on it."""

from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple

from delvekit.press.faces.compositor import Face
from delvekit.press.faces.reading import printed
from delvekit.press.job import Job, Progress
from delvekit.press.pdf import raster
from delvekit.press.selection import Order
from delvekit.press.units import INCH

_FINE, _LONGEST = 8, 1600
"""Pixels to a millimetre, and along the longer side at most."""
_LARGE = 135
"""In millimetres. A wider piece is a board or a sheet, and takes more of a row."""


class Picture(NamedTuple):
    file: str
    width: int
    height: int
    words: str


class Shown(NamedTuple):
    name: str
    copies: int
    front: Picture
    back: Picture | None
    """Only a back of its own, which says something that no other does."""
    is_large: bool


def draw(
    job: Job, orders: Sequence[Order], keep: Callable[[str, bytes], object], progress: Progress
) -> dict[str, list[Shown]]:
    """By kind. Each picture is handed to `keep`, under a name that changes when it does."""

    def picture(face: Face) -> Picture:
        dpi = INCH * min(_FINE, _LONGEST / max(face.stock[:2]))
        size, packed = raster.size_at(face, dpi), BytesIO()
        image = raster.render(face, job.pack.assets, dpi, size, is_cut_out=True)
        image.save(packed, "WEBP", quality=82, method=2)
        file = f"gallery/{sha256(packed.getvalue()).hexdigest()[:16]}.webp"
        keep(file, packed.getvalue())
        return Picture(file, *size, printed(face))

    faces = [each for each in job.faces(orders) if each[0].copies]
    backs = Counter(printed(back) for _, _, back in faces)
    shown: dict[str, list[Shown]] = {}
    for done, (order, front, back) in enumerate(faces, 1):
        words = printed(back)
        own = picture(back) if back and words and backs[words] == 1 else None
        is_large = front.stock.width > _LARGE
        each = Shown(order.piece["name"], order.copies, picture(front), own, is_large)
        shown.setdefault(order.kind, []).append(each)
        progress(done, len(faces))
    return shown
