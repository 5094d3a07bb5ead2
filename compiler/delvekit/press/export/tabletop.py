"""Tabletop Simulator: sheets of faces, and a saved object that holds the decks and tiles."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from math import ceil, sqrt
from typing import Any, NamedTuple

from PIL import Image

from delvekit.pack import Pack
from delvekit.press.export.images import file_name
from delvekit.press.faces.compositor import Face
from delvekit.press.job import Job, Progress
from delvekit.press.layout import labels
from delvekit.press.pdf import raster
from delvekit.press.selection import Order
from delvekit.press.units import INCH, PRESETS, Stock

COLUMNS, ROWS, LARGEST = 10, 7, 4096
_DPI = 300
_CARD_SIDES = (40, 130)
"""In millimetres. Anything smaller or larger is a tile: a token or a board."""
_CARD_TYPES = {"rounded": 0, "rectangle": 1, "hex": 3, "round": 4}
_TILE_TYPES = {"rectangle": 0, "hex": 1, "round": 2, "rounded": 3}
_UNIT = PRESETS["poker"][1] / 3.06
"""Millimetres to a unit of the table, on which a card of scale 1 is a poker card."""

Object = dict[str, Any]


class _Piece(NamedTuple):
    order: Order
    front: Face
    back: Face


def files(
    job: Job, orders: Sequence[Order], url: Callable[[str], str], progress: Progress | None = None
) -> Iterator[tuple[str, bytes]]:
    """The pictures, then the saved object. `url` says where a picture will be found."""
    groups: dict[tuple[str, Stock], list[_Piece]] = {}
    for order, front, back in job.faces(orders):
        bare = front._replace(marks=()) if _is_card(front.stock) else front
        groups.setdefault((order.kind, front.stock), []).append(_Piece(order, front, back or bare))
    table = _Table(job, url, progress, sum(map(len, groups.values())))
    for (kind, stock), pieces in groups.items():
        (table.deck if _is_card(stock) else table.tiles)(kind, stock, pieces)
        yield from table.take_pictures()
    if table.objects:
        saved = {"SaveName": job.pack.name, "ObjectStates": table.objects}
        yield (
            object_name(job.pack),
            json.dumps(saved, indent=2, ensure_ascii=False).encode() + b"\n",
        )


def object_name(pack: Pack) -> str:
    return f"{file_name(pack.id)}.json"


def _is_card(stock: Stock) -> bool:
    return _CARD_SIDES[0] <= min(stock[:2]) and max(stock[:2]) <= _CARD_SIDES[1]


class _Table:
    def __init__(
        self, job: Job, url: Callable[[str], str], progress: Progress | None, total: int
    ) -> None:
        self._job, self._url, self._progress, self._total = job, url, progress, total
        self.objects: list[Object] = []
        self._pictures: dict[str, bytes] = {}
        self._atlases = self._done = 0
        self._x = self._z = self._deepest = 0.0

    def take_pictures(self) -> list[tuple[str, bytes]]:
        taken, self._pictures = list(self._pictures.items()), {}
        return taken

    def deck(self, kind: str, stock: Stock, pieces: list[_Piece]) -> None:
        transform = self._place(stock, stock.height / PRESETS["poker"][1]) | {"rotZ": 180}
        cards: list[Object] = []
        for start in range(0, len(pieces), COLUMNS * ROWS):
            self._atlases += 1
            in_atlas = pieces[start : start + COLUMNS * ROWS]
            entry = {str(self._atlases): self._atlas(kind, stock, in_atlas)}
            for slot, (order, _, _) in enumerate(in_atlas):
                card = {"Name": "Card", "Nickname": order.piece["name"], "Transform": transform}
                cards += [
                    card | {"CardID": self._atlases * 100 + slot, "CustomDeck": entry}
                ] * order.copies
            self._report(len(in_atlas))
        deck = {
            "Name": "Deck",
            "Nickname": labels.deck_name(kind),
            "Transform": transform,
            "DeckIDs": [card["CardID"] for card in cards],
            "CustomDeck": {
                key: entry for card in cards for key, entry in card["CustomDeck"].items()
            },
            "ContainedObjects": cards,
        }
        self.objects.append(deck if len(cards) > 1 else cards[0] | {"Name": "CardCustom"})

    def tiles(self, kind: str, stock: Stock, pieces: list[_Piece]) -> None:
        dpi = min(_DPI, (LARGEST - 1) * INCH / max(stock[:2]))
        for order, front, back in pieces:
            size = raster.size_at(front, dpi)
            urls = [self._store(kind, self._render(face, dpi, size)) for face in (front, back)]
            shape = {"Type": _TILE_TYPES[stock.shape], "Thickness": 0.1, "Stretch": True}
            image = {"ImageURL": urls[0], "ImageSecondaryURL": urls[1], "CustomTile": shape}
            transform = self._place(stock, min(stock[:2]) / _UNIT / 2)
            self.objects += [
                {
                    "Name": "Custom_Tile",
                    "Nickname": order.piece["name"],
                    "Transform": transform | {"posY": round(1 + 0.15 * copy, 2)},
                    "CustomImage": image,
                }
                for copy in range(order.copies)
            ]
            self._report(1)

    def _atlas(self, kind: str, stock: Stock, pieces: list[_Piece]) -> Object:
        # As near square as may be, for the largest cells; the program takes no side under 2.
        columns = max(2, ceil(len(pieces) / ROWS), ceil(sqrt(len(pieces) * stock[1] / stock[0])))
        columns = min(COLUMNS, columns)
        rows = max(2, ceil(len(pieces) / columns))
        dpi = min(
            _DPI, LARGEST // columns * INCH / stock.width, LARGEST // rows * INCH / stock.height
        )
        cell = raster.size_at(pieces[0].front, dpi)

        def picture(faces: list[Face]) -> str:
            atlas = Image.new("RGB", (cell[0] * columns, cell[1] * rows))
            drawn = {face: self._render(face, dpi, cell) for face in dict.fromkeys(faces)}
            for slot, face in enumerate(faces):
                atlas.paste(drawn[face], (slot % columns * cell[0], slot // columns * cell[1]))
            return self._store(kind, atlas)

        backs = [piece.back for piece in pieces]
        differ = any(back != backs[0] for back in backs)
        return {
            "FaceURL": picture([piece.front for piece in pieces]),
            "BackURL": picture(backs)
            if differ
            else self._store(kind, self._render(backs[0], dpi, cell)),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": differ,
            "Type": _CARD_TYPES[stock.shape],
        }

    def _render(self, face: Face, dpi: float, size: raster.Pixels) -> Image.Image:
        return raster.render(face, self._job.pack.assets, dpi, size)

    def _store(self, kind: str, image: Image.Image) -> str:
        data = raster.png(image, _DPI)
        # The program keeps a picture by its address, so a changed one needs a new name.
        name = f"{file_name(kind)}-{hashlib.sha256(data).hexdigest()[:12]}.png"
        self._pictures[name] = data
        return self._url(name)

    def _place(self, stock: Stock, scale: float) -> Object:
        """The next free spot on the table, in rows."""
        width, depth = stock.width / _UNIT + 0.5, stock.height / _UNIT + 0.5
        if self._x and self._x + width > 40:
            self._x, self._z, self._deepest = 0, self._z - self._deepest, 0
        x, z, scale = round(self._x + width / 2, 3), round(self._z - depth / 2, 3), round(scale, 3)
        self._x, self._deepest = self._x + width, max(self._deepest, depth)
        position = {"posX": x, "posY": 1, "posZ": z, "rotX": 0, "rotY": 180, "rotZ": 0}
        return position | {"scaleX": scale, "scaleY": 1, "scaleZ": scale}

    def _report(self, pieces: int) -> None:
        self._done += pieces
        if self._progress:
            self._progress(self._done, self._total)
