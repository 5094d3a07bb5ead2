"""The templates of the table, and of the pages around it."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from delvekit.bundled import TEMPLATES
from delvekit.engine import Gloss, Meter, Thing
from delvekit.table.panels import heaps, is_laden
from delvekit.table.wording import parted

PAGES = Environment(
    loader=FileSystemLoader(TEMPLATES / "web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def _heading(word: object) -> str:
    return {"true": "Yes", "false": "No"}.get(str(word), str(word).replace("_", " ").capitalize())


PAGES.filters |= {"heading": _heading, "labelled": lambda word: (word, _heading(word))}
PAGES.tests |= {
    "gloss": lambda words: isinstance(words, Gloss),
    "laden": is_laden,
    "meter": lambda cell: isinstance(cell, Meter),
    "thing": lambda cell: isinstance(cell, Thing),
}
PAGES.filters |= {"heaps": heaps, "parted": parted}
