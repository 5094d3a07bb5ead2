"""Reading the engine's own JSON files, each of which states its format."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from delvekit.diagnostics import ContentError


def read_stored(
    path: Path,
    noun: str,
    newest: int,
    most_bytes: int,
    damaged: Callable[[Path, str], ContentError],
) -> dict[str, Any]:
    """A file whose `NOUN_format` this program knows."""
    try:
        if path.stat().st_size > most_bytes:
            raise damaged(path, f"it is over the size limit of {most_bytes >> 20} MiB")
        data = json.loads(path.read_bytes())
    except OSError as error:
        raise damaged(path, str(error.strerror).lower()) from error
    except (ValueError, RecursionError) as error:
        raise damaged(path, "it is cut short, or is not JSON") from error
    version = data.get(f"{noun}_format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise damaged(path, f"it is not a delvekit {noun}")
    if version > newest:
        message = f"This {noun} has format {version}, and this delvekit reads up to {newest}."
        raise ContentError.in_file(path, "newer-format", message, "Upgrade delvekit.")
    return dict(data)
