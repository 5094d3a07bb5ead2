"""Babel's extractor for layout files: `[delvekit-layout: **.yaml]` in a mapping file."""

from collections.abc import Collection, Iterator, Mapping
from typing import IO

import yaml

from delvekit.phrases.extraction import Message
from delvekit.press import expressions

_GETTEXT = {"phrase": "gettext", "plural": "ngettext"}


def extract(
    file: IO[bytes], keywords: object, tags: Collection[str], options: Mapping[str, str]
) -> Iterator[Message]:
    for event in yaml.parse(file.read(), yaml.SafeLoader):
        if isinstance(event, yaml.ScalarEvent) and event.start_mark:
            for name, patterns in expressions.patterns(event.value):
                yield event.start_mark.line + 1, _GETTEXT[name], patterns, []
