"""Loading, checking and compiling sets."""

import os
from pathlib import Path

from delvekit.checks.run import check_paths, open_set, ordered
from delvekit.diagnostics import Diagnostic
from delvekit.pack import Pack, storage


def load(path: str | os.PathLike[str]) -> Pack:
    """The pack of a set, a bundled set's name, or a pack file.

    Raises `ContentError` if it has errors. Whether its text fits in print is left to `check`.
    """
    return open_set(path, fit=False).pack


def check(
    *paths: str | os.PathLike[str], balance: bool = False, jobs: int | None = 1
) -> list[Diagnostic]:
    """Every error, warning and note in the sets that the paths mean, by file and line.

    With `balance`, dungeons are also held to their `expect`, on so many cores; None is all.
    """
    results = check_paths(paths)
    if balance:
        from delvekit.balance.runner.batches import open_runner
        from delvekit.checks.balance import check_balance

        with open_runner(jobs) as runner:
            check_balance(results, runner)
    return ordered(found for checked in results for found in checked.diagnostics)


def compile(path: str | os.PathLike[str], output: str | os.PathLike[str] = "output") -> Path:
    """Check a set and write `OUTPUT/ID/ID.pack.json` with its art. Returns the pack's path.

    Raises `ContentError`, and writes nothing, if the set has errors.
    """
    from delvekit.api import outputs

    pack = open_set(path).pack
    outputs.write_folders([outputs.built(pack, Path(output))], pack.sources)
    return storage.path_in(Path(output), pack)
