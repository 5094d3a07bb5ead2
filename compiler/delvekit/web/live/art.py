"""Copies of a set's art and fonts, which stay as they were checked while the originals change."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from delvekit import limits
from delvekit.files import write_whole
from delvekit.pack import Pack


class Art:
    def __init__(self) -> None:
        self._folder = TemporaryDirectory(prefix="delvekit-")

    def keep(self, pack: Pack) -> Pack:
        """The pack, reading from the copies. A file that is not what its name says is left out."""
        kept = {name: Path(self._folder.name, name) for name in pack.assets}
        for name, source in pack.assets.items():
            with suppress(OSError):
                if not kept[name].exists() and _is_readable(source):
                    data = source.read_bytes()
                    if hashlib.sha256(data).hexdigest().startswith(name[:20]):
                        write_whole(kept[name], data)
        return replace(pack, assets=kept)

    def close(self) -> None:
        self._folder.cleanup()


def _is_readable(path: Path) -> bool:
    return path.is_file() and path.stat().st_size <= limits.ASSET_SIZE.most
