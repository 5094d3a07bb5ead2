"""Remembers what Python and Jinja compile in a browser, which is most of the wait for a game.

It is sent as `sitecustomize`, so that it runs before Pyodide's own imports, and it imports little.
Code is known by a hash of its source, so none is ever stale, and sites share what they can.
"""

import marshal
import sys
import zipimport
from _frozen_importlib_external import SourceFileLoader
from _imp import source_hash
from types import CodeType

FILE = "/bytecode"


class Memory:
    def __init__(self, stored: bytes) -> None:
        try:
            self._stored: dict[str, bytes] = dict(marshal.loads(stored))
        except (EOFError, ValueError, TypeError):
            self._stored = {}
        self._used: dict[str, bytes] = {}

    def get(self, key: str) -> bytes | None:
        if found := self._used.get(key) or self._stored.get(key):
            self._used[key] = found
        return found

    def set(self, key: str, value: bytes, timeout: int | None = None) -> None:
        self._used[key] = value

    def code(self, path: str, source: bytes) -> CodeType:
        key = f"{path} {source_hash(0, source).hex()}"
        if found := self.get(key):
            code: CodeType = marshal.loads(found)
        else:
            code = compile(source, path, "exec", dont_inherit=True)
            self.set(key, marshal.dumps(code))
        return code

    def news(self) -> bytes | None:
        """All that was used, to be stored in place of the old, unless none of it is new."""
        return None if self._used.items() <= self._stored.items() else marshal.dumps(self._used)


def _take_over() -> Memory:
    with open(FILE, "rb") as file:  # noqa: PTH123  (pathlib would be compiled unremembered)
        memory = Memory(file.read())
    # The standard library is in a zip, whose importer would even compile each module twice.
    vars(zipimport)["_compile_source"] = lambda path, source, *more: memory.code(path, source)
    loader: object = SourceFileLoader
    code = staticmethod(lambda source, path, *more, **named: memory.code(path, source))
    setattr(loader, "source_to_code", code)  # noqa: B010
    return memory


if sys.platform == "emscripten":
    memory = _take_over()
