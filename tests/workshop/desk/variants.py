"""A set's files written again, as other people and programs would have saved them."""

import csv
import io
import json
import re
from itertools import count

import yaml

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def _data(text):
    return yaml.load(text, _Loader)


def _dumped(data, dumper=_Dumper, **how):
    return yaml.dump(data, Dumper=dumper, sort_keys=False, allow_unicode=True, **how)


def _lists_of_pieces(data):
    for kind, pieces in data.items():
        if isinstance(pieces, list) and pieces and all(isinstance(p, dict) for p in pieces):
            yield kind, pieces


def commented(text):
    """A comment after most lines, above some, and a blank line here and there."""
    numbers, lines = count(), []
    for line in _dumped(_data(text), default_flow_style=None, width=9999).splitlines():
        number = next(numbers)
        is_simple = re.match(r" *(- |\w+:)", line) and line.count("'") % 2 == 0
        if is_simple and number % 7 == 3:
            indent = re.match(" *", line)[0]
            lines += [""] * (number % 2) + [f"{indent}# above {number}: it's - so"]
        lines.append(f"{line}  # after {number}" if is_simple and number % 3 else line)
    return "\n".join(lines) + "\n"


def anchored(text):
    """Values that are alike are written once, and pieces take fields from their first by `<<`."""
    seen = {}

    def shared(value):
        if isinstance(value, dict):
            value = {key: shared(each) for key, each in value.items()}
        elif isinstance(value, list):
            value = [shared(each) for each in value]
        return seen.setdefault(repr(value), value)

    class Dumper(yaml.SafeDumper):
        def ignore_aliases(self, data):
            return not (isinstance(data, dict | list) or (isinstance(data, str) and " " in data))

    data = shared(_data(text))
    for _, pieces in _lists_of_pieces(data):
        first = pieces[0]
        for at, piece in enumerate(pieces[1:], 1):
            if first.keys() <= piece.keys():
                own = {k: v for k, v in piece.items() if k not in first or first[k] is not v}
                pieces[at] = {"MERGE": first} | own
    return _dumped(data, Dumper, default_flow_style=None).replace("MERGE:", "<<:")


def block_texts(text):
    class Dumper(yaml.SafeDumper):
        def represent_str(self, data):
            style = "|>"[len(data) % 2] if len(data) > 25 else None
            return self.represent_scalar("tag:yaml.org,2002:str", data, style)

        def increase_indent(self, flow=False, indentless=False):
            return super().increase_indent(flow, False)

    Dumper.add_representer(str, Dumper.represent_str)
    return _dumped(_data(text), Dumper, indent=4, width=50)


def documents(text):
    parts = (_dumped({key: value}) for key, value in _data(text).items())
    return "%YAML 1.2\n" + "".join(f"---\n{part}" for part in parts) + "...\n"


STYLES = {
    "as typed": lambda text: text,
    "commented": commented,
    "anchored": anchored,
    "block texts": block_texts,
    "documents": documents,
    "block": lambda text: _dumped(_data(text), width=40),
    "flow": lambda text: _dumped(_data(text), default_flow_style=True, width=60),
    "quoted": lambda text: re.sub(r'!\S* "', '"', _dumped(_data(text), default_style='"')),
    "json": lambda text: json.dumps(_data(text), indent=2, ensure_ascii=False),
}


def _legacy(text):
    try:
        return f"{text}\n# café\n".encode("cp1252")
    except UnicodeEncodeError:
        return text.encode()


SAVINGS = {
    "utf-8": lambda text: text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "mixed ends": lambda text: text.replace("\n", "\r\n", text.count("\n") // 2).encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "windows-1252": _legacy,
    "no last newline": lambda text: text.rstrip("\n").encode(),
}


def into_sheet(path, separator):
    """Move a file's longest list of pieces into a sheet beside it."""
    data = _data(path.read_text(encoding="utf-8"))
    lists = [each for each in _lists_of_pieces(data) if "name" in each[1][0]]
    if not lists:
        return
    kind, pieces = max(lists, key=lambda each: len(each[1]))
    rows, keys = io.StringIO(), list(dict.fromkeys(key for piece in pieces for key in piece))

    def cell(value):
        is_nested = isinstance(value, dict | list)
        return _dumped(value, default_flow_style=True, width=9999).strip() if is_nested else value

    writer = csv.writer(rows, delimiter=separator)
    writer.writerows([keys, *([cell(piece.get(key, "")) for key in keys] for piece in pieces)])
    name = f"{path.stem}.{'tsv' if separator.isspace() else 'csv'}"
    path.with_name(name).write_bytes(rows.getvalue().encode("utf-8-sig"))
    path.write_text(_dumped(data | {kind: {"from": name}}), encoding="utf-8")
