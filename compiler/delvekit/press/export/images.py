"""One PNG a face: for print services, and for previews."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from delvekit.diagnostics import UsageError, suggest
from delvekit.files import portable
from delvekit.pack import Pack
from delvekit.press import icons, selection
from delvekit.press.faces.compositor import Compositor, Face
from delvekit.press.job import Job, Progress
from delvekit.press.marks import Group
from delvekit.press.paper import furniture
from delvekit.press.pdf import raster
from delvekit.press.selection import Order
from delvekit.press.settings import PrintOptions
from delvekit.press.units import PRESETS

File = tuple[str, bytes]
"""A path within the output folder, and its bytes."""


class Vendor(NamedTuple):
    name: str
    bleed: float
    """In inches."""


VENDORS = {"tgc": Vendor("The Game Crafter", 1 / 8), "mpc": Vendor("MakePlayingCards", 36 / 300)}


def vendor_bleed(vendor: str, options: PrintOptions) -> str:
    if vendor not in VENDORS:
        raise UsageError(f"There is no vendor '{vendor}'. {suggest(vendor, VENDORS)}")
    if options.get("bleed") or options.get("proof"):
        raise UsageError(
            "A vendor sets its own bleed and takes no guides: drop --bleed and --proof."
        )
    return f"{VENDORS[vendor].bleed}in"


def files(
    job: Job,
    orders: Sequence[Order],
    dpi: float,
    vendor: str = "",
    progress: Progress | None = None,
) -> Iterator[File]:
    """Each face once, and `pieces.csv`, which pairs fronts with backs and counts the copies."""
    faces = list(job.upright_faces(orders) if vendor else job.faces(orders))
    bleed = job.settings.bleed
    backs: dict[Face, str] = {}
    taken: set[tuple[str, str]] = set()
    rows = [["kind", "id", "name", "copies", "front", "back"]]
    for done, (order, front, back) in enumerate(faces, 1):
        folder, stem = file_name(order.kind), file_name(order.piece["id"])
        while (folder, stem.casefold()) in taken:
            stem += f"-{done}"
        taken.add((folder, stem.casefold()))
        new = [(front, f"{folder}/{stem}.png")]
        if back and back not in backs:
            backs[back] = f"{folder}/backs/{stem}.png"
            new.append((back, backs[back]))
        for face, name in new:
            size = raster.size_at(face, dpi, bleed)
            if vendor == "tgc" and sorted(face.stock[:2]) == sorted(PRESETS["euro"]):
                # Its euro cards are cut from the poker template.
                size = raster.size_at(_poker(face), dpi, bleed)
            lines = furniture.proof_lines(face.stock, face.safe)
            over = Group(None, lines) if job.settings.proof else None
            image = raster.render(face, job.pack.assets, dpi, size, is_cut_out=not bleed, over=over)
            yield name, raster.png(image, dpi)
        row = [order.kind, order.piece["id"], order.piece["name"], str(order.copies), new[0][1]]
        rows.append([*row, backs[back] if back else ""])
        if progress:
            progress(done, len(faces))
    if faces:
        table = io.StringIO()
        # A spreadsheet would run a name that starts like a formula.
        csv.writer(table).writerows(
            [f"'{c}" if c.lstrip()[:1] in tuple("=+-@") else c for c in r] for r in rows
        )
        yield "pieces.csv", table.getvalue().encode("utf-8-sig")
        yield from credits(job.pack)


def credits(pack: Pack) -> Iterator[File]:
    """Nothing, unless the pack uses an icon collection."""
    if lines := icons.credits(pack):
        yield "credits.txt", "\n".join(["delvekit credits", "", *lines, ""]).encode()


def file_name(text: str) -> str:
    """A name that every system takes."""
    return portable(re.sub(r'[\x00-\x20./\\:*?"<>|]', "-", text)[:50])


def _poker(face: Face) -> Face:
    short, long = PRESETS["poker"]
    lies = face.stock.width > face.stock.height
    return face._replace(
        stock=face.stock._replace(width=long if lies else short, height=short if lies else long)
    )


class Preview:
    """Single faces of a pack, on demand. One instance keeps what its pieces have in common."""

    def __init__(self, pack: Pack, options: PrintOptions | None = None) -> None:
        self._compositor = Compositor(pack, {**(options or {}), "bleed": "0"})
        self._pieces = {
            (kind, piece["id"]): piece
            for kind, pieces in selection.everything_by_kind(pack).items()
            for piece in pieces
        }

    def face(self, kind: str, id: str, back: bool = False) -> Face | None:
        """None if it has no such side. Faces that are equal, in any pack, look the same."""
        composed = self._compositor.compose(kind, self._pieces[kind, id])
        return composed.back if back else composed.front

    def png(self, kind: str, id: str, back: bool = False, dpi: float = 120) -> bytes | None:
        face = self.face(kind, id, back)
        if face is None:
            return None
        size = raster.size_at(face, dpi)
        image = raster.render(face, self._compositor.pack.assets, dpi, size, is_cut_out=True)
        return raster.png(image, dpi, effort=1)
