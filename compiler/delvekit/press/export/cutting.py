"""SVG outlines for cutting machines, at the positions that the PDF has."""

from collections.abc import Iterator, Sequence

from delvekit.press import geometry
from delvekit.press.job import Job, Progress
from delvekit.press.paper.dealing import Copy, Leaf
from delvekit.press.selection import Order

_COMMANDS = {"m": "M", "l": "L", "c": "C", "h": "Z"}


def files(
    job: Job, orders: Sequence[Order], progress: Progress | None = None
) -> Iterator[tuple[str, bytes]]:
    """One file a leaf, numbered as in the PDF. Tiles of a large piece are cut by hand."""
    copies = [
        Copy(order.piece["name"], front.stock, front.safe, True, True if back else None)
        for order, front, back in job.upright_faces(orders, progress)
        for _ in range(order.copies)
    ]
    dealt = job.deal(copies)
    for number, leaf in enumerate(dealt, 1):
        if isinstance(leaf, Leaf):
            yield f"sheet-{number:0{max(2, len(str(len(dealt))))}}.svg", _svg(leaf).encode()


def _svg(leaf: Leaf[bool]) -> str:
    width, height = (f"{round(side, 3):g}" for side in leaf.page)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}">',
    ]
    for block in leaf.blocks:
        for index, copy in enumerate(block.copies):
            place = geometry.shift(*block.grid.cell(index))
            steps = " ".join(
                " ".join([_COMMANDS[op], *(f"{value:.3f}" for value in at)])
                for op, at in geometry.moved(geometry.outline(copy.stock), place)
            )
            lines.append(f'  <path d="{steps}" fill="none" stroke="#000" stroke-width="0.1"/>')
    return "\n".join([*lines, "</svg>", ""])
