"""The least that must be retyped for a YAML text to hold other data."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

import yaml

from delvekit.source.editing.documents import MERGE, YamlText, brought, merged_by
from delvekit.source.editing.entries import (
    Added,
    Kept,
    block_end,
    comments_between,
    lead_of,
    opening_of,
    parts_of,
    rearranged,
)
from delvekit.source.editing.matching import sources
from delvekit.source.editing.splices import Splice, Unwritable, column_of, line_end, spliced
from delvekit.source.editing.style import WIDTH, Style
from delvekit.source.editing.values import same, without_nulls
from delvekit.source.syntax.spots import Spot

_COLON = re.compile(r"\s*:")
_COMMENT = re.compile(r"[ \t]+#[^\n]*")
_BLOCK_SIGN = re.compile(r"[|>][-+0-9]*")
_BLOCK_TEXT = re.compile(r" [|>][-+0-9]*(?: +#.*)?$", re.MULTILINE)


def rewritten(source: YamlText, wanted: list[Any]) -> str:
    """Raises Unwritable. An alias whose anchor changes is written out, and so keeps its value."""
    for style in (source.style, replace(source.style, has_blocks=False)):
        rewriter = _Rewriter(source, style)
        pairs = zip(source.spots.documents, wanted, strict=True)
        splices = [splice for spot, new in pairs for splice in rewriter.edit(spot, new)]
        text = spliced(source.text, splices)
        loses_alias = rewriter.aliases < sum(len(each.aliases) for each in source.spots.anchored)
        if not (loses_alias or any(_BLOCK_TEXT.search(each.text) for each in splices)):
            return text
        with suppress(yaml.YAMLError):
            result = YamlText(text)
            if same(without_nulls(result.documents), without_nulls(wanted)):
                return _without_idle_anchors(source, result)
    raise Unwritable


def _without_idle_anchors(before: YamlText, after: YamlText) -> str:
    """A single value's anchor goes with its last alias: left alone, it would be warned of."""
    used = {each.anchor for each in before.spots.anchored if each.aliases}
    idle = [
        Splice(each.start, opening_of(after.text, each), "")
        for each in after.spots.anchored
        if each.items is None and each.pairs is None and each.anchor in used and not each.aliases
    ]
    return spliced(after.text, idle)


class _Rewriter:
    """It goes through the values in their new order, so it knows what each anchor then holds."""

    def __init__(self, source: YamlText, style: Style) -> None:
        self.source, self.text, self.style = source, source.text, style
        self._anchors: dict[str, Any] = {}
        self.aliases = 0
        """How many are kept."""

    def edit(self, spot: Spot, new: Any) -> list[Splice]:
        old = self.source.value(spot)
        if spot.target:
            name = spot.target.anchor
            stands = name in self._anchors and same(self._anchors[name], new)
            self.aliases += stands
            return [] if stands else self._replace(spot, new)
        if not spot.is_linked and same(old, new):
            return []
        is_bare = spot.is_flow and self.text[opening_of(self.text, spot)] not in "[{"
        if spot.pairs and isinstance(new, dict) and new and not is_bare:
            splices = self._mapping(spot, old, new)
        elif spot.items and isinstance(new, list) and new:
            splices = self._opened_out(spot, self._list(spot, spot.items, old, new), new)
        elif kept := self._recast(spot, new):
            return kept
        else:
            splices = [] if same(old, new) and not parts_of(spot) else self._replace(spot, new)
        if spot.anchor:
            self._anchors[spot.anchor] = new
        return splices

    def _mapping(self, spot: Spot, old: dict[str, Any], new: dict[str, Any]) -> list[Splice]:
        pairs = spot.pairs or {}
        entries: dict[str, Kept | Added] = {}
        given: dict[str, Any] = {}
        for at, (key, (_, value)) in enumerate(pairs.items()):
            if key == MERGE and (merge := self._merge(spot)):
                given, entries[key] = merge[0], Kept(at, merge[1])
            elif key in new:
                entries[key] = Kept(at, self.edit(value, new[key]))
        # What `<<` brings can be taken away only by a null.
        wanted = new | {key: None for key in given if key not in new}
        order, after = list(entries), 0
        for key, each in wanted.items():
            if key in entries:
                after = order.index(key) + 1
            elif key not in given or not same(given[key], each):
                at = len(order) if key in old or key in given else after
                if spot.parent is None and not _are_pieces(each):  # It goes above the pieces.
                    firsts = (n for n, k in enumerate(order) if n and _are_pieces(wanted.get(k)))
                    at = min(at, next(firsts, at))
                order.insert(at, key)
                entries[key], after = self._pair(spot, key, each), at + 1
        return rearranged(self.text, spot, [entries[key] for key in order])

    def _merge(self, spot: Spot) -> tuple[dict[str, Any], list[Splice]] | None:
        """What `<<` now brings. None if something that it names is gone."""
        named = merged_by(spot)
        if any(each.target and each.target.anchor not in self._anchors for each in named):
            return None
        values = [
            self._anchors[e.target.anchor] if e.target else self.source.value(e) for e in named
        ]
        if not all(isinstance(each, dict | list) for each in values):
            return None
        pairs = zip(named, values, strict=True)
        return brought(values), [splice for pair in pairs for splice in self.edit(*pair)]

    def _pair(self, mapping: Spot, key: str, value: Any) -> Added:
        if mapping.is_flow:
            return Added(self.style.flow_pair(key, value))
        text = self.style.pair(key, value, self._inner_column(mapping))
        return Added(text, mapping.parent is None and _are_pieces(value))

    def _list(self, spot: Spot, items: list[Spot], old: list[Any], new: list[Any]) -> list[Splice]:
        entries = [
            self._item(spot, items, each) if at is None else Kept(at, self.edit(items[at], each))
            for at, each in zip(sources(old, new), new, strict=True)
        ]
        return rearranged(self.text, spot, entries)

    def _opened_out(self, spot: Spot, splices: list[Splice], new: list[Any]) -> list[Splice]:
        """A nested list that has just outgrown its line gets a line for each entry."""
        text, is_nested = self.text, any(isinstance(each, dict | list) for each in new)
        is_outermost = spot.is_flow and spot.parent and not spot.parent.is_flow
        if not (is_nested and is_outermost) or spot.is_linked or text[spot.start] != "[":
            return splices
        old, line = text[spot.start : spot.end], spliced(text, splices, spot.start, spot.end)
        room = WIDTH - column_of(text, spot.start)
        if "\n" in old + line or not len(old) <= room < len(line):
            return splices
        listed, lead = YamlText(line).spots.documents[0], lead_of(text, spot)
        if spot.key is None:
            block = _as_block(line, listed, column_of(text, lead) + 2)
            return [Splice(lead + 1, spot.end, f" {block}")]
        column = column_of(text, lead) + self.style.dash
        return [
            self._under_key(spot, spot.key, f"\n{' ' * column}{_as_block(line, listed, column)}")
        ]

    def _item(self, listed: Spot, items: list[Spot], value: Any) -> Added:
        if listed.is_flow:
            return Added(self.style.flow(value))
        column = self._inner_column(listed)
        if listed.parent and listed.parent.parent is None and isinstance(value, dict):
            is_alone = len(items) == 1 and not items[0].is_flow
            return Added(self.style.item(value, column), is_alone or None)  # It is a piece.
        if all(each.is_flow for each in items) and self.style.fits(value, column):
            return Added("- " + self.style.flow(value, in_flow=False))
        return Added(self.style.item(value, column))

    def _recast(self, spot: Spot, new: Any) -> list[Splice] | None:
        if spot.pairs and isinstance(new, list):
            return self._as_list(spot, new)
        return self._as_lone(spot, new) if spot.items and isinstance(new, dict) else None

    def _as_list(self, spot: Spot, new: list[Any]) -> list[Splice] | None:
        """A lone mapping becomes an entry of a list, and keeps its own writing."""
        if (at := _kin(self.source.value(spot), new)) is None or (key := _block_key(spot)) is None:
            return None
        outer = column_of(self.text, key.start)
        is_on_a_line = spot.is_flow and "\n" not in self.text[key.end : spot.end]
        if is_on_a_line and outer and self.style.fits(new, column_of(self.text, spot.start)):
            items = list(map(self.style.flow, new))
            items[at] = spliced(self.text, self.edit(spot, new[at]), spot.start, spot.end)
            return [Splice(spot.start, spot.end, f"[{', '.join(items)}]")]
        column, end = outer + self.style.dash, block_end(self.text, spot.end, outer)
        items = [self.style.item(each, column) for each in new]
        start, lines = self._moved(spot, new[at], outer, column + 2, end)
        items[at] = f"- {lines}"
        return [Splice(start, end, "".join(f"\n{' ' * column}{each}" for each in items))]

    def _as_lone(self, spot: Spot, new: dict[str, Any]) -> list[Splice] | None:
        """The other way round, for a list whose entries have lines of their own."""
        at, key = _kin(new, self.source.value(spot)), _block_key(spot)
        item = parts_of(spot)[at or 0]
        if at is None or key is None or spot.is_flow or item.is_flow or item.anchor or item.target:
            return None
        outer, dash = column_of(self.text, key.start), self._inner_column(spot)
        column = outer + self.style.step
        _, lines = self._moved(item, new, outer, column, block_end(self.text, item.end, dash))
        start = len(self.text[: lead_of(self.text, parts_of(spot)[0])].rstrip())
        return [Splice(start, line_end(self.text, spot.end), f"\n{' ' * column}{lines}")]

    def _moved(self, spot: Spot, new: Any, outer: int, column: int, end: int) -> tuple[int, str]:
        """Where the space before a mapping starts, and its lines if they began at `column`."""
        splices = self.edit(spot, new)
        start = min([spot.start, *(each.start for each in splices)])
        shift = column - (outer if spot.is_flow else self._inner_column(spot))
        first, *rest = spliced(self.text, splices, start, end).lstrip().split("\n")
        for at, line in enumerate(rest):
            indent = len(line) - len(line.lstrip(" "))
            rest[at] = " " * (indent + shift) + line[indent:] if line else line
        return len(self.text[:start].rstrip()), "\n".join([first, *rest])

    def _inner_column(self, block: Spot) -> int:
        return column_of(self.text, lead_of(self.text, parts_of(block)[0]))

    def _replace(self, spot: Spot, new: Any) -> list[Splice]:
        text, style = self.text, self.style
        in_flow = spot.parent is None or spot.parent.is_flow
        is_text = not isinstance(new, dict | list)
        if spot.style in ("|", ">") and (kept := self._block_text(spot, new)):
            return [kept]
        quote = spot.style if spot.style in ("'", '"') else ""
        if not isinstance(new, str) and not _reads_as_number(spot):
            quote = ""
        line = style.scalar(new, in_flow, quote) if is_text else style.flow(new)
        anchor = f"&{spot.anchor} " if _keeps_anchor(spot, new) else ""
        is_block = spot.style in ("|", ">") or (bool(parts_of(spot)) and not spot.is_flow)
        is_blank = spot.is_plain and not spot.text
        column = column_of(text, lead_of(text, spot))
        stays_flow = spot.is_flow and bool(parts_of(spot)) and style.fits(new, column)
        opens = style.block_text(new, 0) and not quote if is_text else not stays_flow
        opens = opens and not in_flow and (is_text or not style.suits_a_line(new, column))
        if not (opens or is_block or is_blank) or spot.parent is None:
            return [Splice(spot.start, spot.end, anchor + line)]
        if spot.key is None:
            is_open = opens and not anchor and not is_text
            written = style.after_dash(new, column + 2) if is_open else anchor + line
            return [Splice(lead_of(text, spot) + 1, spot.end, f" {written}")]
        if in_flow:
            return [Splice(spot.key.end, spot.end, f": {anchor}{line}")]
        written = style.after_key(new, column) if opens else f" {line}"
        return [self._under_key(spot, spot.key, f" {anchor}".rstrip() + written)]

    def _under_key(self, spot: Spot, key: Spot, written: str) -> Splice:
        """The comment on the key's line stays there."""
        colon = _COLON.match(self.text, key.end)
        if colon is None:
            raise Unwritable
        start, first_end = colon.end(), line_end(self.text, colon.end())
        is_text_here = spot.start < first_end and spot.style not in ("|", ">")
        is_block = bool(parts_of(spot)) and not spot.is_flow
        after = spot.end if is_text_here and not is_block else start
        comment = _COMMENT.search(self.text, after, line_end(self.text, after))
        first, newline, rest = written.partition("\n")
        head = first + (comment[0] if comment else "")
        if is_block and not newline:
            head += comments_between(self.text, spot)
        return Splice(start, line_end(self.text, max(start, spot.end)), head + newline + rest)

    def _block_text(self, spot: Spot, new: Any) -> Splice | None:
        """A text under `|` or `>` stays so, as far indented and as wide."""
        header, _, body = self.text[spot.start : spot.end].partition("\n")
        sign = _BLOCK_SIGN.search(header)
        if not (body.strip() and sign) or any(map(str.isdigit, sign[0])):
            return None
        lines = [line for line in body.split("\n") if line.strip()]
        column, width = len(lines[0]) - len(lines[0].lstrip(" ")), max(map(len, lines))
        written = self.style.block_text(new, column, spot.style, max(width, 60))
        return Splice(spot.start + len(header) + 1, spot.end, written) if written else None


def _as_block(line: str, listed: Spot, column: int) -> str:
    """Each entry keeps its own writing."""

    def entry(item: Spot) -> str:
        is_long = item.items and column + 2 + item.end - item.start > WIDTH
        return _as_block(line, item, column + 2) if is_long else line[item.start : item.end]

    return ("\n" + " " * column).join(f"- {entry(item)}" for item in parts_of(listed))


def _kin(mapping: dict[str, Any], entries: list[Any]) -> int | None:
    """Which entry is most like a mapping, if any has a field of the same value."""

    def likeness(at: int) -> int:
        fields = entries[at].items() if isinstance(entries[at], dict) else ()
        return sum(same(mapping.get(key), each) for key, each in fields)

    return max(filter(likeness, range(len(entries))), key=likeness, default=None)


def _block_key(spot: Spot) -> Spot | None:
    """Its key, if that begins a line and no anchor follows it."""
    return spot.key if spot.parent and not spot.parent.is_flow and not spot.anchor else None


def _keeps_anchor(spot: Spot, new: Any) -> bool:
    return bool(spot.anchor and (spot.aliases or isinstance(new, dict | list)))


def _are_pieces(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)


def _reads_as_number(spot: Spot) -> bool:
    return spot.text.lstrip("-").replace(".", "", 1).isdigit()
