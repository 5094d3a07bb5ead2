"""The set's pieces as pictures for the site, each with the words that are printed on it."""

from collections.abc import Callable
from hashlib import sha256
from io import BytesIO
from typing import NamedTuple

from delvekit.games.components import counted
from delvekit.pack import Pack
from delvekit.press import selection
from delvekit.press.export.reading import printed
from delvekit.press.faces.compositor import Face
from delvekit.press.job import Job, Progress
from delvekit.press.pdf import raster
from delvekit.press.units import INCH

_FINE, _LONGEST = 8, 1600
"""Pixels to a millimetre, and along the longer side at most."""
_LARGE = 115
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
    """Only one that is a second face, and not the back of a pile."""
    is_large: bool


class Gallery:
    def __init__(self, pack: Pack, keep: Callable[[str, bytes], object]) -> None:
        """Each picture is handed to `keep` once, under a name that changes when it does."""
        self._pack, self._keep = pack, keep
        self._drawn: dict[Face, Picture] = {}

    def picture(self, face: Face) -> Picture:
        if face not in self._drawn:
            dpi = INCH * min(_FINE, _LONGEST / max(face.stock[:2]))
            size, packed = raster.size_at(face, dpi), BytesIO()
            image = raster.render(face, self._pack.assets, dpi, size, is_cut_out=True)
            image.save(packed, "WEBP", quality=82, method=2)
            file = f"gallery/{sha256(packed.getvalue()).hexdigest()[:16]}.webp"
            self._keep(file, packed.getvalue())
            self._drawn[face] = Picture(file, *size, printed(face))
        return self._drawn[face]

    def own_pieces(self, progress: Progress) -> list[tuple[str, list[Shown]]]:
        """Each kind, under its heading."""
        job = Job(self._pack, {"bleed": "0", "backs": "duplex", "ink": "full"})
        faces = [each for each in job.faces(selection.own(self._pack)) if each[0].copies]
        kinds: dict[str, list[Shown]] = {}
        for done, (order, front, back) in enumerate(faces, 1):
            own = self.picture(back) if back and job.is_second_face(order, back) else None
            is_large = front.stock.width > _LARGE
            shown = Shown(order.piece["name"], order.copies, self.picture(front), own, is_large)
            kinds.setdefault(order.kind, []).append(shown)
            progress(done, len(faces))
        return [
            (counted(kind, sum(each.copies for each in shown)), shown)
            for kind, shown in kinds.items()
        ]
