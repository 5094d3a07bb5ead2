"""Companions on the wrong side, backs that cannot be printed, and a `whose` out of place."""

from collections.abc import Iterator

from delvekit.abilities import Ability, Problem, fault_at, fault_of, is_own
from delvekit.diagnostics import Fault
from delvekit.games.party.setup import encounters_of, is_playable
from delvekit.games.party.words.summoning import Become, not_a_monster
from delvekit.pack import Pack, Piece

_FOR_ALL = ("room_entered", "battle_starts", "round_starts", "round_ends", "battle_ends")


def battle_faults(pack: Pack, abilities: list[Ability]) -> Iterator[Fault]:
    for ability in abilities:
        if "whose" in ability.data and is_own(pack, ability):
            yield from (fault_of(ability, each) for each in _whose(ability))
    for monster in pack.own("monsters"):
        if "reverse" in monster or monster.get("companion"):
            problems = [*_companion(monster), *_reverse(pack, monster, abilities)]
            yield from (fault_at("monsters", monster["id"], each) for each in problems)
    for dungeon in filter(is_playable, pack.own("dungeons")):
        for encounter in encounters_of(dungeon):
            named = {(*encounter.field, "with", at): id for at, id in enumerate(encounter.escorts)}
            if "monsters" in encounter.picked:
                named[*encounter.field, "monster"] = encounter.picked["monsters"]
            for field, id in named.items():
                for problem in not_a_monster(pack, id, field):
                    yield fault_at("dungeons", dungeon["id"], problem)


def _whose(ability: Ability) -> Iterator[Problem]:
    whose, when, bearer = ability.data["whose"], ability.when, ability.holder.bearer
    field = (*ability.source.field, "whose")
    if not bearer:
        message = "A room or a dungeon hears everyone's events already."
        yield Problem(field, "misplaced-role", message, "Leave out `whose`.")
    elif bearer == "character" and whose == "other_monster":
        message = "A companion hears the party's events, and not the monsters'."
        yield Problem(field, "misplaced-role", message, "Write `whose: any`, or leave it out.")
    elif (
        bearer == "monster"
        and whose != "own"
        and when in (*_FOR_ALL, "knocked_out", "fallen_turn", "turn_starts")
    ):
        hint = "Leave out `whose`. For another monster's arrival, use `when: appears`."
        yield Problem(field, "misplaced-role", f"`{when}` is about no one monster.", hint)
    elif bearer == "character" and whose not in ("own", "any") and when in (*_FOR_ALL, "appears"):
        message = f"`{when}` is about no one character."
        yield Problem(field, "misplaced-role", message, "Leave out `whose`.")
    elif whose == "companion" and when == "fallen_turn":
        message = "A companion that falls leaves play, and has no more turns."
        yield Problem(field, "misplaced-role", message, "Write `whose: ally`, or leave it out.")
    elif whose == "companion" and when in ("knocked_out", "dies"):
        message = f"Only a companion itself hears its own `{when}`."
        yield Problem(field, "misplaced-role", message, "Write the ability on the companion.")


def _companion(monster: Piece) -> Iterator[Problem]:
    for key in ("underling", "reverse") if monster.get("companion") else ():
        if monster.get(key):
            message = f"`{key}` is for a monster, and this is a companion."
            yield Problem((key,), "misplaced-role", message, f"Leave out `{key}` or `companion`.")


def _reverse(pack: Pack, monster: Piece, abilities: list[Ability]) -> Iterator[Problem]:
    if "reverse" not in monster:
        return
    back, field = pack.piece("monsters", monster["reverse"]), ("reverse",)
    if "reverse" in back:
        message = f"{back['name']} cannot be its back, and have a back of its own."
        hint = "Give `reverse` to the first form alone. The second can still `become` the first."
        yield Problem(field, "two-backs", message, hint)
    elif back.get("owned") or monster.get("owned"):
        message = "An owned coaster is not printed, so it cannot share a coaster with another."
        yield Problem(field, "two-backs", message, "Leave out `reverse`.")
    elif not any(
        isinstance(word, Become) and word.value == back["id"]
        for ability in abilities
        for word in ability.words()
    ):
        message = f"Nothing turns it over to {back['name']}."
        hint = f"Give it an ability such as `{{when: dies, do: {{become: {back['id']}}}}}`."
        yield Problem(field, "does-nothing", message, hint, "warning")
