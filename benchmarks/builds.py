"""The builds that are measured side by side: a release, and this source plain and compiled."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
RELEASE = "ad73847"


class Build(NamedTuple):
    name: str
    root: Path
    is_compiled: bool = False

    @property
    def env(self) -> dict[str, str]:
        plain = str(int(not self.is_compiled))
        return os.environ | {"PYTHONPATH": str(self.root / "compiler"), "DELVEKIT_PLAIN": plain}

    def command(self, *words: object) -> list[str]:
        return [sys.executable, "-m", "delvekit", *map(str, words)]

    def says(self, *words: object) -> str:
        return subprocess.check_output(self.command(*words), env=self.env, text=True)


def builds(beside: str, folder: Path) -> list[Build]:
    """The commit to measure against comes first. The compiled build is there if it is fresh."""
    parts = ["compiler", "content", "schema", "templates"]
    archive = subprocess.run(["git", "archive", beside, *parts], cwd=ROOT, capture_output=True)
    if archive.returncode:
        sys.exit(f"{beside} is not in this clone's history: {archive.stderr.decode()}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    for root in (folder, ROOT):  # so that no build's time includes writing its bytecode
        subprocess.run([sys.executable, "-m", "compileall", "-q", root / "compiler"], check=True)
    found = [Build(beside, folder), Build("Plain Python", ROOT)]
    compiled = Build("Compiled", ROOT, is_compiled=True)
    return [*found, compiled] if "compiled" in compiled.says("--version") else found
