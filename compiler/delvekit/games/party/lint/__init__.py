"""What makes a Dungeon Party set illegal, or unlikely to be what its designer meant."""

from collections.abc import Iterator

from delvekit.abilities import ability_faults
from delvekit.abilities.effects.granting import with_granted
from delvekit.diagnostics import Fault
from delvekit.games.party.lint.battles import battle_faults
from delvekit.games.party.lint.coasters import monster_powers, unusable_treasures
from delvekit.games.party.lint.dungeons import dungeon_faults
from delvekit.games.party.lint.effects import effect_faults
from delvekit.games.party.lint.idle_steps import idle_steps
from delvekit.games.party.lint.moments import missed_moments
from delvekit.games.party.words import VOCABULARY, all_abilities
from delvekit.pack import Pack


def lint(pack: Pack) -> Iterator[Fault]:
    # Before coasters are compiled: that reads every number, and a faulty one holds counts back.
    yield from dungeon_faults(pack)
    abilities = all_abilities(pack)
    yield from ability_faults(pack, VOCABULARY.game, abilities, ("monsters", "rooms", "dungeons"))
    abilities = with_granted(pack, abilities)
    yield from effect_faults(pack, abilities)
    yield from monster_powers(pack, abilities)
    yield from battle_faults(pack, abilities)
    yield from missed_moments(pack, abilities)
    yield from idle_steps(pack, abilities)
    yield from unusable_treasures(pack)
