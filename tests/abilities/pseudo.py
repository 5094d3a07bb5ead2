"""Prints a game's base set in a language whose letters are not English's, as JSON.

It runs in a process of its own, since the games keep the text that they have made.
"""

import json
import re
import sys
from gettext import NullTranslations

import delvekit
from delvekit.games import get_game
from delvekit.phrases import translated

WIDE = {code: code + 0xFEE0 for code in [*range(65, 91), *range(97, 123)]}


class Pseudo(NullTranslations):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def pgettext(self, context, pattern):
        self.asked.add((context, pattern))
        parts = re.split(r"(\{[^}]*\}|\[[\w:-]+\])", pattern)
        return "".join(part if at % 2 else part.translate(WIDE) for at, part in enumerate(parts))

    def gettext(self, pattern):
        return self.pgettext(None, pattern)

    def ngettext(self, one, many, n):
        return self.gettext(one)


if __name__ == "__main__":
    play, pseudo = get_game(sys.argv[1]).play, Pseudo()
    with translated(pseudo):
        packs = [delvekit.load(path) for path in sys.argv[1:]]
        kits = [
            play.kit(pack, delvekit.start(pack, dungeon=dungeon["id"]).rules.setup, False).sections
            for pack in packs
            for dungeon in pack.own("dungeons")
        ]
    printed = [[pack.print["faces"], pack.print["extras"]] for pack in packs]
    written = [[pack.name, pack.pieces, pack.words, pack.figures] for pack in packs]
    json.dump(
        {"printed": [printed, kits], "written": written, "asked": list(pseudo.asked)}, sys.stdout
    )
