"""The table at a glance."""

from delvekit.engine import Decision, Meter, Panel, PieceRef, Request, Row, Thing
from delvekit.games.party.pieces import Coaster, Coasters
from delvekit.games.party.setup import Encounter, level_name
from delvekit.games.party.state import Character, Held, Table
from delvekit.games.party.words.scene import Offer
from delvekit.phrases import title

_FOE = "/monster"


def pointing(request: Request, key: str) -> tuple[str, ...]:
    """A bounce is aimed at the monster, and an ability is used by its coaster."""
    if not isinstance(request, Decision) or request.topic not in ("declare", "lose_treasure"):
        return (key,)
    if key == "bounce":
        return (_FOE,)
    kind, id = key.split("/")[:2] if request.topic == "declare" else ("treasures", key)
    owner = request.about.owner if isinstance(request.about, Offer) else request.about[0]
    return (owner if kind == "characters" else f"{owner}/{kind}/{id}",)


def panels(coasters: Coasters, encounters: list[Encounter], table: Table) -> list[Panel]:
    rows = [_character(coasters, table, at) for at in range(len(table.characters))]
    party = Panel("The party", rows, ("", "HP", "Damage", "Defense", "Gems", "Notes"))
    if table.dungeon is None:
        return [party]
    dungeon = coasters.of(table.dungeon, table)
    progress = Meter(table.encounter + 1, len(encounters))
    level = level_name(encounters[table.encounter].level)
    where = [Row((dungeon.name, progress, _notes([level], table.dungeon)), dungeon.ref)]
    if table.room:
        room = coasters.of(table.room, table)
        where.append(Row((room.name, "", _notes([], table.room)), _ref(table, room)))
    if monster := table.monster:
        coaster = coasters.of(monster.coaster, table)
        notes = [f"Damage {monster.damage}", *map(title, coaster.types)]
        notes += ["no powers"] * monster.powerless
        cells = (monster.name, Meter(monster.hp, monster.full_hp), _notes(notes, monster.coaster))
        where.append(Row(cells, _ref(table, coaster), _FOE))
    return [Panel("The dungeon", where), party]


def _ref(table: Table, coaster: Coaster) -> PieceRef | None:
    return None if coaster.id in table.unlisted else coaster.ref


def _notes(notes: list[str], held: Held) -> str:
    return ", ".join(notes + [f"{n} {name}" for name, n in held.counters.items()])


def _character(coasters: Coasters, table: Table, at: int) -> Row:
    who = table.characters[at]
    coaster = coasters.of(who.coaster, table)
    notes = ["hero"] * (at == table.hero and table.dungeon is not None) + _troubles(who)
    things = [Thing(note) for note in notes]
    for held in (*who.curses, *who.treasures):
        borne = coasters.of(held, table)
        used = ["used"] * (bool(held.spent) and len(held.spent) == len(borne.powers))
        aside = _notes(used if borne.suits(coaster) else ["cannot use"], held)
        key = f"{who.key}/{held.kind}/{held.id}"
        things.append(Thing(borne.name, key, _ref(table, borne), note=aside, spent=bool(used)))
    if counters := _notes([], who.coaster):
        things.append(Thing(counters))
    cells = (
        who.name,
        Meter(who.hp, who.full_hp),
        str(coaster.damage),
        str(max(0, coaster.defense + who.extra_defense)),
        str(coasters.gems_of(who, table)),
        tuple(things),
    )
    return Row(cells, coaster.ref, who.key, at == table.attacker)


def _troubles(who: Character) -> list[str]:
    if not who.stands:
        return [who.away or "knocked out"]
    troubles = ["no powers"] * who.powerless + ["loses a turn"] * bool(who.lost_turns)
    return troubles + [handicap.replace("_", " ") for handicap in who.handicaps]
