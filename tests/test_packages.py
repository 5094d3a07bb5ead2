"""The shape of the packages, where import-linter cannot hold it."""

from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

from tests.support import write_files

ROOT = Path(__file__).parents[1]
MOST_MODULES = 20


def circle_in(package):
    graph = grimp.build_graph(package, cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return error.args[1]
    return []


def test_no_circle_of_imports_runs_through_a_packages_own_init():
    """The contract compares a package's children, and its `__init__.py` is none of them."""
    assert circle_in("delvekit") == []


@pytest.mark.parametrize("how", ["", "if TYPE_CHECKING:\n    ", "def later():\n    "])
def test_such_a_circle_is_found_however_it_is_imported(how, tmp_path, monkeypatch):
    files = {"__init__.py": "from planted.part import Part", "part.py": f"{how}import planted"}
    write_files(tmp_path / "planted", files)
    monkeypatch.syspath_prepend(tmp_path)
    assert set(circle_in("planted")) == {"planted", "planted.part"}


@pytest.mark.parametrize("top", ["compiler/delvekit", "tests", "benchmarks", "building", "docs"])
def test_no_folder_is_a_heap_of_modules(top):
    folders = {file.parent for file in (ROOT / top).rglob("*.py")}
    sizes = {
        ".".join(folder.relative_to((ROOT / top).parent).parts): len(list(folder.glob("*.py")))
        for folder in folders
    }
    heaps = {name: size for name, size in sizes.items() if size > MOST_MODULES}
    assert sizes and heaps == {}
