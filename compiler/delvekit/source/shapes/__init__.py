"""A schema compiled into readers that turn what was written into normalised data."""

from delvekit.source.shapes.base import BAD, Reading, Shape
from delvekit.source.shapes.compiler import shape_of
from delvekit.source.shapes.lists import ListOf
from delvekit.source.shapes.records import Record
from delvekit.source.shapes.rules import read_checked

__all__ = ["BAD", "ListOf", "Reading", "Record", "Shape", "read_checked", "shape_of"]
