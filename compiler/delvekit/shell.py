"""Commands that we show, written so that they can be pasted into this system's shell."""

import re
import shlex
import sys
from pathlib import PurePath

_BARE_ON_WINDOWS = re.compile(r"[\w.:/\\=+-]+")


def command(*words: str | PurePath) -> str:
    texts = (word if isinstance(word, str) else word.as_posix() for word in words)
    return " ".join(map(_for_windows if sys.platform == "win32" else shlex.quote, texts))


def _for_windows(word: str) -> str:
    """cmd.exe keeps single quotes as part of the word. It and PowerShell both take double ones."""
    if _BARE_ON_WINDOWS.fullmatch(word):
        return word
    # Backslashes before a quote would escape it.
    return '"' + re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""') + '"'
