"""Reading a `.po` file, through Babel, which by itself passes over much that is wrong."""

import re
import unicodedata
from dataclasses import dataclass, field
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from delvekit.diagnostics import ContentError, Diagnostic, Place
from delvekit.phrases.catalogue import Key, plural_rule
from delvekit.source.roots import shown
from delvekit.source.text import decode, read_bytes

_QUOTED = r'"(?:[^"\\]|\\.)*"'
_LINE = re.compile(rf"(?:(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s*)?({_QUOTED})")
_FOLLOWS = {
    "msgctxt": ("", "msgstr"),
    "msgid": ("", "msgstr", "msgctxt"),
    "msgid_plural": ("msgid",),
    "msgstr": ("msgid", "msgid_plural", "msgstr"),
}
_QUOTES = 'Keep the text on one line, between straight quotes. Write a quote within it as \\".'


@dataclass
class PoFile:
    path: Path
    catalog: Catalog
    lines: list[str]
    found: list[Diagnostic]
    messages: dict[Key, Message] = field(init=False)

    def __post_init__(self) -> None:
        self.messages = {key_of(each): each for each in self.catalog if each.id}

    def place(self, key: Key | None = None) -> Place:
        """An entry's translation, or else the top of the file."""
        first = (self.messages[key].lineno or 1) if key in self.messages and key else 1
        below = range(first, len(self.lines) + 1) if key in self.messages else ()
        line = next((at for at in below if self.lines[at - 1].startswith("msgstr")), first)
        return _line(self.path, self.lines, line)


def key_of(message: Message) -> Key:
    written = message.id if isinstance(message.id, str) else message.id[0]
    return message.context or "", unicodedata.normalize("NFC", written)


def forms_of(message: Message) -> list[str]:
    said = message.string or ""
    return [unicodedata.normalize("NFC", s) for s in ([said] if isinstance(said, str) else said)]


def read(path: Path) -> PoFile:
    """Raises ContentError if any of it would be lost."""
    found: list[Diagnostic] = []
    lines = decode(read_bytes(path, shown(path)), shown(path), found).split("\n")
    lines = [line.strip() for line in lines]
    if not any(lines):
        message = "This file is empty, so it translates nothing."
        hint = "If it was cut short, restore it. Otherwise `delvekit translate` fills it in."
        place = _line(path, lines, 1)
        found.append(Diagnostic(place, "warning", "missing-translation", message, hint))
    tidy = _tidied(path, lines)
    try:
        catalog = read_po(tidy, abort_invalid=True)
        form_for = plural_rule(catalog.plural_expr)
        is_sound = all(0 <= form_for(n) < catalog.num_plurals for n in range(200))
    except PoFileError as error:
        message = "This entry has more forms than the header's Plural-Forms allows."
        if lines[error.lineno].startswith("#"):
            message = "This comment, or the old entry that it holds, is not in gettext's format."
        raise _refusal(path, lines, error.lineno + 1, message) from error
    except (ValueError, LookupError, AttributeError, SyntaxError, RecursionError):
        is_sound = False
    if not is_sound or catalog.num_plurals > 9:
        message = "The header's Plural-Forms, Language or one of its dates cannot be read."
        hint = "It reads like: Plural-Forms: nplurals=2; plural=(n > 1);"
        line = next((at for at, text in enumerate(lines, 1) if "Plural-Forms" in text), 1)
        raise _refusal(path, lines, line, message, hint)
    return PoFile(path, catalog, lines, found)


def _tidied(path: Path, lines: list[str]) -> list[str]:
    """Each line as Babel takes it, once it is known to be whole and in its place."""
    tidy, last, entry = [], "", ["", ""]
    start, seen = 1, dict[tuple[str, ...], int]()
    for at, line in enumerate(lines, 1):
        if not line or line.startswith("#"):
            tidy.append("" if line.startswith(("#|", "#~|", "#-")) else line)
            continue
        if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
            raise _refusal(path, lines, at, "A merge has left a conflict here.", "Settle it.")
        if not (found := _LINE.fullmatch(line)):
            raise _refusal(path, lines, at, "This line is not in gettext's format.", _QUOTES)
        word = (found[1] or "").partition("[")[0]
        is_second = found[1] == "msgstr" and last != "msgid"
        if is_second or (last not in _FOLLOWS[word] if word else not last):
            hint = "An entry is a msgctxt if it has one, a msgid, and then a msgstr."
            raise _refusal(path, lines, at, "This line is out of its place.", hint)
        if word in ("msgctxt", "msgid") and last != "msgctxt":
            start, entry = at, ["", ""]
        if word == "msgstr" and last != word and seen.setdefault(tuple(entry), start) != start:
            message = f"This entry is also on line {seen[tuple(entry)]}."
            raise _refusal(path, lines, start, message, "Keep one of the two.")
        last = word or last
        if last in ("msgctxt", "msgid"):
            entry[last == "msgid"] += found[2][1:-1]
        tidy.append(f"{found[1]} {found[2]}" if word else line)
    if last not in ("", "msgstr"):
        raise _refusal(path, lines, start, "The file ends before this entry's msgstr.")
    return tidy


def _line(path: Path, lines: list[str], line: int) -> Place:
    return Place(shown(path), line, 1, line, len(lines[line - 1]) + 1)


def _refusal(path: Path, lines: list[str], line: int, message: str, hint: str = "") -> ContentError:
    place = _line(path, lines, line)
    return ContentError([Diagnostic(place, "error", "unreadable-translation", message, hint)])
