import subprocess
import sys
from pathlib import Path

import pytest

import delvekit
import delvekit.checks.run
from tests.source.helpers import card
from tests.support import write_files


def test_every_public_name_is_a_function_or_a_class():
    assert {"load", "check", "compile", "print_pdf", "start", "simulate"} <= set(delvekit.__all__)
    assert [name for name in delvekit.__all__ if not callable(getattr(delvekit, name))] == []


def test_errors_are_returned_by_check_and_raised_by_load_and_compile(tmp_path):
    path = write_files(tmp_path, {"a.yaml": card("name: A\ncount: x")}) / "a.yaml"
    (found,) = delvekit.check(path, str(path))
    for call in (delvekit.load, lambda each: delvekit.compile(each, tmp_path / "out")):
        with pytest.raises(delvekit.ContentError) as caught:
            call(path)
        assert caught.value.diagnostics == (found,)
    assert not (tmp_path / "out").exists()


def test_the_command_line_starts_without_the_heavy_libraries():
    code = "import sys, delvekit.cli.app; print(*sys.modules)"
    folder = Path(delvekit.__file__).parents[1]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).split()
    assert {"reportlab", "openpyxl", "jsonschema", "PIL", "jinja2"}.isdisjoint(loaded)
