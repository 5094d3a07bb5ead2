"""Pieces as the press prints them. A face keeps its address for as long as it looks the same."""

import secrets
from collections import OrderedDict
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from hashlib import sha256
from pathlib import Path
from threading import RLock
from typing import Generic, NamedTuple, TypeVar

import msgspec

from delvekit.diagnostics import Fault
from delvekit.pack import Pack, Piece
from delvekit.press import proofing, selection
from delvekit.press.export.reading import printed
from delvekit.press.faces.compositor import Composed, Compositor, Face
from delvekit.press.faces.reverses import reverse_of
from delvekit.press.icons import svg_path
from delvekit.press.pdf import raster
from delvekit.press.units import INCH, PressError
from delvekit.table.pictures import Picture, Pictures, Sides
from delvekit.web.live.alt_text import caption, told
from delvekit.web.live.search import folded

Key = TypeVar("Key")
Value = TypeVar("Value")

PRESS = RLock()
"""The press reads its fonts as it needs them, which only one thread at a time may do."""
_KEPT = 4000
_PIXELS = {False: (5.5, 1100), True: (11, 2000)}
"""To a millimetre, and along the longer side at most: for the page, and enlarged."""


class Recent(Generic[Key, Value]):
    """Remembers what was last asked for."""

    def __init__(self) -> None:
        self.kept: OrderedDict[Key, Value] = OrderedDict()

    def get(self, key: Key, make: Callable[[], Value]) -> Value:
        if key not in self.kept:
            self.kept[key] = make()
        self.kept.move_to_end(key)
        if len(self.kept) > _KEPT:
            self.kept.popitem(last=False)
        return self.kept[key]


class Card(NamedTuple):
    """A piece to show. One that is owned, or never printed, has no pictures."""

    name: str
    words: str
    caption: str
    front: Picture | None
    back: Picture | None


class _Drawn(NamedTuple):
    composed: Composed
    names: list[str]


class Faces:
    """Shared by every version of the set and by saved games, so each face is drawn once."""

    def __init__(self) -> None:
        self.drawn: Recent[bytes, _Drawn] = Recent()
        self._names: Recent[Face, str] = Recent()
        self._faces: Recent[str, tuple[Face, Mapping[str, Path]]] = Recent()
        self._render = lru_cache(maxsize=400)(self._render_afresh)

    def name(self, face: Face) -> str:
        return self._names.get(face, lambda: secrets.token_hex(8))

    def offer(self, name: str, face: Face, pack: Pack) -> Picture:
        self._faces.get(name, lambda: (face, pack.assets))
        return Picture(f"/faces/{name}.png", face.stock.width, face.stock.height)

    def face(self, name: str) -> Face | None:
        shown = self._faces.kept.get(name)
        return shown[0] if shown else None

    def png(self, name: str, is_large: bool = False) -> bytes | None:
        """None for a face that no page has shown."""
        with PRESS:
            return self._render(name, is_large) if name in self._faces.kept else None

    def _render_afresh(self, name: str, is_large: bool) -> bytes:
        face, assets = self._faces.kept[name]
        fine, most = _PIXELS[is_large]
        dpi = INCH * min(fine, most / max(face.stock.width, face.stock.height))
        image = raster.render(face, assets, dpi, raster.size_at(face, dpi), is_cut_out=True)
        return raster.png(image, dpi, effort=1)


class Cards(Pictures):
    """One pack's pieces."""

    def __init__(self, pack: Pack, faces: Faces) -> None:
        self.pack, self._faces = pack, faces
        self.by_kind = selection.everything_by_kind(pack)
        if keywords := pack.of("keywords"):  # never printed, and shown as help
            self.by_kind["keywords"] = keywords
        self._pieces = {(kind, p["id"]): p for kind, all in self.by_kind.items() for p in all}
        shared: list[object] = [pack.game, pack.id, pack.name, pack.version, pack.language]
        shared += [pack.figures, pack.options]
        shared += [pack.print.get("settings"), pack.print.get("layouts"), pack.print.get("icons")]
        self._shared = sha256(msgspec.json.encode(shared)).digest()
        self._searched: dict[tuple[str, str], str] = {}

    @cached_property
    def _compositor(self) -> Compositor:
        return Compositor(self.pack)

    def get(self, kind: str, id: str) -> Card | None:
        if (piece := self._pieces.get((kind, id))) is None:
            return None
        said = caption(piece, self._face_data(kind, piece))
        return Card(piece["name"], self.words(kind, piece), said, *self.sides(kind, id))

    def sides(self, kind: str, id: str) -> Sides:
        piece = self._pieces.get((kind, id))
        sides: list[Picture | None] = [None, None]
        if piece and not piece.get("owned"):
            with PRESS:
                composed, names = self._draw(kind, piece)
                for at, face in enumerate((composed.front, composed.back)):
                    sides[at] = face and self._faces.offer(names[at], face, self.pack)
        return Sides(*sides)

    def icon(self, name: str) -> str:
        with PRESS:
            try:
                glyph = self._compositor.icons.find(name).glyph
            except PressError:
                return ""
            return glyph and svg_path(glyph)

    def words(self, kind: str, piece: Piece) -> str:
        return told(kind, piece, self._face_data(kind, piece))

    def searched(self, kind: str, id: str) -> str:
        """Its name, id and words, folded for a search. Nothing is laid out for them."""
        if (kind, id) not in self._searched and (piece := self._pieces.get((kind, id))):
            self._searched[kind, id] = folded(f"{piece['name']} {id} {self.words(kind, piece)}")
        return self._searched.get((kind, id), "")

    def printed(self, kind: str, piece: Piece) -> tuple[str, str]:
        """The words on its front, and on its back."""
        if piece.get("owned"):
            return "", ""
        with PRESS:
            composed = self._draw(kind, piece).composed
        return printed(composed.front), printed(composed.back)

    def faults(self) -> list[Fault]:
        """The print check, which lays out only the pieces that have changed."""
        with PRESS:
            return proofing.faults(self.pack, lambda kind, piece: self._draw(kind, piece).composed)

    def faults_of(self, key: tuple[str, str] | None) -> list[Fault]:
        """The print check of one piece, or with None of the set's settings."""
        with PRESS:
            if key is None:
                return proofing.set_faults(self._compositor)
            kind, piece = key[0], self._pieces[key]
            is_drawn = kind != "keywords" and not piece.get("owned")
            problems = self._draw(kind, piece).composed.problems if is_drawn else []
            return proofing.distinct(proofing.piece_faults(self._compositor, kind, piece, problems))

    def _face_data(self, kind: str, piece: Piece) -> Mapping[str, object]:
        found: Mapping[str, object] = self.pack.print["faces"].get(kind, {}).get(piece["id"], {})
        return found

    def _draw(self, kind: str, piece: Piece) -> _Drawn:
        def draw() -> _Drawn:
            composed = self._compositor.compose(kind, piece)
            sides = (composed.front, composed.back)
            return _Drawn(composed, [self._faces.name(face) if face else "" for face in sides])

        shown = [(kind, piece), *filter(None, [reverse_of(self.pack, kind, piece)])]
        press = self._compositor
        numbers = [press.numbering.of(*each) for each in shown if press.is_numbered(*each)]
        given = msgspec.json.encode([numbers, *((*each, self._face_data(*each)) for each in shown)])
        return self._faces.drawn.get(sha256(self._shared + given).digest(), draw)
