"""Starting a set's translation, and keeping it up to date."""

import os

from delvekit.checks import open_set
from delvekit.diagnostics import UsageError
from delvekit.languages.updating import Updated, update


def translate(path: str | os.PathLike[str], language: str, *, every: bool = False) -> Updated:
    """Write or update the set's `translations/LANGUAGE.po`. `every` is the command's `--all`.

    Raises `ContentError`, and writes nothing, if the set has errors or the file cannot be read.
    """
    checked = open_set(path, fit=False)
    pack = checked.pack
    if checked.resolved is None:
        raise UsageError(f"{checked.file} is a pack. Name the set that {pack.name} was built from.")
    return update(checked.resolved, language, every)
