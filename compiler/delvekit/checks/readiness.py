"""What `play` or `print --pool` would refuse, in a set whose own pieces are sound."""

from collections.abc import Iterator
from dataclasses import replace

from delvekit.bundled import CONTENT
from delvekit.diagnostics import Fault, UsageError
from delvekit.engine import Setup
from delvekit.games import get_game
from delvekit.pack import Pack
from delvekit.source.sets.resolved import ResolvedSet


def unplayable(pack: Pack) -> Iterator[Fault]:
    """The set's own dungeons that cannot be started with the game's usual table."""
    play = get_game(pack.game).start
    for dungeon in pack.own("dungeons"):
        if play is None or dungeon.get("owned"):  # An owned one may be only a name.
            continue
        alone = replace(pack, pieces={**pack.pieces, "dungeons": [dungeon]})  # or each tries all
        try:
            play.setup(alone, Setup(dungeon["id"], options=dict(pack.options)))
        except UsageError as error:
            message = "`play`, `sim` and `print --dungeon` will refuse it."
            yield Fault(
                "dungeons", dungeon["id"], (), "warning", "cannot-play", message, str(error)
            )


def unprintable(pack: Pack, resolved: ResolvedSet) -> Iterator[Fault]:
    """The used sets' pieces are printed by this set's settings, layouts and figures."""
    from delvekit.press import proofing, selection
    from delvekit.press.faces.compositor import Compositor
    from delvekit.press.paper import imposition
    from delvekit.press.units import PressError

    if not _may_print_otherwise(resolved):
        return
    compositor = Compositor(pack, sets_type=False)
    refused, stocks = [], set()
    for kind, piece, _ in selection.pool(pack):
        if pack.is_own(piece):
            continue
        front, back, problems = compositor.compose(kind, piece)
        faults = proofing.piece_faults(compositor, kind, piece, problems)
        reasons = [fault.message for fault in faults if fault.severity == "error"]
        if front and (stock := ((front.upright or front).stock, back is not None)) not in stocks:
            try:
                imposition.plan(stock[0], compositor.settings, stock[1])
                stocks.add(stock)
            except PressError as error:
                reasons.append(error.message)
        refused += [f"'{piece['name']}': {reason}" for reason in reasons[:1]]
    if refused:
        message = (
            f"{len(refused):,} of the used sets' pieces cannot be printed with this set, so "
            "`print --pool` will refuse, and so will a kit that holds one."
        )
        hint = f"The first is {refused[0]} `delvekit print --pool` lists them all."
        yield Fault("", "", ("print",), "warning", "cannot-print-used", message, hint)


def _may_print_otherwise(resolved: ResolvedSet) -> bool:
    """Bundled pieces are known to print as they are, and laying them all out is slow."""
    used = [path for id, path in resolved.origins.items() if id != resolved.id]
    return bool(used) and (
        any(resolved.header.get(key) for key in ("print", "figures", "options", "rules"))
        or bool(resolved.layouts)
        or any(entry.replaces for entry in resolved.entries if entry.root is resolved.root)
        or not all(path.is_relative_to(CONTENT) for path in used)
    )
