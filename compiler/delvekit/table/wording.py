"""A game's words as HTML. Whatever comes from content stays text."""

import re

from markupsafe import Markup, escape

from delvekit.pack.markup import parse
from delvekit.table.glossary import Glossary, sign_of
from delvekit.table.pictures import Pictures

_SVG = Markup('<svg class="icon" viewBox="0 0 1 1" role="img" aria-label="{}"><path d="{}"/></svg>')
_ASK = Markup('<button type="button" class="term" data-help="{}">{}</button>')


def parted(label: str) -> list[str]:
    """An answer's name, what follows the name, and its explanation."""
    return [*re.split(r"( – |: )", label, maxsplit=1), "", ""][:3]


class Wording:
    def __init__(self, glossary: Glossary, pictures: Pictures) -> None:
        self._glossary, self._pictures = glossary, pictures

    def __call__(self, text: str) -> Markup:
        """Plain text, with its icons drawn."""
        runs = self._glossary.parted(text)
        return Markup().join(escape(words) + self.icon(icon) for words, icon in runs)

    def spelt(self, text: str) -> str:
        return self._glossary.spelt(text)

    def icon(self, name: str) -> Markup:
        path = name and self._pictures.icon(name)
        return _SVG.format(sign_of(name), path) if path else escape(sign_of(name))

    def markup(self, text: str) -> Markup:
        html = Markup()
        for span in parse(text):
            words = self.icon(span.text) if span.icon else escape(span.text)
            words = Markup("<i>{}</i>").format(words) if span.italic else words
            html += Markup("<b>{}</b>").format(words) if span.bold else words
        return html

    def term(self, word: str) -> Markup:
        """A word that can be asked what it means, if the help explains it."""
        at = self._glossary.place_of(word)
        return self(word) if at is None else _ASK.format(at, self(word))

    def piece(self, kind: str, id: str) -> str:
        """All that a piece says, for when it is enlarged."""
        read = self._glossary.reading(kind, id)
        lines = [read.name, read.subtitle, *read.paragraphs] if read else []
        return self.spelt("\n".join(filter(None, lines)))
