"""Every code's examples do what its page says."""

import csv
import datetime
import re
import runpy
from pathlib import Path

import pytest

import delvekit
from delvekit.checks.codes import codes
from tests.source.helpers import workbook
from tests.support import run_cli, write_files

PACKAGE = Path(delvekit.__file__).parent
ALL = [pytest.param(e, id=f"{e.part}-{e.code}") for entries in codes().values() for e in entries]


def typed(cell):
    return datetime.date.fromisoformat(cell) if re.fullmatch(r"\d{4}-\d\d-\d\d", cell) else cell


def saved(name, text, encoding):
    if name.endswith(".xlsx"):
        return workbook(*([typed(cell) for cell in row] for row in csv.reader(text.splitlines())))
    return text.encode(encoding) if isinstance(text, str) else text


def said(folder, files, command, encoding="utf-8"):
    write_files(folder, {name: saved(name, text, encoding) for name, text in files.items()})
    result = run_cli(*command.format(next(iter(files))).split(), cwd=folder)
    return result.exit_code, re.findall(r": (error|warning|note)\[([\w-]+)\]", result.output)


@pytest.mark.parametrize("entry", ALL)
def test_the_failing_example_gives_its_code_and_the_mended_one_is_clean(entry, tmp_path):
    status, found = said(tmp_path / "failing", entry.failing, entry.command, entry.encoding)
    assert (entry.severity, entry.code) in found
    assert status == (entry.severity == "error")
    status, found = said(tmp_path / "mended", entry.mended, entry.mended_command or entry.command)
    assert status == 0
    assert [each for each in found if each[0] != "note" or each[1] == entry.code] == []


def test_every_code_in_the_source_is_explained():
    before = r'\.report\(|\.fault\(\s*[^,]+,|\.in_file\(\s*[^,]+,|"(?:error|warning|note)",'
    raised = {
        code
        for path in PACKAGE.rglob("*.py")
        for code in re.findall(rf'(?:{before})\s*"([a-z]+(?:-[a-z]+)+)",', path.read_text("utf-8"))
    }
    assert len(raised) > 40
    assert raised <= codes().keys()


def test_the_page_of_codes_is_up_to_date():
    tool = runpy.run_path(str(PACKAGE.parents[1] / "docs/tools/codes.py"))
    assert tool["PAGE"].read_text("utf-8") == tool["page"](), "run: python docs/tools/codes.py"


def test_explain_shows_both_examples():
    result = run_cli("explain", "Needs-Quotes")
    assert result.exit_code == 0
    assert "text: Roll: 2d6" in result.stdout
    assert "text: 'Roll: 2d6'" in result.stdout


def test_explain_lists_the_codes_and_suggests_the_near_one():
    assert len(run_cli("explain").stdout.splitlines()) == len(codes())
    result = run_cli("explain", "unknown-feild")
    assert result.exit_code == 2
    assert "'unknown-field'" in result.stderr
