"""From Python to C by mypyc, and from C to extension modules by setuptools."""

import os
import re
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir
from pathlib import Path

from mypyc.build import mypycify
from setuptools import Distribution, Extension
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

from building.slips import wrong_sums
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
    if wrong := wrong_sums((work / "c" / "ops.txt").read_text("utf-8")):
        sys.exit("\n".join(wrong))
    return extensions


def compile_c(extensions: list[Extension], work: Path, into: Path) -> None:
    library = extensions[0]
    library.depends += library.sources
    library.sources = _joined(library.sources, work)
    if sys.platform == "linux":  # Its functions then call each other directly.
        library.extra_link_args = [*library.extra_link_args, "-Wl,-Bsymbolic"]
    for extension in extensions:
        # A newer compiler's warning is no reason to fail, and some take most of gcc's time.
        flags = extension.extra_compile_args
        extension.extra_compile_args = ["-w" if flag == "-Werror" else flag for flag in flags]
    _build(extensions, work, into)


def _joined(sources: list[str], work: Path) -> list[str]:
    """A few large files. Each reads one huge header, and one for all would leave cores idle."""
    ours = sorted(each for each in sources if Path(each).name.startswith("__native_"))
    count = max(4, _CORES)
    share = sum(Path(each).stat().st_size for each in ours) / count
    parts, size = [""] * count, 0
    for each in ours:
        parts[int(size / share)] += f'{_run_once(Path(each))}#include "{Path(each).name}"\n'
        size += Path(each).stat().st_size
    joined = [work / "c" / f"part{at}.c" for at in range(count)]
    for file, part in zip(joined, parts, strict=True):
        if not file.is_file() or file.read_text() != part:
            file.write_text(part)
    return [*map(str, joined), *(each for each in sources if each not in ours)]


def _run_once(source: Path) -> str:
    """A module's own body is a sixth of the C, and gains nothing from being optimised."""
    bodies = re.findall(rb"^char \w+__top_level__\(void\)", source.read_bytes(), re.MULTILINE)
    marked = "".join(f'{body.decode()} __attribute__((optimize("O0")));\n' for body in bodies)
    return f"#if defined(__GNUC__) && !defined(__clang__)\n{marked}#endif\n"


class _OnEveryCore(build_ext):
    """setuptools shares out extensions, but not the files of one."""

    def build_extensions(self) -> None:
        in_turn = self.compiler.compile

        def at_once(sources: list[str], **how: object) -> list[str]:
            with ThreadPoolExecutor(_CORES) as pool:
                made = pool.map(lambda source: in_turn([source], **how), sources)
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
