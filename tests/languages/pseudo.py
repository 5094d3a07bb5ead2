"""A language whose letters are not English's, made as a translator would make any other."""

import json
import re
from contextlib import contextmanager
from unittest.mock import patch

from PIL import Image

import delvekit
from delvekit.games import get_game
from delvekit.languages import po, updating
from delvekit.pack.markup import Span
from delvekit.pack.speech import speaking
from delvekit.phrases.catalogue import JOINS
from delvekit.press import selection
from delvekit.press.credits import credits_of
from delvekit.press.export import tabletop
from delvekit.press.job import Job
from delvekit.press.pdf import raster
from delvekit.press.type import measuring

PSEUDO = "qps"
_WIDE = {code: code + 0xFEE0 for code in [*range(65, 91), *range(97, 123)]}
_KEPT = re.compile(r"(\{\w+\}|\[[\w:-]+\]|\bN\b)")


def widened(text):
    return "".join(p if at % 2 else p.translate(_WIDE) for at, p in enumerate(_KEPT.split(text)))


def fill(source, language=PSEUDO, say=widened):
    """Run `translate`, and fill in each entry that it lists."""
    file = po.read(delvekit.translate(source, language).path)
    for key, message in file.messages.items():
        if key != JOINS:
            is_plural = message.pluralizable
            message.string = tuple(map(say, message.id)) if is_plural else say(message.id)
    file.path.write_bytes(updating.to_bytes(file.catalog))
    return file.path


@contextmanager
def watching():
    """Gathers each line that is set. No font has these letters, so a dot stands in."""
    lines, measure = set(), measuring.measure

    def noted(spans, typeface):
        lines.add("".join(span.text for span in spans if not span.icon))
        return measure([Span(".")], typeface)

    with patch.object(measuring, "measure", noted):
        yield lines


def printed_every_way(pack):
    with watching() as lines:
        delvekit.print_pdf(pack, pool=True, backs="duplex")
        for dungeon, backs in zip(pack.of("dungeons"), ["fold", "none"], strict=False):
            delvekit.print_pdf(pack, dungeon=dungeon["id"], backs=backs)
        pairs = [order._replace(copies=2) for order in selection.own(pack)]
        dot = Image.new("RGB", (1, 1))
        blank = patch.multiple(raster, render=lambda *_: dot, size_at=lambda *_: dot.size)
        with blank, speaking(pack):
            *_, (_, saved) = tabletop.files(Job(pack, {"backs": "none"}), pairs, str)
    for thing in json.loads(saved)["ObjectStates"]:
        lines.update(each["Nickname"] for each in [thing, *thing.get("ContainedObjects", [])])
    return lines


def english_in(lines, pack):
    """Proper names stay: the game's, and those of the makers of fonts and icons."""
    with speaking(pack):
        made = [
            each
            for each in credits_of(pack, glyphs=["ra:", "mdi:"])
            if each.part in ("fonts", "icons")
        ]
    names = " ".join([get_game(pack.game).title, *(f"{e.text} {e.url}" for e in made)])

    def words(line):
        return set(re.findall(r"[a-z]{2,}", line.lower())) - {"ii", "iii", "iv"}

    def is_english(line):
        return words(line) and not (words(line) <= words(names) and not line.isascii())

    return {line for line in lines if is_english(line) and line not in [e.url for e in made]}
