"""The coasters that one dungeon needs, and the sheet that says how to set them out."""

from collections import Counter
from collections.abc import Mapping

from delvekit.engine import Setup
from delvekit.games.kits import Kit, bold_name, dungeon_of, from_your_box
from delvekit.games.party.pieces import KINDS
from delvekit.games.party.print.battles import added_rules, called_for
from delvekit.games.party.print.coin import corner_margin
from delvekit.games.party.print.delving import delving_rules, needs_tokens, token_copies
from delvekit.games.party.print.effects import effect_rules
from delvekit.games.party.print.faces import DRINKING_WARNING
from delvekit.games.party.print.spares import Copies, beyond_the_stack
from delvekit.games.party.setup import (
    STACKED,
    Encounter,
    campaign_of,
    encounters_of,
    is_playable,
    level_name,
    pile_of,
    piles_of,
    reserved_by,
)
from delvekit.games.party.words import coasters_of
from delvekit.games.party.words.delving.encounters import LACKS
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape
from delvekit.phrases import Pattern, Plural, a, all_of, commas, phrase, plural, title

_NOUNS = {
    "characters": Plural("{n} character", "{n} characters"),
    "monsters": Plural("{n} monster", "{n} monsters"),
    "rooms": Plural("{n} room", "{n} rooms"),
    "treasures": Plural("{n} treasure", "{n} treasures"),
    "dungeons": Plural("{n} dungeon", "{n} dungeons"),
}
_MOST_NAMED = 20
_DRAWN = {
    "rooms": Pattern("any room"),
    "monsters": Pattern("any monster"),
    "treasures": Pattern("any treasure"),
}


class _Share:
    """What one dungeon takes out of the kit. `kept` treasures may be in characters' hands."""

    def __init__(self, pack: Pack, setup: Setup, dungeon: Piece, kept: int, pool: bool) -> None:
        self.dungeon = dungeon
        self.encounters = encounters_of(dungeon)
        self.picked = _flat(reserved_by(dungeon))
        self.drawn: Copies = Counter()
        for (kind, _), pile in piles_of(pack, dungeon).items():
            pile.size += kept * (kind == "treasures")
            self.drawn += _flat({kind: pile.to_print(pool)})
        playing = _flat({"dungeons": Counter([dungeon["id"]]), "characters": Counter(setup.party)})
        stacked = playing + self.picked + self.drawn
        self.aside: Copies = Counter()
        while True:  # A summoned monster may call for spares, and a spare may summon.
            named, self.spares = beyond_the_stack(
                pack, dungeon, stacked + self.aside, self.drawn, pool
            )
            there = _by_kind(stacked + self.spares + named)
            aside = _flat({"monsters": called_for(pack, there, self.encounters)}) + named
            if aside.keys() <= self.aside.keys():
                break
            self.aside |= aside
        self.playing = playing


def _flat(copies: Mapping[str, Counter[str]]) -> Copies:
    return Counter({(kind, id): n for kind, ids in copies.items() for id, n in ids.items()})


def _by_kind(copies: Copies) -> dict[str, Counter[str]]:
    return {kind: Counter({id: n for (k, id), n in copies.items() if k == kind}) for kind in KINDS}


def kit(pack: Pack, setup: Setup, pool: bool = False) -> Kit:
    """That of a dungeon with a `next` is for the whole campaign from there on."""
    dungeons = list(filter(is_playable, campaign_of(pack, dungeon_of(pack, setup))))
    shares, kept = [], 0
    for dungeon in dungeons:
        shares.append(share := _Share(pack, setup, dungeon, kept, pool))
        most = dungeon.get("keep", {}).get("treasures", 0)
        kept += len(share.encounters) + _by_kind(share.spares)["treasures"].total()
        kept = kept if most == "all" else min(kept, most * len(setup.party))
    copies, aside = _together(shares)
    pieces = [(kind, id, n) for kind, ids in _by_kind(copies).items() for id, n in ids.items()]
    abilities = [each for ref in copies for each in coasters_of(pack).get(*ref).abilities()]
    encounters = [each for share in shares for each in share.encounters]
    skips, gates = any(e.skips for e in encounters), any(e.gates for e in encounters)
    added = added_rules(pack, pieces, encounters) + delving_rules(abilities, dungeons, skips, gates)
    added += effect_rules(abilities)
    sections = [(phrase("You need"), _needs(pack, setup, pieces))]
    for share in shares:
        name = escape(share.dungeon["name"])
        heading = (
            phrase("The stack of {name}", name=name) if shares[1:] else phrase("Build the stack")
        )
        sections.append((heading, _stack(pack, share, aside, copies if shares[1:] else None)))
    sections.append((phrase("Play"), rules_in_brief(pack, setup) + added))
    if setup.options["drinking"]:
        sections.append((phrase("Drinking rules"), [_DRINKING(), f"**{DRINKING_WARNING}**"]))
    pieces += token_copies() if needs_tokens(abilities, dungeons) else []
    waiting = [(kind, id, n) for (kind, id), n in aside.items()]
    of_play = [phrase("Play"), phrase("Drinking rules")]
    return Kit(pieces, dungeons[0]["name"], sections, list(STACKED), waiting, of_play, added)


def _together(shares: list[_Share]) -> tuple[Copies, Copies]:
    """All the copies, and those of them that are set aside.

    Dungeons use the same coasters again, but for a hand-picked treasure, which may be kept.
    """
    reused: Copies = Counter()
    treasures: Copies = Counter()
    aside: Copies = Counter()
    for share in shares:
        own = Counter({ref: n for ref, n in share.picked.items() if ref[0] == "treasures"})
        treasures += own
        reused |= share.playing + (share.picked - own) + share.drawn + share.spares
        aside |= share.aside
    return treasures + reused + aside, aside


def _needs(pack: Pack, setup: Setup, pieces: list[tuple[str, str, int]]) -> list[str]:
    party = all_of([bold_name(pack, "characters", id) for id in setup.party])
    return [
        phrase(
            "A coin about {mm} mm across for each player, a hard table, "
            "and a d20 or some d6 for each character and the monster, to count HP.",
            mm=round(pack.figures["coin_mm"]),
        ),
        phrase("The party: {party}. Each player's characters sit side by side.", party=party),
        *from_your_box(pack, pieces, _NOUNS),
    ]


def _copies(pack: Pack, copies: Copies) -> str:
    """Single ones first, lest "3 copies of Eel and Otter" be read as three otters."""
    in_order = sorted(copies.items(), key=lambda each: each[1] > 1)
    return all_of(
        [
            name if n == 1 else plural("{n} copy of {name}", "{n} copies of {name}", n, name=name)
            for name, n in [(bold_name(pack, *ref), n) for ref, n in in_order]
        ]
    )


def _stack(pack: Pack, share: _Share, aside: Copies, whole: Copies | None) -> list[str]:
    """`whole` is a campaign's kit, which may hold coasters that this dungeon never draws."""
    encounters, said = share.encounters, []
    if aside:
        said.append(
            plural(
                "Set aside {names}, until another coaster calls for it.",
                "Set aside {names}, until other coasters call for them.",
                aside.total(),
                names=_copies(pack, aside),
            )
        )
    if whole is not None and (others := _of_others(pack, share, whole - aside)):
        said.append(phrase("Leave out {names}.", names=_copies(pack, others)))
    stacked = [kind for each in encounters for kind in STACKED if STACKED[kind] not in each.skips]
    said.append(
        phrase(
            "Take out the coasters named below, and shuffle the rest face down by kind and level. "
            "The stack has {encounters}, {coasters}. "
            "Each encounter is a room on a monster on a treasure. From the top:",
            encounters=plural("{n} encounter", "{n} encounters", len(encounters)),
            coasters=plural("{n} coaster", "{n} coasters", len(stacked)),
        )
    )
    for number, encounter in enumerate(encounters, 1):
        parts, level = commas(_parts(pack, encounter)), level_name(encounter.level)
        said.append(phrase("{n}. {level}: {coasters}.", n=number, level=level, coasters=parts))
    if share.spares:
        said.append(phrase("What is left over is spare. Keep it face down, by kind and level."))
        # The set's own coasters go into the stack first.
        if share.dungeon["draw"] == "own_first" and (last := _borrowed(pack, share)):
            said.append(
                phrase("Keep {names} among the spares.", names=_copies(pack, last))
                if len(last) <= _MOST_NAMED
                else phrase("Take this set's own coasters for the stack before any others.")
            )
    return [
        *said,
        phrase("Three piles in that order, one of each kind, play just the same."),
    ]  # P17


def _of_others(pack: Pack, share: _Share, whole: Copies) -> Copies:
    """Those that this dungeon neither names nor may draw."""
    others: Copies = Counter()
    for (kind, id), n in whole.items():
        if kind in STACKED and (kind, id) not in share.picked:
            pile = pile_of(pack, share.dungeon, kind, pack.piece(kind, id).get("level", 0))
            others[kind, id] = n * (id not in pile.first and id not in pile.rest)
    return +others


def _borrowed(pack: Pack, share: _Share) -> Copies:
    """The spares that come from a used set, of the kinds that the stack draws own ones of."""
    kinds = {ref[0] for ref in share.drawn if pack.is_own(pack.piece(*ref))}
    spares = share.spares.items()
    return Counter({r: n for r, n in spares if r[0] in kinds and not pack.is_own(pack.piece(*r))})


def _parts(pack: Pack, encounter: Encounter) -> list[object]:
    picked = encounter.picked
    parts: list[object] = [
        bold_name(pack, kind, picked[kind]) if kind in picked else _DRAWN[kind]
        for kind, part in STACKED.items()
        if part not in encounter.skips
    ]
    parts += [LACKS[part] for part in encounter.skips]
    if encounter.escorts:
        beside = _copies(pack, _flat({"monsters": Counter(encounter.escorts)}))
        parts.append(phrase("with {monsters} beside the monster", monsters=beside))
    if encounter.gates:
        parts.append(phrase("entered only as the dungeon's coaster says"))
    return parts


_DRINKING = Pattern(
    "Drink when your character is struck. Make a toast when you slay a monster. After a battle, "
    "a player whose character was knocked out may take a big drink. Not for playing alone."
)


def _trap(pack: Pack) -> str:
    said = phrase("one character bounces")
    for calling, n in coasters_of(pack).trap_attempts.items():
        if n > 1:
            who = a(escape(title(calling)))
            tries = plural("{who} tries {n} time", "{who} tries {n} times", n, who=who)
            tries = phrase("{who} tries twice", who=who) if n == 2 else tries
            said = phrase("{first}; {next}", first=said, next=tries)
    return said


def rules_in_brief(pack: Pack, setup: Setup) -> list[str]:
    distance = phrase("Bounce from anywhere; once that is easy, from a coaster's length away.")
    if setup.options["experienced"]:
        distance = phrase("Bounce from at least a coaster's length away.")
    return [
        phrase(
            "**A bounce** counts if the coin strikes the table first and stops at least half on "
            "the coaster: its centre on the edge or inside it, or {mm} mm inside both edges at a "
            "corner. {distance}",
            mm=corner_margin(pack.figures["coin_mm"]),
            distance=distance,
        ),
        phrase(
            "**The room.** Pick the first hero at random. Turn up the room and follow it: its "
            "effect, then its trap ({trap}), then its curse "
            "(all bounce, hero first, until one misses).",
            trap=_trap(pack),
        ),
        phrase(
            "**The battle.** Turn up the monster and attack clockwise from the hero. Declare "
            "powers before you bounce. A hit deals your Damage and any Bonus. A miss costs you the "
            "monster's Damage less your Defense, at least 1. At 0 HP you sit out; if all do, "
            "everyone loses."
        ),
        phrase(
            "**The treasure.** The slayer is the new hero, and everyone returns to full HP. The "
            "hero keeps the treasure or gives it away. Beat the Boss, and the player with most "
            "[gem] wins."
        ),
    ]
