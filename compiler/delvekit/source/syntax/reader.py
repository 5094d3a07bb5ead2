"""A YAML file as nodes, with as many of its faults as one run can find."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

import yaml

from delvekit import limits
from delvekit.diagnostics import ContentError, Diagnostic, Place
from delvekit.regexes import regex
from delvekit.source.names import fold, nearest_field
from delvekit.source.nodes import Fields, File, Node, Scalar, is_null
from delvekit.source.syntax import slips
from delvekit.source.syntax.composer import Composer
from delvekit.source.text import decode, read_bytes

_IDLE_TABS = regex(r"^ *\t[ \t]*(?=#|$)", re.MULTILINE)
_ODD_SPACE = regex(r"[ -]*[\xa0\u2000-\u200b\u202f\u3000]")
_ENTRY = regex(r"- |[\w-]+:")
_FIRST_ENTRY = regex(r"\n *- ")
# Each mend costs one more pass, so a long file gets fewer.
_MOST_MENDS, _MOST_REREAD = 100, 8 * limits.MIB


@dataclass
class Parsed:
    file: File
    text: str = ""
    documents: list[Node] = field(default_factory=list)
    found: list[Diagnostic] = field(default_factory=list)
    lost: bool = False
    """True if the file could not be read to its end, and so gave no documents."""

    @property
    def names_a_game(self) -> bool:
        if self.lost:
            return bool(_top_line("game", self.text))
        return any(isinstance(each, Fields) and "game" in each.values for each in self.documents)

    def top_value(self, key: str) -> str:
        """The text of a top-level key, if it has one. In a broken file, the rest of its line."""
        if self.lost:
            line = _top_line(key, self.text)
            return line[1].strip(" '\"") if line else ""
        nodes = (each.values.get(key) for each in self.documents if isinstance(each, Fields))
        return next((node.text for node in nodes if isinstance(node, Scalar)), "")

    def top_place(self, key: str) -> Place:
        keys = (each.keys.get(key) for each in self.documents if isinstance(each, Fields))
        return next((node.place for node in keys if node), Place(self.file.name))

    def misspells_game(self, is_game: Callable[[str], bool]) -> bool:
        """Whether it has a line such as `Game: party`."""
        for document in (each for each in self.documents if isinstance(each, Fields)):
            for key, node in document.values.items():
                id = fold(node.text) if isinstance(node, Scalar) else ""
                is_meant = id.isidentifier() and nearest_field(key, ["game", "name"]) == "game"
                if is_meant and is_game(id):  # asked last, since it may read every package's list
                    return True
        return False


def _top_line(key: str, text: str) -> re.Match[str] | None:
    return re.search(rf"""^["']?{key}["']? *:(.*)""", text, re.MULTILINE)


def read_yaml(file: File) -> Parsed:
    parsed = Parsed(file)
    try:
        parsed.text = decode(read_bytes(file.path, file.name), file.name, parsed.found)
    except ContentError as error:
        parsed.found += error.diagnostics
        parsed.lost = True
        return parsed
    return _parse(parsed)


def parse_yaml(text: str, file: File) -> Parsed:
    return _parse(Parsed(file, text))


def _parse(parsed: Parsed) -> Parsed:
    try:
        _refuse_bulk(parsed.text, parsed.file)
        parsed.documents = [node for node in _compose(parsed) if not is_null(node)]
    except ContentError as error:
        parsed.found += error.diagnostics
        parsed.lost = True
    return parsed


def _refuse_bulk(text: str, file: File) -> None:
    """Count roughly before parsing, so that the refusal comes at once."""
    # Single signs are counted much sooner, and are never the fewer.
    starts = (",:-", (",", ": ", ":\n", "- ", "-\n", "---"))
    if all(sum(map(text.count, signs)) > limits.VALUES.most for signs in starts):
        raise limits.VALUES.refusal(Place(file.name))
    entry = _FIRST_ENTRY.search(text)
    # Word lists and the set's own lists stand beside the pieces.
    if entry and text.count(entry[0]) > limits.PIECES.most + 200:
        raise limits.PIECES.refusal(Place(file.name))


def without_idle_tabs(text: str) -> str:
    """The parser refuses a tab even where it indents nothing but a comment."""
    return _IDLE_TABS.sub(lambda idle: " " * len(idle[0]), text) if "\t" in text else text


def _compose(parsed: Parsed) -> list[Node]:
    text, file = without_idle_tabs(parsed.text), parsed.file
    odd = [] if text.isascii() else _oddly_indented(text.split("\n"))
    for _ in range(min(_MOST_MENDS, 1 + _MOST_REREAD // (len(text) + 1))):
        composer = Composer(text, file)
        try:
            documents = composer.compose()
        except (slips.Slip, yaml.YAMLError) as error:
            slip = error if isinstance(error, slips.Slip) else slips.Slip.of(error)
        else:
            _refuse_odd_indent(odd, composer)
            parsed.found += composer.found
            return documents
        _refuse_odd_indent([number for number in odd if number <= slip.line], composer)
        if "nesting depth" in slip.problem:  # the parser reads far ahead, and has its own limit
            raise limits.NESTING.refusal(Node((file, slip.line, 0, slip.line, 1)).place)
        lines = composer.lines
        mend = slips.explain(slip, lines, file)
        parsed.found.append(mend.diagnostic)
        if mend.text is None or mend.text == lines[mend.line]:
            break
        lines[mend.line] = mend.text
        text = "\n".join(lines)
    raise ContentError([])


def _oddly_indented(lines: list[str]) -> list[int]:
    """The lines on which a special space stands before a field or a dash."""
    numbers, is_before_entry = [], False
    for number in reversed(range(len(lines))):
        odd = _ODD_SPACE.match(lines[number])
        if rest := lines[number][odd.end() if odd else 0 :].lstrip():
            is_before_entry = bool(_ENTRY.match(rest))
        if odd and is_before_entry:
            numbers.append(number)
    return numbers[::-1]


def _refuse_odd_indent(numbers: list[int], composer: Composer) -> None:
    """Inside a quoted or block text, such a space is the writer's own."""
    for number in numbers:
        if number not in composer.text_lines:
            raise ContentError(
                filter(None, [slips.odd_indent(composer.lines, number, composer.file)])
            )
