"""What must be printed again since an earlier pack."""

from collections.abc import Sequence

from delvekit.pack import Pack
from delvekit.press import selection
from delvekit.press.faces.compositor import Compositor
from delvekit.press.job import Job
from delvekit.press.selection import Order


def since(job: Job, earlier: Pack, orders: Sequence[Order]) -> list[Order]:
    """Pieces that are new or look different, and further copies of those that look the same.

    Faces are compared as drawn, so a new layout, picture or theme counts, and a change that
    nobody could see does not.
    """
    before = Compositor(earlier, job.options)
    printed = {(order.kind, order.piece["id"]): order for order in selection.pool(earlier)}
    changed = []
    for order in orders:
        old = printed.get((order.kind, order.piece["id"]))
        now = job.compositor.compose(order.kind, order.piece)
        is_same = old and now[:2] == before.compose(old.kind, old.piece)[:2]
        if old is None or not is_same or any(p.severity == "error" for p in now.problems):
            changed.append(order)
        elif order.copies > old.copies:
            changed.append(order._replace(copies=order.copies - old.copies))
    return changed
