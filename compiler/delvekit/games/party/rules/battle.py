"""The battle, in the order of the rules (P36 to P52)."""

from collections.abc import Iterator, Sequence
from typing import Final

from delvekit.abilities.core.chance import coin
from delvekit.abilities.language.limits import SHORT_LIMITS
from delvekit.abilities.runtime.events import Event
from delvekit.engine import DONE, Corrected, Decision, Flow, decide
from delvekit.games.party.rules.accounts import explain_blow
from delvekit.games.party.rules.declarations import any_unspent, before_bounce
from delvekit.games.party.rules.referee import Referee
from delvekit.games.party.rules.stage import Stage
from delvekit.games.party.state import Character, Monster, Table
from delvekit.games.party.words.arrivals import enter
from delvekit.games.party.words.curses import serve_lost_turn
from delvekit.games.party.words.scene import Attack, Listener, labelled

_OF_A_STRIKE: Final = ("would_strike", "strikes")
_AFTER_A_HIT: Final = ("would_hit", "hits", "turn_ends")
_AFTER_A_MISS: Final = ("misses", *_OF_A_STRIKE, "turn_ends")


def battle(referee: Referee, escorts: Sequence[str]) -> Flow[None]:
    """Fight until the monsters have fallen or nobody can attack."""
    table = referee.table
    table.bounces = 0
    yield from _start(referee, escorts)
    turns, last = 0, -1
    while _goes_on(referee):
        table.round += 1  # P82
        referee.refresh("once_per_round")
        referee.recount()
        if referee.reads_round():
            referee.log("round", "Round {n}.", n=table.round)
            yield from referee.fire("round_starts")
            yield from referee.settle()
        for at, attacker in _in_turn(table, last):
            last = at
            if not attacker.hp and referee.listeners("fallen_turn", attacker):
                yield from _fallen_turn(referee, attacker)
            if not _fights_on(referee, attacker):  # P46, P50
                continue
            table.attacker, table.acting = at, "" if attacker.owner is None else attacker.key
            referee.refresh("once_per_turn")
            try:
                if not referee.coasters.starts_turns or (yield from _start_turn(referee, attacker)):
                    yield from _turn(referee, attacker)
            except Corrected:
                pass
            table.attacker, table.acting = None, ""
            yield from referee.settle()
            if table.is_cleared():
                return
            turns += 1
            if turns >= referee.coasters.most_bounces and _goes_on(referee):
                table.result = "stalemate"  # turns that are all lost make no bounce
        if referee.reads_round() and _goes_on(referee):  # P83
            yield from referee.fire("round_ends")
            yield from referee.settle()
        if table.reversals and table.round >= referee.coasters.most_bounces and _goes_on(referee):
            table.result = "stalemate"  # play may pass to and fro between the fallen


def _start(referee: Referee, escorts: Sequence[str]) -> Flow[None]:
    """Every monster is on the table before any ability works (P84)."""
    table = referee.table
    for id in escorts:
        referee.summon(referee.coasters.get("monsters", id), referee.level())
    if table.waiting:
        waiting, table.waiting = table.waiting, []
        for creature in waiting:
            enter(referee, creature)
    starting = referee.listeners("battle_starts")
    if referee.listeners("appears"):
        for monster, form in [(each, each.coaster) for each in table.monsters()]:
            if monster.coaster is form and monster.is_in_play:
                yield from referee.fire("appears", about=monster)
    due = referee.ending("battle_starts")
    yield from referee.hear(starting, None, None)
    referee.end(due)
    yield from referee.settle()


def end_battle(referee: Referee) -> Flow[None]:
    """Once the party has healed. Companions that came for this battle then leave (P100)."""
    table = referee.table
    table.is_over = True
    leaving = [each for each in table.companions if not (each.stays and each.hp)]
    for each in table.companions:
        if each.hp:
            each.recover(referee.max_hp_of(each))
            each.coaster.refresh("once_per_encounter", *SHORT_LIMITS)
    yield from referee.fire("battle_ends")
    for each in leaving:
        if each in table.companions:
            table.companions.remove(each)
            if each.hp:
                referee.log("left", "{name} leaves.", name=each.name)
            referee.changed()


def _in_turn(table: Table, last: int) -> Iterator[tuple[int, Character]]:
    """Each seat from the hero's (P36). A companion follows its owner, even if just come (P97)."""
    size = len(table.characters)
    for step in range(size):
        if table.reversals and last >= 0:  # P157
            at = last = (last + table.direction()) % size
        else:
            at = last = (table.hero + step) % size
        yield at, table.characters[at]
        if table.companions:
            for companion in [each for each in table.companions if each.owner == at]:
                yield at, companion


def _goes_on(referee: Referee) -> bool:
    """Companions cannot fight on alone (P98)."""
    table = referee.table
    return not (table.result or table.is_cleared()) and table.anyone_stands()


def _fights_on(referee: Referee, attacker: Character) -> bool:
    """Asked several times a turn, so the usual answer is found without a call."""
    table = referee.table
    if attacker.hp <= 0 or attacker.away is not None or table.result:
        return False
    if attacker.owner is not None:
        return _goes_on(referee)
    first = table.monster
    return first is None or not (first.defeated or first.gone) or not table.is_cleared()


def _fallen_turn(referee: Referee, who: Character) -> Flow[None]:
    """P149."""
    if who.owner is None and who.away is None and _goes_on(referee):
        referee.refresh("once_per_turn")
        yield from referee.fire("fallen_turn", who)
        yield from referee.settle()


def _start_turn(referee: Referee, attacker: Character) -> Flow[bool]:
    """P150. Says whether they still fight on."""
    yield from referee.fire("turn_starts", attacker)
    yield from referee.settle()
    return _fights_on(referee, attacker)


def _turn(referee: Referee, attacker: Character) -> Flow[None]:
    table, attacks = referee.table, 1
    while True:
        attack = Attack(attacker, table.the_monster())
        if referee.stage is not None:
            referee.recount()
            if not (attacker.lost_turns or _targets(referee, attacker)):  # P142
                referee.log("no_target", "{name} has nothing to attack.", name=attacker.name)
                referee.end(referee.ending("turn_ends", attacker, attack))
                return
        if not attacker.lost_turns:
            if table.summoned:
                yield from _name_target(referee, attack)
            listeners = referee.listeners("before_bounce", attacker)
            if any_unspent(listeners) or any_unspent(referee.listeners("declared", attacker)):
                yield from before_bounce(referee, attack, listeners)
                yield from referee.settle(attack)
            elif table.summoned or referee.stage:  # A correction or an effect may have slain one.
                yield from referee.settle(attack)
        if not _fights_on(referee, attacker):
            return
        if attacker.lost_turns:
            serve_lost_turn(attacker)
            referee.log("lost_turn", "{name} loses a turn.", name=attacker.name)
            referee.end(referee.ending("turn_ends", attacker))
            return
        yield from _attack(referee, attack)
        if (referee.stage or referee.listeners("turn_ends", attacker)) and _goes_on(referee):
            yield from referee.fire("turn_ends", attacker, attack)  # P49
            yield from referee.settle(attack)
        attacks += attack.extra_attacks - 1
        if not (attacks and _fights_on(referee, attacker)):
            return


def _targets(referee: Referee, attacker: Character) -> list[Monster]:
    living, stage = [each for each in referee.table.monsters() if each.hp], referee.stage
    if not isinstance(stage, Stage):
        return living
    return [each for each in living if stage.can_attack(attacker, each)]


def _name_target(referee: Referee, attack: Attack) -> Flow[None]:
    """P87. People may correct a monster to 0 HP while they are asked."""
    table, log, attacker = referee.table, referee.log, attack.attacker
    table.target = ""
    while able := {each.key: each for each in _targets(referee, attacker)}:
        prompt = log.words("Which monster does {name} attack?", name=attacker.name)
        options = {key: labelled(each, log) for key, each in able.items()}
        key = yield from decide(Decision(attacker.seat, "target", prompt, options, attacker.key))
        if able[key].hp:
            attack.target, table.target = able[key], key
            referee.recount()
            if len(able) > 1:
                log("target", "{name} attacks {foe}.", name=attacker.name, foe=able[key].name)
            return


def _attack(referee: Referee, attack: Attack) -> Flow[None]:
    attacker, table = attack.attacker, referee.table
    while True:
        if table.bounces >= referee.coasters.most_bounces:
            table.result = "stalemate"  # P49
            return
        table.bounces += 1
        if attack.target.defeated or attack.target.gone:  # P87
            yield from _name_target(referee, attack)
        fallen = yield referee.bouncing(attacker, "attack", attack.target.name, attack.handicaps)
        landed = fallen == "hit"
        if referee.log.is_read:
            referee.log(fallen, "{name} hits." if landed else "{name} misses.", name=attacker.name)
        if referee.coin_readers() and _face_matters(referee, attack, landed):  # P23
            yield from _ask_face(referee, attack)
        if referee.stage is not None:
            referee.recount()  # People may have corrected the table.
        if landed:
            yield from _hit(referee, attack)
            return
        attack.again = False
        yield from referee.fire("misses", attacker, attack)
        yield from referee.settle(attack)
        if not _fights_on(referee, attacker):
            return
        if not attack.again:
            yield from strike(referee, attack)
            yield from referee.settle(attack)
            return
        if attack.counts_as_hit:  # P145
            referee.log("hit_instead", "The miss counts as a hit.")
            if attack.coin is None and _face_matters(referee, attack, True):
                yield from _ask_face(referee, attack)
            yield from _hit(referee, attack)
            return


def _ask_face(referee: Referee, attack: Attack) -> Flow[None]:
    stream, seat = referee.stream("face"), attack.attacker.seat
    attack.coin = yield from coin(referee.log, "Which face is up?", stream, seat)


def _face_matters(referee: Referee, attack: Attack, landed: bool) -> bool:
    """Whether any ability could ask, so that a table is not asked after every bounce."""
    for listener in attack.declared:
        if landed and listener.is_borrowed and listener.power.reads_coin:
            return True
    for listener in referee.coin_readers():
        power = listener.power
        when = power.ability.when
        if when not in (_AFTER_A_HIT if landed else _AFTER_A_MISS):
            continue
        if power.declared:
            if listener in attack.declared:
                return True
        # A strike can be redirected to anyone.
        elif referee.hears(listener, None if when in _OF_A_STRIKE else attack.attacker):
            return True
    return False


def _hit(referee: Referee, attack: Attack) -> Flow[None]:
    attacker = attack.attacker
    changes = referee.listeners("would_hit", attacker)
    if changes and (attack.declared or any_unspent(changes)):
        if redirects := _sifted(changes, redirects=True):
            yield from _redirect(referee, redirects, attack)
            changes = _sifted(changes, redirects=False)
        yield from referee.hear(changes, attacker, attack)
    if attack.declared:
        yield from _borrowed(referee, attack, "would_hit")
    coasters, table, target = referee.coasters, referee.table, attack.target
    own = coasters.of(attacker.coaster, table)
    bonus = own.bonus_on(coasters.of(target.coaster, table))
    attack.hit.extra += bonus
    damage = coasters.damage_of(attacker, table)
    amount = attack.hit.total(damage, coasters.defense_of(target, table))  # P91
    if referee.log.is_read:
        explain_blow(referee, attack.hit, attacker, target, bonus)
    if isinstance(referee.stage, Stage):
        yield from referee.stage.blow("hits", attack, amount)
    else:
        if not amount:
            referee.log("no_damage", "{name} takes no damage.", name=target.name)
        yield from referee.harm(target, amount, own, attacker, attack)
        yield from referee.fire("hits", attacker, attack)
    if attack.declared:
        yield from _borrowed(referee, attack, "hits")
    yield from referee.settle(attack)


def _borrowed(referee: Referee, attack: Attack, when: str) -> Flow[None]:
    """They come after the abilities in play (P164)."""
    lent = [e for e in attack.declared if e.is_borrowed and e.power.ability.when == when]
    return referee.hear(lent, attack.attacker, attack) if lent else DONE


def _sifted(listeners: list[Listener], redirects: bool) -> list[Listener]:
    """Those that redirect a blow, or the others."""
    found: list[Listener] = []
    for each in listeners:
        if each.power.redirects is redirects:
            found.append(each)
    return found


def _redirect(referee: Referee, waiting: list[Listener], attack: Attack) -> Flow[None]:
    """Whom a blow falls on is settled before its damage is worked out (P78, P92)."""
    while True:
        for each in waiting:
            if referee.hears(each, attack.victim, attack.target):
                break
        else:
            return
        waiting.remove(each)
        yield from referee.hear([each], attack.victim, attack)


def strike(referee: Referee, attack: Attack) -> Flow[None]:
    """The price of a miss (P44)."""
    stage, monster = referee.stage, attack.target
    if (
        stage is None
        or not referee.coasters.heeds_strikes
        or monster.lost_turns
        or not monster.stands
    ):
        return _strike(referee, attack)
    event = Event("strike", monster, None, monster, [referee.coaster(monster.coaster).ref])  # P155
    return stage.happen(event, lambda n: _strike(referee, attack))


def _strike(referee: Referee, attack: Attack) -> Flow[None]:
    monster = attack.target
    if not monster.stands:
        return
    if monster.lost_turns:  # P94
        serve_lost_turn(monster)
        referee.log("lost_turn", "{name} does not strike.", name=monster.name)
        return
    if (changes := referee.listeners("would_strike")) and any_unspent(changes):
        if redirects := _sifted(changes, redirects=True):
            yield from _redirect(referee, redirects, attack)
        if changes := _sifted(referee.listeners("would_strike", attack.victim), redirects=False):
            yield from referee.hear(changes, attack.victim, attack)
        if not monster.stands:
            return
    victim = attack.victim
    if victim.stands:
        coasters, table = referee.coasters, referee.table
        damage = coasters.damage_of(monster, table)
        amount = attack.strike.total(damage, coasters.defense_of(victim, table))
        if referee.log.is_read:
            explain_blow(referee, attack.strike, monster, victim, 0)
            if amount and referee.setup.options["drinking"] and victim.owner is None:
                referee.log.prompt("{name}'s player drinks.", name=victim.name)  # P68
        if isinstance(referee.stage, Stage):
            yield from referee.stage.blow("strikes", attack, amount)
        elif amount:
            yield from referee.hurt(victim, amount, coasters.of(monster.coaster, table), attack)
            yield from referee.fire("strikes", victim, attack)
        else:
            referee.log("no_damage", "{name} takes no damage.", name=victim.name)
