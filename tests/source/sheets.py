"""Sheets for tests, and reading one by both routes."""

import contextlib
import io
import json
import re
import zipfile

import delvekit
from delvekit.checks.codes import codes
from tests.support import run_cli, write_files

OF_READING = {e.code for each in codes().values() for e in each if "sheets" in e.part}
OF_READING.remove("unprinted-column")
SPACES = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "table", "text", "style")
)
CALC = 'xmlns:calcext="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"'
HIDDEN = (
    '<office:automatic-styles><style:style style:name="hid" style:family="table">'
    '<style:table-properties table:display="false"/></style:style></office:automatic-styles>'
)


def zipped(parts):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return buffer.getvalue()


def strict(data):
    """An XLSX workbook as Strict Open XML."""
    usual = rb"http://schemas.openxmlformats.org/(spreadsheetml|officeDocument|drawingml)/2006/"
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    return zipped(
        {n: re.sub(usual, rb"http://purl.oclc.org/ooxml/\1/", p) for n, p in parts.items()}
    )


def ods_cell(text="", attributes=""):
    lines = "".join(f"<text:p>{line}</text:p>" for line in str(text).splitlines())
    return f"<table:table-cell {attributes}>{lines}</table:table-cell>"


def ods_row(*cells, attributes=""):
    made = (each if str(each).startswith("<table:") else ods_cell(each) for each in cells)
    return f"<table:table-row {attributes}>{''.join(made)}</table:table-row>"


def ods_table(*rows, name="Cards", style="shown"):
    made = "".join(row if isinstance(row, str) else ods_row(*row) for row in rows)
    return f'<table:table table:name="{name}" table:style-name="{style}">{made}</table:table>'


def ods(*tables):
    body = f"<office:body><office:spreadsheet>{''.join(tables)}</office:spreadsheet></office:body>"
    content = f"<office:document-content {SPACES} {CALC}>{HIDDEN}{body}</office:document-content>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content})


def read(folder, data, name="c.csv", game="custom", kind="cards", files=None, **keys):
    """The pieces, or None, and what `check` says. The live and the imported set must agree."""
    source = json.dumps({"from": name, **keys})
    live = {"set.yaml": f"game: {game}\nname: C\n{kind}: {source}\n", name: data}
    write_files(folder / "live", live | (files or {}))
    write_files(folder / "once", {name: data} | (files or {}))
    with contextlib.chdir(folder / "live"):
        found = delvekit.check(".")
    flags = [word for pair in keys.get("columns", {}).items() for word in ("--map", "=".join(pair))]
    flags += ["--sheet", keys["sheet"]] if "sheet" in keys else []
    words = ["import", name, "--game", game, "--kind", kind, "-o", "c.yaml", *flags]
    result = run_cli(*words, cwd=folder / "once")
    said = re.findall(r"(?:error|warning|note)\[([\w-]+)\]", result.stderr)
    assert set(said) == {each.code for each in found if each.code in OF_READING.union(said)}
    if result.exit_code:
        assert any(each.severity == "error" for each in found)
        return None, found
    pieces = delvekit.load(folder / "live").of(kind)
    assert delvekit.load(folder / "once/c.yaml").of(kind) == pieces
    return pieces, found


def names(pieces):
    return [piece["name"] for piece in pieces]


def warned(found):
    return [(each.code, each.place.line) for each in found if each.severity != "note"]
