"""What a set writes for its booklet: a cover, a story and pages in Markdown."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any
from urllib.parse import unquote

from delvekit.diagnostics import ContentError, FieldPath
from delvekit.source.nodes import Fields, File, Scalar, Span
from delvekit.source.roots import shown
from delvekit.source.sets.resolved import ResolvedSet
from delvekit.source.sets.scope import Scope
from delvekit.source.sets.used import scalars
from delvekit.source.shapes import BAD
from delvekit.source.text import decode, read_bytes


def read(own: Mapping[str, Any], scope: Scope, result: ResolvedSet) -> None:
    node = result.header.get("booklet")
    if not (own and isinstance(node, Fields)):
        return
    scope.subject = "booklet"
    made = result.booklet = {key: own[key] for key in ("icon", "color") if key in own}
    if isinstance(art := node.get("art"), Scalar) and "art" in own:
        made["art"] = scope.file(art, "art")
    if isinstance(story := node.get("story"), Scalar):
        made["story"] = _blocks(story.text, lambda line: story.span, ("story",), scope, result)
    for name in scalars(node.get("pages")):
        try:
            path = scope.written.files.locate(result.root, name)
            text = decode(read_bytes(path, shown(path)), shown(path), scope.found)
        except ContentError as error:
            scope.found += error.diagnostics
            continue
        result.pages.append(path)
        span = partial(_whole_line, File(shown(path), path), text.split("\n"))
        pages = made.setdefault("pages", [])
        pages.append(_blocks(text, span, ("pages", len(pages)), scope, result))


def _whole_line(file: File, lines: list[str], line: int) -> Span:
    return file, line, 0, line, len(lines[line])


def _blocks(
    text: str, span: Callable[[int], Span], field: FieldPath, scope: Scope, result: ResolvedSet
) -> list[dict[str, Any]]:
    from delvekit.source.sets import markdown

    found: list[dict[str, Any]] = []
    try:
        for line, block in markdown.blocks(text):
            node = Scalar(span(line), unquote(block.get("asset", "")))
            if "asset" in block:
                block["asset"] = scope.file(node, "a picture")
            if block.get("asset") is not BAD:
                result.blocks["booklet", *field, len(found)] = node
                found.append(block)
    except markdown.Unreadable as error:
        scope.fault(Scalar(span(error.line), ""), *error.report)
    return found
