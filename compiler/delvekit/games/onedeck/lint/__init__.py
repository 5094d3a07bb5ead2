"""What makes a One Deck Dungeon set illegal, or unlikely to be what its designer meant."""

from collections.abc import Iterator

from delvekit.abilities import ability_faults, fault_of, is_own, own_faults
from delvekit.abilities.effects.granting import with_granted
from delvekit.diagnostics import Fault
from delvekit.engine import draw_faults
from delvekit.games.onedeck.lint.cards import campaign_problems, encounter_problems
from delvekit.games.onedeck.lint.dungeons import dungeon_problems, form_problems
from delvekit.games.onedeck.lint.powers import power_problems
from delvekit.games.onedeck.pieces import all_powers, granted_power, is_playable
from delvekit.games.onedeck.words import VOCABULARY
from delvekit.pack import Pack


def lint(pack: Pack) -> Iterator[Fault]:
    powers = all_powers(pack, VOCABULARY)
    written = [power.ability for power in powers]
    found = list(
        ability_faults(pack, VOCABULARY.game, written, alone=("encounters", "dungeons", "bosses"))
    )
    powers += map(granted_power, with_granted(pack, written)[len(written) :])
    for power in powers:
        if is_own(pack, power.ability):
            found += [fault_of(power.ability, problem) for problem in power_problems(power)]
    found += own_faults(pack, "encounters", encounter_problems)
    found += own_faults(pack, "dungeons", dungeon_problems)
    found += own_faults(pack, "bosses", form_problems)
    found += own_faults(pack, "campaigns", campaign_problems)
    for dungeon in filter(is_playable, pack.own("dungeons")):
        found += draw_faults(pack, dungeon, ["encounters"])
    # Both sides of a dungeon or a hero may share the field at fault.
    return iter(dict.fromkeys(found))
