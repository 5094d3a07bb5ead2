"""Plain data as nodes, from whose places the way back to a field can be found."""

from typing import Any

from delvekit.diagnostics import FieldPath
from delvekit.source.nodes import NOWHERE, Fields, File, Items, Node, Scalar, node_of


class Tracer:
    """It gives each value a line of its own, and each key that of its value."""

    def __init__(self, file: File = NOWHERE) -> None:
        self.file = file
        self.paths: list[FieldPath] = []
        """By line, from 0."""

    def node(self, value: Any, path: FieldPath = ()) -> Node:
        span = (self.file, len(self.paths), 0, len(self.paths), 1)
        self.paths.append(path)
        if isinstance(value, list):
            return Items(span, [self.node(each, (*path, at)) for at, each in enumerate(value)])
        if not isinstance(value, dict):
            return node_of(value, span)
        values = {key: self.node(each, (*path, key)) for key, each in value.items()}
        return Fields(span, values, {key: Scalar(node.span, key) for key, node in values.items()})
