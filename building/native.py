"""From Python to C by mypyc, and from C to extension modules by setuptools."""

import os
import re
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from pathlib import Path
from typing import Any

from mypyc.build import mypycify
from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

from building.modules import busiest
from building.slips import wrong_comparisons, wrong_sums
from delvekit.compiled import PACKAGE

NO_COMPILER = """\
The compiled build needs a C compiler and Python's header files, and they were not found.
  Debian or Ubuntu:  sudo apt-get install gcc python3-dev
  macOS:             xcode-select --install
  Windows:           install the Microsoft C++ Build Tools
delvekit needs neither to run as plain Python, which gives the same results more slowly."""
# `make lint` judges the types. Here only those of the compiled modules matter.
_MYPY = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
_MYPY += ["--check-untyped-defs", "--no-site-packages"]  # the same C, whatever is installed
_BUSIEST = "busiest.c"
_SELDOM = re.compile(
    rb"__top_level__|___(say|problems)(_|$)|___(voice|text|lint|accounts|briefing)___"
)
_FAULTS = ["CPy_AddTraceback", "CPy_TypeError", "CPy_TypeErrorTraceback", "CPy_AttributeError"]
_FAULTS += ["CPy_CatchError", "CPy_Raise", "CPy_Reraise", "CPy_YieldFromErrorHandle"]
_FAULTS += [f"CPyTagged_{name}" for name in ("IncRef", "DecRef", "IsEq_", "IsLt_")]
"""mypyc calls these for exceptions and for huge numbers. Most of its C leads to one of them."""
_DIRECT = ["-fvisibility=hidden", "-fno-plt"]
_CORES = min(os.cpu_count() or 1, 8)


def need_compiler(work: Path) -> None:
    """Try the least extension first, so that nobody waits a minute to hear that there is none."""
    probe = work / "probe.c"
    probe.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
    try:
        _build([Extension("probe", [probe.name])], work, work / "probe")
    except (CCompilerError, ExecError, PlatformError, OSError):
        sys.exit(NO_COMPILER)


def translate(sources: Sequence[Path], work: Path, level: str) -> list[Extension]:
    """Writes the C. Where mypyc refuses a module, it says why and ends the process."""
    with chdir(PACKAGE.parent):
        paths = [os.path.relpath(source) for source in sources]
        extensions = mypycify(
            [*_MYPY, f"--cache-dir={work / 'types'}", *paths],
            opt_level=level,
            debug_level="0",
            multi_file=True,
            group_name="delvekit",
            target_dir=str(work / "c"),
        )
    operations = (work / "c" / "ops.txt").read_text("utf-8")
    if wrong := wrong_sums(operations) + wrong_comparisons(operations):
        sys.exit("\n".join(wrong))
    return extensions


def compile_c(extensions: list[Extension], work: Path, into: Path) -> None:
    library = extensions[0]
    library.depends += library.sources
    library.sources = _joined(library.sources, work)
    if sys.platform == "linux":  # Its functions then call each other, and Python's, directly.
        library.extra_compile_args = [*library.extra_compile_args, *_DIRECT]
    for extension in extensions:
        # A newer compiler's warning is no reason to fail, and some take most of gcc's time.
        flags = extension.extra_compile_args
        extension.extra_compile_args = ["-w" if flag == "-Werror" else flag for flag in flags]
    _build(extensions, work, into)


def _joined(sources: list[str], work: Path) -> list[str]:
    """A few large files. Each reads one huge header, and one for all would leave cores idle."""
    ours = sorted(Path(each) for each in sources if Path(each).name.startswith("__native_"))
    names = {f"__native_{name.replace('.', '___')}.c" for name in busiest()}
    usual = [each for each in ours if each.name not in names]
    count = max(5, _CORES - 1)
    share = sum(each.stat().st_size for each in usual) / count
    parts, size = {_BUSIEST: [each for each in ours if each.name in names]}, 0
    for each in usual:
        parts.setdefault(f"part{int(size / share)}.c", []).append(each)
        size += each.stat().st_size
    for name, files in parts.items():
        file = work / "c" / name
        text = '#include "__native_delvekit.h"\n'  # the types that `_run_seldom` names
        text += _for_gcc([f"__typeof__({each}) {each} __attribute__((cold));" for each in _FAULTS])
        text += "".join(f'{_run_seldom(each)}#include "{each.name}"\n' for each in files)
        if not file.is_file() or file.read_text() != text:
            file.write_text(text)
    others = [each for each in sources if Path(each) not in ours]
    return [*(str(work / "c" / name) for name in parts), *others]


def _run_seldom(source: Path) -> str:
    """A module's own body, its wording and its lint gain nothing from being optimised."""
    heads = re.findall(
        rb"^(\w[^(\n]*CPy(?:Def|Py)_\w+\(.*\)) \{$", source.read_bytes(), re.MULTILINE
    )
    seldom = [head.decode() for head in heads if _SELDOM.search(head.partition(b"(")[0])]
    return _for_gcc([f'{head} __attribute__((optimize("O0")));' for head in seldom])


def _for_gcc(lines: list[str]) -> str:
    return "\n".join(["#if defined(__GNUC__) && !defined(__clang__)", *lines, "#endif", ""])


class _OnEveryCore(build_ext):
    """setuptools shares out extensions, but not the files of one."""

    def build_extensions(self) -> None:
        in_turn = self.compiler.compile

        def one(source: str, how: dict[str, Any]) -> list[str]:
            flags = how["extra_postargs"]
            if Path(source).name == _BUSIEST or source.endswith("_ops.c"):  # mypyc's own
                flags = ["-O2" if flag == "-O1" else flag for flag in flags]
            return in_turn([source], **how | {"extra_postargs": flags})

        def at_once(sources: list[str], **how: object) -> list[str]:
            with ThreadPoolExecutor(_CORES) as pool:
                made = pool.map(lambda source: one(source, how), sources)
                return [each for objects in made for each in objects]

        self.compiler.compile = at_once
        super().build_extensions()


def _build(extensions: list[Extension], work: Path, into: Path) -> None:
    command = _OnEveryCore(Distribution({"ext_modules": extensions}))
    command.build_lib, command.build_temp = str(into), "objects"
    command.parallel = _CORES
    command.ensure_finalized()
    with chdir(work):
        command.run()
