"""The markup of printed text: `[heart]`, `**bold**`, `*italic*`; a backslash escapes them."""

import re
from functools import lru_cache
from typing import NamedTuple

from delvekit.pack.forms import in_lines, run_in

_TOKEN = re.compile(r"\\(?P<escaped>[\\*\[\]])|\[(?P<icon>\w[\w:-]*)\]|(?P<stars>\*+)")
_SPECIAL = re.compile(r"[\\*\[]")


class Span(NamedTuple):
    """A run of text in one style, or one icon, whose name is then the text."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False


def escape(text: str) -> str:
    """Markup that prints `text` exactly."""
    return _SPECIAL.sub(r"\\\g<0>", text) if _SPECIAL.search(text) else text


@lru_cache(maxsize=2048)
def plain(markup: str) -> str:
    """The text for a terminal: styles dropped, and each icon as its name in brackets."""
    return "".join(f"[{span.text}]" if span.icon else span.text for span in parse(markup))


def plain_lines(markup: str) -> str:
    """The same, with a line for each way of a choice and each row of a table."""
    return plain(in_lines(markup))


def icons(markup: str) -> list[str]:
    """The names of the icons in `markup`, in order."""
    return [span.text for span in parse(markup) if span.icon]


def parse(markup: str) -> list[Span]:
    """Split markup into spans. A star that pairs with no other is an ordinary character."""
    markup = run_in(markup)
    if not _SPECIAL.search(markup):
        return [Span(markup)] if markup else []
    spans: list[Span] = []
    run: list[str] = []
    bold = italic = False
    for kind, text in [*_tokens(markup), ("end", "")]:
        if kind == "text":
            run.append(text)
            continue
        if joined := "".join(run):
            spans.append(Span(joined, bold, italic))
        run = []
        if kind == "icon":
            spans.append(Span(text, bold, italic, icon=True))
        elif text == "**":
            bold = not bold
        elif text == "*":
            italic = not italic
    return spans


def _tokens(markup: str) -> list[tuple[str, str]]:
    """`text`, `icon` and `style` tokens. Stars start as text and become style once paired."""
    tokens: list[tuple[str, str]] = []
    opened: dict[str, int] = {}
    position = 0
    for match in _TOKEN.finditer(markup):
        tokens.append(("text", markup[position : match.start()]))
        position = match.end()
        if match["escaped"]:
            tokens.append(("text", match["escaped"]))
        elif match["icon"]:
            tokens.append(("icon", match["icon"]))
        else:
            before = markup[match.start() - 1 : match.start()] or " "
            after = markup[position : position + 1] or " "
            if len(match["stars"]) > 3 or (before.isdigit() and after.isdigit()):
                tokens.append(("text", match["stars"]))  # a rule of stars, or 7*7
                continue
            for stars in ("**", "*") if len(match["stars"]) == 3 else (match["stars"],):
                if stars in opened and not before.isspace():
                    tokens[opened.pop(stars)] = ("style", stars)
                    tokens.append(("style", stars))
                    continue
                if not after.isspace():
                    opened[stars] = len(tokens)
                tokens.append(("text", stars))
    tokens.append(("text", markup[position:]))
    return tokens
