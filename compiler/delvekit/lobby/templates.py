"""The templates of whole pages."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from delvekit.bundled import TEMPLATES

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
