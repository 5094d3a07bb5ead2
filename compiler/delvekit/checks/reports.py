"""Diagnostics for programs: JSON, SARIF, and GitHub's workflow annotations."""

import json
import os
import re
from collections.abc import Sequence
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from delvekit.checks.codes import codes
from delvekit.diagnostics import Diagnostic, Place, one_line

MOST_SARIF_RESULTS = 25_000  # GitHub refuses a run with more
_MOST_DESCRIBED = 1024  # and a rule with a longer description
_SEVERITIES = ("error", "warning", "note")


def as_json(diagnostics: Sequence[Diagnostic]) -> str:
    rows = [
        {
            "file": found.place.file,
            "line": found.place.line,
            "column": found.place.column,
            "end_line": found.place.end_line,
            "end_column": found.place.end_column,
            "severity": found.severity,
            "code": found.code,
            "message": found.message,
            "hint": found.hint,
        }
        for found in diagnostics
    ]
    return json.dumps({"diagnostics": rows}, ensure_ascii=False, indent=2) + "\n"


def as_github(diagnostics: Sequence[Diagnostic]) -> str:
    repository, lines = _repository(), []
    for found in diagnostics:
        place, file = found.place, one_line(_from(repository, found.place))
        properties: dict[str, object] = {
            "title": found.code,
            "file": file,
            "line": place.line,
            "endLine": place.end_line,
        }
        # GitHub takes columns only within one line.
        if place.counts_characters and place.line == place.end_line:
            properties |= {"col": place.column, "endColumn": place.end_column}
        listed = ",".join(
            f"{key}={_escaped(str(value)).replace(':', '%3A').replace(',', '%2C')}"
            for key, value in properties.items()
        )
        command = "notice" if found.severity == "note" else found.severity
        # Past ten of a level, a fault is only in the log, and that shows no properties.
        message = f"{file}:{place.line}:{place.column}: {_in_full(found)}"
        lines.append(f"::{command} {listed}::{_escaped(message)}\n")
    return "".join(lines)


def as_sarif(diagnostics: Sequence[Diagnostic]) -> str:
    repository, kept = _repository(), list(diagnostics)
    if len(kept) > MOST_SARIF_RESULTS:
        kept = sorted(kept, key=lambda found: _SEVERITIES.index(found.severity))
        kept = kept[:MOST_SARIF_RESULTS]
    rules = {found.code: _rule(found) for found in {each.code: each for each in kept}.values()}
    order = {code: index for index, code in enumerate(rules)}
    run: dict[str, Any] = {
        "tool": {"driver": {"name": "delvekit", **_version(), "rules": list(rules.values())}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(found, order[found.code], repository) for found in kept],
    }
    if left_out := len(diagnostics) - len(kept):
        notice = {"level": "warning", "message": {"text": f"{left_out} more results are left out."}}
        run["invocations"] = [{"executionSuccessful": True, "toolExecutionNotifications": [notice]}]
    log = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0"}
    return json.dumps(log | {"runs": [run]}, ensure_ascii=False, indent=2) + "\n"


def _version() -> dict[str, str]:
    try:
        return {"version": version("delvekit")}
    except PackageNotFoundError:
        return {}


def _rule(found: Diagnostic) -> dict[str, Any]:
    known = codes().get(found.code)
    summary = known[0].summary if known else found.code
    explanation = " ".join(known[0].explanation.split()) if known else summary
    return {
        "id": found.code,
        "shortDescription": _message(summary),
        "fullDescription": _message(explanation, _MOST_DESCRIBED),
        "help": _message(f"{explanation} For examples, run: delvekit explain {found.code}"),
        "defaultConfiguration": {"level": known[0].severity if known else found.severity},
    }


def _result(found: Diagnostic, rule: int, repository: Path) -> dict[str, Any]:
    result = {
        "ruleId": found.code,
        "ruleIndex": rule,
        "level": found.severity,
        "message": _message(_in_full(found)),
        "locations": [_location(found.place, repository)],
    }
    if found.related:
        result["relatedLocations"] = [
            {"id": index, "message": _message(one_line(words)), **_location(place, repository)}
            for index, (place, words) in enumerate(found.related)
        ]
    return result


def _message(text: str, most: int | None = None) -> dict[str, str]:
    """In SARIF, `{0}` is a placeholder (section 3.11.5) and `[a](b)` is a link (3.11.6)."""
    if "](" in text:
        text = re.sub(r"[][\\]", r"\\\g<0>", text)
    text = re.sub("[{}]", r"\g<0>\g<0>", text)
    if most and len(text) > most:
        text = text[: most - 1].rpartition(" ")[0] + "…"
    return {"text": text}


def _location(place: Place, repository: Path) -> dict[str, Any]:
    is_point = (place.end_line, place.end_column) <= (place.line, place.column)
    region = {
        "startLine": place.line,
        "startColumn": place.column,
        "endLine": place.line if is_point else place.end_line,
        "endColumn": place.column + 1 if is_point else place.end_column,
    }
    if not place.counts_characters:  # the whole row, then: the message names the cell
        region = {"startLine": place.line, "startColumn": 1, "endLine": region["endLine"]}
    artifact = {"uri": quote(_from(repository, place))}
    return {"physicalLocation": {"artifactLocation": artifact, "region": region}}


def _repository() -> Path:
    """The checkout that we stand in, or else this folder."""
    here = Path.cwd()
    return next((each for each in (here, *here.parents) if (each / ".git").exists()), here)


def _from(repository: Path, place: Place) -> str:
    try:
        return Path(os.path.relpath(place.file, repository)).as_posix()
    except ValueError:  # on another drive
        return place.file


def _in_full(found: Diagnostic) -> str:
    return "\n".join(one_line(part) for part in (found.message, found.hint) if part)


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\n", "%0A")
