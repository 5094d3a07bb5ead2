"""Marks as a PDF, through reportlab. The same marks always give the same bytes."""

import tempfile
import threading
import weakref
import zlib
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from hashlib import blake2b
from io import SEEK_END, BytesIO
from itertools import count
from pathlib import Path
from typing import IO, Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from delvekit.diagnostics import ContentError
from delvekit.press import geometry, icons
from delvekit.press.colors import Color
from delvekit.press.faces.compositor import Face
from delvekit.press.geometry import Box, Matrix
from delvekit.press.marks import Glyph, Group, Mark, Picture, Run, Shading, Shape
from delvekit.press.pdf import blending
from delvekit.press.pdf.embedding import first_font
from delvekit.press.pdf.text import Texts
from delvekit.press.units import POINT, PressError, Size

LOCK = threading.RLock()
"""Neither reportlab nor PDFium may be entered by two threads at once."""
_MOST_HELD = 16 * 2**20
_FILTERS = {
    "deflate": "/Filter /FlateDecode",
    "png": "/Filter /FlateDecode /DecodeParms << /Predictor 15 /Colors 3 /Columns {} >>",
    "jpeg": "/Filter /DCTDecode",
}


class Form(NamedTuple):
    """A face that is stored once, however many times it is placed."""

    name: str


class Placed(NamedTuple):
    form: Form
    matrix: Matrix
    clips: tuple[geometry.Path, ...]


class Document:
    """Pages in millimetres from the top left. `art_dpi` overrules that of each picture.

    Given a file to go `into`, it is never whole in memory, and `finish` returns no bytes.
    """

    def __init__(
        self,
        title: str,
        assets: Mapping[str, Path],
        art_dpi: float = 0,
        into: IO[bytes] | None = None,
    ) -> None:
        rl_config.useA85 = 0
        self._held = BytesIO()
        self._file = into or self._held
        self._canvas: Any = Canvas(
            self._file,
            pageCompression=1,
            invariant=True,
            pdfVersion=(1, 7),
            initialFontName=first_font(),  # type: ignore[arg-type]
        )
        self._canvas.setTitle(title)
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        self._canvas.setCreator("delvekit")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._doc = vars(self._canvas)["_doc"]
        self._assets, self._art_dpi = assets, art_dpi
        self._spool = _Spool()
        self._names: dict[object, str] = {}
        self._codes: dict[int, tuple[Mark, str, tuple[str, ...]]] = {}
        self._resources: dict[tuple[str, ...], Any] = {}
        self._texts = Texts()
        self._blends = count()
        self.pages = 0
        self.glyphs: set[str] = set()
        """The icons that it holds so far."""

    def describe(self, author: str, subject: Iterable[str], credits: Iterable[str]) -> None:
        self._canvas.setAuthor(author)
        self._canvas.setSubject("\n".join(subject))
        self._canvas.setKeywords("\n".join(credits))

    def duplex(self, flip: str) -> None:
        self._canvas.setViewerPreference("Duplex", f"DuplexFlip{flip.title()}Edge")

    def form(self, face: Face, bleed: float) -> Form:
        box = (-bleed, -bleed, face.stock.width + 2 * bleed, face.stock.height + 2 * bleed)
        ground = [Shape(geometry.rectangle(*box), face.background)] if face.background else []
        used: list[str] = []
        code = self._code([*ground, *face.marks], used)
        # Keyed by a digest, since a large deck's code is too much to keep twice.
        return Form(self._store((box, blake2b(code.encode()).digest()), code, box, used))

    def page(self, size: Size, marks: Iterable[Mark | Placed], trim: Box | None = None) -> None:
        """With `trim`, the page is one piece and its bleed."""
        canvas, scale = self._canvas, 1 / POINT
        canvas.setPageSize((size[0] * scale, size[1] * scale))
        canvas.setTrimBox(
            trim and [v * scale for v in (*trim[:2], trim[0] + trim[2], trim[1] + trim[3])]
        )
        canvas.setBleedBox(trim and [0, 0, size[0] * scale, size[1] * scale])
        code = self._code(marks, canvas._formsinuse)
        canvas.addLiteral(
            f"q {scale:.7f} 0 0 {-scale:.7f} 0 {size[1] * scale:.4f} cm 1 j\n{code}\nQ"
        )
        canvas.showPage()
        self.pages += 1

    def finish(self) -> bytes:
        with LOCK:
            self._texts.add_fonts_to(self._doc)
            self._canvas.save()
        self._spool.close()
        return self._held.getvalue()

    def _code(self, marks: Iterable[Mark | Placed], used: list[str]) -> str:
        return "\n".join([self._mark(mark, used) for mark in marks])

    def _mark(self, mark: Mark | Placed, used: list[str]) -> str:
        if isinstance(mark, Run):
            return self._texts.code(mark, _color(mark.color), partial(self._stamp, used))
        if isinstance(mark, Group):
            return self._group(mark, used)
        if isinstance(mark, Shape):
            return _shape(mark)
        if isinstance(mark, Shading):
            if mark not in self._names:
                self._names[mark] = self._blend(*blending.shaded(mark, self._inner))
            return self._use(self._names[mark], used)
        if isinstance(mark, Placed):
            clip = " ".join(f"{_path(path)} W n" for path in mark.clips)
            return f"q {_numbers(mark.matrix)} cm {clip} {self._use(mark.form.name, used)} Q"
        if isinstance(mark, Glyph):
            pen = (
                f"{_color(mark.color)} RG {0.3 / mark.size:.4f} w"
                if mark.hollow
                else f"{_color(mark.color)} rg"
            )
            matrix = _numbers((mark.size, 0, 0, mark.size, mark.x, mark.y))
            return f"q {matrix} cm {pen} {self._use(self._glyph(mark), used)} Q"
        name, (x, y, width, height) = self._picture(mark)
        return f"q {_numbers((width, 0, 0, -height, x, y + height))} cm {self._use(name, used)} Q"

    def _group(self, group: Group, used: list[str]) -> str:
        """Pieces share most of their groups, as the very same objects."""
        known = self._codes.get(id(group))
        if known is None:
            own: list[str] = []
            moves = group.matrix and group.matrix != geometry.IDENTITY
            head = f"q {_numbers(group.matrix)} cm" if group.matrix and moves else "q"
            clip = f" {_path(group.clip)} W n" if group.clip else ""
            inside = self._code(group.marks, own) if group.opacity == 1 else self._faded(group, own)
            code = f"{head}{clip}\n{inside}\nQ"
            if len(self._codes) > 4_000:
                self._codes.clear()
            known = self._codes[id(group)] = (group, code, tuple(dict.fromkeys(own)))
        used += known[2]
        return known[1]

    def _stamp(self, used: list[str], key: object, image: Any) -> str:
        """A colour font's picture of a glyph."""
        if key not in self._names:
            self._names[key] = name = f"P{len(self._names)}"
            kind = f"/Subtype /Image /Width {image.width} /Height {image.height}"
            kind += f" /BitsPerComponent 8 {_FILTERS['deflate']} /ColorSpace /Device"
            mask = self._stream(f"{kind}Gray", zlib.compress(image.getchannel("A").tobytes()), {})
            links = {"SMask": self._doc.Reference(mask, f"{name}.alpha")}
            data = zlib.compress(image.convert("RGB").tobytes())
            self._doc.addForm(name, self._stream(f"{kind}RGB", data, links))
        return self._use(self._names[key], used)

    def _faded(self, group: Group, used: list[str]) -> str:
        own: list[str] = []
        code = self._code(group.marks, own)
        key = (group.opacity, blake2b(code.encode()).digest())
        if key not in self._names:
            whole = self._inner(code, blending.AS_ONE, self._resources_for(tuple(sorted(set(own)))))
            self._names[key] = self._blend(*blending.faded(whole, group.opacity))
        return self._use(self._names[key], used)

    def _blend(self, code: str, resources: Any, entries: str = "") -> str:
        """A form with resources of its own, which clips nothing."""
        name = f"B{next(self._blends)}"
        form = f"/Subtype /Form /BBox [-4000 -4000 4000 4000] {entries} {_FILTERS['deflate']}"
        data = zlib.compress(code.encode("ascii"), 4)
        self._doc.addForm(name, self._stream(form, data, {"Resources": resources}))
        return name

    def _inner(self, code: str, entries: str, resources: Any) -> Any:
        name = self._blend(code, resources, entries)
        return pdfdoc.PDFObjectReference(self._doc.getXObjectName(name))

    def _glyph(self, glyph: Glyph) -> str:
        key = (glyph.name, glyph.hollow)
        if key not in self._names:
            self.glyphs.add(glyph.name)
            code = f"{_path(icons.outline(glyph.name))} {'S' if glyph.hollow else 'f'}"
            self._store(key, code, (-0.2, -0.2, 1.4, 1.4), [])
        return self._names[key]

    def _picture(self, picture: Picture) -> tuple[str, Box]:
        """Its name, and where the part of it that is stored lies."""
        from delvekit.press.art import pictures, sampling

        path = pictures.source_of(self._assets, picture.asset)
        try:
            art = pictures.inspect(path, picture.asset)
            sample, box = sampling.plan(art, picture, self._art_dpi)
            key = (picture.asset, sample)
            if key in self._names:
                return self._names[key], box
            width, height, data, packing, alpha = (
                pictures.pixels(path, picture.asset, sample)
                if self._art_dpi or art.is_vector
                else pictures.pixels_once(path, sample)  # a print stores it once, and it is large
            )
        except PressError as error:  # the check drew it smaller, or the file has changed since
            raise ContentError.in_file(
                "an icon" if isinstance(path, str) else path,
                error.code or "bad-art",
                error.message,
                error.hint,
            ) from None
        self._names[key] = name = f"P{len(self._names)}"
        image = f"/Subtype /Image /Width {width} /Height {height} /BitsPerComponent 8"
        links = {}
        if alpha:
            mask = self._stream(f"{image} /ColorSpace /DeviceGray {_FILTERS['deflate']}", alpha, {})
            links["SMask"] = self._doc.Reference(mask, f"{name}.alpha")
        image += f" /ColorSpace /DeviceRGB {_FILTERS[packing].format(width)}"
        self._doc.addForm(name, self._stream(image, data, links))
        return name, box

    def _store(self, key: object, code: str, box: Box, used: list[str]) -> str:
        if key not in self._names:
            self._names[key] = name = f"F{len(self._names)}"
            corners = _numbers((box[0], box[1], box[0] + box[2], box[1] + box[3]))
            form = f"/Subtype /Form /BBox [{corners}] {_FILTERS['deflate']}"
            links = {"Resources": self._resources_for(tuple(sorted(set(used))))}
            self._doc.addForm(
                name, self._stream(form, zlib.compress(code.encode("ascii"), 4), links)
            )
        return self._names[key]

    def _stream(self, entries: str, data: bytes, links: Mapping[str, Any]) -> "_Stream":
        return _Stream(entries, self._spool.keep(data), links, self._file)

    def _resources_for(self, used: tuple[str, ...]) -> Any:
        """Faces that use the same icons and pictures share one list of them."""
        if used not in self._resources:
            resources: Any = pdfdoc.PDFResourceDictionary()
            resources.basicFonts()
            resources.XObject = self._doc.xobjDict(used) if used else {}
            self._resources[used] = self._doc.Reference(resources)
        return self._resources[used]

    def _use(self, name: str, used: list[str]) -> str:
        used.append(name)
        return f"/{self._doc.getXObjectName(name)} Do"


class _Spool:
    """Where streams wait for the end: in memory, or in a temporary file once they are many."""

    def __init__(self) -> None:
        self._file: IO[bytes] = tempfile.SpooledTemporaryFile(_MOST_HELD)  # noqa: SIM115
        self.close = weakref.finalize(self, self._file.close)

    def keep(self, data: bytes) -> Callable[[], bytes]:
        start = self._file.seek(0, SEEK_END)
        return partial(self._read, start, self._file.write(data))

    def _read(self, start: int, size: int) -> bytes:
        self._file.seek(start)
        return self._file.read(size)


class _Stream(pdfdoc.PDFObject):
    """A form or an image, already packed: reportlab's own keep every face's code until the end."""

    __RefOnly__ = 1

    def __init__(
        self, entries: str, read: Callable[[], bytes], links: Mapping[str, Any], file: IO[bytes]
    ) -> None:
        self._entries, self._read, self._links, self._file = entries, read, links, file

    def format(self, document: Any) -> bytes:
        # reportlab gathers the objects and then joins them, which would hold each picture twice.
        gathered = document.__accum__.strings
        self._file.writelines(gathered)
        gathered.clear()
        data = self._read()
        head = f"<< /Type /XObject {self._entries} /Length {len(data)}".encode()
        for key, link in self._links.items():
            head += b" /%b %b" % (key.encode(), link.format(document))
        return b"%b >>\nstream\n%b\nendstream\n" % (head, data)


def _shape(shape: Shape) -> str:
    if not shape.path or not (shape.fill or shape.stroke):
        return ""
    fill = f"{_color(shape.fill)} rg " if shape.fill else ""
    if not shape.stroke:
        return f"{fill}{_path(shape.path)} f"
    dash = f"[{shape.dash:.3f}] 0 d " if shape.dash >= 0.05 else ""
    pen = f"{_color(shape.stroke)} RG {shape.thickness:.3f} w {dash}"
    return f"q {fill}{pen}{_path(shape.path)} {'B' if shape.fill else 'S'} Q"


@lru_cache(maxsize=256)
def _path(path: geometry.Path) -> str:
    return " ".join(f"{_numbers(at)} {op}" if at else op for op, at in path)


def _numbers(values: Iterable[float]) -> str:
    return " ".join(map(_number, values))


@lru_cache(maxsize=4096)
def _number(value: float) -> str:
    return f"{value + 0.0:.5f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=1024)
def _color(color: Color) -> str:
    return _numbers(part / 255 for part in color)
