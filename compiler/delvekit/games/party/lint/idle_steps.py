"""Steps that would be printed, and would do nothing at their trigger."""

from collections.abc import Iterable, Iterator

from delvekit.abilities import Ability, is_own, walk
from delvekit.diagnostics import Fault
from delvekit.games.party.pieces import hears_all
from delvekit.games.party.setup import encounters_of, is_playable
from delvekit.games.party.words.targets import Aimed
from delvekit.pack import Pack

_HINDRANCES = (
    "add_defense",
    "handicap",
    "lose_turn",
    "disable_powers",
    "disable_treasure",
    "petrify",
)
_FOR_THE_FIGHTING = ("damage", "heal", "escape", "redirect", "extra_strike")
_ON_THEIR_FEET = (("attacker", "before_bounce"), ("character", "turn_starts"))
_RISING = ("heal", "revive", "become")
_NOT_FOR_COMPANIONS = {
    "revive": "a companion that falls leaves play",
    "lose_treasure": "a companion holds no treasure",
    "disable_treasure": "a companion holds no treasure",
    "lift_curse": "a companion is never cursed",
    "add_trap_attempts": "a companion disarms no traps",
}
_NEXT_BATTLE = "Use `when: battle_ends`, whose steps last into the next battle."


def idle_steps(pack: Pack, abilities: Iterable[Ability]) -> Iterator[Fault]:
    own = [each for each in abilities if is_own(pack, each)]
    rising = {each.source[:2] for each in own if each.when == "dies" and _raises_monster(each)}
    # Among several monsters, a death need not end the battle.
    has_several = any(each.uses("summon") for each in own) or any(
        each.escorts for d in pack.own("dungeons") if is_playable(d) for each in encounters_of(d)
    )
    for ability in own:
        kind, id, field = ability.source
        lasts = pack.piece(kind, id)["curse"]["lasts"] if field[0] == "curse" else None
        if (
            lasts == "encounter"
            and not ability.holder.is_granted
            and ability.when == "room_entered"
        ):
            message = "The curse is laid after `room_entered`, and ends before the next room."
            hint = "Use `when: battle_starts`, or `lasts: until_removed`."
            yield Fault(kind, id, (*field, "when"), "warning", "does-nothing", message, hint)
        earlier = {"damage"} if "hp" in ability.price else set()
        for word in walk(ability.steps.verbs):
            if isinstance(word, Aimed):
                if word.target.kind == "monster":
                    why = _on_monster(word, earlier) if "monster" in word.kinds else None
                else:
                    goes_on = has_several or (kind, id) in rising
                    why = _on_pool(word) or _on_character(word, ability, earlier, goes_on)
                if why:
                    message = f"`{word.name}` does nothing here: {why[0]}."
                    yield Fault(kind, id, word.field, "warning", "does-nothing", message, why[1])
            earlier.add(word.name)


def _raises_monster(ability: Ability) -> bool:
    return any(
        word.name == "become"
        or (isinstance(word, Aimed) and word.name == "heal" and word.target.kind == "monster")
        for word in walk(ability.steps.verbs)
    )


def _on_pool(verb: Aimed) -> tuple[str, str] | None:
    pool = verb.target.pool.name if verb.target.pool else ""
    if pool == "fallen" and verb.name in (*_FOR_THE_FIGHTING, *_HINDRANCES):
        return "the fallen are out of the fight", "Use `revive`, or name another pool."
    if pool == "companion" and verb.name in _NOT_FOR_COMPANIONS:
        return _NOT_FOR_COMPANIONS[verb.name], "Aim it at characters."
    return None


def _on_monster(word: Aimed, earlier: set[str]) -> tuple[str, str] | None:
    verb, when, role = word.name, word.ability.when, word.target.name
    is_the_events = role == "monster" or (role == "self" and not hears_all(word.ability))
    if when != "battle_ends" and not is_the_events:
        return None
    if verb == "redirect" and when == "would_hit":
        hint = "Add `whose: other_monster` and write `self`, or name `{choose: other_monster}`."
        return "the hit already falls on that monster", hint
    if when == "battle_ends":
        return "the battle is over", "To reach the next monster, use `when: battle_starts`."
    if when in ("battle_starts", "appears") and verb == "heal" and "damage" not in earlier:
        hint = "Raise the monster's `hp`, or use `when: turn_ends` to `heal` it as it fights."
        return "a monster appears at full HP, and never heals beyond that", hint
    if when == "dies" and verb == "damage" and earlier.isdisjoint(_RISING):
        return "the monster is already at 0 HP", "Use `when: hits`, or `heal` or `become` first."
    if when == "dies" and verb in _HINDRANCES and earlier.isdisjoint(_RISING):
        return "the monster is dead", "Use `when: battle_starts`, or `heal` or `become` first."
    return None


def _on_character(
    verb: Aimed, ability: Ability, earlier: set[str], rises: bool
) -> tuple[str, str] | None:
    name, when, role = verb.name, ability.when, verb.target.name
    borne, is_for_all = "bearer" in ability.holder.roles, hears_all(ability)
    of_event = role == "character" or (role == "self" and borne and not is_for_all)
    fallen = when in ("knocked_out", "fallen_turn") and of_event and earlier.isdisjoint(_RISING)
    is_too_late = when == "fallen_turn" and name in ("heal", "escape")
    if fallen and (is_too_late or name in ("damage", "extra_strike", *_HINDRANCES)):
        return "that character is out of the fight", "Put a `revive` first, or name another."
    if when == "dies" and name in _HINDRANCES and ability.source.kind == "monsters" and not rises:
        return "it would end at once, with the battle", _NEXT_BATTLE
    if when == "dies" and name == "lose_turn" and not rises:
        return "a lost turn is forgotten when the battle ends", _NEXT_BATTLE
    if name == "redirect" and of_event:
        hint = "Add `whose: any` to take others' strikes, or name another, as in `{choose: ally}`."
        return "the strike already falls on that character", hint
    if "damage" in earlier:
        return None
    if when == "battle_ends" and name in ("heal", "revive"):
        hint = "For a gain that lasts into the next battle, use `add_defense`."
        return "everyone is already back at full HP", hint
    standing = role == "self" and when not in ("knocked_out", "dies", "fallen_turn")
    if name == "revive" and (standing or (role, when) in _ON_THEIR_FEET):
        hint = "Use `heal`, or `when: knocked_out`, or aim it with `to: {choose: character}`."
        return "that character is not knocked out", hint
    return None
