"""The table at a glance."""

from collections.abc import Sequence
from dataclasses import replace

from delvekit.abilities import use_notes
from delvekit.diagnostics import several
from delvekit.engine import Decision, Meter, Panel, PieceRef, Request, Row, Thing
from delvekit.games.party.pieces import Coaster, Coasters
from delvekit.games.party.setup import Encounter, level_name
from delvekit.games.party.state import MONSTER, Altered, Character, Held, Monster, Table
from delvekit.games.party.words.curses import is_disabled
from delvekit.games.party.words.scene import Offer
from delvekit.games.party.words.triggers import ROUNDS
from delvekit.phrases import title

_FOE = "/monster"
_LOOSE = "/treasures"
_OF_COASTERS = ("declare", "lose_treasure", "keep_treasure")


def _spot(key: str) -> str:
    return _FOE if key == MONSTER else key


def pointing(table: Table, request: Request, key: str) -> tuple[str, ...]:
    """A bounce is aimed at the monster, and an ability is used by its coaster."""
    if isinstance(request, Decision) and request.topic == "buy":
        return (f"{_LOOSE}/{key}",)
    if not isinstance(request, Decision) or request.topic not in _OF_COASTERS:
        return (_spot(key),)
    if key == "bounce":
        return (_spot(table.target),)
    kind, id = key.split("/")[:2] if request.topic == "declare" else ("treasures", key)
    owner = request.about.owner if isinstance(request.about, Offer) else request.about[0]
    return (owner if kind == "characters" else f"{owner}/{kind}/{id}",)


def panels(
    coasters: Coasters, encounters: list[Encounter], table: Table, players: Sequence[str]
) -> list[Panel]:
    rows = []
    for who in table.characters:
        rows.append(_character(coasters, table, who))
        own = [each for each in table.companions if each.hp and table.character_behind(each) is who]
        rows += [_character(coasters, table, each) for each in own]
    party = Panel("The party", rows, ("", "HP", "Damage", "Defense", "Gems", "Notes"))
    if len(players) > 1:
        party = _with_players(coasters, table, party, players)
    if table.dungeon is None:
        return [party]
    dungeon = coasters.of(table.dungeon, table)
    progress = Meter(table.encounter + 1, len(encounters))
    level = level_name(encounters[table.encounter].level)
    stage = [level] + [f"round {table.round}"] * _goes_by_rounds(coasters, table)
    stage += [f"play goes to the {table.side()}"] * bool(table.reversals)
    stage += _effects(coasters, table.dungeon)
    where = [
        Row(
            (
                dungeon.name,
                progress,
                _notes(stage + use_notes(table.dungeon, dungeon.holder), table.dungeon),
            ),
            dungeon.ref,
        )
    ]
    if table.room:
        room = coasters.of(table.room, table)
        where.append(
            Row(
                (room.name, "", _notes(use_notes(table.room, room.holder), table.room)),
                _ref(table, room),
            )
        )
    # A lone monster is still shown where it fell.
    monsters = table.monsters() if table.summoned else filter(None, [table.monster])
    where += [_monster(coasters, table, each) for each in monsters if not each.gone]
    for each in table.waiting:
        coaster = coasters.of(each.coaster, table)
        cells = (coaster.name, Meter(each.hp, each.hp), "joins the next battle")
        where.append(Row(cells, _ref(table, coaster)))
    return [Panel("The dungeon", where + _face_up(coasters, table)), party]


def _with_players(coasters: Coasters, table: Table, party: Panel, players: Sequence[str]) -> Panel:
    """Whose each character is, and the gems that each player's have between them (P67)."""
    seats = {who.key: who.seat for who in (*table.characters, *table.companions)}
    rows = [
        replace(row, cells=(*row.cells[:-1], players[seats[row.key or ""]], row.cells[-1]))
        for row in party.rows
    ]
    gems = [0 for _ in players]
    for who in table.characters:
        gems[who.seat] += coasters.gems_of(who, table) + who.banked
    note = " · ".join(f"{name}: {several(n, 'gem')}" for name, n in zip(players, gems, strict=True))
    return Panel(party.title, rows, (*party.columns[:-1], "", party.columns[-1]), [note])


def _face_up(coasters: Coasters, table: Table) -> list[Row]:
    """Treasures that are nobody's, and what is known of the encounters to come."""
    rows = []
    for held in table.loose:
        coaster, price = coasters.of(held, table), table.prices.get(held.id)
        notes = [f"worth {several(coaster.gems, 'gem')}"]
        notes += [f"for sale at {price}"] * (price is not None)
        key = f"{_LOOSE}/{held.id}"
        rows.append(Row((coaster.name, "", ", ".join(notes)), _ref(table, coaster), key))
    for thief in table.monsters():
        for stolen in thief.stolen:
            coaster, owner = coasters.of(stolen.treasure, table), table.characters[stolen.owner]
            note = f"stolen from {owner.name} by {thief.name}"
            rows.append(Row((coaster.name, "", note), _ref(table, coaster)))
    for at, stop in enumerate(table.course):
        for kind, id in stop.seen.items() if at > table.encounter else ():
            coaster = coasters.get(kind, id, table.unlisted)
            cells = (coaster.name, "", f"waits in encounter {at + 1}")
            rows.append(Row(cells, _ref(table, coaster), f"encounter {at + 1}"))
    return rows


def _goes_by_rounds(coasters: Coasters, table: Table) -> bool:
    held = [table.dungeon, table.room, *[who.coaster for who in table.fighters()]]
    held += [each for who in table.characters for each in (*who.curses, *who.treasures)]
    powers = [power for each in held if each for power in coasters.of(each, table).powers]
    lasts = any(e.ends_at(ROUNDS) for each in held if each for e in each.effects)
    return bool(table.round) and (lasts or any(power.reads_round for power in powers))


def _monster(coasters: Coasters, table: Table, monster: Monster) -> Row:
    coaster, defense = coasters.of(monster.coaster, table), coasters.defense_of(monster, table)
    notes = [f"Damage {coasters.damage_of(monster, table)}"] + [f"Defense {defense}"] * bool(
        defense
    )
    notes += [*map(title, coaster.types)] + ["underling"] * monster.underling
    notes += ["no powers"] * monster.powerless + ["loses a strike"] * bool(monster.lost_turns)
    health = Meter(monster.hp, coasters.max_hp_of(monster, table))
    notes += use_notes(monster.coaster, coasters.of(monster.coaster, table).holder)
    notes += _effects(coasters, monster.coaster, monster.altered)
    cells = (monster.name, health, _notes(notes, monster.coaster))
    is_attacked = bool(table.summoned and table.attacking()) and table.target == monster.key
    return Row(cells, _ref(table, coaster), _spot(monster.key), is_attacked)


def _effects(coasters: Coasters, held: Held, altered: Altered | None = None) -> list[str]:
    """What lasts on it, and what standing effects forbid. Its numbers show the rest."""
    lasting = coasters.effects.notes(held) if coasters.effects else []
    return lasting + (altered.bans if altered else [])


def _ref(table: Table, coaster: Coaster) -> PieceRef | None:
    return None if coaster.id in table.unlisted else coaster.ref


def _notes(notes: list[str], held: Held) -> str:
    return ", ".join(notes + [f"{n} {name}" for name, n in held.counters.items() if n])


def _character(coasters: Coasters, table: Table, who: Character) -> Row:
    coaster = coasters.of(who.coaster, table)
    notes = ["hero"] * (who is table.the_hero() and table.dungeon is not None)
    notes += [f"{table.character_behind(who).name}'s companion"] * (who.owner is not None)
    notes += _troubles(who) + _effects(coasters, who.coaster, who.altered)
    things = [Thing(note) for note in notes]
    for held in (*who.curses, *who.treasures):
        borne = coasters.of(held, table)
        used = ["used"] * (
            bool(held.spent) and all(p.ability.key in held.spent for p in borne.powers)
        )
        if is_disabled(who, held):
            used = ["does nothing this battle"]
        aside = _notes(
            (used or use_notes(held, borne.holder)) if borne.suits(coaster) else ["cannot use"],
            held,
        )
        if held.gems is not None:
            aside = ", ".join(filter(None, [aside, f"now worth {several(held.gems, 'gem')}"]))
        key = f"{who.key}/{held.kind}/{held.id}"
        things.append(Thing(borne.name, key, _ref(table, borne), note=aside, spent=bool(used)))
    if who.purse:
        things.append(
            Thing(several(abs(who.purse), "gem token" if who.purse > 0 else "debt token"))
        )
    if who.banked:
        things.append(Thing(f"{several(who.banked, 'gem')} scored earlier"))
    if counters := _notes(use_notes(who.coaster, coaster.holder), who.coaster):
        things.append(Thing(counters))
    cells = (
        who.name,
        Meter(who.hp, coasters.max_hp_of(who, table)),
        str(coasters.damage_of(who, table)),
        str(coasters.defense_of(who, table)),
        str(coasters.gems_of(who, table)) if who.owner is None else "",
        tuple(things),
    )
    return Row(cells, _ref(table, coaster), who.key, who is table.attacking())


def _troubles(who: Character) -> list[str]:
    if not who.stands:
        return [who.away or "knocked out"]
    troubles = ["no powers"] * who.powerless + ["loses a turn"] * bool(who.lost_turns)
    return troubles + [handicap.replace("_", " ") for handicap in who.handicaps]
