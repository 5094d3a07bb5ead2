"""The versions that an install may take."""

import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
NEEDS = {each.name: each.specifier for each in map(Requirement, PROJECT["project"]["dependencies"])}
REACHED_INTO = [
    name for name in NEEDS if name.startswith(("fontpkg", "fonticon", "tkinter-icons"))
] + ["openpyxl", "python-bidi", "reportlab"]


def test_a_typer_that_crashes_with_a_current_click_is_refused():
    assert "0.17.5" not in NEEDS["typer"]


@pytest.mark.parametrize("name", REACHED_INTO)
def test_a_package_whose_insides_we_use_stops_before_its_next_major_version(name):
    assert version(name) in NEEDS[name]
    assert str(int(version(name).split(".")[0]) + 1) not in NEEDS[name]
