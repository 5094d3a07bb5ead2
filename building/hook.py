"""Adds the compiled build to the package when pip builds it with DELVEKIT_COMPILE=1."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


def _is_asked_for() -> bool:
    return os.environ.get("DELVEKIT_COMPILE", "") not in ("", "0")


class CompiledBuild(BuildHookInterface[Any]):
    _folder: tempfile.TemporaryDirectory[str] | None = None

    def dependencies(self) -> list[str]:
        """The build imports each game, to read the shape of its state."""
        project = self.metadata.core
        wanted = [*project.dependencies, *project.optional_dependencies["fast"]]
        return wanted if _is_asked_for() else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not _is_asked_for():
            return
        command = [sys.executable, "-m", "building"]
        if version != "editable":
            self._folder = tempfile.TemporaryDirectory()
            built = Path(self._folder.name, "built")
            command += ["--into", str(built), "--work", str(built.with_name("work"))]
            build_data["force_include"][str(built)] = "delvekit/_compiled"
            build_data |= {"pure_python": False, "infer_tag": True}
        if subprocess.run(command, cwd=self.root, check=False).returncode:
            sys.exit("delvekit was not compiled. Without DELVEKIT_COMPILE it installs as it is.")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if self._folder:
            self._folder.cleanup()
