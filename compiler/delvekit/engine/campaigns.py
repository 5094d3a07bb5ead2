"""Campaign files: what a game carries from one play to the next, as `Setup.carried`."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from delvekit.diagnostics import ContentError, UsageError
from delvekit.files import write_whole

FORMAT = 1
SIZE_LIMIT = 16 * 2**20

RecordReader: TypeAlias = Callable[[Mapping[str, Any] | None], dict[str, Any]]
"""A game's check of its record: a new one for None, and ValueError for one that is wrong."""


def _damaged(path: Path, why: str) -> ContentError:
    message = f"This campaign file cannot be read: {why}."
    hint = "Go on from an earlier copy, or name a new file."
    return ContentError.in_file(path, "damaged-campaign", message, hint)


def read_campaign(path: Path, game: str, read_record: RecordReader) -> dict[str, Any]:
    """The record in a campaign file, or a new one where there is no file yet."""
    try:
        if path.stat().st_size > SIZE_LIMIT:
            raise _damaged(path, f"it is over the size limit of {SIZE_LIMIT >> 20} MiB")
        data = json.loads(path.read_bytes())
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()  # It must be writable again.
    except FileNotFoundError:
        return read_record(None)
    except OSError as error:
        raise _damaged(path, str(error.strerror).lower()) from error
    except (ValueError, RecursionError) as error:
        raise _damaged(path, "it is cut short, or is not JSON") from error
    version = data.get("campaign_format") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise _damaged(path, "it is not a delvekit campaign")
    if version > FORMAT:
        message = f"This campaign has format {version}, and this delvekit reads up to {FORMAT}."
        raise ContentError.in_file(path, "newer-format", message, "Upgrade delvekit.")
    if not isinstance(data.get("game"), str) or not isinstance(data.get("record"), dict):
        raise _damaged(path, "it lacks its game or its record")
    if data["game"] != game:
        raise UsageError(f"{path} is a campaign of {data['game']}, not of {game}.")
    try:
        return read_record(data["record"])
    except ValueError as error:
        raise _damaged(path, f"part of it is wrong ({error})") from error


def write_campaign(path: Path, game: str, record: Mapping[str, Any]) -> None:
    data = {"campaign_format": FORMAT, "game": game, "record": record}
    write_whole(path, (json.dumps(data, ensure_ascii=False, indent=1) + "\n").encode())
