"""What `check` finds beyond the schema. codes.yaml explains the game's own codes."""

from collections.abc import Iterator

from delvekit.abilities import ability_faults
from delvekit.diagnostics import Fault
from delvekit.pack import Pack
from delvekit_lantern.words import VOCABULARY, all_abilities


def lint(pack: Pack) -> Iterator[Fault]:
    yield from ability_faults(pack, VOCABULARY.game, all_abilities(pack), alone=["rooms"])
    for room in pack.own("rooms"):
        if room["danger"] == 1:
            message = "No die rolls below 1, so nobody can stumble here."
            hint = "Make it 2 or more."
            yield Fault("rooms", room["id"], ("danger",), "warning", "no-danger", message, hint)
