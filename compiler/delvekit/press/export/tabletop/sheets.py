"""The pictures: sheets of cards' faces, and one for each side of a tile."""

import hashlib
from collections.abc import Callable, Container, Iterator, Mapping
from math import ceil, sqrt
from typing import Any, NamedTuple

from PIL import Image

from delvekit.pack import Pack
from delvekit.pack.tables import Ref
from delvekit.press.export.images import file_name
from delvekit.press.faces.compositor import Face
from delvekit.press.job import Progress
from delvekit.press.pdf import raster
from delvekit.press.selection import Order
from delvekit.press.units import INCH, Stock

COLUMNS, ROWS, LARGEST = 10, 7, 4096
CARD_SIDES = (40, 130)
"""In millimetres. Anything smaller or larger is a tile: a token or a board."""
HIDDEN = (58, 62, 72)
"""What others see of a card in a hand, where its back would give it away."""
_DPI = 300
_CARD_TYPES = {"rounded": 0, "rectangle": 1, "hex": 3, "round": 4}
_TILE_TYPES = {"rectangle": 0, "hex": 1, "round": 2, "rounded": 3}

Object = dict[str, Any]


class Printed(NamedTuple):
    order: Order
    front: Face
    back: Face | None


def is_card(stock: Stock) -> bool:
    return CARD_SIDES[0] <= min(stock[:2]) and max(stock[:2]) <= CARD_SIDES[1]


def is_sideways(stock: Stock) -> bool:
    """A hexagon is wider than it is high, but the program cuts it one way only."""
    return stock.width > stock.height and stock.shape != "hex"


class Sheets:
    def __init__(self, pack: Pack, url: Callable[[str], str], progress: Progress | None) -> None:
        self._pack, self._url, self._progress = pack, url, progress
        self.cards: dict[Ref, Object] = {}
        self.tiles: dict[Ref, Object] = {}
        """The fields by which an object finds its pictures."""
        self._fresh: dict[str, bytes] = {}
        self._stored: set[str] = set()
        self._count = 0

    def draw(
        self, printed: Mapping[Ref, Printed], cards: Container[Ref]
    ) -> Iterator[tuple[str, bytes]]:
        for refs, has_own_backs in _batches(printed, cards):
            if refs[0] in cards:
                self._sheet({ref: printed[ref] for ref in refs}, has_own_backs)
            else:
                self._tile(refs[0], printed[refs[0]])
            if self._progress:
                self._progress(len(self.cards) + len(self.tiles), len(printed))
            yield from self._fresh.items()
            self._fresh = {}

    def _tile(self, ref: Ref, piece: Printed) -> None:
        stock = piece.front.stock
        dpi = min(_DPI, (LARGEST - 1) * INCH / max(stock[:2]))
        size = raster.size_at(piece.front, dpi)
        urls = [
            self._store(ref[0], raster.render(face, self._pack.assets, dpi, size))
            for face in (piece.front, piece.back)
            if face
        ]
        shape = {"Type": _TILE_TYPES[stock.shape], "Thickness": 0.1, "Stretch": True}
        image = {"ImageURL": urls[0], "ImageSecondaryURL": urls[-1], "CustomTile": shape}
        self.tiles[ref] = {"CustomImage": image}

    def _sheet(self, pieces: Mapping[Ref, Printed], has_own_backs: bool) -> None:
        (kind, _), first = next(iter(pieces.items()))
        stock, slots = first.front.stock, len(pieces) + has_own_backs
        is_turned = is_sideways(stock)
        width, height = (stock.height, stock.width) if is_turned else stock[:2]
        # As near square as may be, for the largest cells; the program takes no side under 2.
        columns = min(COLUMNS, max(2, ceil(slots / ROWS), ceil(sqrt(slots * height / width))))
        rows = max(2, ceil(slots / columns))
        dpi = min(_DPI, LARGEST // columns * INCH / width, LARGEST // rows * INCH / height)
        size = raster.size_at(first.front, dpi)
        across, down = size[::-1] if is_turned else size

        def upright(face: Face) -> Image.Image:
            image = raster.render(face, self._pack.assets, dpi, size)
            return image.transpose(Image.Transpose.ROTATE_270) if is_turned else image

        def grid(faces: list[Face]) -> str:
            # The last cell is left bare: the program shows it for a hidden card.
            sheet = Image.new("RGB", (across * columns, down * rows), HIDDEN)
            for slot, face in enumerate(faces):
                sheet.paste(upright(face), (slot % columns * across, slot // columns * down))
            return self._store(kind, sheet)

        backs = [_back(piece) for piece in pieces.values()]
        entry = {
            "FaceURL": grid([piece.front for piece in pieces.values()]),
            "BackURL": grid(backs) if has_own_backs else self._store(kind, upright(backs[0])),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": not has_own_backs,
            "UniqueBack": has_own_backs,
            "Type": _CARD_TYPES[stock.shape],
        }
        self._count += 1
        deck = {str(self._count): entry}
        for slot, ref in enumerate(pieces):
            self.cards[ref] = {"CardID": self._count * 100 + slot, "CustomDeck": deck}

    def _store(self, kind: str, image: Image.Image) -> str:
        data = raster.png(image, _DPI)
        # The program keeps a picture by its address, so a changed one needs a new name.
        name = f"{file_name(kind)}-{hashlib.sha256(data).hexdigest()[:12]}.png"
        if name not in self._stored:
            self._stored.add(name)
            self._fresh[name] = data
        return self._url(name)


def _back(piece: Printed) -> Face:
    return piece.back or Face(piece.front.stock, piece.front.safe, piece.front.background, ())


def _batches(
    printed: Mapping[Ref, Printed], cards: Container[Ref]
) -> Iterator[tuple[list[Ref], bool]]:
    """Each tile alone, and each sheet's cards with whether their backs are their own."""
    by_back: dict[tuple[str, Face], list[Ref]] = {}
    for ref, piece in printed.items():
        if ref in cards:
            by_back.setdefault((ref[0], _back(piece)), []).append(ref)
        else:
            yield [ref], False
    groups: dict[tuple[str, Stock, Face | None], list[Ref]] = {}
    for (kind, back), refs in by_back.items():
        groups.setdefault((kind, back.stock, back if refs[1:] else None), []).extend(refs)
    for (_, _, shared), refs in groups.items():
        most = COLUMNS * ROWS - (shared is None)
        for start in range(0, len(refs), most):
            yield refs[start : start + most], shared is None
