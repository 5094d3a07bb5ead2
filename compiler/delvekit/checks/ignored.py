"""What git ignores is not being committed, so a hook has no business with it."""

import os
import subprocess
from pathlib import Path

from delvekit.diagnostics import UsageError
from delvekit.source.roots import Files
from delvekit.source.sets.loader import Loader

_LIST = ("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory", ":/")


def skipping_ignored() -> Loader:
    """A loader that searches nothing that git ignores in the repository that we stand in."""
    try:
        listed = subprocess.run(["git", *_LIST], capture_output=True, check=False)
    except OSError as error:
        raise UsageError(f"--skip-ignored cannot run git: {error.strerror}.") from error
    if listed.returncode:
        said = listed.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise UsageError(f"--skip-ignored needs a git repository here. git says: {said}")
    names = map(os.fsdecode, filter(None, listed.stdout.split(b"\0")))
    here = Path.cwd().resolve()
    return Loader(Files(frozenset(Path(os.path.normpath(here / name)) for name in names)))
