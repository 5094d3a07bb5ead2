"""What mypyc refuses, miscompiles or silently makes slower, found without a C compiler."""

import ast
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

_NO_BASE = ("Generic", "Protocol", "ABC")


def slips_in(sources: Sequence[Path]) -> list[str]:
    """As far as the syntax shows them, which takes a moment."""
    nodes = [
        (source, node)
        for source in sources
        for node in ast.walk(ast.parse(source.read_bytes()))
        if isinstance(node, ast.ClassDef | ast.Compare)
    ]
    classes = [node for _, node in nodes if isinstance(node, ast.ClassDef)]
    traits = {node.name for node in classes if "trait" in _names(node.decorator_list)}
    return [
        f"{source}:{line}: {slip}"
        for source, node in nodes
        for line, slip in (_of(node, traits) if isinstance(node, ast.ClassDef) else _in(node))
    ]


def _in(test: ast.Compare) -> Iterator[tuple[int, str]]:
    among = getattr(test.comparators[0], "elts", [])
    is_in = isinstance(test.ops[0], ast.In | ast.NotIn)
    if is_in and any(isinstance(each, ast.Starred) for each in among):
        yield test.lineno, "mypyc crashes on `x in (*a, b)`. Name the tuple first."


def _of(node: ast.ClassDef, traits: set[str]) -> Iterator[tuple[int, str]]:
    bases = [base for base in _names(node.bases) if base not in (*_NO_BASE, *traits)]
    if len(bases) > 1:
        yield node.lineno, "A compiled class has one base, besides any `@trait`."
    if "Struct" in bases:
        yield node.lineno, "A struct cannot be compiled. Use a dataclass."
    is_record = "NamedTuple" in bases or "dataclass" in _names(node.decorator_list)
    for line in node.body:
        if isinstance(line, ast.Assign) and isinstance(line.targets[0], ast.Tuple):
            yield line.lineno, "In a class's body, assign one name to a line."
        is_field = is_record and isinstance(line, ast.AnnAssign)
        if is_field and ast.unparse(line.annotation) == "object":
            yield line.lineno, "A compiled record cannot have a field of type `object`. Use `Any`."
        if isinstance(line, ast.FunctionDef) and "cached_property" in _names(line.decorator_list):
            yield line.lineno, "Compiled, `cached_property` keeps nothing. Keep it in an attribute."


def _names(nodes: Sequence[ast.expr]) -> list[str]:
    return [re.split(r"[\[(]", ast.unparse(node))[0].rpartition(".")[2] for node in nodes]


def wrong_sums(operations: str) -> list[str]:
    """In mypyc's listing, sums of floats that it has taken for whole numbers. They would raise."""
    found, function, floats = [], "", set()
    for line in operations.splitlines():
        if line.startswith("def "):
            function, floats = line[4:].partition("(")[0], set()
        elif step := re.match(r"\s+(\w+) = (box\(float|unbox\(int|PyNumber_Add\()(.*)", line):
            made, how, given = step.groups()
            has_float = not floats.isdisjoint(re.findall(r"\w+", given))
            if how == "unbox(int" and has_float:
                found.append(f"{function}: mypyc miscompiles a `sum` here. Give it a list.")
            elif how == "box(float" or has_float:
                floats.add(made)
    return found


def wrong_comparisons(operations: str) -> list[str]:
    """In mypyc's listing, tuples that are compared though a part may be None. They can crash."""
    found = []
    for function in re.split(r"^def ", operations, flags=re.MULTILINE):
        cast = set(re.findall(r"unchecked borrow cast\(\w+, (\w+)\)", function))
        if cast and not cast.isdisjoint(re.findall(r"(\w+) = r\d+\[\d+\]\n", function)):
            name = function.partition("(")[0]
            found.append(f"{name}: mypyc miscompiles a comparison of tuples. Compare their parts.")
    return found
