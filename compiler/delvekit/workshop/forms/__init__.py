"""Forms made from a game's schema, and the builder of abilities."""

from delvekit.workshop.forms.form import Form
from delvekit.workshop.forms.notes import Note
from delvekit.workshop.forms.slots import BadAction

__all__ = ["BadAction", "Form", "Note"]
