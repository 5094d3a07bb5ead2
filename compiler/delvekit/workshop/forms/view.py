"""What a form shows, as data for templates/web/design/form.html."""

from dataclasses import dataclass, field
from typing import Any

from delvekit.diagnostics import FieldPath
from delvekit.pack.markup import Span
from delvekit.workshop.forms.notes import Note

Action = dict[str, Any]


@dataclass
class Part:
    """A word of a sentence, or a control."""

    sort: str
    """`word`, `chip`, `button`, `input`, `area` or `select`."""
    text: str
    id: str = ""
    label: str = ""
    """What it is called, where its text does not say."""
    action: Action | None = None
    style: str = ""
    path: FieldPath = ()
    hint: str = ""
    choices: list[tuple[str, str]] = field(default_factory=list)
    """A select's values and labels, or what an input suggests."""
    is_wrong: bool = False
    is_open: bool = False
    told_by: str = ""
    """The ids of its help and its notes."""


@dataclass
class Entry:
    label: str
    help: str
    action: Action
    is_current: bool = False


@dataclass
class Menu:
    opener: str
    title: str
    query: str = ""
    help: str = ""
    groups: dict[str, list[Entry]] = field(default_factory=dict)
    catches: list[Entry] = field(default_factory=list)
    """Options that are warned of, or need a change elsewhere."""
    tools: list[Entry] = field(default_factory=list)
    left_out: int = 0
    has_search: bool = False


@dataclass
class Block:
    """A line of a sentence, a labelled field, or a card or a section that holds more."""

    sort: str
    """`line`, `field`, `card`, `section` or `adders`."""
    id: str
    label: str = ""
    parts: list[Part] = field(default_factory=list)
    tools: list[Part] = field(default_factory=list)
    blocks: list["Block"] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    menu: Menu | None = None
    help: str = ""
    style: str = ""
    printed: list[Span] = field(default_factory=list)
    tag: str = ""
    """Such as `inherited`."""
    widget: dict[str, str] | None = None
    blank: FieldPath | None = None
    """For a field that is shown only because it was asked for."""
