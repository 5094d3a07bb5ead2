"""Faces as pixels, rendered from the same PDF that would be printed."""

from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

import pypdfium2
from PIL import Image

from delvekit.diagnostics import UsageError
from delvekit.press import geometry
from delvekit.press.art.pictures import MOST_PIXELS
from delvekit.press.faces.compositor import Face
from delvekit.press.marks import Group
from delvekit.press.pdf.document import LOCK, Document, Placed
from delvekit.press.units import INCH, POINT

Pixels = tuple[int, int]


def size_at(face: Face, dpi: float, bleed: float = 0) -> Pixels:
    width, height = (
        max(1, round((side + 2 * bleed) / INCH * dpi + 1e-6))
        for side in (face.stock.width, face.stock.height)
    )
    if width * height > MOST_PIXELS:
        raise UsageError(
            f"At {dpi:g} dpi a piece would be {width} × {height}, past the limit on image pixels, "
            f"which is {MOST_PIXELS:,}. Choose a lower --dpi."
        )
    return width, height


def render(
    face: Face,
    assets: Mapping[str, Path],
    dpi: float,
    size: Pixels,
    *,
    is_cut_out: bool = False,
    over: Group | None = None,
) -> Image.Image:
    """The face at `dpi`, in the middle of `size`. Cut out, it is clear beyond its outline."""
    page = (size[0] / dpi * INCH, size[1] / dpi * INCH)
    x, y = (page[0] - face.stock.width) / 2, (page[1] - face.stock.height) / 2
    document = Document("", assets, art_dpi=2 * dpi)  # the renderer smooths what it scales down
    face = face._replace(background=face.background or (255, 255, 255))
    clips = (geometry.outline(face.stock),) if is_cut_out else ()
    placed = Placed(document.form(face, max(x, y, 0) + 1), geometry.shift(x, y), clips)
    document.page(page, [placed, *([over._replace(matrix=placed.matrix)] if over else [])])
    data = document.finish()
    with LOCK:
        pdf = pypdfium2.PdfDocument(data)
        try:
            # A hair under the scale, since the renderer rounds its size up.
            bitmap = pdf[0].render(
                scale=dpi / INCH * POINT * (1 - 0.01 / max(size)),
                fill_color=(255, 255, 255, 0 if is_cut_out else 255),
                rev_byteorder=True,
            )
            image: Image.Image = bitmap.to_pil().convert("RGBA" if is_cut_out else "RGB")
        finally:
            pdf.close()
    return image if image.size == size else image.resize(size)


def png(image: Image.Image, dpi: float, effort: int = 3) -> bytes:
    packed = BytesIO()
    image.save(packed, "PNG", dpi=(dpi, dpi), compress_level=effort)
    return packed.getvalue()
