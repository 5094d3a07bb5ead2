"""Fields and faults in the words of the forms, for these pages' templates."""

import re

from jinja2 import pass_context
from jinja2.runtime import Context

from delvekit.workshop.forms.labels import advice, capital, plain, spaced

_IN_YAML = re.compile(r"For example, [\w-]+: .*")


def field(key: object) -> str:
    return capital(spaced(key))


def game_of(page: Context) -> str:
    return str(page["game"].id) if page.get("game") else ""


@pass_context
def worded_on(page: Context, message: str) -> str:
    return worded(message, game_of(page))


def worded(message: str, game: str) -> str:
    """A message may open with a key, which is spelt as its field's label is."""
    first, space, rest = plain(advice(_IN_YAML.sub("", message), game)).partition(" ")
    return capital(spaced(first) + space + rest) or ("" if _IN_YAML.match(message) else message)
