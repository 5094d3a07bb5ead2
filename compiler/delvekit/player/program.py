"""The Python that a browser is sent: what one game needs to be played, as plain source."""

import ast
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from delvekit import engine
from delvekit.bundled import SCHEMA, TEMPLATES
from delvekit.compiled import PACKAGE, source_of
from delvekit.homes import home_of, own_ids

LIBRARIES = {
    "jinja2": "Jinja",
    "markupsafe": "MarkupSafe",
    "mypy_extensions": "mypy-extensions",
    "fastjsonschema": "fastjsonschema",  # checks the pack in a save from an earlier version
}
"""By module. msgspec is native, and comes with the runtime."""
_DATA = "delvekit/_data"
_PAGES = ("parts.html", "party.html", "setup.html", "start.html", "table/*.html", "player/*.html")


def program(game: str) -> Iterator[tuple[str, bytes]]:
    """By their names on Python's path."""
    for source in map(source_of, modules(game)):
        yield source.relative_to(PACKAGE.parent).as_posix(), source.read_bytes()
    yield "sitecustomize.py", source_of("delvekit.player.bytecode").read_bytes()
    for library in LIBRARIES:
        yield from _library(library)
    others = set(own_ids()) - {game}
    for path in SCHEMA.rglob("*.json"):
        name = path.relative_to(SCHEMA)
        if name.parts[0].removesuffix(".schema.json") not in others:
            yield f"{_DATA}/schema/{name.as_posix()}", path.read_bytes()
    for pattern in _PAGES:
        for path in (TEMPLATES / "web").glob(pattern):
            yield f"{_DATA}/templates/{path.relative_to(TEMPLATES).as_posix()}", path.read_bytes()


def modules(game: str) -> list[str]:
    """Those of ours that the host and the game import, however indirectly."""
    found: set[str] = set()
    waiting = ["delvekit.player.host", home_of(game).package]
    waiting += [f"delvekit.engine.{module}" for module in engine.ON_FIRST_USE]
    while waiting:
        name = waiting.pop()
        if name not in found and name.partition(".")[0] == "delvekit" and _is_module(name):
            found.add(name)
            waiting += [name.rpartition(".")[0], *imports_of(name)]
    return sorted(found)


def _is_module(name: str) -> bool:
    """Some disks would find `Log` as log.py."""
    return name.islower() and source_of(name).is_file()


@cache
def imports_of(module: str) -> list[str]:
    """What is imported from a package may be a module or not, so both are named."""
    found: list[str] = []
    waiting: list[ast.AST] = [ast.parse(source_of(module).read_bytes())]
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Import):
            found += [each.name for each in node.names]
        elif isinstance(node, ast.ImportFrom):
            found += [str(node.module), *(f"{node.module}.{each.name}" for each in node.names)]
        elif not (isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"):
            waiting += [each for each in ast.iter_child_nodes(node) if isinstance(each, ast.stmt)]
    return found


def _library(name: str) -> Iterator[tuple[str, bytes]]:
    """MarkupSafe does without its native part where there is none."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(name)
    origin = Path(spec.origin)
    is_package = spec.submodule_search_locations is not None
    root = origin.parents[is_package]
    for path in origin.parent.rglob("*.py") if is_package else [origin]:
        yield path.relative_to(root).as_posix(), path.read_bytes()
