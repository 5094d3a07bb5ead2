"""A set's booklet, and the box for its deck."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Unpack

from delvekit.api.printing import Printed, Request, Source, Work, opened
from delvekit.diagnostics import Diagnostic, UsageError
from delvekit.files import write_whole
from delvekit.games import get_game
from delvekit.games.booklet import Chapters
from delvekit.games.components import counted
from delvekit.pack import Pack
from delvekit.pack.blocks import Block, chapter, paragraphs
from delvekit.pack.markup import escape
from delvekit.phrases import all_of, commas, phrase
from delvekit.press import units
from delvekit.press.booklet import boxes, pages
from delvekit.press.booklet.look import Component, Look, components
from delvekit.press.credits import credits_of
from delvekit.press.selection import Order

THICKNESS = "0.35mm"
_THINNEST, _THICKEST = 0.05, 10


class Boxed(NamedTuple):
    """What `print_box` made. With nothing to box, `data` is empty and no file is written."""

    data: bytes
    pieces: int
    boxes: int
    sheets: int
    inside: tuple[float, float, float]
    """The width, height and depth of each box, in millimetres."""
    left_out: int
    """The pieces of other sizes, which it does not hold."""
    warnings: list[Diagnostic]


def print_booklet(
    source: Source,
    output: str | os.PathLike[str] | None = None,
    *,
    fold: bool = False,
    **request: Unpack[Request],
) -> Printed:
    """The booklet as plain pages or, with `fold`, two to a side. Its `pieces` are its pages.

    The keywords are the flags of `booklet`.
    """
    with opened(source, request) as work:
        pack, look = work.job.pack, _look(work, request)
        chapters = Chapters(get_game(pack.game), pack)
        blocks = [
            *chapters.story(pages.written(pack, "story")),
            *_components(pack, components(pack, work.orders, request)),
            *chapters.set_up(),
            *chapters.in_brief(),
            *chapters.added(),
            *pages.written(pack, "pages"),
            *chapters.glossary(),
        ]
        blocks += _credits(pack, look.settings.theme, pages.glyphs(pack, request, blocks))
        made = pages.pdf(look, blocks, fold)
    work.job.faults += made.warnings
    if output is not None:
        write_whole(Path(output), made.data, work.sources)
    return work.printed(made)._replace(flip="short" if fold else None)


def print_box(
    source: Source,
    output: str | os.PathLike[str] | None = None,
    *,
    style: str = "tuck",
    thickness: str | None = None,
    **request: Unpack[Request],
) -> Boxed:
    """A `tuck` box or a `sleeve` for the pieces that `print_pdf` makes of the same request.

    It holds those of the commonest size, unless `kinds` or `ids` names them.
    """
    is_closed, mm = box_flags(style, thickness or THICKNESS)
    with opened(source, request) as work:
        every = components(work.job.pack, work.orders, request)
        held = every if request.get("kinds") or request.get("ids") else boxes.deck(every)
        count, total = (sum(each.order.copies for each in part) for part in (held, every))
        if not held:
            return Boxed(b"", 0, 0, 0, (0, 0, 0), total, work.warnings())
        look = _look(work, request)
        plan = boxes.plan(look, held, mm, is_closed)
        kinds = (counted(kind, _copies(orders)) for kind, orders in _by_kind(held).items())
        made = boxes.pdf(look, plan, commas(kinds))
    work.job.faults += made.warnings
    if output is not None:
        write_whole(Path(output), made.data, work.sources)
    left_out = total - count
    return Boxed(made.data, count, plan.boxes, made.sheets, plan.inside, left_out, work.warnings())


def box_flags(style: str, thickness: str) -> tuple[bool, float]:
    flag = "--style"
    try:
        is_closed = units.one_of(style, ("tuck", "sleeve"), "a style of box") == "tuck"
        flag = "--thickness"
        mm = units.length(str(thickness))
    except units.PressError as error:
        raise UsageError(f"{flag}: {error.message} {error.hint}".strip()) from None
    if not _THINNEST <= mm <= _THICKEST:
        raise UsageError(f"--thickness is that of one piece, from {_THINNEST} to {_THICKEST} mm.")
    return is_closed, mm


def _look(work: Work, request: Request) -> Look:
    game = get_game(work.job.pack.game)
    subtitle = phrase("For {game}", game=game.title) if game.play else ""
    return Look(work.job.pack, request, subtitle)


def _by_kind(held: Sequence[Component]) -> dict[str, list[Order]]:
    kinds: dict[str, list[Order]] = {}
    for order, _ in held:
        kinds.setdefault(order.kind, []).append(order)
    return kinds


def _copies(orders: Sequence[Order]) -> int:
    return sum(order.copies for order in orders)


def _components(pack: Pack, held: Sequence[Component]) -> list[Block]:
    blocks: list[Block] = [
        {
            "kind": "component",
            "text": counted(kind, _copies(orders)),
            "names": commas(_names(orders)),
            "sample": orders[0][:2],
        }
        for kind, orders in _by_kind(held).items()
    ]
    if used := all_of(f"**{escape(each['name'])}**" for each in pack.about.get("sets", ())):
        blocks += paragraphs([phrase("You also need the pieces of {sets}.", sets=used)])
    elif any(pack.own(kind) != pack.of(kind) for kind in pack.pieces):
        blocks += paragraphs([phrase("You also need the pieces of the sets that this one uses.")])
    return chapter(phrase("Components"), blocks)


def _names(orders: Sequence[Order]) -> Iterator[str]:
    copies: dict[str, int] = {}
    for _, piece, n in orders:
        copies[escape(piece["name"])] = copies.get(escape(piece["name"]), 0) + n
    for name, n in copies.items():
        yield phrase("{name}\u00a0×{n}", name=name, n=n) if n > 1 else name


def _credits(pack: Pack, theme: str, glyphs: Iterator[str]) -> list[Block]:
    lines = ["\n".join(filter(None, each[1:])) for each in credits_of(pack, theme, glyphs)]
    blocks = [block | {"keeps": True} for block in paragraphs(map(escape, lines))]
    return chapter(phrase("Credits"), blocks)
