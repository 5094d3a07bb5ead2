"""Pyodide, which is Python for a browser: the pinned version, and a folder that holds it."""

import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from delvekit.diagnostics import UsageError
from delvekit.files import write_together
from delvekit.shell import command

VERSION = "314.0.8"
ADDRESS = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
"""Where its makers publish it, with a msgspec of their own building."""
SIZE = 12_000_000
"""A little under the bytes of it that a page's progress counts, so that the bar fills."""

_PYTHON, _ABI, _MSGSPEC = "3.14.2", "2026_0", "0.23.0"
_PLATFORM = f"pyemscripten_{_ABI}_wasm32"
WHEEL = f"msgspec-{_MSGSPEC}-cp314-cp314-{_PLATFORM}.whl"
HASHES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    WHEEL: "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831",
}


def check(folder: Path) -> None:
    """Raise unless the folder holds the pinned runtime."""
    for name in HASHES:
        _read(folder, name)


def runtime_files(folder: Path) -> Iterator[tuple[str, bytes]]:
    """Laid out as at `ADDRESS`, so that a page loads either in the same way."""
    for name in HASHES:
        yield name, _read(folder, name)
    info = {"abi_version": _ABI, "arch": "wasm32", "python": _PYTHON}
    package = {
        "name": "msgspec",
        "version": _MSGSPEC,
        "file_name": WHEEL,
        "sha256": HASHES[WHEEL],
        "imports": ["msgspec"],
        "depends": [],
        "install_dir": "site",
        "package_type": "package",
    }
    yield "pyodide-lock.json", json.dumps({"info": info, "packages": {"msgspec": package}}).encode()


def fill(folder: Path) -> list[str]:
    """Fetch what the folder lacks, and name it. npm and pip know their user's registries."""
    lacking = [name for name in HASHES if _sound(folder, name) is None]
    with tempfile.TemporaryDirectory() as temporary:
        fetched = Path(temporary)
        if packed := [name for name in lacking if name != WHEEL]:
            _from_npm(packed, fetched)
        if WHEEL in lacking:
            _from_pip(fetched)
        files = []
        for name in lacking:
            if (data := _sound(fetched, name)) is None:
                raise UsageError(
                    f"The {name} that was fetched is not the one that delvekit pins, so nothing "
                    "was written. Check which registries npm and pip are set to use."
                )
            files.append((name, data))
    write_together(folder, files)
    return lacking


def _from_npm(names: list[str], folder: Path) -> None:
    if (npm := shutil.which("npm")) is None:
        raise UsageError(
            "Pyodide is fetched with npm, which is not installed. It comes with Node.js. "
            "A site that is published without --runtime needs neither."
        )
    # Run where the user is, since their project may have an .npmrc.
    _run("npm", [npm, "pack", f"pyodide@{VERSION}", "--pack-destination", str(folder)])
    errors = (OSError, EOFError, KeyError, tarfile.TarError)  # The hashes tell of any of these.
    with suppress(*errors), tarfile.open(folder / f"pyodide-{VERSION}.tgz") as archive:
        for name in names:
            if member := archive.extractfile(f"package/{name}"):
                (folder / name).write_bytes(member.read())


def _from_pip(folder: Path) -> None:
    other = shutil.which("pip") or shutil.which("pip3")
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else [other] if other else None
    if pip is None:
        raise UsageError("msgspec is fetched with pip, which is not installed.")
    target = ["--platform", _PLATFORM, "--python-version", _PYTHON, "--only-binary", ":all:"]
    wanted = ["--no-deps", "--dest", str(folder), f"msgspec=={_MSGSPEC}"]
    _run("pip", [*pip, "download", *target, *wanted])


def _run(name: str, words: list[str]) -> None:
    try:
        done = subprocess.run(words, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise UsageError(f"{name} cannot be run: {error.strerror}.") from None
    if done.returncode:
        said = "\n".join(done.stderr.strip().splitlines()[-8:])
        raise UsageError(f"{name} could not fetch the runtime. It said:\n{said}")


def _sound(folder: Path, name: str) -> bytes | None:
    with suppress(OSError):
        if (folder / name).is_file():
            data = (folder / name).read_bytes()
            return data if sha256(data).hexdigest() == HASHES[name] else None
    return None


def _read(folder: Path, name: str) -> bytes:
    if (data := _sound(folder, name)) is None:
        raise UsageError(
            f"{folder} does not hold the runtime: its {name} is missing, damaged or of another "
            f"version. Fill it with `{command('delvekit', 'runtime', folder)}`."
        )
    return data
