"""Resolves a set: its header, the sets that it uses, its own pieces, then its settings."""

import os
from pathlib import Path
from typing import Any

from delvekit import limits
from delvekit.diagnostics import ContentError, suggest
from delvekit.schemas import GameSchema, Schema, document
from delvekit.source.names import fold, slug
from delvekit.source.nodes import Fields, File, Node, Scalar, Supposed, merged, node_of, quoted
from delvekit.source.roots import Files, Root, bundled_names, bundled_set
from delvekit.source.sets import about, booklet
from delvekit.source.sets.pieces import Pieces
from delvekit.source.sets.resolved import ResolvedSet
from delvekit.source.sets.scope import Scope
from delvekit.source.sets.used import Borrowing, scalars
from delvekit.source.sets.written import SETTINGS, Written
from delvekit.source.shapes import BAD, Reading, Record, read_checked, shape_of

_LONGEST_ID = 60  # characters; it names a folder and files


class Loader:
    """Resolves sets, each once in a run."""

    def __init__(self, files: Files | None = None) -> None:
        self.files = files or Files()
        self._done: dict[Path, ResolvedSet | ContentError] = {}
        self._open: list[Root] = []
        self._homes: dict[File, Root] = {}

    def supposing(self, root: Root, supposed: Supposed) -> "Loader":
        """A loader for which one set's files hold other text. Other sets are not read again."""
        loader = Loader()
        loader.files = self.files.supposing(supposed)
        loader._homes = {file: home for file, home in self._homes.items() if home.key != root.key}
        loader._done = {key: done for key, done in self._done.items() if key != root.key}
        return loader

    def resolve(self, root: Root) -> ResolvedSet:
        """Raises ContentError only if the set cannot be read at all."""
        if root.key not in self._done:
            self._open.append(root)
            try:
                self._done[root.key] = self._resolve(Written(root, self.files))
            except ContentError as error:
                self._done[root.key] = error
            finally:
                self._open.pop()
        done = self._done[root.key]
        if isinstance(done, ContentError):
            raise done
        return done

    def _resolve(self, written: Written) -> ResolvedSet:
        result = ResolvedSet(written.root, written.schema, written.header, written.gaps)
        scope = Scope(written, self._homes)
        own = self._header(written, scope, result)
        borrowing = Borrowing(scope)
        for node in scalars(written.header.get("uses")) if "uses" in own else ():
            if used := self._use(node, scope, result):
                borrowing.take(used, node)
                result.layouts |= used.layouts
        if "without" in own:
            borrowing.drop(written.header.values["without"])
        _add_words(written, scope)

        pieces = Pieces(scope, owned=own.get("owned", False))
        pieces.read()
        borrowing.override_figures(written.header.get("figures"))
        borrowing.settle()
        result.displaced = borrowing.displaced()
        result.entries = sorted(scope.catalog.all(), key=lambda e: e.root is not written.root)
        result.words = {name: list(words) for name, words in scope.lists.items()}
        result.silences += [code for node in pieces.silences for code in scalars(node)]
        result.written_figures = borrowing.figures

        scope.assets = result.assets
        nodes = {name: written.header.get(name) for name in SETTINGS}
        nodes["figures"] = borrowing.figures_node(nodes["figures"])
        _read_settings(nodes, own.get("rules") == "rulebook", scope, result)
        _read_layouts(written, scope, result)
        booklet.read(own.get("booklet", {}), scope, result)
        # A used set's errors arrive once by each way that leads to it.
        result.found = [*dict.fromkeys(result.found), *written.found, *scope.found]
        return result

    def _header(self, written: Written, scope: Scope, result: ResolvedSet) -> dict[str, Any]:
        shape, node = written.header_shape, written.header.without(*SETTINGS)
        assert isinstance(shape, Record)
        name = node.values.get("name")
        if isinstance(name, Scalar) and name.text:
            node = Fields(
                node.span, node.values | {"name": Scalar(name.span, name.text)}, node.keys
            )
        own, broken = shape.read_fields(node, "the set", scope, written.header_is_whole)
        if "uses" in broken or written.gaps.total:
            _give_up_on_absence(scope)
        result.name, result.version = own.get("name", "unnamed"), own.get("version", "")
        result.language = own.get("language", "en").replace("_", "-")
        result.about = about.own(own)
        result.id = own.get("id", "").strip() or slug(result.name)[:_LONGEST_ID].strip("-")
        if not result.id and name and "id" not in broken:
            message = "The set's name has no letter or digit to make an id from."
            scope.fault(name, "empty-id", message, "Add an id.")
        scope.origin = result.id = result.id or "unnamed"
        result.origins[result.id] = written.root.key
        result.silenced = frozenset(map(fold, own.get("silence", ())))
        result.silences = list(scalars(node.get("silence"))) if "silence" in own else []
        return own

    def _use(self, node: Scalar, scope: Scope, result: ResolvedSet) -> ResolvedSet | None:
        try:
            used = self.resolve(self._used_root(node, result))
            _refuse_unfit(used, node, result)
        except ContentError as error:
            result.found += error.diagnostics
            _give_up_on_absence(scope)
            return None
        result.found += [found for found in used.found if found.severity == "error"]
        result.origins |= used.origins
        result.used |= {used.id: used, **used.used}
        result.broken_settings |= used.broken_settings & {"figures"}
        return used

    def _used_root(self, node: Scalar, result: ResolvedSet) -> Root:
        game, text = result.schema.name, node.text.strip().replace("\\", "/")
        root = self.files.set_at(Path(os.path.normpath(result.root.folder / text)))
        bundled = bundled_set(game if fold(text) == game else f"{game}/{text}")
        if bundled and (root is None or root.key == result.root.key):
            root = bundled
        if root is None:
            hint = (
                f"{suggest(text[:100], bundled_names(game))} A path starts from this set's folder."
            )
            message = f"uses names {quoted(node.text)}, which is no bundled set and no path to one."
            raise ContentError([node.report("unknown-set", message, hint.strip())])
        keys = [each.key for each in self._open]
        if root.key in keys:
            cycle = [*self._open[keys.index(root.key) :], root]
            names = " → ".join(e.real_folder.name if e.is_folder else e.main.name for e in cycle)
            message = f"uses goes round in a circle: {names}."
            raise ContentError(
                [node.report("cycle", message, "Move what they share to a third set.")]
            )
        if len(self._open) >= limits.USES.most:
            raise limits.USES.refusal(node.place)
        return root


def _refuse_unfit(used: ResolvedSet, node: Scalar, result: ResolvedSet) -> None:
    game = used.schema.name
    # A game with no pieces of its own has only the free-form ones, which every game takes.
    if game != result.schema.name and used.schema.root.get("properties"):
        message = f"{quoted(node.text)} is a set for {game}, and this is for {result.schema.name}."
        raise ContentError([node.report("wrong-game", message, "Use a set of the same game.")])
    for id, key in used.origins.items():
        if result.origins.get(id, key) != key:
            message = f"Using {quoted(node.text)} brings in a second set with the id '{id}'."
            raise ContentError([node.report("clash", message, "Give one of them another id.")])


def _give_up_on_absence(scope: Scope) -> None:
    scope.written.gaps.total = True
    scope.written.gaps.kinds.update(scope.schema.kinds)


def _add_words(written: Written, scope: Scope) -> None:
    shape = shape_of(written.schema, written.schema.borrow("common", "words"))
    for name, nodes in written.words.items():
        for node in nodes:
            words = shape.read(node, name, scope)
            if words is BAD:
                written.lose(node)
            for word in () if words is BAD else words:
                scope.declare(name, fold(word))


def _read_settings(
    nodes: dict[str, Node | None], rulebook: bool, scope: Scope, result: ResolvedSet
) -> None:
    schema = result.schema
    parts = {"figures": schema.figures, "options": schema.options, "print": schema.print}
    for name, part in parts.items():
        scope.subject = name
        defaults = node_of({} if name == "print" else _defaults(schema, part, rulebook))
        written = nodes[name]
        node = merged(defaults, written, keep_nulls=False) if written else defaults
        value = read_checked(schema, part, node, name, scope)
        if value is BAD:
            result.broken_settings.add(name)
            value = shape_of(schema, part).read(defaults, name, Reading())
        result.settings[name] = {} if value is BAD else value


def usual(schema: GameSchema, part: Schema) -> Any:
    """The figures or the options of a set that changes none."""
    return shape_of(schema, part).read(node_of(_defaults(schema, part, False)), "", Reading())


def _defaults(schema: GameSchema, part: Schema, rulebook: bool) -> Any:
    """A mapping's defaults at every depth, so that a set can change one entry of a table."""
    flat = schema.flat(part)
    if rulebook and "x-rulebook" in flat:
        return flat["x-rulebook"]
    if "default" in flat and not isinstance(flat["default"], dict):
        return flat["default"]
    inner = {key: _defaults(schema, p, rulebook) for key, p in flat.get("properties", {}).items()}
    inner = {key: value for key, value in inner.items() if value not in (None, {})}
    return inner | flat.get("default", {})


def _read_layouts(written: Written, scope: Scope, result: ResolvedSet) -> None:
    schema = document("layout")
    for name, parsed in written.layouts.items():
        scope.found += parsed.found
        scope.subject = f"layout {quoted(name)}"
        node, *others = parsed.documents or [Fields((parsed.file, 0, 0, 0, 0), {}, {})]
        value = BAD if parsed.lost else read_checked(schema, schema.root, node, "a layout", scope)
        if others:
            scope.fault(others[0], "wrong-type", "a file holds one layout.", "Give each a file.")
        result.layouts[name] = node, None if value is BAD else value
