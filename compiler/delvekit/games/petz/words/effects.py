"""What this game declares in order to host events and effects (Z115–Z118)."""

from delvekit.abilities import Ability, Data, Holder, Vocabulary
from delvekit.abilities.effects.hosting import STANDING, Deed, Hosting, Modifiable
from delvekit.diagnostics import FieldPath
from delvekit.games.petz.words.triggers import moments_of
from delvekit.games.petz.words.voice import Voice, spoken
from delvekit.pack import Source
from delvekit.phrases import Pattern

_OF_PETS = [
    Deed(
        "suffer", Pattern("gain suffering"), Pattern("gains suffering"), -2.2, True, runs_out=True
    ),
    Deed("soothe", Pattern("lose suffering"), Pattern("loses suffering"), 2.2, True, runs_out=True),
    Deed("mutate", Pattern("mutate"), Pattern("mutates"), -3.5, True, runs_out=True),
    Deed("cure", Pattern("lose a mutation"), Pattern("loses a mutation"), 3.5, True, runs_out=True),
    Deed("grow", Pattern("grow"), Pattern("grows"), 1.0, True, runs_out=True),
    Deed("soil", Pattern("make manure"), Pattern("makes manure"), -0.6, True),
    Deed("scrub", Pattern("be mucked out"), Pattern("is mucked out"), 0.6, True, runs_out=True),
    Deed("escape", Pattern("break out"), Pattern("breaks out"), -8.0),
    Deed("sell", Pattern("be sold"), Pattern("is sold"), 6.0),
    Deed("add_strength", Pattern("get extra strength"), Pattern("gets extra strength"), 2.0),
    Deed("add_antimagic", Pattern("get extra antimagic"), Pattern("gets extra antimagic"), 2.0),
    Deed("amuse", Pattern("be amused by an ability"), Pattern("is amused by an ability")),
    Deed("absorb", Pattern("have manure absorbed"), Pattern("has manure absorbed"), 0.6),
    Deed("feed", Pattern("be fed by an ability"), Pattern("is fed by an ability"), 0.7),
    Deed("treat", Pattern("be treated for disease"), Pattern("is treated for disease")),
    Deed("add_need", Pattern("be given an extra need"), Pattern("is given an extra need"), -1.0),
    Deed("remove_need", Pattern("ignore a need"), Pattern("ignores a need")),
    Deed("change_need", Pattern("have a need changed"), Pattern("has a need changed"), 0.5),
    Deed("meet", Pattern("be tended by an ability"), Pattern("is tended by an ability")),
]
_OF_PLAYERS = [
    Deed("gain", Pattern("gain {what}"), Pattern("gains {what}"), 0.5, True),
    Deed("lose", Pattern("lose {what}"), Pattern("loses {what}"), -0.5, True, runs_out=True),
    Deed("pay", Pattern("pay {what}"), Pattern("pays {what}"), -0.5, True, runs_out=True),
    Deed(
        "shop",
        Pattern("spend a shopping group's gold"),
        Pattern("spends a shopping group's gold"),
        -0.5,
        True,
    ),
    Deed("extra_card", Pattern("draw an extra card"), Pattern("draws an extra card")),
    Deed("hold", Pattern("get unspoiling food"), Pattern("gets unspoiling food")),
    Deed("preserve", Pattern("get to preserve food"), Pattern("gets to preserve food")),
    Deed("redraw", Pattern("get to exchange cards"), Pattern("gets to exchange cards"), 0.3),
    Deed("clean", Pattern("get to clean in care"), Pattern("gets to clean in care"), 0.4),
    Deed("guard", Pattern("get to post guards"), Pattern("gets to post guards")),
    Deed("double_imp", Pattern("get a double imp"), Pattern("gets a double imp")),
    Deed("influence", Pattern("sway an exhibition"), Pattern("sways an exhibition")),
    Deed("look_at", Pattern("look at a tile"), Pattern("looks at a tile"), 0.3),
    Deed("swap", Pattern("swap a tile"), Pattern("swaps a tile"), 0.3),
]
WHOSE = {deed.name: "pet" for deed in _OF_PETS} | {deed.name: "player" for deed in _OF_PLAYERS}
"""Whom each event happens to. The others happen to whoever bears the ability."""
_PET = ("pet",)

HOSTING = Hosting(
    like="after_care",
    players="pet",
    durations={
        "round_starts": Pattern("until the next round has started"),
        "after_care": Pattern("until care is next over"),
        "round_ends": Pattern("until the end of the round"),
    },
    voice=Voice,
    modifiable=[
        Modifiable("strength", Pattern("{n} [strength] cage strength"), _PET, good=1.0),
        Modifiable("antimagic", Pattern("{n} [antimagic] antimagic"), _PET, good=1.2),
        Modifiable("price", Pattern("{n} [gold] gold on its price"), _PET, good=0.15),
        Modifiable("match", Pattern("{n} match when sold"), _PET, good=0.7),
        Modifiable("growth", Pattern("{n} growth"), _PET, good=0.3),
        Modifiable("income", Pattern("{n} [gold] income"), ("player",), good=0.4),
        Modifiable(
            "priority", Pattern("{n} priority among groups of the same size"), ("player",), good=0.3
        ),
    ],
    deeds=[*_OF_PETS, *_OF_PLAYERS],
    goods={
        "gold": Pattern("gold"),
        "vegetables": Pattern("vegetables"),
        "meat": Pattern("meat"),
        "food": Pattern("food"),
        "reputation": Pattern("reputation"),
        "potions": Pattern("potions"),
        "imps": Pattern("imps"),
    },
    heard_by={"pet": moments_of("cages"), "player": moments_of("cages")},
)
HOSTING.spoken = spoken


def _whom(data: Data, has_pet: bool, bears_pet: bool) -> object:
    """What a missing `to` means, if this is a hearing or an effect."""
    names = [data[key] for key in ("would", "after") if key in data] + list(data.get("forbid", ()))
    kinds = [WHOSE.get(name, "") for name in names]
    kinds += [HOSTING.modifiable[name].kinds[0] for name in data.get("modify", ())]
    if not kinds and "grant" not in data:
        return None
    if "pet" in kinds:
        return "self" if has_pet else {"each": "pet"}
    return "self" if bears_pet and "player" not in kinds else "player"


def _aimed(data: object, has_pet: bool, bears_pet: bool) -> object:
    if isinstance(data, list):
        return [_aimed(each, has_pet, bears_pet) for each in data]
    if not isinstance(data, dict):
        return data
    # What is granted is aimed when it is compiled. A counter's name is the designer's own.
    kept = ("grant", "modify", "add_counter", "set_counter", "counters")
    aimed = {k: v if k in kept else _aimed(v, has_pet, bears_pet) for k, v in data.items()}
    whom = None if "to" in data else _whom(data, has_pet, bears_pet)
    return aimed | {"to": whom} if whom else aimed


class PetzVocabulary(Vocabulary):
    """It fills in what a designer may leave out, in granted abilities too."""

    def ability(
        self,
        data: Data,
        holder: Holder,
        source: Source,
        when: str | None = None,
        limit: str = "always",
        steps_at: FieldPath | None = None,
    ) -> Ability:
        aimed = _aimed(dict(data), "pet" in holder.roles, holder.bearer == "pet")
        assert isinstance(aimed, dict)
        ability = super().ability(aimed, holder, source, when, limit, steps_at)
        if ability.when is None:  # Most verbs have one moment.
            moments = [verb.triggers[0] for verb in ability.verbs() if verb.triggers]
            ability.when = next(iter(moments), None)
        spends = bool(ability.costs) or ability.limit not in ("always", "once_per_round")
        ability.optional = spends and ability.when != STANDING
        return ability
