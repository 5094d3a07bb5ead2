"""The battle, in the order of the rules (P36 to P52)."""

from contextlib import suppress

from delvekit.abilities.core.chance import coin
from delvekit.abilities.runtime.resolving import can_pay, carry_out, matters, spend
from delvekit.engine import Corrected, Decision, Flow
from delvekit.games.party.rules.referee import Referee
from delvekit.games.party.state import Character
from delvekit.games.party.words.curses import serve_lost_turn
from delvekit.games.party.words.scene import Attack, Listener, Offer, Scene
from delvekit.games.party.words.voice import power_label


def battle(referee: Referee) -> Flow[None]:
    """Fight until the monster falls or nobody can attack."""
    table = referee.table
    table.bounces = 0
    yield from referee.fire("battle_starts")
    yield from referee.settle()
    turns, at = 0, table.hero  # P36
    while _fights_on(referee, attacker := table.characters[at]) or _goes_on(referee):
        if attacker.stands:  # P46, P50
            table.attacker = at
            with suppress(Corrected):
                yield from _turn(referee, attacker)
            table.attacker = None
            yield from referee.settle()
            turns += 1
            if turns >= referee.pack.figures["stalemate_bounces"] and _goes_on(referee):
                table.result = "stalemate"  # turns that are all lost make no bounce
        at = (at + 1) % len(table.characters)


def _goes_on(referee: Referee) -> bool:
    return not (referee.table.result or referee.table.the_monster().defeated) and bool(
        referee.table.standing()
    )


def _fights_on(referee: Referee, attacker: Character) -> bool:
    return attacker.stands and not (referee.table.result or referee.table.the_monster().defeated)


def _turn(referee: Referee, attacker: Character) -> Flow[None]:
    attacks = 1
    while attacks and _fights_on(referee, attacker):
        attack = Attack(attacker)
        if not attacker.lost_turns:
            yield from _before_bounce(referee, attack)
            yield from referee.settle(attack)
        if not _fights_on(referee, attacker):
            return
        if attacker.lost_turns:
            serve_lost_turn(attacker)
            referee.log("lost_turn", "{name} loses a turn.", name=attacker.name)
            return
        yield from _attack(referee, attack)
        if referee.listeners("turn_ends", attacker) and _goes_on(referee):
            yield from referee.fire("turn_ends", attacker, attack)  # P49
            yield from referee.settle(attack)
        attacks += attack.extra_attacks - 1


def _before_bounce(referee: Referee, attack: Attack) -> Flow[None]:
    """The dungeon, room and monster act; the players declare; then their own abilities act."""
    attacker = attack.attacker
    listeners = referee.listeners("before_bounce", attacker)
    for listener in listeners:
        if listener.bearer is None and referee.hears(listener, attacker):
            yield from referee.resolve(listener, attacker, attack)
    if attacker.lost_turns or not attacker.stands or not referee.table.the_monster().hp:
        return
    picked = yield from _declare(referee, attack)
    for listener in listeners:
        if listener.bearer is None or not referee.hears(listener, attacker):
            continue
        if not listener.power.ability.optional:
            yield from referee.resolve(listener, attacker, attack)
        elif listener in picked and (scene := _usable(referee, listener, attack)):
            yield from spend(scene)
            if matters(scene):
                yield from carry_out(scene)
    if attacker.lost_turns or not attacker.stands or not referee.table.the_monster().hp:
        return
    for listener in picked:
        if listener not in listeners and (scene := _usable(referee, listener, attack)):
            yield from spend(scene)  # P39: spent even on a miss
            attack.declared.append(listener)


def _usable(referee: Referee, listener: Listener, attack: Attack) -> Scene | None:
    """The scene of a declared ability, if it could do something on this bounce."""
    if not referee.hears(listener, attack.attacker):
        return None
    scene, ability = Scene(referee, listener, attack.attacker, attack), listener.power.ability
    if not can_pay(scene):
        return None
    for face in ("heads", "tails") if listener.power.reads_coin else (None,):
        attack.coin = face
        could = ability.test.holds(scene) and matters(scene)
        attack.coin = None
        if could:
            return scene
    return None


def _declare(referee: Referee, attack: Attack) -> Flow[list[Listener]]:
    """Each owner names any number of abilities for this bounce (P37, P40, P76)."""
    offers = [
        listener
        for trigger in ("before_bounce", "would_hit", "hits")
        for listener in referee.listeners(trigger, attack.attacker)
        if listener.power.declared and _usable(referee, listener, attack)
    ]
    picked: list[Listener] = []
    attacker = attack.attacker
    for owner in referee.table.clockwise(attacker) if offers else ():
        own = {_key(owner, listener): listener for listener in offers if listener.bearer is owner}
        while own:
            key = yield _declaration(referee, attacker, owner, own, picked)
            if key == "bounce":
                break
            picked.append(own.pop(key))
    return picked


def _declaration(
    referee: Referee,
    attacker: Character,
    owner: Character,
    own: dict[str, Listener],
    picked: list[Listener],
) -> Decision:
    prompt, options = "", dict.fromkeys(["bounce", *own], "")
    if referee.log.is_read:
        question = (
            "Use anything first?" if owner is attacker else f"Does {owner.name} use anything?"
        )
        prompt = f"{attacker.name} is about to bounce. {question}"
        options = {"bounce": "Bounce" if owner is attacker else "Nothing"} | {
            key: power_label(referee.pack, each.power.ability) for key, each in own.items()
        }
    powers = {key: each.power for key, each in own.items()}
    about = Offer(owner.key, powers, [each.power for each in picked])
    return Decision(owner.seat, "declare", prompt, options, about, "bounce")


def _key(owner: Character, listener: Listener) -> str:
    held = listener.held
    key = f"{held.kind}/{held.id}/{listener.power.at + 1}"
    twins = [other for other in owner.treasures if other.id == held.id]
    return f"{key}/{twins.index(held) + 1}" if held in twins[1:] else key


def _attack(referee: Referee, attack: Attack) -> Flow[None]:
    attacker, table = attack.attacker, referee.table
    while True:
        if table.bounces >= referee.pack.figures["stalemate_bounces"]:
            table.result = "stalemate"  # P49
            return
        table.bounces += 1
        name = referee.table.the_monster().name
        landed = yield from referee.bounce(attacker, "attack", name, attack.handicaps)
        referee.log(
            "hit" if landed else "miss",
            "{name} hits." if landed else "{name} misses.",
            name=attacker.name,
        )
        if _face_matters(referee, attack, landed):  # P23
            stream = referee.stream("face")
            attack.coin = yield from coin(referee.log, "Which face is up?", stream, attacker.seat)
        if landed:
            yield from _hit(referee, attack)
            return
        attack.again = False
        yield from referee.fire("misses", attacker, attack)
        yield from referee.settle(attack)
        if not _fights_on(referee, attacker):
            return
        if not attack.again:
            yield from _strike(referee, attack)
            return


def _face_matters(referee: Referee, attack: Attack, landed: bool) -> bool:
    """Whether any ability could ask, so that a table is not asked after every bounce."""
    if not referee.reads_coin():
        return False
    triggers = ("would_hit", "hits") if landed else ("misses", "would_strike", "strikes")
    return any(
        listener.power.reads_coin
        and (
            listener in attack.declared
            if listener.power.declared
            # A strike can be redirected to anyone.
            else referee.hears(listener, None if "strike" in trigger else attack.attacker)
        )
        for trigger in (*triggers, "turn_ends")
        for listener in referee.listeners(trigger)
    )


def _hit(referee: Referee, attack: Attack) -> Flow[None]:
    attacker = attack.attacker
    yield from referee.fire("would_hit", attacker, attack)
    own = referee.coaster(attacker.coaster)
    attack.hit.extra += own.bonus_on(referee.coaster(referee.table.the_monster().coaster))
    amount = attack.hit.total(own.damage or 0)
    if not amount:
        referee.log("no_damage", "{name} takes no damage.", name=referee.table.the_monster().name)
    referee.wound(amount, attacker)
    yield from referee.fire("hits", attacker, attack)
    yield from referee.settle(attack)


def _find_victim(referee: Referee, attack: Attack) -> Flow[None]:
    """Whom the strike falls on is settled before its damage is worked out (P78)."""
    waiting = [each for each in referee.listeners("would_strike") if each.power.redirects]
    while waiting:
        listener = next((each for each in waiting if referee.hears(each, attack.victim)), None)
        if listener is None:
            return
        waiting.remove(listener)
        yield from referee.hear([listener], attack.victim, attack)


def _strike(referee: Referee, attack: Attack) -> Flow[None]:
    """The price of a miss (P44)."""
    monster = referee.table.the_monster()
    yield from _find_victim(referee, attack)
    victim = attack.victim
    changes = [
        each for each in referee.listeners("would_strike", victim) if not each.power.redirects
    ]
    yield from referee.hear(changes, victim, attack)
    if monster.hp and victim.stands:
        defense = referee.coaster(victim.coaster).defense + victim.extra_defense
        amount = attack.strike.total(monster.damage, max(0, defense))
        if amount:
            if referee.setup.options["drinking"]:
                referee.log.prompt("{name}'s player drinks.", name=victim.name)  # P68
            yield from referee.hurt(victim, amount, referee.coaster(monster.coaster), attack)
            yield from referee.fire("strikes", victim, attack)
        else:
            referee.log("no_damage", "{name} takes no damage.", name=victim.name)
    yield from referee.settle(attack)
