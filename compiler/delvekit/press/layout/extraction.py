"""Babel's extractor for layout files: `[delvekit-layout: **.yaml]` in a mapping file."""

from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import IO

import yaml

from delvekit.phrases.extraction import Message
from delvekit.press.layout import expressions, labels

_GETTEXT = {"phrase": "gettext", "plural": "ngettext"}
_NOT_IN_A_PART = {"size", "stock", "extends"}


def patterns_in(data: object) -> Iterator[tuple[str, ...]]:
    """Those of a layout that has been read."""
    if isinstance(data, str):
        yield from (patterns for _, patterns in expressions.patterns(data))
    elif isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from patterns_in(each)


def extract(
    file: IO[bytes], keywords: object, tags: Collection[str], options: Mapping[str, str]
) -> Iterator[Message]:
    source = file.read()
    layout = yaml.safe_load(source)
    if isinstance(layout, dict) and layout.keys() & _NOT_IN_A_PART and hasattr(file, "name"):
        yield 1, "pgettext", labels.deck_pattern(Path(file.name).stem), []
    for event in yaml.parse(source, yaml.SafeLoader):
        if isinstance(event, yaml.ScalarEvent) and event.start_mark:
            for name, patterns in expressions.patterns(event.value):
                yield event.start_mark.line + 1, _GETTEXT[name], patterns, []
