"""A print from end to end: compose the pieces, deal them onto paper, and write the pages."""

from collections.abc import Callable, Iterator, Sequence
from typing import IO, NamedTuple, TypeVar

from delvekit.diagnostics import Fault, UsageError
from delvekit.pack import Pack
from delvekit.phrases import phrase
from delvekit.press import icons, proofing
from delvekit.press.credits import metadata
from delvekit.press.faces import reverses, second_faces
from delvekit.press.faces.compositor import Compositor, Face
from delvekit.press.marks import Problem
from delvekit.press.paper import dealing, notes
from delvekit.press.paper.dealing import Copy, Leaf, Tile
from delvekit.press.paper.notes import Notes
from delvekit.press.proofing import PrintError
from delvekit.press.selection import Order
from delvekit.press.settings import PrintOptions, setting_fault
from delvekit.press.units import PressError

Progress = Callable[[int, int], None]
"""Told how many steps are done, and of how many."""
Side = TypeVar("Side")

MOST_COPIES = 50_000


class Printed(NamedTuple):
    """A PDF; no bytes if there is nothing to print, or it went into a file."""

    data: bytes
    pieces: int
    sheets: int
    pages: int
    is_duplex: bool
    warnings: list[Fault]


class Job:
    def __init__(self, pack: Pack, options: PrintOptions | None = None) -> None:
        self.pack, self.options = pack, options or {}
        self.compositor = Compositor(pack, options)
        self.settings = self.compositor.settings
        self.faults = proofing.set_faults(self.compositor)

    def faces(
        self, orders: Sequence[Order], progress: Progress | None = None
    ) -> Iterator[tuple[Order, Face, Face | None]]:
        """Each printed piece's faces; after the last, PrintError if any was faulty.

        Without backs, a second face follows its front as a piece of its own.
        """
        if sum(order.copies for order in orders) > MOST_COPIES:
            raise UsageError(f"One print holds at most {MOST_COPIES:,} pieces. Print by --kind.")
        for done, order in enumerate(reverses.back_to_back(self.pack, orders), 1):
            front, back, problems = self.compositor.compose(order.kind, order.piece)
            self.faults += proofing.piece_faults(self.compositor, order.kind, order.piece, problems)
            if order.copies < orders[done - 1].copies and not order.copies:
                pass  # It is on another's back, and was composed only for its faults.
            elif front and self.settings.backs != "none":
                yield order, front, back
            elif front:
                yield order, front, None
                if back and self.is_second_face(order, back):
                    yield order._replace(piece=second_faces.as_piece(order.piece)), back, None
            if progress:
                progress(done, len(orders))
        self.stop_on_errors()

    def is_second_face(self, order: Order, back: Face) -> bool:
        return bool(
            reverses.reverse_of(self.pack, order.kind, order.piece)
            or back.is_continued
            or second_faces.has_second_face(self.compositor.layouts, *order[:2])
        )

    def upright_faces(
        self, orders: Sequence[Order], progress: Progress | None = None
    ) -> Iterator[tuple[Order, Face, Face | None]]:
        """The faces as they lie on paper, where a landscape card may turn to match its deck."""
        for order, front, back in self.faces(orders, progress):
            yield order, front.upright or front, back and (back.upright or back)

    def stop_on_errors(self) -> None:
        self.faults = proofing.distinct(self.faults)
        if any(fault.severity == "error" for fault in self.faults):
            raise PrintError(self.faults)

    def deal(self, copies: Sequence[Copy[Side]]) -> list[Leaf[Side] | Tile[Side]]:
        try:
            return dealing.deal(copies, self.settings)
        except PressError as error:
            if self.options.get(error.subject) or error.subject not in self.compositor.written:
                raise UsageError(f"{error.message} {error.hint}") from None
            raise PrintError([setting_fault(error, error.subject)]) from None

    def pdf(
        self,
        orders: Sequence[Order],
        setup: Notes | None = None,
        progress: Progress | None = None,
        into: IO[bytes] | None = None,
    ) -> Printed:
        from delvekit.press.paper.pages import Pages
        from delvekit.press.pdf.document import Document, Form

        settings = self.settings
        document = Document(self.pack.name, self.pack.assets, into=into)
        copies: list[Copy[Form]] = []
        for order, front, back in self.upright_faces(orders, progress):
            forms = (
                document.form(front, settings.bleed),
                back and document.form(back, settings.bleed),
            )
            copies += [Copy(order.piece["name"], front.stock, front.safe, *forms)] * order.copies
        dealt = self.deal(copies)
        is_duplex = (settings.backs == "duplex" or settings.single) and any(
            copy.back for s in dealt if isinstance(s, Leaf) for b in s.blocks for copy in b.copies
        )
        if is_duplex and not settings.single:
            document.duplex(settings.flip)
        credits = icons.credits(self.pack)
        pages = Pages(document, settings, self.compositor.theme, is_duplex, credits)
        for index, leaf in enumerate(dealt, 1):
            number = phrase("sheet {n} of {total}", n=index, total=len(dealt))
            if isinstance(leaf, Tile):
                pages.tile(leaf, number)
            else:
                pages.leaf(leaf, number)
        problems: list[Problem] = []
        written = list(notes.pages(self.compositor, setup, problems)) if setup else []
        written += pages.owed_credits()
        for marks in written:
            pages.front(settings.paper, marks)
        self.faults += [
            Fault("", "", (), p.severity, p.code, f"On the setup sheet: {p.message}", p.hint)
            for p in problems
        ]
        self.stop_on_errors()
        document.describe(*metadata(self.pack, settings.theme, document.glyphs))
        data = document.finish() if document.pages else b""
        leaves = len(dealt) + len(written)
        return Printed(data, len(copies), leaves, document.pages, is_duplex, self.faults)
