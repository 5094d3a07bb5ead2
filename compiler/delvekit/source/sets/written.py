"""One set as it is written: its own keys, and its pieces gathered from every file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from delvekit import limits
from delvekit.diagnostics import ContentError, Diagnostic, Place, series, suggest
from delvekit.homes import game_ids, is_game
from delvekit.schemas import GameSchema, game_schema
from delvekit.source.names import fold, nearest_field, slug
from delvekit.source.nodes import (
    Fields,
    File,
    Items,
    Node,
    Scalar,
    in_part,
    is_null,
    is_reported,
    quoted,
)
from delvekit.source.roots import Files, Root, leads_out
from delvekit.source.shapes import Record, shape_of
from delvekit.source.shapes.scalars import number_in
from delvekit.source.syntax.composer import twice
from delvekit.source.syntax.reader import Parsed

FORMAT = 1
SETTINGS = ("options", "figures", "print")
_GAME_LINE = re.compile(r"""^game: *["']?(\w+)""", re.MULTILINE)


@dataclass
class Gaps:
    """What could not be read, so that nothing is blamed for its absence."""

    kinds: set[str] = field(default_factory=set)
    """Kinds of which a piece may be missing."""
    texts: list[str] = field(default_factory=list)
    total: bool = False
    """True if any name at all could be among what is missing."""

    def add_text(self, text: str) -> None:
        self.texts.append(f"-{slug(text)}-")

    def add(self, other: "Gaps") -> None:
        self.kinds |= other.kinds
        self.texts += [text for text in other.texts if text not in self.texts]
        self.total |= other.total

    def may_hold(self, name: str) -> bool:
        wanted = f"-{slug(name)}-"
        return self.total or any(wanted in text for text in self.texts)


class Written:
    """Raises ContentError if the set's game is not known, since nothing else then has a meaning."""

    def __init__(self, root: Root, files: Files) -> None:
        self.root, self.files = root, files
        self.found: list[Diagnostic] = []
        self.gaps = Gaps()
        if root.is_folder and not root.holds(root.main):
            raise ContentError([leads_out(root.main)])
        self.main = files.yaml(root.main)
        parts = [self.main, *files.parts(root, self.found)]
        self._texts: dict[File, str] = {each.file: each.text for each in parts}
        self.found += [found for each in parts for found in each.found]
        self.schema = self._schema()
        common = self.schema.borrow("common", "set")
        self.header_shape = shape_of(self.schema, common)
        assert isinstance(self.header_shape, Record)
        self._own_keys = [*self.header_shape.names, *SETTINGS]
        self.header = Fields((self.main.file, 0, 0, 0, 0), {}, {})
        self.header_is_whole = not self.main.lost
        self.pieces: dict[str, list[Node]] = {kind: [] for kind in self.schema.kinds}
        self.words: dict[str, list[Node]] = {name: [] for name in self.schema.words}
        self._cut_short: set[Node] = set()
        documents = [each for part in parts for each in part.documents if isinstance(each, Fields)]
        self._has_keywords = any(each.get("keywords") for each in documents)
        for each in parts:
            self._gather(each)
        self.gaps.total |= not self.header_is_whole
        self.layouts = files.layouts(root, self.found)

    def _schema(self) -> GameSchema:
        documents = [each for each in self.main.documents if isinstance(each, Fields)]
        for document in documents:
            self._refuse_newer(document.get("format"))
        node = next((each.values["game"] for each in documents if "game" in each.values), None)
        if isinstance(node, Scalar) and is_game(fold(node.text)):
            return game_schema(fold(node.text))
        if self.main.lost:
            if (line := _GAME_LINE.search(self.main.text)) and is_game(fold(line[1])):
                return game_schema(fold(line[1]))
        elif node is None:
            self.found.append(self._no_game(documents, game_ids()))
        elif not is_reported(node):
            text = node.text if isinstance(node, Scalar) else ""
            message = f"There is no game {quoted(text)}." if text else "game must name one game."
            hint = suggest(text[:100], game_ids())
            self.found.append(node.report("unknown-game", message, hint))
        raise ContentError(self.found)

    def _no_game(self, documents: list[Fields], games: list[str]) -> Diagnostic:
        for key in (key for each in documents for key in each.keys.values()):
            if key.text != "name" and nearest_field(key.text, ["game", "name"]) == "game":
                message = f"A set has no key {quoted(key.text)}."
                return key.report("unknown-field", message, "Did you mean 'game'?")
        hint = f"Start it with 'game:' and one of {series(games, 'or')}."
        if not self.root.is_folder:
            hint += " If it is part of a larger set, put a set.yaml in its folder."
        message = "This file does not say which game it is for."
        return Diagnostic(Place(self.main.file.name), "error", "no-set", message, hint)

    def _refuse_newer(self, node: Node | None) -> None:
        if isinstance(node, Scalar) and (number_in(node.text) or 0) > FORMAT:
            message = f"This set is in format {node.text[:20]}, and this delvekit reads {FORMAT}."
            raise ContentError([node.report("newer-format", message, "Upgrade delvekit.")])

    def _gather(self, parsed: Parsed) -> None:
        if parsed.lost:
            self.gaps.kinds.update(self.schema.kinds)
            self.gaps.add_text(parsed.text)
            self.gaps.total |= not parsed.text
        for document in parsed.documents:
            if isinstance(document, Items) and not document.items:
                continue
            if not isinstance(document, Fields):
                self.lose(document)
                if not is_reported(document):
                    message = "A file holds keys with lists under them, and this has no key."
                    hint = f"Put a key above it, such as '{next(iter(self.schema.kinds))}:'."
                    self.found.append(document.report("wrong-type", message, hint))
                continue
            for name, node in self._without_strays(document).values.items():
                self._place(document.keys[name], node, is_main=parsed is self.main)
        if sum(map(len, self.pieces.values())) > limits.PIECES.most:
            raise limits.PIECES.refusal(Place(parsed.file.name))

    def _without_strays(self, document: Fields) -> Fields:
        """Fields that lost their indentation are one error, and the piece above misses none."""
        known = {*self.pieces, *self.words, *self._own_keys}
        strays: list[str] = []
        kind, is_told = "", False
        for name in document.values:
            if name in known:
                kind, is_told = name if name in self.pieces else "", False
                continue
            shape = shape_of(self.schema, self.schema.piece(kind)) if kind else None
            listed = document.values.get(kind)
            piece = listed.items[-1] if isinstance(listed, Items) and listed.items else listed
            if isinstance(shape, Record) and name in shape.names and isinstance(piece, Fields):
                strays.append(name)
                self._cut_short.add(piece)
                if not is_told:
                    message = f"{name} is a field of a {self.schema.kinds[kind]}, not of the set."
                    hint = "Indent it, and any fields below it, like the name of the piece above."
                    self.found.append(document.keys[name].report("unknown-field", message, hint))
                is_told = True
        return document.without(*strays)

    def _place(self, key: Scalar, node: Node, is_main: bool) -> None:
        name = key.text
        if name in self.pieces:
            self.pieces[name] += self._listed(name, node)
        elif name in self.words:
            self.words[name] += [] if is_null(node) else [node]
        elif name.startswith("x-"):
            pass  # a place for anchors
        elif name not in self._own_keys:
            self._unknown(key, node)
        elif not is_main:
            self.gaps.total |= name == "uses"
            message = f"{name} is a key of the whole set, and this file holds only pieces."
            self.found.append(key.report("misplaced-key", message, "Move it to set.yaml."))
        elif name in self.header.values:
            self.found.append(twice(key, self.header.keys[name]))
        else:
            self.header.put(key, node)

    def _unknown(self, key: Scalar, node: Node) -> None:
        known = [*self.pieces, *self.words, *self._own_keys]
        near = nearest_field(key.text, known)
        hint = f"Did you mean '{near}'?" if near else f"The keys are {series(known)}."
        if not near and isinstance(node, Fields):
            hint += f" To keep an anchor here, call the key x-{key.text[:40]}."
        message = f"A {self.schema.name} set has no key {quoted(key.text)}."
        self.found.append(key.report("unknown-field", message, hint))
        self.lose(node, near if near in self.pieces else None)
        self.header_is_whole &= near not in ("name", "uses")

    def _listed(self, kind: str, node: Node) -> list[Node]:
        if is_null(node):
            return []
        pieces = []
        for each in node.items if isinstance(node, Items) else [node]:
            if isinstance(each, Fields) and "from" in each.values and "name" not in each.values:
                pieces += self._sheet(kind, each)
            elif isinstance(each, Fields) and each is node and _is_keyed(each):
                self.lose(each, kind)
                message = f"{kind} must be a list, not a mapping."
                hint = f"Start each with '- name: ', as in: - name: {next(iter(each.values))}"
                self.found.append(each.report("wrong-type", message, hint))
            elif isinstance(each, Fields) and each in self._cut_short:
                pieces.append(in_part(each))
            else:
                pieces.append(each)
        return pieces

    def _sheet(self, kind: str, node: Fields) -> list[Node]:
        from delvekit.source.sheets.live import live_pieces

        mains = [each for each in self.main.documents if isinstance(each, Fields)]
        owned = any(each.get("owned") for each in mains)
        pieces = live_pieces(
            self.schema, kind, node, self.root, self.files, owned, self.found, self._has_keywords
        )
        if pieces is None:
            self.gaps.kinds.add(kind)
            self.gaps.total = True
        return pieces or []

    def lose(self, node: Node, kind: str | None = None) -> None:
        """Give up on a value that may have held pieces or words."""
        self.gaps.kinds.update([kind] if kind else self.schema.kinds)
        self.gaps.add_text(" ".join(self._scraps(node)))

    def _scraps(self, node: Node) -> Iterator[str]:
        if isinstance(node, Scalar):
            yield node.text
        elif isinstance(node, Items):
            for each in node.items:
                yield from self._scraps(each)
        elif isinstance(node, Fields):
            for key, each in node.values.items():
                yield key
                yield from self._scraps(each)
        else:
            line = node.span[1]
            yield from self._texts.get(node.file, "").split("\n", line + 1)[line : line + 1]


def _is_keyed(node: Fields) -> bool:
    """Pieces written as `rat: {hp: 3}`, and not one piece that lacks its dash."""
    keyed = all(isinstance(each, Fields) for each in node.values.values())
    return keyed and bool(node.values) and "name" not in node.values
