"""What a YAML syntax error means to the person who typed it, and how to read on past it."""

import re
from typing import Any, NamedTuple

import yaml

from delvekit.diagnostics import Diagnostic
from delvekit.regexes import regex
from delvekit.source.nodes import File, Node

MENDED = "\ufdd9"
"""Starts a stand-in for a value whose fault is reported. Unicode keeps it out of real text."""

_Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BLOCK_VALUE = regex(r" *(?:- +)*(?P<key>[\w-]+): +(?P<value>\S.*?)(?<!\s)(?: +# .*)?\s*$")
_BLOCK_ITEM = regex(r" *(?:- +)+(?P<key>)(?P<value>[^\s{].*?)(?<!\s)(?: +# .*)?\s*$")
_FLOW_KEY = regex(r"[{,] *(?P<key>[\w-]+): +")
_FLOW_END = regex(r", *[\w-]+: | *\}[\]}]*(?:,| *$| +# )")
_NO_SPACE = regex(r" *(?:- +)*[\w-]+:(?=[^\s/])| *-(?=[^\s\d-])")
_ODD_INDENT = regex(r"[ -]*([\t\xa0\u2000-\u200b\u202f\u3000])")
_ODD_GAP = regex(r"[ -]*[\w-]+:([\xa0\u2000-\u200b\u202f\u3000])")
_SPECIAL_START = tuple("[]{}*&!|>%@`'\"?-,")


class Slip(Exception):
    """Where reading stopped, counted from 0, and the parser's words for why."""

    def __init__(self, line: int, column: int, problem: str, begun: int | None = None) -> None:
        super().__init__(problem)
        self.line, self.column, self.problem = line, column, problem
        self.begun = line if begun is None else begun
        """The line on which the thing being read began."""

    @classmethod
    def of(cls, error: yaml.YAMLError) -> "Slip":
        mark, context = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
        if mark is None:
            return cls(0, 0, str(error).splitlines()[0])
        words = " ".join(filter(None, (getattr(error, key, "") for key in ("problem", "context"))))
        return cls(mark.line, mark.column, words, context.line if context else None)


class Mend(NamedTuple):
    """A fault, and its line rewritten so that the rest of the file can be checked."""

    diagnostic: Diagnostic
    line: int
    text: str | None


def quoting_hint(text: str, key: str = "") -> str:
    text = text if len(text) <= 200 else text[:199] + "…"
    written = "'" + text.replace("'", "''") + "'"
    if "'" in text and not set(text) & set('"\\'):
        written = f'"{text}"'
    return f"Quote the text, like this: {key + ': ' if key else ''}{written}"


def odd_indent(lines: list[str], number: int, file: File) -> Diagnostic | None:
    odd = _ODD_INDENT.match(lines[number])
    if not odd:
        return None
    what = "a tab" if odd[1] == "\t" else f"a special space (U+{ord(odd[1]):04X})"
    hint = "Indent with ordinary spaces only, two for each level."
    if more := [n + 1 for n in range(number + 1, len(lines)) if _ODD_INDENT.match(lines[n])]:
        hint += f" See also {'line' if len(more) == 1 else f'{len(more)} more lines, from line'}"
        hint += f" {more[0]}."
    where = Node((file, number, odd.start(1), number, odd.end(1)))
    return where.report("tab-indent", f"There is {what} in the indentation.", hint)


def explain(slip: Slip, lines: list[str], file: File) -> Mend:
    at = min(slip.line, len(lines) - 1)
    before = next((n for n in range(at - 1, -1, -1) if _has_content(lines[n])), at)
    if tab := odd_indent(lines, at, file):
        return Mend(tab, at, None)
    for number in (before, at):
        if lines[number].startswith(("<<<<<<<", "=======", ">>>>>>>")):
            return _general(file, number, 0, "This marks a merge conflict.", "Finish the merge.")
    begun = min(slip.begun, at)
    unclosed = "quoted scalar" in slip.problem or "flow" in slip.problem
    for number in dict.fromkeys([begun, at] if unclosed else [at]):
        if mend := _unquoted(lines[number], number, file, slip):
            return mend
    for number in dict.fromkeys([begun if "simple key" in slip.problem else at, before]):
        if odd := _ODD_GAP.match(line := lines[number]):
            message = f"This is a special space (U+{ord(odd[1]):04X}), as in text from a web page."
            found = _general(file, number, odd.start(1), message, "Type an ordinary space instead.")
            return Mend(found.diagnostic, number, line.replace(odd[1], " ", 1))
        if tight := _NO_SPACE.match(lines[number]):
            line, end = lines[number], tight.end()
            mended = f"{line[:end]} {line[end:]}"
            message = f"A space is missing after this '{line[end - 1]}'."
            found = _general(file, number, end - 1, message, f"Write: {mended.strip()[:200]}")
            return Mend(found.diagnostic, number, mended)
    # An opening quote runs on to the next quote, which may be many lines below.
    for number in range(at - 1, max(at - 200, -1), -1):
        if _opens_quote(lines[number]) and (mend := _unquoted(lines[number], number, file, slip)):
            return mend
    return _structural(slip, lines, file, at, begun)


def _has_content(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("#")


def _opens_quote(line: str) -> bool:
    match = _BLOCK_VALUE.match(line)
    value = match["value"] if match else " "
    return value[0] in "'\"" and value.count(value[0]) == 1


def _parses(text: str) -> bool:
    """Whether a line is YAML by itself."""
    try:
        for count, event in enumerate(yaml.parse(text, _Parser)):
            if count > 2000 or (type(event) is yaml.AliasEvent and "&" not in text):
                return False
    except yaml.YAMLError:
        return False
    return True


def _unquoted(line: str, number: int, file: File, slip: Slip) -> Mend | None:
    """A value on this line that is text, and that YAML reads as something else."""
    is_alias = "undefined alias" in slip.problem and re.search(r"<<: |: \*[\w-]+$", line)
    if len(line) > 5000 or is_alias:
        return None
    for key, start, end in _values(line):
        value = line[start:end]
        if not (value.startswith(_SPECIAL_START) or re.search(r":( |$)| #|[\[\]{}?]", value)):
            continue
        mended = line[:start] + MENDED + " " * (end - start - 1) + line[end:]
        if _is_structure(value) or not _parses(mended):
            continue
        if _parses(line) and "field's name" not in slip.problem:
            continue
        if value[0] in "'\"":
            why = "it opens with a quote, and YAML finds no quoted text that ends with the value"
            if "escape" in slip.problem or "hexdecimal" in slip.problem:
                why = "a backslash between double quotes starts an escape"
                value = value.strip('"')
        elif value.startswith(_SPECIAL_START):
            why = f"it starts with '{value[0]}'"
        else:
            special = re.search(r":(?= |$)|#|[\[\]{}?]", value)
            why = f"it holds '{special[0] if special else ':'}'"
        message = f"YAML cannot read this as text, because {why}."
        where = Node((file, number, start, number, end))
        return Mend(where.report("needs-quotes", message, quoting_hint(value, key)), number, mended)
    return None


def _values(line: str) -> list[tuple[str, int, int]]:
    """Each stretch of the line that could be one value, with its key; the shortest first."""
    found = []
    for key in _FLOW_KEY.finditer(line) if "{" in line else ():
        ends = [end.start() for end in _FLOW_END.finditer(line, key.end() + 1)]
        found += [(key["key"], key.end(), end) for end in ends[:3]]
    found.sort(key=lambda each: each[2] - each[1])
    if block := _BLOCK_VALUE.match(line) or _BLOCK_ITEM.match(line):
        found.append((block["key"], *block.span("value")))
    return found[:60]


def _is_structure(value: str) -> bool:
    """Whether this was meant as a list or mapping, so that quotes would be bad advice."""
    if re.match(r"\[*\{ *[\w-]+:", value):
        return True
    return value.startswith(("[", "{")) and (
        value.count("[") > value.count("]") or value.count("{") > value.count("}")
    )


def _structural(slip: Slip, lines: list[str], file: File, at: int, begun: int) -> Mend:
    problem = slip.problem
    if "undefined alias" in problem:
        alias = problem.rpartition("*")[2]
        message = f"*{alias} is an alias, and no anchor &{alias} stands above it."
        mend = _general(file, at, slip.column, message, "If it is text, put it in quotes.")
        line, end = lines[at], slip.column + len(alias) + 1
        return mend._replace(text=line[: slip.column] + MENDED + " " * len(alias) + line[end:])
    if "flow" in problem and "while parsing a flow node" not in problem:
        opener, closer = "{}" if "mapping" in problem else "[]"
        column = slip.column if begun == slip.line else max(lines[begun].find(opener), 0)
        message = f"A '{opener}' on this line lacks its '{closer}', or a comma between its entries."
        return _general(file, begun, column, message, "Quote any text that holds , : # [ or {.")
    if "simple key" in problem:
        column = len(lines[begun]) - len(lines[begun].lstrip())
        hint = "Write a field as 'name: value', and indent a text that goes on from the line above."
        return _general(file, begun, column, "This line has no ':' after a field's name.", hint)
    if "block" in problem or "not allowed in this context" in problem:
        column = len(lines[at]) - len(lines[at].lstrip())
        hint = (
            "Line up the fields of one piece, and the dashes of one list. "
            "If this goes on with a text above, quote that text."
        )
        return _general(file, at, column, "This line's indentation fits nothing above it.", hint)
    return _general(file, at, slip.column, f"This is not valid YAML: {problem}.", "")


def _general(file: File, line: int, column: int, message: str, hint: str) -> Mend:
    where = Node((file, line, column, line, column + 1))
    return Mend(where.report("yaml-syntax", message, hint), line, None)
