"""The moments at which abilities resolve, and how a rule's sentence opens."""

from typing import TYPE_CHECKING, TypeAlias

from delvekit.abilities import Ability, Test, Trigger, Vocabulary
from delvekit.abilities.english import a, title
from delvekit.diagnostics import series
from delvekit.games.party.words.voice import IT, Noun, Voice
from delvekit.pack.markup import escape

if TYPE_CHECKING:
    from delvekit.games.party.scene import Scene

PartyAbility: TypeAlias = Ability["Scene", Voice]
PartyVocabulary: TypeAlias = Vocabulary["Scene", Voice]

HANDICAPS = {
    "weak_hand": "with the weak hand",
    "eyes_shut": "with eyes shut",
    "distance": "from twice as far",
    "small_target": "at the artwork only",
}

_BATTLE = frozenset({"monster"})
_ATTACK = _BATTLE | {"character", "attacker"}
_BOUNCED = _ATTACK | {"coin"}

VOCABULARY: PartyVocabulary = Vocabulary(
    [
        Trigger("room_entered", "The room is revealed, before its trap and its curse."),
        Trigger("battle_starts", "The monster is revealed.", _BATTLE),
        Trigger("before_bounce", "A character is about to attack.", _ATTACK),
        Trigger("would_hit", "The bounce has landed, and its damage can still change.", _BOUNCED),
        Trigger("hits", "The hit's damage has been dealt.", _BOUNCED),
        Trigger("misses", "The bounce has missed, and the monster has yet to strike.", _BOUNCED),
        Trigger("would_strike", "The monster strikes, and its damage can still change.", _BOUNCED),
        Trigger("strikes", "The strike has done at least 1 damage.", _BOUNCED),
        Trigger("turn_ends", "An attack is over, hit or miss, and the battle goes on.", _BOUNCED),
        Trigger(
            "knocked_out",
            "A character has fallen to 0 HP. Outside a battle, there is no monster to affect.",
            _BATTLE | {"character"},
        ),
        Trigger(
            "dies",
            "The monster has fallen to 0 HP. The event's character is its slayer.",
            _BATTLE | {"character"},
        ),
        Trigger("battle_ends", "The party has won or escaped, and is back at full HP.", _BATTLE),
    ],
    {
        "self": "bearer to default to, so the step needs `to`,",
        "bearer": "bearer",
        "character": "one character",
        "attacker": "attacker",
        "monster": "monster",
        "coin": "bounced coin",
    },
)

_ATTACKING = {
    "before_bounce": ("before", "bounce", "at "),
    "would_hit": ("when", "hit", ""),
    "hits": ("after", "hit", ""),
    "misses": ("when", "miss", ""),
    "turn_ends": ("after", "attack", ""),
}


def either(words: list[str]) -> str:
    return series([escape(title(word)) for word in words], "or")


def opening(voice: Voice) -> tuple[str, Test["Scene", Voice]]:
    """The clause for the trigger, and the conditions that it could not take in.

    "When it strikes a Dwarf" reads better than "when it strikes, if they are a Dwarf".
    """
    when, on_monster = voice.when, voice.kind == "monsters"
    left = {condition.name: condition for condition in voice.ability.test.conditions}
    who = voice.character
    if not voice.hears_own and when in (*_ATTACKING, "would_strike", "strikes", "knocked_out"):
        keys = [key for key in ("race", "class") if key in left]
        if sum(len(left[key].value) for key in keys) > 2:
            del keys[1:]  # "an Elf or Dwarf Thief" would be unclear
        noun = " ".join(either(left.pop(key).value) for key in keys)
        if not noun and "hero" in left and left["hero"].value:
            del left["hero"]
            who = Noun.named("the hero")
        elif "cursed" in left and left["cursed"].value:
            del left["cursed"]
            who = Noun.named(f"a cursed {noun or 'character'}")
        else:
            who = Noun.named(a(noun or "character"))
    foe = "it" if on_monster else ""
    if "type" in left and not on_monster and when not in ("knocked_out", "battle_ends"):
        foe = a(f"{either(left.pop('type').value)} monster")
        voice.monster = IT
    some = "the" if voice.kind == "rooms" and not voice.bearer else "a"
    if when is None:
        clause = ""
    elif when == "before_bounce" and not left and foe in ("", "it") and _is_a_manner(voice):
        # Not "before they bounce, they bounce with eyes shut".
        clause = ""
        voice.character = Noun.named("each character") if who.subject == "a character" else who
    elif when == "turn_ends" and on_monster and who.subject == "a character":
        clause = "after each attack it survives"
        voice.character = Noun.named("the attacker")
    elif when == "hits" and voice.says_survival:
        target = f" on {foe}" if foe not in ("", "it") else ""
        hit = "a hit" if who.subject == "a character" and on_monster else ""
        coin = f" with {left.pop('coin').value}" if "coin" in left else ""
        hit = hit or f"{who.subject} {who.verb('land')} a hit"
        clause = f"after {hit}{target}{coin} that {voice.monster.subject} survives"
        voice.monster = IT
    elif when in _ATTACKING:
        word, verb, at = _ATTACKING[when]
        clause = f"{word} {who.subject} {who.verb(verb)}" + (f" {at}{foe}" if foe else "")
    elif when in ("would_strike", "strikes"):
        word = "when" if when == "would_strike" else "after"
        clause = f"{word} {foe or 'the monster'} strikes {who.object}"
    elif when == "knocked_out":
        clause = f"when {who.states('are', 'knocked out')}"
    elif when == "dies" and voice.hears_own:
        clause = f"when {who.states('slay', foe or 'a monster')}"
    elif when == "dies":
        clause = f"when {foe or some + ' monster'} dies"
    elif when == "battle_starts":
        clause = f"when {foe} appears" if foe else f"when {some} battle starts"
    elif when == "room_entered":
        clause = "on entering" if some == "the" else "on entering a room"
    else:
        clause = "after the battle" if some == "the" or on_monster else "after each battle"
    if "coin" in left and when in ("would_hit", "hits", "misses"):
        clause += f" with {left.pop('coin').value}"
    return clause, Test(list(left.values()))


def _is_a_manner(voice: Voice) -> bool:
    """Whether all that the ability does is to handicap the bounce in hand."""
    steps, ability = voice.ability.data.get("do", ()), voice.ability
    if len(steps) != 1 or "handicap" not in steps[0] or "if" in steps[0] or ability.manual:
        return False
    aim = steps[0].get("to", "self")
    return aim in ("attacker", "character") or (aim == "self" and voice.hears_own)
