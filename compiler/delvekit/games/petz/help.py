"""How to play, and what the words and icons mean."""

from delvekit.engine import Setup
from delvekit.games.help import Help
from delvekit.pack import Pack

_HOW_TO_PLAY = (
    "Each player runs a shop that raises monsters as pets. The highest reputation wins.",
    "In each round you secretly split your imps and gold into groups, and the largest groups shop"
    " first, for pets, cages, food and more. Imps that stay home are free to look after the pets.",
    "Then each pet draws needs, such as hunger, play or anger, and you choose which cards it "
    "gets. A need that you cannot meet does harm. Exhibitions and customers each want certain "
    "needs, so choose with them in mind: they are where reputation comes from.",
)


def help_for(pack: Pack, setup: Setup) -> Help:
    screens = pack.print.get("extras", {}).get("screens", ())
    printed = [line for screen in screens for panel in screen["panels"] for line in panel]
    return Help(_HOW_TO_PLAY, printed)
