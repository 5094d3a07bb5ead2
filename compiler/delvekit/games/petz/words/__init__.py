"""Dungeon Petz's vocabulary: what it declares to the shared words, and its own."""

from delvekit.abilities import Declarations, Spellings, Vocabulary, compared, neighbours
from delvekit.games.petz.words import artifacts, cages, pets
from delvekit.games.petz.words.contents import CONTENTS
from delvekit.games.petz.words.quantities import QUANTITIES, RESOURCES
from delvekit.games.petz.words.scene import Scene
from delvekit.games.petz.words.triggers import SUPPLIES, TRIGGERS

_OLDER = Spellings(tests={"size_at_least": compared("size", "at_least")})


def _seat_names(scene: Scene) -> list[str]:
    return scene.moves.names


_ROLES = [*pets.ROLES, *neighbours(_seat_names)]
VOCABULARY = Vocabulary(
    Declarations(
        TRIGGERS, SUPPLIES, _ROLES, pets.POOLS, QUANTITIES, RESOURCES, _OLDER, contents=CONTENTS
    ),
    [*cages.WORDS, *artifacts.WORDS, *pets.WORDS],
)
