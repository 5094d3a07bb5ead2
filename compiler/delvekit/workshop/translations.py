"""The translations that a change of words leaves behind."""

from contextlib import suppress

from delvekit.diagnostics import ContentError
from delvekit.languages import po
from delvekit.languages.shelves import files_of, opened
from delvekit.languages.texts import texts_of
from delvekit.source.sets.resolved import ResolvedSet


def left_behind(before: ResolvedSet, after: ResolvedSet) -> list[str]:
    """The languages in which the set translates words that it has now put otherwise."""
    if not (files := files_of(after.root)):
        return []
    old, new = ({(text.context, text.written) for text in texts_of(e)} for e in (before, after))
    languages = []
    for language, path in files.items() if new - old else ():
        with suppress(ContentError):
            messages = opened(after.root, path).messages
            if any(any(po.forms_of(messages[key])) for key in (old - new) & messages.keys()):
                languages.append(language)
    return languages
