"""Campaign files: what a game carries from one play to the next, as `Setup.carried`."""

import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from delvekit.diagnostics import ContentError, UsageError
from delvekit.engine.stored import read_stored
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
    if not os.path.lexists(path):
        return read_record(None)
    data = read_stored(path, "campaign", FORMAT, SIZE_LIMIT, _damaged)
    try:
        json.dumps(data, ensure_ascii=False, allow_nan=False).encode()
    except (ValueError, RecursionError) as error:
        raise _damaged(path, "it holds a value that could not be written again") from error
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
