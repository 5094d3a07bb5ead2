"""Reading a set's pieces as they are written, and writing changes back to its files."""

from delvekit.source.editing.edits import Edit
from delvekit.workshop.desk.desk import Desk
from delvekit.workshop.desk.history import History, Step
from delvekit.workshop.desk.plans import Conflict, Plan, Wish
from delvekit.workshop.desk.references import Reference
from delvekit.workshop.desk.snapshot import SET, Opened, Unknown, Value

__all__ = [
    "SET",
    "Conflict",
    "Desk",
    "Edit",
    "History",
    "Opened",
    "Plan",
    "Reference",
    "Step",
    "Unknown",
    "Value",
    "Wish",
]
