"""What a kit's sheet says of events and effects (P130 to P143)."""

from collections.abc import Iterable

from delvekit.abilities import Ability
from delvekit.abilities.effects.granting import Grant
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.abilities.effects.lasting import Effect, Forbid, Modify
from delvekit.phrases import phrase


def effect_rules(abilities: Iterable[Ability]) -> list[str]:
    """A paragraph for each kind of effect that these abilities have."""
    every = list(abilities)
    effects = [verb for each in every for verb in each.verbs() if isinstance(verb, Effect)]
    said = {
        phrase(
            "**Would and after.** What happens when someone *would* do something comes first, and "
            "may change or cancel it. Hits and strikes are damage; paying HP is not."
        ): any(hearing_of(each) for each in every),
        phrase(
            "**Standing effects** have no trigger. They hold while their coaster is in play, "
            "unless its bearer is out of the fight."
        ): any(each.stands for each in effects),
        phrase(
            "**Lasting effects** add up, and end after the abilities of the moment that they "
            "name. One for a turn or a round ends with the battle too."
        ): any(not each.stands for each in effects),
        phrase(
            "**A gained keyword** does not stack: the higher number and the later end hold."
        ): any(isinstance(each, Grant) and each.keyword for each in effects),
        phrase(
            "**Maximum HP.** HP rises and falls with it, but a falling maximum leaves at least 1."
        ): any(isinstance(each, Modify) and "max_hp" in each.amounts for each in effects),
        phrase(
            "**Targeting.** Nobody may single out one who cannot be targeted, by an attack or an "
            "ability. A miss is still struck for. With nothing to attack, pass."
        ): any(isinstance(each, Forbid) and "targeted" in each.deeds for each in effects),
    }
    return [rule for rule, is_used in said.items() if is_used]
