"""A set's font files: unpacked, and proved to be whole and within the limits."""

import struct
import subprocess
import sys
import time
from functools import lru_cache
from itertools import islice
from pathlib import Path

from delvekit import limits
from delvekit.press.type import unpacker
from delvekit.press.type.fonts import FontFile
from delvekit.press.type.shaping import Shaper
from delvekit.press.units import PressError

_RESTRICTED, _NO_SUBSETS, _BITMAPS_ONLY = 0x2, 0x100, 0x200
_KINDS = (b"\0\1\0\0", b"true", b"OTTO")
_READ = b"cmap head hhea hmtx maxp name post OS/2 glyf loca CFF  CFF2 gvar GSUB GPOS CBDT sbix COLR"
_PADDING = 3
_TRIED = 200
"""How many of a font's characters are shaped on trial. The rest are proved as text needs them."""


@lru_cache(maxsize=16)
def own_file(path: Path, asset: str) -> FontFile:
    """`asset` is its hash name."""
    try:
        with path.open("rb") as stream:
            data = stream.read(limits.ASSET_SIZE.most + 1)
    except OSError:
        raise _unreadable("it cannot be opened") from None
    if len(data) > limits.ASSET_SIZE.most:
        raise PressError.past(limits.ASSET_SIZE)
    if data[:4] in (b"wOFF", b"wOF2"):
        data = _unpacked(data)
    try:
        _check_tables(data)
    except struct.error:
        raise _unreadable("it is cut short") from None
    file = FontFile(data, asset)
    rights = int.from_bytes(file.face.reference_table("OS/2").data[8:10])
    if rights & 0xF == _RESTRICTED or rights & (_NO_SUBSETS | _BITMAPS_ONLY):
        hint = "Use a font that allows it, as open fonts do."
        raise PressError("This font's licence flags forbid embedding it in a PDF.", hint)
    _try_out(file)
    return file


def _unreadable(reason: str) -> PressError:
    hint = "Use a whole .ttf, .otf, .ttc, .woff or .woff2 file."
    return PressError(f"This file cannot be read as a font: {reason}.", hint)


def _unpacked(data: bytes) -> bytes:
    command = [sys.executable, "-I", "-S", unpacker.__file__, str(limits.FONT_UNPACKED.most)]
    try:
        done = subprocess.run(
            [*command, *filter(None, sys.path)],
            input=data,
            capture_output=True,
            timeout=limits.FONT_TIME.most,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise PressError.past(limits.FONT_TIME) from None
    if done.returncode == unpacker.TOO_LARGE:
        raise PressError.past(limits.FONT_UNPACKED)
    if done.returncode:
        raise _unreadable("it cannot be unpacked")
    return done.stdout


def _check_tables(data: bytes) -> None:
    """HarfBuzz takes a damaged table for a missing one, and would print blanks."""
    start = struct.unpack_from(">I", data, 12)[0] if data[:4] == b"ttcf" else 0
    if data[start : start + 4] not in _KINDS:
        raise _unreadable("it is some other kind of file")
    (count,) = struct.unpack_from(">H", data, start + 4)
    if count > limits.FONT_TABLES.most:
        raise PressError.past(limits.FONT_TABLES)
    tables = [struct.unpack_from(">4s4xII", data, start + 12 + 16 * at) for at in range(count)]
    if any(
        offset + length > len(data) + _PADDING for tag, offset, length in tables if tag in _READ
    ):
        raise _unreadable("it is cut short")
    for tag in ("cmap", "head", "hhea", "hmtx", "maxp"):
        if not any(tag.encode() == found and length for found, _, length in tables):
            raise _unreadable(f"it has no {tag} table")


def _try_out(file: FontFile) -> None:
    deadline = time.monotonic() + limits.FONT_TIME.most
    font = file.font()
    shaper = Shaper(font)
    codes = (code for code in file.face.unicodes if code >= ord(" ") and code <= sys.maxunicode)
    characters = [chr(code) for code in islice(codes, _TRIED) if not 0xD800 <= code <= 0xDFFF]
    if not any(map(font.glyph, characters)):
        raise _unreadable("it has no characters")
    for char in characters:
        if shaper.width(char) is None:
            raise PressError.past(limits.GLYPHS_A_CHARACTER)
        if time.monotonic() > deadline:
            raise PressError.past(limits.FONT_TIME)
