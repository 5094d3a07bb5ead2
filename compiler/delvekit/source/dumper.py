"""YAML that the program writes, stamped so that it never replaces a person's edits."""

import hashlib
import os
from pathlib import Path
from typing import Any

import yaml

from delvekit.diagnostics import UsageError
from delvekit.source.shapes.scalars import number_in
from delvekit.source.text import read_bytes

_STAMP = "by delvekit, which replaces this file only while it is unedited: "


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        # PyYAML quotes what YAML 1.1 would take for a number; editors read 1.2.
        style = "|" if "\n" in text else "'" if number_in(text) is not None else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def dump(data: Any, flow: bool | None = False) -> str:
    """With `flow` None, only the innermost lists and mappings are on one line."""
    return yaml.dump(
        data,
        Dumper=_Dumper,
        default_flow_style=flow,
        sort_keys=False,
        allow_unicode=True,
        width=1 << 30,
    )


def inline(value: Any) -> str:
    """One value, safe wherever it stands."""
    return dump([value], flow=True).strip()[1:-1]


def stamped(text: str, how: str) -> str:
    return f"# {how} {_STAMP}{_digest(text)}\n{text}"


def check_output(path: Path, force: bool) -> None:
    """Raises UsageError unless a set may be written here."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise UsageError(f"The output is YAML, so '{path}' should end in .yaml.")
    if os.path.isfile(path) and not force and (old := read_bytes(path, str(path))):
        first, _, rest = old.decode("utf-8", "replace").replace("\r\n", "\n").partition("\n")
        if not first.endswith(_STAMP + _digest(rest)):
            raise UsageError(f"{path} exists. Name another file, or replace it with --force.")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:8]
