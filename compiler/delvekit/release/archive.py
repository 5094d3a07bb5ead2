"""Zips that hold no date, owner or mode of this machine, so the same files give the same bytes."""

import shutil
from collections.abc import Iterable
from io import BytesIO
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from delvekit.files import Content

_PACKED = (".png", ".webp", ".jpg", ".jpeg", ".zip", ".whl", ".woff2")
_UNIX = 3


def add(archive: ZipFile, name: str, data: Content) -> None:
    entry = ZipInfo(name, date_time=(1980, 1, 1, 0, 0, 0))
    entry.create_system, entry.external_attr = _UNIX, 0o100644 << 16
    entry.compress_type = ZIP_STORED if name.endswith(_PACKED) else ZIP_DEFLATED
    source: IO[bytes] = BytesIO(data) if isinstance(data, bytes) else data
    entry.file_size = source.seek(0, 2)
    source.seek(0)
    with archive.open(entry, "w") as target:
        shutil.copyfileobj(source, target)


def zip_into(file: IO[bytes], files: Iterable[tuple[str, Content]]) -> None:
    with ZipFile(file, "w") as archive:
        for name, data in files:
            add(archive, name, data)
