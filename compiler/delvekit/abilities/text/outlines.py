"""Steps that are easier to follow in lines: a bullet for each way, a row for each roll."""

from collections.abc import Sequence
from typing import NamedTuple

from mypy_extensions import mypyc_attr

from delvekit.abilities.language.declarations import S
from delvekit.abilities.language.words import AnyVerb, Steps, Verb, in_turn
from delvekit.abilities.text.voice import Voice
from delvekit.pack.forms import Row
from delvekit.phrases import phrase, sentence, sentences
from delvekit.phrases.patterns import capital

_DEEPEST = 9


class Outline(NamedTuple):
    """A clause, and the finished lines that it introduces."""

    head: str
    rows: list[Row]


@mypyc_attr(allow_interpreted_subclasses=True)
class Outlined(Verb[S, Voice]):
    """A verb that may hold other steps, and set them out."""

    def wants_lines(self) -> bool:
        """Whether one sentence would be hard to follow."""
        return False

    def has_colon(self) -> bool:
        """Whether its clause has one, so that the sentence around it must do without."""
        return False

    def outline(self, voice: Voice) -> Outline:
        raise NotImplementedError


def wants_lines(verbs: Sequence[AnyVerb]) -> bool:
    return any(isinstance(verb, Outlined) and verb.wants_lines() for verb in verbs)


def has_colon(verbs: Sequence[AnyVerb]) -> bool:
    return any(isinstance(verb, Outlined) and verb.has_colon() for verb in verbs)


def branch(verbs: Sequence[AnyVerb]) -> bool:
    return any(verb.branches for verb in verbs)


def outline(steps: Steps, voice: Voice) -> Outline:
    """Steps in order. Whatever follows a list starts a line of its own."""
    parts: list[Outline] = []
    waiting: list[AnyVerb] = []
    for verb in steps.verbs:
        if isinstance(verb, Outlined) and (verb.wants_lines() or verb.has_colon()):
            own = verb.outline(voice)
            head = in_turn([Steps(waiting).say(voice), own.head]) if waiting else own.head
            parts.append(Outline(head, own.rows))
            waiting = []
        else:
            waiting.append(verb)
    if waiting or not parts:
        parts.append(Outline(Steps(waiting).say(voice) or phrase("nothing happens"), []))
    rows = list(parts[0].rows)
    for part in parts[1:]:
        rows += lines("", Outline(phrase("then {steps}", steps=part.head), part.rows))
    return Outline(parts[0].head, rows)


def lines(label: str, said: Outline) -> list[Row]:
    """An outline as finished lines. Those under a label are indented."""
    is_open = bool(said.rows and said.rows[0].label)
    head = capital(phrase("{heading}:", heading=said.head)) if is_open else sentence(said.head)
    step = int(bool(label))
    below = [Row(min(_DEEPEST, row.depth + step), row.label, row.text) for row in said.rows]
    return [Row(0, label, head), *below]


def followed(rows: list[Row], more: Sequence[str]) -> list[Row]:
    """With a last line of whole sentences, if there are any."""
    text = sentences(more)
    return [*rows, Row(0, "", text)] if text else rows
