"""What a kit needs for its battles: the monsters that are called for, and the added rules."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from delvekit.abilities import Ability
from delvekit.games.kits import bold_name
from delvekit.games.party.pieces import Coaster, hears_all
from delvekit.games.party.setup import Encounter
from delvekit.games.party.words import all_abilities, coasters_of
from delvekit.games.party.words.arrivals import MOST_AT_ONCE
from delvekit.games.party.words.summoning import Become, Summon
from delvekit.games.party.words.targets import Aimed
from delvekit.pack import Pack
from delvekit.phrases import all_of, phrase, sentences

_ONCE_A_BATTLE: Final = ("room_entered", "battle_starts", "battle_ends")
_ONCE_A_MONSTER: Final = ("appears", "dies")
_ONCE: Final = ("once_per_encounter", "once_per_dungeon", "single_use")


def called_for(
    pack: Pack, copies: Mapping[str, Counter[str]], encounters: Sequence[Encounter]
) -> Counter[str]:
    """The monsters to set aside: as many as escorts, summons and new forms could need at once."""
    escorts: Counter[str] = Counter()
    for encounter in encounters:
        escorts |= Counter(encounter.escorts)
    # A battle has one monster from the stack, however many the stack holds.
    stacked = Counter(
        {
            (kind, id): 1 if kind in ("monsters", "rooms") else n
            for kind, ids in copies.items()
            for id, n in ids.items()
        }
    )
    called: Counter[str] = Counter()
    forms: Counter[str] = Counter()
    while True:
        # A new form takes the place of an old one, so forms never add to the numbers in play.
        there = (stacked + _as_pieces(called)) | _as_pieces(forms)
        more = called | (escorts + _summoned(pack, there, {*called, *forms}))
        more = Counter({id: min(n, MOST_AT_ONCE) for id, n in more.items()})
        new_forms = forms | _forms(pack, there)
        if (more, new_forms) == (called, forms):
            break
        called, forms = more, new_forms
    fetched = {word.value for word in _changes(pack, there) if not word.is_a_flip(pack)}
    return called + Counter({id: n for id, n in forms.items() if id in fetched})


def summoned_copies(pack: Pack) -> dict[str, dict[str, int]]:
    """A print of the whole set has as many of a monster as any one coaster could summon."""
    most: Counter[str] = Counter()
    for kind, id in {each.source[:2] for each in all_abilities(pack) if _has_summon(each)}:
        most |= called_for(pack, {kind: Counter([id])}, ())
    counts = {id: pack.piece("monsters", id)["count"] for id in sorted(most)}
    short = {id: most[id] for id, n in counts.items() if 0 < n < most[id]}
    return {"monsters": short} if short else {}


def _has_summon(ability: Ability) -> bool:
    return any(isinstance(verb, Summon) for verb in ability.verbs())


def _as_pieces(monsters: Counter[str]) -> Counter[tuple[str, str]]:
    return Counter({("monsters", id): n for id, n in monsters.items()})


def _changes(pack: Pack, there: Iterable[tuple[str, str]]) -> list[Become]:
    abilities = [each for piece in there for each in coasters_of(pack).get(*piece).abilities()]
    return [word for each in abilities for word in each.words() if isinstance(word, Become)]


def _forms(pack: Pack, there: Counter[tuple[str, str]]) -> Counter[str]:
    forms: Counter[str] = Counter()
    for piece, copies in there.items():
        for word in _changes(pack, [piece]):
            forms[word.value] = max(forms[word.value], copies if piece[0] == "monsters" else 1)
    return forms


def _summoned(pack: Pack, there: Counter[tuple[str, str]], joining: set[str]) -> Counter[str]:
    """Monsters that are not `joining` a battle lead one each, so they share what they summon."""
    wanted: Counter[str] = Counter()
    shared: Counter[str] = Counter()
    bounds: dict[str, int] = {}
    for (kind, id), copies in there.items():
        coaster = coasters_of(pack).get(kind, id)
        leads = kind == "monsters" and id not in joining
        own: Counter[str] = Counter()
        for word in _summons([coaster]):
            outlasts = word.stays or word.ability.when == "battle_ends"
            is_own_copy = word.original is not None and _copies_itself(word.ability, word)
            # A copy has used what its original has, so it cannot make more in the same way.
            once = is_own_copy and word.ability.limit in _ONCE
            n = _most(word) * (1 if once else copies) - (is_own_copy and word.instead)
            for called in [id] if is_own_copy else _called(pack, word, coaster, there):
                (own if leads and not outlasts else wanted)[called] += min(n, word.up_to)
                bounds[called] = max(bounds.get(called, 0), word.up_to)
        shared |= own
    return Counter({id: min(n, bounds[id]) for id, n in (wanted + shared).items()})


def _copies_itself(ability: Ability, word: Summon) -> bool:
    assert word.original is not None
    is_own = word.original.name == "self" or not hears_all(ability)
    return ability.holder.bearer == "monster" and word.original.name != "leader" and is_own


def _called(
    pack: Pack, word: Summon, caller: Coaster, there: Iterable[tuple[str, str]]
) -> list[str]:
    if word.original is None:
        return [word.id] if word.id else []  # The last defeated has its own coaster.
    monsters = [coasters_of(pack).get(kind, id) for kind, id in there if kind == "monsters"]
    level = caller.level if caller.kind == "rooms" else None
    return [
        each.id
        for each in monsters
        if not each.is_companion and (level is None or each.level in (level, None))
    ]


def _most(word: Summon) -> int:
    """How many of one coaster's summons by this step could be in play together."""
    ability = word.ability
    is_its_own = ability.holder.bearer == "monster" and not hears_all(ability)
    is_once = ability.limit in _ONCE or ability.when in (None, *_ONCE_A_BATTLE)
    is_once = is_once or (is_its_own and ability.when in _ONCE_A_MONSTER)
    piles_up = word.stays and ability.limit not in _ONCE[1:]
    count = word.data.get("count", 1)
    is_known = is_once and isinstance(count, int) and not (piles_up or ability.uses("repeat"))
    return int(count) if is_known else MOST_AT_ONCE


def _summons(coasters: Iterable[Coaster]) -> list[Summon]:
    words = [word for each in coasters for ability in each.abilities() for word in ability.words()]
    return [word for word in words if isinstance(word, Summon)]


def added_rules(
    pack: Pack, pieces: Iterable[tuple[str, str, int]], encounters: Sequence[Encounter]
) -> list[str]:
    """A paragraph for each of our additions to the battle that these pieces use."""
    kinds = ("characters", "monsters", "rooms", "treasures", "dungeons")
    coasters = [coasters_of(pack).get(kind, id) for kind, id, _ in pieces if kind in kinds]
    two_sided = [each.id for each in coasters if each.reverse]
    coasters += [coasters_of(pack).get("monsters", c.reverse) for c in coasters if c.reverse]
    powers = [power for each in coasters for power in each.powers]
    powers += [power for each in coasters if each.curse for power in each.curse.powers]
    powers += [coasters_of(pack).power_of(given) for each in coasters for given in each.granted]
    aimed = [word for each in powers for word in each.ability.words() if isinstance(word, Aimed)]
    summons = _summons(coasters)
    foes = [word for word in summons if not word.is_companion(pack)]
    said = []
    if any(power.reads_round for power in powers):
        said.append(
            phrase(
                "**Rounds.** A round starts at the hero's seat and passes once round the table, "
                "whoever is standing. If the battle ends first, the round has no end."
            )
        )
    if foes or any(each.escorts for each in encounters):
        has_underlings = any(each.underling for each in coasters)
        said.append(_several(has_underlings or any(w.side == "underling" for w in foes), aimed))
    if any(word.original for word in summons):
        said.append(
            phrase(
                "**A copy** has its original's counters and full HP, unless it is given other HP, "
                "and has used the powers that its original has used."
            )
        )
    is_armoured = any(each.defense for each in coasters if each.holder.bearer == "monster")
    if is_armoured or _aims_at_a_monster(aimed, "add_defense"):
        said.append(phrase("**A monster's Defense** comes off each hit, leaving at least 1."))
    if _aims_at_a_monster(aimed, "escape"):
        said.append(
            phrase(
                "**A monster that flees** leaves without dying. If none was slain, the hero stays "
                "the same. If the Boss's treasure is carried off, everyone loses."
            )
        )
    if len(foes) < len(summons):
        said.append(
            phrase(
                "**A companion** attacks after its owner, who bounces for it, and is struck when "
                "it misses. Its kills are its owner's. It holds no treasure and cannot fight on "
                "alone. It leaves at 0 HP, and after the battle unless it is to stay. A monster "
                "that becomes a companion has no powers."
            )
        )
    if two_sided:
        said.append(
            phrase(
                "**Two forms.** There is a second form on the back of {names}. Turning over "
                "brings full HP, and removes counters and effects.",
                names=all_of([bold_name(pack, "monsters", id) for id in dict.fromkeys(two_sided)]),
            )
        )
    return said


def _aims_at_a_monster(aimed: Iterable[Aimed], verb: str) -> bool:
    return any(word.name == verb and word.aimed_kind() == "monster" for word in aimed)


def _several(has_underlings: bool, aimed: Iterable[Aimed]) -> str:
    rule = phrase(
        "**Several monsters.** Name your target before anything else; if you miss, it alone "
        "strikes. The battle is won when all have fallen, and whoever slew the last is the hero. "
        "No more than {n} are in play at once.",
        n=MOST_AT_ONCE,
    )
    underlings = phrase("**Underlings** need not be slain: they leave once only they remain.")
    leader = phrase("**The leader** is the first to have arrived, underlings aside.")
    names_leader = any(word.target.name == "leader" for word in aimed)
    return sentences([rule, underlings * has_underlings, leader * names_leader])
