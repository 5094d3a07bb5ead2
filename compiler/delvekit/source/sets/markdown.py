"""Markdown as the booklet's blocks, whose text is our own markup. Raw HTML stays text."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from delvekit import limits

Block = dict[str, Any]

_STARS = {"strong_open": "**", "strong_close": "**", "em_open": "*", "em_close": "*"}
_NOT_ICON = re.compile(r"[\\*]|\[(?!\w[\w:-]*\])")
_SPECIAL = re.compile(r"[\\*\[]")
_NO_ADDRESS = re.compile(r"[#./~\\]|file:|[a-z]:[/\\]", re.IGNORECASE)
"""A link to a heading or to a file, which means nothing on paper and may be private."""
_JOINER = "\u2060"


class Unreadable(Exception):
    """Something that Markdown would drop without a word."""

    def __init__(self, line: int, code: str, message: str, hint: str) -> None:
        self.line, self.report = line, (code, message, hint)


class _Reader(MarkdownIt):
    """On paper an address is only text, so each is kept as typed."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


@cache
def _reader() -> MarkdownIt:
    options = {"html": False, "maxNesting": limits.NESTING.most + 4}
    # Left unjoined, an escaped bracket can be told from an icon's.
    reader = _Reader("commonmark", options).enable("table").disable("text_join")
    reader.block.ruler.after("fence", "comment", _comment_lines, {"alt": ["paragraph"]})
    reader.inline.ruler.before("autolink", "comment", _comment)
    return reader


def _comment_lines(state: StateBlock, first: int, end: int, silent: bool) -> bool:
    """No preview shows a comment, so its writer takes it to be private."""
    start = state.bMarks[first] + state.tShift[first]
    if not state.src.startswith("<!--", start) or (close := state.src.find("-->", start)) < 0:
        return False
    last = bisect_left(state.eMarks, close)
    if not silent:
        state.line = last + 1
        if rest := state.src[close + 3 : state.eMarks[last]].strip():
            token = state.push("inline", "", 0)
            token.content, token.map, token.children = rest, [last, last + 1], []
    return True


def _comment(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith("<!--", state.pos):
        return False
    if (close := state.src.find("-->", state.pos, state.posMax)) >= 0:
        state.pos = close + 3
    return close >= 0


def blocks(text: str) -> Iterator[tuple[int, Block]]:
    """Each with its line, from 0. A picture's `asset` is still the path that was written."""
    line, heading, quoted, label, columns = 0, 0, 0, "", 0
    lists: list[int | None] = []
    row: Block = {}
    written = text.split("\n")
    for token in _reader().parse(text):
        line = token.map[0] if token.map else line
        if token.level > limits.NESTING.most:
            raise Unreadable(line, "limit", limits.NESTING.message, limits.NESTING.hint)
        place = {"depth": len(lists), "label": label, "is_quoted": quoted > 0}
        place = {key: value for key, value in place.items() if value}
        match token.type:
            case "heading_open" | "heading_close":
                heading = int(token.tag[1]) * (token.nesting > 0)
            case "blockquote_open" | "blockquote_close":
                quoted += token.nesting
            case "bullet_list_open" | "ordered_list_open":
                lists.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
            case "bullet_list_close" | "ordered_list_close":
                lists.pop()
            case "list_item_open":
                number = lists[-1]
                label = "–•"[len(lists) % 2] if number is None else f"{number}."
                lists[-1] = None if number is None else number + 1
            case "hr":
                yield line, {"kind": "rule"}
            case "fence" | "code_block":
                code = _SPECIAL.sub(r"\\\g<0>", token.content.rstrip("\n").expandtabs(4))
                yield line, {"kind": "code", "text": code, **place}
                label = ""
            case "thead_open":
                columns = 0
            case "tr_open":
                row = {"kind": "row", "cells": [], **({} if columns else {"is_head": True})}
            case "tr_close":
                columns = len(row["cells"])
                cells = escapedSplit(written[line].strip(" >\t").removeprefix("|"))
                if "is_head" not in row and "".join(cells[columns:]).strip():
                    message = "This row has more cells than its table's first row."
                    raise Unreadable(line, "wrong-type", message, r"Write \| for a bar in a cell.")
                yield line, row
                row = {}
            case "inline" if row:
                parts = list(_inline(token))
                if any(part["kind"] == "picture" for part in parts):
                    message = "A table's cell cannot hold a picture."
                    raise Unreadable(line, "wrong-type", message, "Use an icon, such as [star].")
                row["cells"].append("".join(part["text"] for part in parts))
            case "inline":
                for part in _inline(token):
                    if part["kind"] == "text":
                        part |= {"kind": "heading", "level": heading} if heading else place
                        place.pop("label", None)
                    yield line, part
                label = ""


def _inline(token: Token) -> Iterator[Block]:
    """A paragraph's text, parted by its pictures."""
    said, stars, link, start = "", 0, "", 0
    for child in token.children or ():
        if mark := _STARS.get(child.type):
            # Our markup takes four stars for a rule, and one between digits for a product.
            is_apart = stars + len(mark) > 3 or (said[-1:].isdigit() and child.nesting > 0)
            said += _JOINER * is_apart + mark
            stars = len(mark) + stars * (not is_apart)
            continue
        if stars and child.content[:1].isdigit() and said.rstrip("*")[-1:].isdigit():
            said += _JOINER
        stars *= child.type == "text" and not child.content
        match child.type:
            case "image":
                if said.strip():
                    yield {"kind": "text", "text": said.strip()}
                caption = _SPECIAL.sub(r"\\\g<0>", str(child.attrs.get("title", "")))
                yield {"kind": "picture", "asset": str(child.attrs["src"]), "text": caption}
                said = ""
            case "softbreak" | "hardbreak":
                said += " " if child.type == "softbreak" else "\n"
            case "link_open":
                link, start = _SPECIAL.sub(r"\\\g<0>", str(child.attrs["href"])), len(said)
            case "link_close":
                is_said = link.removeprefix("mailto:") in (said[start:], "") or _NO_ADDRESS.match(
                    link
                )
                said += "" if is_said else f" ({link})"
            case _:
                special = _NOT_ICON if child.type == "text" else _SPECIAL
                said += special.sub(r"\\\g<0>", child.content)
    if said.strip():
        yield {"kind": "text", "text": said.strip()}
