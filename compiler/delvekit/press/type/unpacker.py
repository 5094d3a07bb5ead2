"""A program that unpacks a WOFF or WOFF2 font, from standard input to standard output.

A small file can unpack to gigabytes, or take hours. Here that ends this process only. Its arguments
are the most bytes to allow, and the folders to import from.
"""

import struct
import sys
import zlib
from contextlib import suppress
from io import BytesIO

TOO_LARGE = 3
_MEMORY = 2**30


def _woff_size(data: bytes, most: int) -> int:
    """What its tables really come to, whatever they claim. Counting stops past `most`."""
    size = 0
    for at in range(struct.unpack_from(">H", data, 12)[0]):
        start, packed, length = struct.unpack_from(">III", data, 48 + 20 * at)
        if packed < length:
            table = data[start : start + packed]
            length = len(zlib.decompressobj().decompress(table, most - size + 1))
        size += length
        if size > most:
            break
    return size


def _woff2_size(data: bytes, most: int) -> int:
    import brotli
    from fontTools.ttLib.woff2 import WOFF2DirectoryEntry

    stream = BytesIO(data)
    stream.seek(48)
    for _ in range(struct.unpack_from(">H", data, 12)[0]):
        WOFF2DirectoryEntry().fromFile(stream)
    packed = stream.read(struct.unpack_from(">I", data, 20)[0])
    return len(brotli.Decompressor().process(packed, output_buffer_limit=most + 1))


def main() -> int:
    most, data = int(sys.argv[1]), sys.stdin.buffer.read()
    sys.path[:] = sys.argv[2:]
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # already lower, or not kept by this system
            resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    if (_woff_size if data[:4] == b"wOFF" else _woff2_size)(data, most) > most:
        return TOO_LARGE
    from fontTools.ttLib import TTFont

    font, unpacked = TTFont(BytesIO(data), recalcBBoxes=False, recalcTimestamp=False), BytesIO()
    font.flavor = None
    font.save(unpacked, reorderTables=None)
    if unpacked.tell() > most:
        return TOO_LARGE
    sys.stdout.buffer.write(unpacked.getvalue())
    return 0


if __name__ == "__main__":
    sys.exit(main())
