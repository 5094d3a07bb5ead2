"""A rule that is called without `yield from` does nothing, and says nothing."""

import ast
from pathlib import Path

import pytest

import delvekit
from delvekit.games import game_ids

PACKAGE = Path(delvekit.__file__).parent


def unrun_flows(sources):
    """The lines that call a generator of requests as a bare statement."""
    trees = {name: ast.parse(source) for name, source in sources.items()}
    flows, plain = set(), set()
    for node in (node for tree in trees.values() for node in ast.walk(tree)):
        if isinstance(node, ast.FunctionDef) and node.returns:
            is_flow = ast.unparse(node.returns).startswith(("Flow", "Acting"))
            (flows if is_flow else plain).add(node.name)
    return [
        f"{name}:{node.lineno}"
        for name, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call)
        if ast.unparse(node.value.func).rpartition(".")[2] in flows - plain
    ]


def test_a_forgotten_yield_from_is_found():
    source = "def strike() -> Flow[None]: ...\ndef turn() -> Flow[None]:\n    self.strike()\n"
    assert unrun_flows({"rules.py": source}) == ["rules.py:3"]


@pytest.mark.parametrize("game", game_ids())
def test_every_rule_that_is_called_is_run(game):
    files = [*(PACKAGE / "games" / game).rglob("*.py"), *(PACKAGE / "abilities").glob("*.py")]
    files += [PACKAGE / "engine" / "requests.py", PACKAGE / "engine" / "piles.py"]
    assert unrun_flows({file: file.read_text("utf-8") for file in files}) == []
