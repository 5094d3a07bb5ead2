"""A rule that is called without `yield from` does nothing, and says nothing.

Rules are generators. So mypy is asked the type of every call whose result is dropped or only
tested for truth, in the whole package, and none may be a generator.
"""

import ast
import os
import re
import subprocess
import sys
from pathlib import Path

import delvekit

PACKAGE = Path(delvekit.__file__).parent
LAZY = re.compile(r"(^|\| )([\w.]+\.)?(Generator|Iterator|Iterable)\[")
REVEALED = re.compile(r'^(.+):(\d+): note: Revealed type is "(.*)"$', re.MULTILINE)


def dropped_calls(tree):
    def calls(value):
        match value:
            case ast.Call():
                yield value
            case ast.BoolOp(values=parts):
                yield from (call for part in parts for call in calls(part))
            case ast.IfExp(body=one, orelse=other):
                yield from (*calls(one), *calls(other))
            case ast.Yield(value=inner) | ast.UnaryOp(operand=inner):
                yield from calls(inner)

    for node in ast.walk(tree):
        match node:
            case ast.Expr(value=value) | ast.Assign(value=ast.Yield() as value):
                yield from calls(value)
            case ast.If(test=value) | ast.While(test=value) | ast.IfExp(test=value):
                yield from calls(value)


def revealing(source, calls):
    """The source with `reveal_type` round each of the calls, on the same lines."""
    lines = source.encode().split(b"\n")
    marks = [(call.lineno, call.col_offset, b"reveal_type(") for call in calls]
    marks += [(call.end_lineno, call.end_col_offset, b")") for call in calls]
    for line, column, mark in sorted(marks, reverse=True):
        lines[line - 1] = lines[line - 1][:column] + mark + lines[line - 1][column:]
    return b"\n".join(lines)


def is_generator(function):
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(function))


def unrun_flows(sources, folder):
    """The lines that drop a generator. Among rules, a call of unknown type goes by its name."""
    names, generators = {}, set()
    for file, source in sources.items():
        tree = ast.parse(source)
        calls = list(dropped_calls(tree))
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes(revealing(source, calls))
        for call in calls:
            name = ast.unparse(call.func).rpartition(".")[2]
            names.setdefault((file, call.lineno), set()).add(name)
        functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
        generators |= {each.name for each in functions if is_generator(each)}
    flags = ["--no-site-packages", "--ignore-missing-imports", "--check-untyped-defs"]
    words = [
        sys.executable,
        "-m",
        "mypy",
        "--config-file=",
        f"--cache-dir={os.devnull}",
        *flags,
        ".",
    ]
    done = subprocess.run(words, cwd=folder, capture_output=True, text=True)
    types = [(file, int(line), said) for file, line, said in REVEALED.findall(done.stdout)]
    assert len(types) > 0.9 * len(names), done.stdout[-2000:] + done.stderr
    return sorted(
        f"{file}:{line}"
        for file, line, said in types
        if LAZY.search(said)
        or (said == "Any" and "Flow" in sources[file] and names[file, line] & generators)
    )


SLIPS = """\
from collections.abc import Generator
from typing import Any
Flow = Generator[int, str, bool]
class Referee:
    def gain(self) -> Flow: yield 1; return True
    def maybe(self) -> Flow | None: return None
class Bot:
    def gain(self) -> None: ...
def turn(referee: Referee, bot: Bot, unknown: Any) -> Flow:
    bot.gain()
    yield from referee.gain()
    referee.gain()  # slip
    referee.maybe()  # slip
    unknown.gain()  # slip
    unknown.sing()
    other_name = referee.gain
    other_name()  # slip
    if not referee.gain():  # slip
        yield referee.gain()  # slip
    return True
"""


def test_every_rule_that_is_called_is_run_and_each_planted_slip_is_found(tmp_path):
    sources = {
        file.relative_to(PACKAGE.parent).as_posix(): file.read_text("utf-8")
        for file in PACKAGE.rglob("*.py")
    }
    slips = [at for at, line in enumerate(SLIPS.splitlines(), 1) if line.endswith("# slip")]
    found = unrun_flows(sources | {"slips.py": SLIPS}, tmp_path)
    assert found == [f"slips.py:{line}" for line in slips]
