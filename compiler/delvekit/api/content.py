"""Loading, checking and compiling sets."""

import os
from pathlib import Path

from delvekit.bundled import CONTENT
from delvekit.checks.run import Checked, check_paths, open_set, ordered
from delvekit.diagnostics import Diagnostic
from delvekit.pack import Pack, storage


def load(path: str | os.PathLike[str], *, language: str | None = None) -> Pack:
    """The pack of a set, a bundled set's name, or a pack file.

    Raises `ContentError` if it has errors. Whether its text fits in print is left to `check`.
    """
    return translation(open_set(path, fit=False), language, fit=False).pack


def check(
    *paths: str | os.PathLike[str],
    balance: bool = False,
    jobs: int | None = 1,
    language: str | None = None,
) -> list[Diagnostic]:
    """Every error, warning and note in the sets that the paths mean, by file and line.

    With `balance`, dungeons are also held to their `expect`, on so many cores; None is all.
    Each translation is checked too, or only that into `language`.
    """
    results = check_paths(paths)
    if balance:
        from delvekit.balance.runner.batches import open_runner
        from delvekit.checks.balance import check_balance

        with open_runner(jobs) as runner:
            check_balance(results, runner)
    check_translations(results, language)
    return ordered(found for checked in results for found in checked.diagnostics)


def compile(
    path: str | os.PathLike[str],
    output: str | os.PathLike[str] = "output",
    *,
    language: str | None = None,
) -> Path:
    """Check a set and write `OUTPUT/ID/ID.pack.json` with its art. Returns the pack's path.

    Raises `ContentError`, and writes nothing, if the set has errors.
    """
    from delvekit.api import outputs

    pack = translation(open_set(path), language).pack
    outputs.write_folders([outputs.built(pack, Path(output))], pack.sources)
    return storage.path_in(Path(output), pack)


def translation(checked: Checked, language: str | None, fit: bool = True) -> Checked:
    """The set in a language, if one is asked for. Babel is slow to import, so only then is it."""
    if language is None:
        return checked
    from delvekit.languages import in_language

    return in_language(checked, language, fit)


def check_translations(results: list[Checked], language: str | None = None) -> None:
    folders = [each.resolved.root.folder for each in results if each.resolved]
    own = [folder for folder in folders if not folder.resolve().is_relative_to(CONTENT.resolve())]
    if language is not None or any(os.path.isdir(folder / "translations") for folder in own):
        from delvekit.languages import check_languages

        check_languages(results, language)
