"""Dungeon Petz's vocabulary: what it declares to the shared words, and its own."""

from delvekit.abilities import Declarations, Spellings, compared, neighbours
from delvekit.games.petz.words import artifacts, cages, need_changes, pets, programme, tallies
from delvekit.games.petz.words.contents import CONTENTS, PLAYER
from delvekit.games.petz.words.effects import HOSTING, PetzVocabulary
from delvekit.games.petz.words.quantities import QUANTITIES
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.stores import HOLDINGS, RESOURCES
from delvekit.games.petz.words.triggers import SUPPLIES, TRIGGERS

_OLDER = Spellings(tests={"size_at_least": compared("size", "at_least")})


def _seat_names(scene: Scene) -> list[str]:
    return scene.moves.names


_ROLES = [*pets.ROLES, *neighbours(_seat_names), PLAYER]
_QUANTITIES = [*QUANTITIES, *tallies.TALLIES, *HOLDINGS]
VOCABULARY = PetzVocabulary(
    Declarations(
        TRIGGERS, SUPPLIES, _ROLES, pets.POOLS, _QUANTITIES, RESOURCES, _OLDER, contents=CONTENTS
    ),
    [
        *cages.WORDS,
        *artifacts.WORDS,
        *pets.WORDS,
        *tallies.WORDS,
        *programme.WORDS,
        *need_changes.WORDS,
    ],
    HOSTING,
)
