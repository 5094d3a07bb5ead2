"""Asking whether a piece could hold a word, which is many times quicker than walking it."""

import json

from msgspec.json import encode


def spelt(data: object) -> bytes:
    """As JSON with no spaces, in which a key is found as `"counters":`."""
    try:
        return encode(data)
    except UnicodeEncodeError:  # half of a surrogate pair
        return json.dumps(data, separators=(",", ":")).encode()
