"""For each limit, the files of a set that is past it."""

import io
import struct
import zipfile
import zlib

from delvekit import limits
from tests.source.helpers import CUSTOM, PARTY, card, workbook

MONSTER = "  - name: Rat {}\n    level: 1\n    hp: 3\n    damage: 1\n    types: [nature]\n"
PAST = limits.PIECES.most + 1


def _laughs():
    lines = [f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    return "\n".join([CUSTOM, "x-0: &a0 [ha]", *lines])


def _sheet(name, data):
    return {"set.yaml": f"{CUSTOM}cards: {{from: {name}}}", name: data}


def _workbook(rows):
    """A workbook whose sheet has this XML after its header row."""
    buffer = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(["name"]))) as source,
        zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target,
    ):
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"</row>", b"</row>" + rows))
    return _sheet("c.xlsx", buffer.getvalue())


def _huge_picture():
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 50_000, 50_000, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"")) + chunk(b"IEND", b"")


def _many(line, count):
    return "".join(line.replace("{}", str(n)) for n in range(count))


def _chain():
    files = {f"{n}.yaml": f"game: custom\nname: S{n}\nuses: {n + 1}.yaml" for n in range(40)}
    return files | {"set.yaml": CUSTOM + "uses: 0.yaml", "40.yaml": "game: custom\nname: End"}


def _split():
    files = {f"{n}.yaml": "monsters:\n" + _many(MONSTER, 1001) for n in range(20)}
    return {"set.yaml": PARTY, **files}


def _inherited():
    parent = card(f"name: A\ndata: {{a: [{'1, ' * 15_000}]}}")
    return parent + _many("  - {name: B{}, extends: a}\n", 100)


# By case: the words that name the limit, and the set's files or its only text.
CASES = {
    "file size": ("file size", lambda: CUSTOM + "#" * limits.FILE_SIZE.most),
    "art size": (
        "art and font file size",
        lambda: {
            "set.yaml": card("name: A\nart: a.png"),
            "a.png": bytes(limits.ASSET_SIZE.most + 1),
        },
    ),
    "nesting": ("nesting", lambda: CUSTOM + "cards: " + "[" * 100_000),
    "nesting by alias": (
        "nesting",
        lambda: (
            CUSTOM + "x-0: &a0 a\n" + "".join(f"x-{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99))
        ),
    ),
    "aliases": ("alias expansion", _laughs),
    "alias in itself": ("alias expansion", lambda: CUSTOM + "cards: &a [*a]"),
    "extends": ("extends expansion", _inherited),
    "values": ("values in a file", lambda: CUSTOM + "x-a: [" + "[1,1]," * 600_000 + "]"),
    "text": ("text length", lambda: card("name: A\ntext: " + "word " * 400_000)),
    "count": ("count", lambda: card("name: A\ncount: 1000000000")),
    "copies": (
        "printed copies",
        lambda: CUSTOM + "cards:\n" + _many("  - {name: A{}, count: 1000}\n", 51),
    ),
    "pieces": ("pieces in a set", lambda: PARTY + "monsters:\n" + _many(MONSTER, PAST)),
    "pieces in many files": ("pieces in a set", _split),
    "rows of CSV": (
        "pieces in a set",
        lambda: _sheet("c.csv", "name,a,b\n" + _many("A{},1,2\n", PAST)),
    ),
    "rows of XLSX": (
        "pieces in a set",
        lambda: _workbook(b"<row><c><v>1</v></c><c><v>1</v></c></row>" * 100_000),
    ),
    "columns": ("columns in a sheet", lambda: _sheet("c.csv", "name" + ",a" * 100_000)),
    "workbook": ("workbook size unpacked", lambda: _workbook(b" " * limits.WORKBOOK.most)),
    "uses": ("depth of uses", _chain),
    "image pixels": (
        "pixels",
        lambda: {"set.yaml": card("name: A\nart: a.png"), "a.png": _huge_picture()},
    ),
}


def files_of(case):
    made = CASES[case][1]()
    files = made if isinstance(made, dict) else {"set.yaml": made}
    return {name: each.encode() if isinstance(each, str) else each for name, each in files.items()}
