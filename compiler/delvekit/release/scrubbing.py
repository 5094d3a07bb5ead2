"""Art without what cameras and editors note in it: places, names and the paths of files.

No pixel is touched. What says how to show a picture stays: its colours, and which way is up.
"""

import base64
import binascii
import json
import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from lxml import etree
from PIL import Image

from delvekit.pack import Pack, storage

_ORIENTATION = 0x0112
_PNG_SHOWN = b"IHDR PLTE IDAT IEND tRNS gAMA cHRM sRGB iCCP cICP sBIT pHYs".split()
_JPEG_SHOWN = (b"JFIF\0", b"ICC_PROFILE\0", b"Adobe")
_WEBP_SHOWN = (b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ICCP", b"ANIM", b"ANMF")
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
_SVG = "{http://www.w3.org/2000/svg}"
_DRAWN = (_SVG, "{http://www.w3.org/1999/xlink}", "{http://www.w3.org/XML/1998/namespace}")
_EMBEDDED = re.compile(r"\s*(data:image/\w+;base64,)(.*)", re.DOTALL)


@contextmanager
def scrubbed(pack: Pack) -> Iterator[Pack]:
    """The pack with its art clean. A file is named by its hash, so a cleaned one is renamed."""
    with ExitStack() as held:
        folder, assets, renamed = None, {}, {}
        for name, path in pack.assets.items():
            data = storage.asset_bytes(path)
            if (clean := scrub(data)) != data:
                folder = folder or Path(held.enter_context(TemporaryDirectory()))
                renamed[name] = sha256(clean).hexdigest()[:20] + name[20:]
                path = folder / renamed[name]
                path.write_bytes(clean)
            assets[renamed.get(name, name)] = path
        if renamed:
            text = json.dumps(storage.to_data(pack))
            text = re.sub(r"[0-9a-f]{20}\.[\w-]+", lambda old: renamed.get(old[0], old[0]), text)
            body = json.loads(text) | {"assets": sorted(assets)}
            fresh = storage.from_data(body | {"hash": storage.digest(body)}, pack.id)
            pack = replace(fresh, assets=assets, sources=pack.sources)
        yield pack


def scrub(data: bytes) -> bytes:
    """Anything but a sound picture, such as a font, is left as it is."""
    with suppress(OSError, ValueError, SyntaxError, struct.error):
        if data.startswith(b"\x89PNG"):
            return _png(data)
        if data.startswith(b"\xff\xd8"):
            return _jpeg(data)
        if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
            return _webp(data)
        if data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
            return _svg(data)
    return data


def _upright(data: bytes) -> bytes:
    """Exif that holds only the picture's turn, if it has one."""
    with Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image:
        turn = image.getexif().get(_ORIENTATION)
    if turn not in range(2, 9):
        return b""
    exif = Image.Exif()
    exif[_ORIENTATION] = turn
    return exif.tobytes().removeprefix(b"Exif\0\0")


def _png(data: bytes) -> bytes:
    kept, at, kind = [], 8, b""
    while kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, at)
        if kind in _PNG_SHOWN:
            kept.append(data[at : at + length + 12])
        at += length + 12
    if sum(map(len, kept)) + 8 < len(data) and (exif := _upright(data)):
        chunk = b"eXIf" + exif
        kept.insert(1, struct.pack(">I", len(exif)) + chunk + struct.pack(">I", zlib.crc32(chunk)))
    return data[:8] + b"".join(kept)


def _jpeg(data: bytes) -> bytes:
    """Phones put further pictures, and even films, after its end."""
    kept, at = [data[:2]], 2
    if exif := _upright(data):
        kept.append(b"\xff\xe1" + struct.pack(">H", len(exif) + 8) + b"Exif\0\0" + exif)
    while (found := _MARKER.search(data, at)) and found[0] != b"\xff\xd9":
        kept.append(data[at : found.start()])  # a scan's own data
        at = found.end() + struct.unpack_from(">H", data, found.end())[0]
        segment = data[found.start() : at]
        is_note = 0xE0 <= segment[1] <= 0xEF or segment[1] == 0xFE
        if not is_note or segment.startswith(_JPEG_SHOWN, 4):
            kept.append(segment)
    return b"".join([*kept, data[at : found.end() if found else None]])


def _webp(data: bytes) -> bytes:
    kept, at, end = [], 12, 8 + struct.unpack_from("<I", data, 4)[0]
    while at < end:
        kind, length = struct.unpack_from("<4sI", data, at)
        whole = 8 + length + length % 2
        if kind in _WEBP_SHOWN:
            kept.append(data[at : at + whole])
        at += whole
    if kept and kept[0].startswith(b"VP8X"):
        exif = _upright(data)
        flags = kept[0][8] & ~0b1100 | 0b1000 * bool(exif)  # which say that Exif and XMP follow
        kept[0] = kept[0][:8] + bytes([flags]) + kept[0][9:]
        kept += [b"EXIF" + struct.pack("<I", len(exif)) + exif] * bool(exif)
    body = b"WEBP" + b"".join(kept)
    return b"RIFF" + struct.pack("<I", len(body)) + body


def _svg(data: bytes) -> bytes:
    """Editors keep their notes in namespaces of their own. Scripts go too: it will be served."""
    parser = etree.XMLParser(
        remove_comments=True, remove_pis=True, resolve_entities="internal", huge_tree=True
    )
    root = etree.fromstring(data, parser)
    etree.strip_elements(root, "{*}metadata", "{*}script", with_tail=False)
    foreign = {str(each.tag) for each in root.iterdescendants() if _is_foreign(str(each.tag))}
    if foreign:
        etree.strip_elements(root, *foreign, with_tail=False)
    for element in root.iter():
        for name, value in element.items():
            if _is_foreign(name) or name.startswith("on"):
                del element.attrib[name]
            elif embedded := _EMBEDDED.match(value):
                with suppress(binascii.Error):
                    picture = scrub(base64.b64decode(embedded[2]))
                    element.set(name, embedded[1] + base64.b64encode(picture).decode())
    return bytes(etree.tostring(root, encoding="utf-8"))


def _is_foreign(name: str) -> bool:
    return name.startswith("{") and not name.startswith(_DRAWN)
