"""What is used and declared before a bounce (P37 to P40, P76)."""

from delvekit.abilities.runtime.resolving import can_pay, carry_out, matters, spend
from delvekit.engine import Decision, Flow
from delvekit.games.party.pieces import Power
from delvekit.games.party.rules.referee import Referee
from delvekit.games.party.state import Character, Table
from delvekit.games.party.words.scene import Attack, Listener, Offer, Scene, label_of


def any_unspent(listeners: list[Listener]) -> bool:
    for each in listeners:  # noqa: SIM110 (a generator costs more than the test)
        if each.power.ability.key not in each.held.spent:
            return True
    return False


def before_bounce(referee: Referee, attack: Attack, listeners: list[Listener]) -> Flow[None]:
    """The dungeon, room and monster act; the players declare; then their own abilities act."""
    attacker = attack.attacker
    for listener in listeners:
        if listener.bearer is None and referee.hears(listener, attacker, attack.target):
            yield from referee.resolve(listener, attacker, attack)
    if not _can_bounce(attack):
        return
    offers: list[Listener] = []
    for listener in referee.listeners("declared", attacker):
        if _usable(referee, listener, attack):
            offers.append(listener)
    picked = (yield from _declare(referee, attack, offers)) if offers else []
    for listener in listeners:
        if listener.bearer is None:
            continue
        if not listener.power.ability.optional:
            if referee.hears(listener, attacker):
                yield from referee.resolve(listener, attacker, attack)
        elif listener in picked and (scene := _usable(referee, listener, attack)):
            yield from spend(scene)
            if matters(scene):
                yield from carry_out(scene)
    if not (picked and _can_bounce(attack)):
        return
    for listener in picked:
        if listener not in listeners and (scene := _usable(referee, listener, attack)):
            yield from spend(scene)  # P39: spent even on a miss
            attack.declared.append(listener)


def _can_bounce(attack: Attack) -> bool:
    who, target = attack.attacker, attack.target
    return who.hp > 0 and target.hp > 0 and not (who.lost_turns or who.away or target.gone)


def _usable(referee: Referee, listener: Listener, attack: Attack) -> Scene | None:
    """The scene of a declared ability, if it could do something on this bounce."""
    ability = listener.power.ability
    if ability.key in listener.held.spent or not referee.hears(listener, attack.attacker):
        return None
    scene = Scene(referee, listener, attack.attacker, attack)
    if ability.costs and not can_pay(scene):
        return None
    if referee.stage is not None and not referee.stage.allows(scene):
        return None
    attack.coin = None
    if not listener.power.reads_coin:
        holds = not ability.test.conditions or ability.test.holds(scene)
        return scene if holds and matters(scene) else None
    for face in ("heads", "tails"):
        attack.coin = face
        could = ability.test.holds(scene) and matters(scene)
        attack.coin = None
        if could:
            return scene
    return None


def _declare(referee: Referee, attack: Attack, offers: list[Listener]) -> Flow[list[Listener]]:
    """Each owner names any number of abilities for this bounce (P37, P40, P76)."""
    picked: list[Listener] = []
    attacker = attack.attacker
    for owner in _owners(referee.table, attacker, offers):
        own: dict[str, Listener] = {}
        for listener in offers:
            if listener.bearer is owner:
                own[_key(owner, listener)] = listener
        while own:
            key = yield _declaration(referee, attacker, owner, own, picked)
            if key == "bounce":
                break
            picked.append(own.pop(key))
    return picked


def _owners(table: Table, attacker: Character, offers: list[Listener]) -> list[Character]:
    """Clockwise from the attacker, who is usually the only one with anything to declare."""
    for listener in offers:
        if listener.bearer is not attacker or attacker.owner is not None:
            return table.clockwise(attacker)
    return [attacker]


def _declaration(
    referee: Referee,
    attacker: Character,
    owner: Character,
    own: dict[str, Listener],
    picked: list[Listener],
) -> Decision:
    prompt, options = "", {"bounce": ""}
    powers: dict[str, Power] = {}
    for key, listener in own.items():
        options[key], powers[key] = "", listener.power
    if referee.log.is_read:
        question = (
            "Use anything first?" if owner is attacker else f"Does {owner.name} use anything?"
        )
        prompt = f"{attacker.name} is about to bounce. {question}"
        options = {"bounce": "Bounce" if owner is attacker else "Nothing"} | {
            key: label_of(referee, each) for key, each in own.items()
        }
    about = Offer(owner.key, powers, [each.power for each in picked] if picked else [])
    return Decision(owner.seat, "declare", prompt, options, about, "bounce")


def _key(owner: Character, listener: Listener) -> str:
    held = listener.held
    key = f"{held.kind}/{held.id}/{listener.power.at + 1}"
    if listener.lasting is not None:
        at = held.effects.index(listener.lasting) + 1
        return f"{held.kind}/{held.id}/{listener.power.ability.key}/{at}"
    if held.kind != "treasures" or len(owner.treasures) < 2:
        return key
    twins = [other for other in owner.treasures if other.id == held.id]
    return f"{key}/{twins.index(held) + 1}" if held in twins[1:] else key
