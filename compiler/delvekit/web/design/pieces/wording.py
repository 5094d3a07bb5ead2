"""Fields and faults in the words of the forms, for these pages' templates."""

import re

from delvekit.workshop.forms.labels import capital, plain, spaced

_IN_YAML = re.compile(r"For example, [\w-]+: .*")


def field(key: object) -> str:
    return capital(spaced(key))


def worded(message: str) -> str:
    """A message may open with a key, which is spelt as its field's label is."""
    first, space, rest = plain(_IN_YAML.sub("", message)).partition(" ")
    return capital(spaced(first) + space + rest) or ("" if _IN_YAML.match(message) else message)
