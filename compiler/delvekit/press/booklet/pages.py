"""A booklet's pages: strips poured into columns, then printed plain or imposed for folding."""

from collections.abc import Iterable, Iterator, Sequence

from delvekit.diagnostics import Fault, UsageError
from delvekit.pack import Pack, markup
from delvekit.pack.blocks import Block, paragraphs
from delvekit.phrases import phrase
from delvekit.press import credits, selection
from delvekit.press.booklet.look import Look, moved
from delvekit.press.booklet.strips import Column, Strip
from delvekit.press.job import Printed
from delvekit.press.marks import Glyph, Group, Mark
from delvekit.press.paper import furniture
from delvekit.press.settings import PrintOptions
from delvekit.press.units import Size, show

_PADDING, _GUTTER, _FOOT = 6.0, 8.0, 7.0
_NARROWEST, _TWO_COLUMNS = 60.0, 160.0
_LONGEST_FOOT = 40


def written(pack: Pack, part: str) -> list[Block]:
    """The designer's `story` or `pages`, each block with the field at which its faults lie."""
    given = pack.print.get("booklet", {}).get(part, ())
    if part == "story":
        return [each | {"field": ("booklet", part, at)} for at, each in enumerate(given)]
    return [
        each | {"field": ("booklet", part, page, at)}
        for page, blocks in enumerate(given)
        for at, each in enumerate(blocks)
    ]


def faults(pack: Pack) -> list[Fault]:
    """Of what the designer wrote, in the narrowest column that A4 or Letter gives it."""
    look = Look(pack, {"paper": "letter"})
    look.faults = [fault for fault in look.faults if fault.field[:1] == ("booklet",)]
    look.cover((127, 190))
    list(Column(look, 88, 175).strips([*written(pack, "story"), *written(pack, "pages")]))
    return list(dict.fromkeys(look.faults))


def glyphs(pack: Pack, options: PrintOptions, blocks: Sequence[Block] = ()) -> Iterator[str]:
    """The icons of the cover, of all the set's pieces, and of its pages and these blocks."""
    look = Look(pack, options)
    yield from _glyphs_in(look.cover((127, 190)) or ())
    for order in selection.pool(pack):
        front, back, _ = look.compositor.compose(order.kind, order.piece)
        for face in filter(None, (front, back)):
            yield from _glyphs_in(face.marks)
    every = [*written(pack, "story"), *written(pack, "pages"), *blocks]
    for strip in Column(look, 88, 175).strips(every):
        yield from _glyphs_in(strip.marks)


def _glyphs_in(marks: Iterable[Mark]) -> Iterator[str]:
    for mark in marks:
        if isinstance(mark, Glyph):
            yield mark.name
        elif isinstance(mark, Group):
            yield from _glyphs_in(mark.marks)


def folding_order(count: int) -> list[tuple[int, int]]:
    """The left and right page of each side, from 0, for sheets that nest and fold once."""
    pairs = [(count - 1 - at, at) for at in range(count // 2)]
    return [pair[::-1] if at % 2 else pair for at, pair in enumerate(pairs)]


def pdf(look: Look, blocks: Sequence[Block], fold: bool) -> Printed:
    from delvekit.press.pdf.document import Document

    short, long = look.settings.paper
    size = (long / 2, short) if fold else (short, long)
    pages = _pages(look, blocks, size)
    look.stop_on_errors()
    document = Document(look.pack.name, look.pack.assets)
    if fold:
        pages += [[]] * (-len(pages) % 4)
        document.duplex("short")
        for left, right in folding_order(len(pages)):
            document.page((long, short), [*pages[left], moved(pages[right], size[0], 0)])
    else:
        for page in pages:
            document.page(size, page)
    document.describe(*credits.metadata(look.pack, look.settings.theme, document.glyphs))
    sheets = len(pages) // 4 if fold else len(pages)
    return Printed(document.finish(), len(pages), sheets, document.pages, fold, look.faults)


def _pages(look: Look, blocks: Sequence[Block], size: Size) -> list[list[Mark]]:
    edge = max(look.settings.margin)
    margin = edge + _PADDING
    width, height = size[0] - 2 * margin, size[1] - 2 * margin - _FOOT
    if min(width, height) < _NARROWEST:
        raise UsageError(f"A page of {show(*size)} is too small for a booklet. Use larger --paper.")
    whole, about = (size[0] - 2 * edge, size[1] - 2 * edge), look.pack.about.get("description", "")
    cover = look.cover(whole, about)
    if cover is None:
        cover, blocks = look.cover(whole), [*paragraphs([markup.escape(about)]), *blocks]
    across = 2 if width >= _TWO_COLUMNS else 1
    width = (width - _GUTTER * (across - 1)) / across
    columns = list(_poured(Column(look, width, height).strips(blocks), height))
    pages: list[list[Mark]] = [[moved(cover or (), edge, edge)]]
    for start in range(0, len(columns), across):
        own = enumerate(columns[start : start + across])
        marks = [moved(each, margin + at * (width + _GUTTER), margin) for at, each in own]
        name, foot = look.pack.name, str(len(pages) + 1)
        if len(name) <= _LONGEST_FOOT:
            foot = phrase("{name} · {page}", name=name, page=foot)
        number = furniture.label(look.theme, foot, size[0] / 2, size[1] - margin + 2, 8, 0.5)
        pages.append([*marks, *number])
    return pages


def _poured(strips: Iterable[Strip], height: float) -> Iterator[list[Mark]]:
    column: list[Mark] = []
    y = 0.0
    for run in _kept_together(strips):
        needed = sum(strip.space + strip.height for strip in run)
        for at, strip in enumerate(run):
            room = needed if not at and needed <= height else strip.space + strip.height
            if column and y + room > height:
                yield column
                column, y = [], 0.0
            y += strip.space if column else 0
            column.append(moved(strip.marks, 0, y))
            y += strip.height
    if column:
        yield column


def _kept_together(strips: Iterable[Strip]) -> Iterator[list[Strip]]:
    run: list[Strip] = []
    for strip in strips:
        run.append(strip)
        if not strip.keeps:
            yield run
            run = []
    if run:
        yield run
