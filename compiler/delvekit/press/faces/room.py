"""Text that is short of room: it asks for more, runs on to the back, or warns of small type."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from delvekit.pack import markup
from delvekit.press.faces.lettering import Fields, write
from delvekit.press.faces.surface import Drawing, Frame, Rest, Surface
from delvekit.press.layout.expressions import Wording
from delvekit.press.layout.sandbox import Markup
from delvekit.press.marks import Problem

_UNSHRUNK = 100_000
_AS_IT_IS = {"may_be_bare": False}
_SENTENCE_END = r"\n|(?<=[.!?…])[*\"”’)]* +|[。！？]"
_WORD_END = r"[ \n]+|[。！？、，]|[\u3040-\u9fff](?=[\u4e00-\u9fff])"  # slow to compile


def text(surface: Surface, out: Drawing, frame: Frame, fields: Fields) -> None:
    region, styles = surface.region(frame), fields.get("paragraphs", [fields])
    if surface.growing:
        write(surface, out, region, _at_least(styles, _UNSHRUNK), {**fields, "first_form": True})
        return
    if fields.get("run_on"):
        styles, rest = _divided(surface, frame, styles, fields)
        out.rest += ((fields["run_on"], rest),) if rest else ()
    if not (least := fields.get("warn_under")):
        write(surface, out, region, styles, fields)
        return
    drawn = Drawing()
    write(surface, drawn, region, _at_least(styles, least / surface.scale), {**fields, **_AS_IT_IS})
    if overflow := overflow_of(drawn):
        out.ruled += drawn.ruled
        drawn = Drawing()
        write(surface, drawn, region, styles, fields)
        if not overflow_of(drawn):
            drawn.problems.append(_small_type(styles, least, overflow))
    out.marks += drawn.marks
    out.problems += drawn.problems
    out.ruled += drawn.ruled


def overflow_of(drawing: Drawing) -> Problem | None:
    return next((each for each in drawing.problems if each.code == "text-overflow"), None)


def gathered(rest: Rest) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for name, paragraphs in rest:
        found.setdefault(name, []).extend(paragraphs)
    return found


def nowhere_to_run(name: str) -> Problem:
    message = f"The text does not fit, and no back prints '{name}', which is the rest of it."
    hint = f'Shorten it, or give the piece a back with `text: "{{{{ {name} }}}}"`.'
    return Problem("text-overflow", message, hint)


def _at_least(styles: Sequence[Fields], size: float) -> list[Fields]:
    return [{**style, "min_size": max(size, style.get("min_size", 0))} for style in styles]


def _small_type(styles: Sequence[Fields], least: float, overflow: Problem) -> Problem:
    words = " ".join(markup.plain(max((s["text"].markup for s in styles), key=len)).split())
    shown = words if len(words) <= 40 else f"{words[:37].rstrip()}…"
    message = f"The text '{shown}' fits only in type under {least:g} pt, which is hard to read."
    return Problem("small-type", message, overflow.hint, overflow.subject, "warning")


def _divided(
    surface: Surface, frame: Frame, styles: Sequence[Fields], box: Fields
) -> tuple[Sequence[Fields], list[Markup]]:
    """What stays and what runs on. It shrinks first only as far as a `min_size` that is given."""
    styles = [{"min_size": _UNSHRUNK, **style} for style in styles]
    trial, region = surface.trial(), surface.region(frame)

    def fits(tried: Sequence[Fields]) -> bool:
        drawn = Drawing()
        write(trial, drawn, region, tried, {**box, **_AS_IT_IS})
        return not overflow_of(drawn)

    def cut(place: tuple[int, int]) -> tuple[Sequence[Fields], list[Markup]]:
        index, at = place
        wording = styles[index]["text"]
        head, tail = _halves(wording.markup, at)
        stays = [*styles[:index], {**styles[index], "text": Wording(head, wording.subject)}]
        rest = "\n".join([tail, *(style["text"].markup for style in styles[index + 1 :])])
        return stays, [Markup(line) for line in rest.split("\n") if line.strip()]

    if fits(styles):
        return styles, []
    for ending in (_SENTENCE_END, _WORD_END):
        places = [
            (index, at)
            for index, style in enumerate(styles)
            if (whole := style["text"].markup)
            for at in [*(found.end() for found in re.finditer(ending, whole)), len(whole)]
        ]
        if fitting := bisect_left(places, True, key=lambda place: not fits(cut(place)[0])):
            return cut(places[fitting - 1])
    return styles, []  # not a word fits, and that is reported


def _halves(whole: str, at: int) -> tuple[str, str]:
    """Markup cut in two, with any bold or italic that spans the cut closed and opened again."""
    start, end = whole.rfind("\n", 0, at) + 1, (whole + "\n").index("\n", at)
    head, tail = whole[start:at].rstrip(), whole[at:end].lstrip()
    wanted = _styled(whole[start:end])
    pairs = ((head + stars, stars + tail) for stars in ("", "*", "**", "***"))
    head, tail = next((p for p in pairs if _styled(p[0]) + _styled(p[1]) == wanted), (head, tail))
    return whole[:start] + head, tail + whole[end:]


def _styled(line: str) -> list[tuple[str, bool, bool]]:
    spans = markup.parse(line)
    return [(char, s.bold, s.italic) for s in spans for char in s.text if not char.isspace()]
