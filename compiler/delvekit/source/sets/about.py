"""What a set says of itself and its makers, and what it owes to the sets that it uses."""

from collections.abc import Mapping
from typing import Any

from delvekit.source.sets.resolved import ResolvedSet

_LINES = ("author", "license", "description", "url")
_MAKERS = ("author", "license", "url", "credits")


def own(header: Mapping[str, Any]) -> dict[str, Any]:
    found: dict[str, Any] = {key: _line(header.get(key, "")) for key in _LINES}
    found["credits"] = [_line(line) for line in header.get("credits", ())]
    return {key: value for key, value in found.items() if value}


def with_used(resolved: ResolvedSet) -> dict[str, Any]:
    used = list(resolved.used.values())
    makers = [{key: each.about[key] for key in _MAKERS if key in each.about} for each in used]
    if not used:
        return resolved.about
    sets = [
        {"name": each.name, "version": each.version, **made}
        for each, made in zip(used, makers, strict=True)
    ]
    return resolved.about | {"sets": sets}


def _line(text: str) -> str:
    return " ".join(text.split())
