"""Our additions outside the battle, on paper: their tokens, and their rules for a kit's sheet."""

from collections.abc import Iterable, Sequence
from typing import Final

from delvekit.abilities import Ability, AnyWord, Payment
from delvekit.games.party.words import all_abilities, daring
from delvekit.games.party.words.delving import ahead, cursing, encounters, gems, getting, parting
from delvekit.games.party.words.delving.borrowing import BorrowPower
from delvekit.games.party.words.delving.bounces import Bounce
from delvekit.games.party.words.delving.meddling import DisableTreasure
from delvekit.pack import Pack, Piece
from delvekit.phrases import Pattern, phrase

GEM_TOKENS: Final = "gem_tokens"
_TOKENS: Final = (
    ("gem", 1, 12), ("gem", 5, 6), ("debt", 1, 12), ("debt", 5, 6),
)  # fmt: skip
_RULES: Final[list[tuple[tuple[type[AnyWord], ...], Pattern]]] = [
    (
        (getting.GainTreasure,),
        Pattern(
            "**Drawing a treasure.** Turn up a spare one, or turn up spares until one is of the "
            "sort that is asked for. It is yours, once any trap on it has been disarmed."
        ),
    ),
    (
        (getting.Shop,),
        Pattern(
            "**A shop** lays out spare treasures. From the hero to the left, each character may "
            "buy one that they can afford, round and round until nobody does. Discard the rest. "
            "Nothing on sale is trapped, or counts as being revealed."
        ),
    ),
    (
        (parting.StealTreasure,),
        Pattern(
            "**Theft.** Unless the coaster says which, the victim picks the treasure. Under a "
            "monster it does nothing. It is returned when the monster is defeated, and lost if "
            "the monster or the party flees."
        ),
    ),
    (
        (cursing.LayCurse, cursing.PassCurse),
        Pattern(
            "**Curses that move.** Put the room's coaster beside its victim, or between several. "
            "Nobody takes a curse that they have already. What a curse did to someone ends when "
            "it leaves them."
        ),
    ),
    (
        (Bounce,),
        Pattern("**A bounce at a coaster** has one attempt, even for a Thief, and is no attack."),
    ),
    (
        (daring.HitInstead,),
        Pattern(
            "**A miss that counts as a hit** is not struck for, and has all that was declared for "
            "the bounce. What the miss has already set off stands."
        ),
    ),
    (
        (daring.ExtraStrike,),
        Pattern(
            "**When an ability has the monster strike,** that is a strike like any other, and "
            "Defense counts. Nobody has missed."
        ),
    ),
    (
        (daring.StartOver,),
        Pattern(
            "**Starting over** does an ability's steps again from the first, at no further cost. "
            "Stop at the twentieth time."
        ),
    ),
    (
        (daring.ReversePlay,),
        Pattern(
            "**When play reverses,** the next turn goes to the other side, until the battle ends. "
            "A round is still as many turns as there are characters, and the next goes on from it."
        ),
    ),
    (
        (BorrowPower,),
        Pattern(
            "**A borrowed power** must be one that is used before a bounce. You pay its price, "
            "and it stays spent for its owner."
        ),
    ),
    (
        (DisableTreasure,),
        Pattern(
            "**A treasure that is out of use** keeps its gems, and what it has already done stays, "
            "Defense from the battle's start too. It works for a new owner."
        ),
    ),
    (
        (encounters.Fight,),
        Pattern(
            "**An extra fight** is a whole battle, fought once the room, treasure or battle in "
            "hand has been dealt with. It brings no treasure but the one that it is fought for. "
            "The party may escape from it."
        ),
    ),
    (
        (encounters.SwapMonster, encounters.AddTreasure, encounters.AddEncounter),
        Pattern(
            "**Other monsters, extra treasures and added encounters** come from the spares, "
            "unless they are named. Levels run from 1 to 5. The Boss is never replaced, and "
            "nothing is added after it."
        ),
    ),
    (
        (ahead.LookAt,),
        Pattern("**Looking at an encounter** turns its room and its monster face up, in place."),
    ),
]


def moves_gems(word: AnyWord) -> bool:
    is_payment = isinstance(word, Payment) and word.resource is gems.RESOURCE
    return is_payment or isinstance(word, gems.GainGems | getting.Shop)


def extras(pack: Pack) -> dict[str, list[Piece]]:
    """Gem and debt tokens. They are printed with the first set that needs them, own ones first."""
    needy = [dungeon for dungeon in pack.of("dungeons") if dungeon.get("keep", {}).get("gems")]
    for ability in all_abilities(pack):
        if any(map(moves_gems, ability.words())):
            needy.append(pack.piece(ability.source.kind, ability.source.id))
    if not needy:
        return {}
    home = {"origin": max(needy, key=pack.is_own)["origin"], "owned": False}
    names = {"gem": phrase("Gem"), "debt": phrase("Debt")}
    return {
        GEM_TOKENS: [
            {"id": f"{sort}-{n}", "name": names[sort], "count": count, "token": sort, "value": n}
            | home
            for sort, n, count in _TOKENS
        ]
    }


def needs_tokens(abilities: Iterable[Ability], dungeons: Sequence[Piece]) -> bool:
    keeps_gems = any(dungeon.get("keep", {}).get("gems") for dungeon in dungeons)
    return keeps_gems or any(moves_gems(word) for each in abilities for word in each.words())


def token_copies() -> list[tuple[str, str, int]]:
    return [(GEM_TOKENS, f"{sort}-{n}", count) for sort, n, count in _TOKENS]


def delving_rules(
    abilities: Sequence[Ability], dungeons: Sequence[Piece], has_skips: bool, has_gates: bool
) -> list[str]:
    """A paragraph for each addition that these use."""
    words = [word for each in abilities for word in each.words()]
    moments = {each.when for each in abilities}
    said = []
    if needs_tokens(abilities, dungeons):
        said.append(
            phrase(
                "**Gems.** Yours are those on your treasures, plus your gem tokens, less your debt "
                "tokens. To gain gems take gem tokens. To pay or lose them take debt tokens, and "
                "keep your treasures. You cannot pay or lose more than you have."
            )
        )
    if "turn_starts" in moments:
        said.append(
            phrase("**A turn starts** even if it is lost, and only once however many its attacks.")
        )
    if "fallen_turn" in moments:
        said.append(
            phrase(
                "**A knocked-out character's turn** comes in its usual place, while someone is "
                "still fighting. They do only what a coaster says. If they get up, they attack."
            )
        )
    if "treasure_revealed" in moments:
        said.append(
            phrase("**A treasure is revealed**, or found, as it is turned up, before its trap.")
        )
    if "game_ends" in moments:
        said.append(
            phrase("**Gems are counted** after the Boss's treasure, with everyone on their feet.")
        )
    said += [rule() for verbs, rule in _RULES if any(isinstance(word, verbs) for word in words)]
    if has_skips or any(isinstance(word, encounters.Skip | ahead.SkipEncounter) for word in words):
        said.append(
            phrase(
                "**Skipping.** Discard what is skipped, unseen. With no fight nobody heals, the "
                "hero stays the same, and takes the treasure if there is one. The Boss is never "
                "skipped."
            )
        )
    if has_gates:
        said.append(
            phrase(
                "**Encounters with a condition.** Test it once, when the party comes to the first "
                "of them. If it fails, discard them all unseen."
            )
        )
    if len(dungeons) > 1:
        said.append(
            phrase(
                "**The campaign.** After each Boss, everyone keeps what the dungeon's coaster "
                "says, and notes down the gems of the rest as scored. Shuffle all else back, and "
                "build the next stack. Characters start afresh, and so do treasures, but for their "
                "counters and what is single use. After a defeat, try that dungeon again with what "
                "you brought. The most gems in all win the campaign."
            )
        )
    return said
