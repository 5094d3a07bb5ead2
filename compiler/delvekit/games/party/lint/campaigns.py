"""Dungeons that lead on to others."""

from collections.abc import Iterator

from delvekit.abilities import Problem
from delvekit.diagnostics import series
from delvekit.games.party.setup import campaign_of, is_playable
from delvekit.pack import Pack, Piece


def campaign_problems(pack: Pack, dungeon: Piece) -> Iterator[Problem]:
    if "next" not in dungeon:
        if "keep" in dungeon:
            message = "It says what is kept, but no dungeon comes next."
            hint = "Add `next`. `keep` belongs on the dungeon that the party leaves."
            yield Problem(("keep",), "does-nothing", message, hint, "warning")
        return
    chain = campaign_of(pack, dungeon)
    if chain[-1].get("next") == dungeon["id"]:
        names = series([each["name"] for each in chain])
        message = f"The campaign comes back to this dungeon, and never ends: {names}."
        hint = "Leave `next` out of the last dungeon."
        yield Problem(("next",), "broken-campaign", message, hint)
    elif len(chain) > 1 and not is_playable(chain[1]):
        message = f"{chain[1]['name']} cannot be played: it has no `levels` and `boss`."
        yield Problem(("next",), "broken-campaign", message, "Write them, or name another.")
