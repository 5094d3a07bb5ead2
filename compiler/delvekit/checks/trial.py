"""Checking a set as it would be with other text in its files, without writing any."""

from delvekit.checks.run import AnyPath, Checked, check_set, is_pack, open_set
from delvekit.diagnostics import UsageError
from delvekit.source.nodes import Supposed
from delvekit.source.roots import Root
from delvekit.source.sets.loader import Loader
from delvekit.source.sets.resolved import ResolvedSet


class Trial:
    """A sound set, and what other texts would make of it. Raises ContentError if it has errors."""

    def __init__(self, path: AnyPath) -> None:
        if is_pack(path):
            raise UsageError(f"{path} is a pack. Give the set that it was built from.")
        self.loader = Loader()
        self.checked = open_set(path, fit=False, loader=self.loader)
        self.pack = self.checked.pack
        assert self.checked.resolved is not None
        self.resolved: ResolvedSet = self.checked.resolved

    def check(self, root: Root, supposed: Supposed, fit: bool = False) -> Checked:
        return check_set(self.loader.supposing(root, supposed).resolve(root), fit)
