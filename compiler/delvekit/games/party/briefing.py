"""The numbers and reasons that go with each question, and with the game's end."""

from collections.abc import Sequence

from delvekit.diagnostics import several
from delvekit.engine import Briefing, Decision, Fact, Meter, Panel, Request, Row
from delvekit.games.party.pieces import Coaster, Coasters
from delvekit.games.party.state import Character, Table

_PHASES = {"declare": "Powers", "use": "Powers", "disarm": "Trap", "gift": "The treasure"}
_BACK = {"once_per_encounter": " until the next encounter", "once_per_round": " for this round"}


def briefing(coasters: Coasters, table: Table, request: Request) -> Briefing:
    topic, attacker = request.topic, table.attacking()
    if isinstance(request, Decision) and topic == "gift":
        treasure: Coaster = request.about[0]
        facts = _gems(coasters, table, table.characters)
        piece = None if treasure.id in table.unlisted else treasure.ref
        return Briefing(facts, piece=piece, phase=_PHASES[topic])
    if attacker and table.monsters():
        reasons = []
        if isinstance(request, Decision) and topic == "declare":
            owner = next(w for w in table.fighters() if w.key == request.about.owner)
            reasons = _unusable(coasters, table, owner) if isinstance(owner, Character) else []
        elif topic.endswith("bounce"):
            reasons = _unusable(coasters, table, attacker)
        facts = _battle(coasters, table, attacker)
        if topic == "use":  # A power may cost its user HP, or draw the strike.
            users = [w for w in table.characters if w.key == request.about.owner]
            facts += [_health(coasters, table, who) for who in users if who is not attacker]
        return Briefing(facts, reasons, phase=_PHASES.get(topic, "The battle"))
    if not isinstance(request, Decision) and request.draw:
        return Briefing()
    facts = _monsters(coasters, table) + [_health(coasters, table, w) for w in table.characters]
    if topic == "buy" and isinstance(request, Decision):
        own = [who for who in table.characters if who.seat == request.seat]
        facts = _gems(coasters, table, own)
    fallen = [who.name for who in table.characters if topic == "disarm" and not who.stands]
    usual = "The battle" if table.monsters() else "A bounce" if "bounce" in topic else "The room"
    return Briefing(
        facts,
        [f"{name} is out, and cannot try." for name in fallen],
        phase=_PHASES.get(topic, usual),
    )


def _health(coasters: Coasters, table: Table, who: Character) -> Fact:
    return Fact(who.name, Meter(who.hp, coasters.max_hp_of(who, table)))


def _gems(coasters: Coasters, table: Table, holders: Sequence[Character]) -> list[Fact]:
    return [Fact(who.name, several(coasters.gems_of(who, table), "gem")) for who in holders]


def _monsters(coasters: Coasters, table: Table) -> list[Fact]:
    return [Fact(m.name, Meter(m.hp, coasters.max_hp_of(m, table))) for m in table.monsters()]


def _battle(coasters: Coasters, table: Table, attacker: Character) -> list[Fact]:
    """A plain hit and a plain miss (P41, P44, P45). Powers are added once the coin is down."""
    facts = [*_monsters(coasters, table), _health(coasters, table, attacker)]
    target = next((each for each in table.monsters() if each.key == table.target), None)
    if target is None:
        return facts
    bonus = coasters.of(attacker.coaster, table).bonus_on(coasters.of(target.coaster, table))
    hit = _less(coasters.damage_of(attacker, table) + bonus, coasters.defense_of(target, table))
    miss = _less(coasters.damage_of(target, table), coasters.defense_of(attacker, table))
    return [
        *facts,
        Fact("Before powers, a hit deals", str(hit)),
        Fact("a miss costs", "0" if target.lost_turns else str(miss)),
    ]


def _less(damage: int, defense: int) -> int:
    return max(1, damage - defense) if damage > 0 else 0


def _unusable(coasters: Coasters, table: Table, who: Character) -> list[str]:
    """Why powers that are declared before a bounce are not on offer."""
    own = coasters.of(who.coaster, table)
    reasons = [f"{who.name} has no powers in this battle."] * who.powerless
    for held in (who.coaster, *who.treasures):
        coaster = coasters.of(held, table)
        powers = [each.ability for each in coaster.powers if each.ability.optional]
        if powers and held is not who.coaster and not coaster.suits(own):
            reasons.append(f"{who.name} cannot use {coaster.name}.")
            continue
        for ability in powers:
            if ability.key in held.spent and ability.limit != "single_use":
                name = ability.data.get("name") or f"{coaster.name}'s power"
                reasons.append(f"{name} is used up{_BACK.get(ability.limit, '')}.")
    return reasons


def reckoning(coasters: Coasters, table: Table, players: Sequence[str]) -> Panel:
    """Each player's gems, and where they come from (P66, P67)."""
    rows = []
    for seat, player in enumerate(players):
        sources = []
        for who in (each for each in table.characters if each.seat == seat):
            sources += [
                (f"{coasters.of(held, table).name} ({who.name})", coasters.worth(held, table))
                for held in who.treasures
            ]
            sources += [(f"Tokens ({who.name})", who.purse)] * bool(who.purse)
            sources += [(f"Earlier dungeons ({who.name})", who.banked)] * bool(who.banked)
        rows.append(Row((player, str(sum(gems for _, gems in sources))), active=True))
        rows += [Row((source, str(gems))) for source, gems in sources]
    return Panel("Gems, by source", rows, ("", "Gems"))
