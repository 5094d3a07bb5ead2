"""One throw, from the choice of weapons to its damage or its cost (F28–F41)."""

from collections.abc import Sequence
from functools import lru_cache

from delvekit.abilities.runtime.events import Event
from delvekit.abilities.runtime.resolving import is_ready
from delvekit.diagnostics import series
from delvekit.engine import Chance, Decision, Flow, Step, decide
from delvekit.games.fighter.pieces import CAPTIVE, Card, Target, clashes, throw_names
from delvekit.games.fighter.rules.dares import answer_dares
from delvekit.games.fighter.rules.referee import Referee
from delvekit.games.fighter.state import COLORS, WHITE, Hero, Table
from delvekit.games.fighter.words.moves import Blow, Throw
from delvekit.games.fighter.words.scene import Scene
from delvekit.games.fighter.words.triggers import THROWN
from delvekit.games.fighter.words.voice import throw_text
from delvekit.pack.markup import plain
from delvekit.phrases import signed

THROW = "throw"
LINE = "line"
PLAIN_THROW, SPECIAL_THROW = "throw", "special throw"
_MISSES = {
    "miss": ("Off the target", "misses"),
    "hole": ("In a hole", "finds a hole"),
    "bone": ("On a bone", "lands on a bone"),
    "fly": ("No bounce on the table first", "fails to bounce the die"),
    "foul": ("Special throw not made", "breaks a requirement"),
}
_ICON = {"no": "No", "yes": "Yes"}


def attack(referee: Referee, at: int, die: str) -> Flow[None]:
    table = referee.table
    if referee.facts.has_tolls:  # F95
        yield from referee.monster_acts("before_throw", Throw(at, die, (), 0, False, Blow(at)))
        if not (table.foe and table.heroes[at].conscious):
            return
    dares = (yield from answer_dares(referee, referee.staged, at)) if referee.staged else []
    weapons = yield from _choose_weapons(referee, at)
    due = referee.ending("throws", "hits", "misses")
    under = referee.staged.on_throws(table.heroes[at]) if referee.staged else []
    throw = yield from _throw(referee, at, die, weapons, with_ability=True)
    missed, section, foe = None if throw.section else throw, throw.section, table.foe
    if not _kills_outright(referee, throw):
        scenes = [s for s in _scenes(referee, throw) if s.key not in s.card.rethrows]
        yield from referee.resolve_certain(scenes)
        if throw.section:
            yield from referee.monster_acts("hits", throw)
            scenes += [s for s in referee.any_time_scenes(at) if s.ability.uses("party_damage")]
        yield from referee.offer(scenes, at, throw)
    if throw.again and table.foe:
        second = yield from _throw(referee, at, die, weapons, with_ability=False)
        throw.section += second.section
        if not _kills_outright(referee, second) and not second.section:
            missed = second
            scenes = [s for s in _scenes(referee, second) if s.ability.when == "misses"]
            scenes = [s for s in scenes if s.key not in s.card.rethrows]
            yield from referee.resolve_certain(scenes)
            yield from referee.offer(scenes, at, second)
            throw.flat += second.flat
        throw.is_outright = second.is_outright
    damage = throw.damage(table)
    if throw.fixed is not None and table.foe:
        referee.log("sum", "Damage: exactly {n}.", n=damage)
    elif referee.log.is_read and table.foe and damage and damage != throw.section:
        referee.log("sum", "{sum}.", sum=_sum(throw, table, damage))
    left = table.foe.hp if table.foe else 0
    damage = yield from _deal(referee, throw, damage)  # F32
    if foe and not (foe.hp or foe.fled) and (left or throw.is_outright):
        yield from _kill(referee, throw, max(0, damage - left) if left else 0)
    for thrown, effect in referee.afterwards:
        if thrown is throw:
            yield from effect(damage)
    if missed:
        yield from referee.strike(at, missed.blow)
        yield from referee.monster_acts("misses", missed)
    table.fight.previous_section = section
    if dares:
        table.heroes[at].dared = []
        referee.end([(table.heroes[at].sheet, each) for each in dares])
    if under and referee.staged:
        referee.staged.count_throw(table.heroes[at], under)
    if due:
        come = ("throws", "hits" * bool(throw.section), "misses" * bool(missed))
        referee.end([(piece, lasting) for piece, lasting in due if lasting.ends_at(come)])


def _kill(referee: Referee, throw: Throw, excess: int) -> Flow[None]:
    """F96."""
    throw.excess = excess
    if scenes := referee.gear_scenes(("kills",), throw.hero, throw):
        yield from referee.resolve_certain(scenes)
        yield from referee.offer(scenes, throw.hero)


def _deal(referee: Referee, throw: Throw, damage: int) -> Flow[int]:
    """Its sources are the hero, the weapons and whatever added to it (F76)."""
    stage, foe, hero = referee.staged, referee.table.foe, referee.table.heroes[throw.hero]
    if stage is None or foe is None:
        referee.wound_monster(damage, hero.name)
        return damage
    if throw.section:
        stage.used("damage", hero)
        stage.used("defense", foe)
    sheet = referee.sheet(throw.hero)
    sources = [*[(card.kind, card.id) for card in (sheet, *throw.weapons)], *throw.helpers]
    event = Event("damage", foe, damage, hero, sources, "throw")
    yield from referee.harm(event, sheet)
    stage.changed()
    return 0 if event.cancelled else event.amount or 0


def _sum(throw: Throw, table: Table, damage: int) -> str:
    base = throw.base(table)
    said = (
        f"{base}" if base == throw.section else f"({throw.section} {signed(base - throw.section)})"
    )
    said += f" × {throw.multiplier}" * (throw.multiplier != 1)
    defense = table.monster.raised.get("defense", 0) if table.monster else 0
    added = [weapon.damage for weapon in throw.weapons] + [table.fight.party_damage]
    for number in [*(added if throw.section else ()), throw.flat, -defense]:
        said += f" {'−' if number < 0 else '+'} {abs(number)}" if number else ""
    return f"Damage: {said} = {damage}"


def _choose_weapons(referee: Referee, at: int) -> Flow[tuple[Card, ...]]:
    """Any number, one at a time (F37)."""
    hero = referee.table.heroes[at]
    carried = [card for card in referee.gear(at) if card.is_weapon]
    chosen: list[Card] = []
    while carried:
        prompt, options = "", dict.fromkeys([THROW, *(f"wield {card.id}" for card in carried)], "")
        if referee.log.is_read:
            prompt = f"Does {hero.name} use {'another' if chosen else 'a'} weapon?"
            options = _weapon_labels(referee, carried, chosen)
        answer = yield Decision(hero.seat, "weapon", prompt, options, tuple(chosen), THROW)
        if answer == THROW:
            break
        chosen.append(next(card for card in carried if f"wield {card.id}" == answer))
        carried.remove(chosen[-1])
    return tuple(chosen)


def _weapon_labels(referee: Referee, carried: list[Card], chosen: list[Card]) -> dict[str, str]:
    at = referee.table.fight.turn
    labels = {THROW: f"Throw with {series([card.name for card in chosen]) or 'no weapon'}"}
    for card in carried:
        clash = next(clashes(referee.pack, referee.imposed(at, [*chosen, card])), None)
        warning = f" These cannot be combined: {clash}." if clash else ""
        labels[f"wield {card.id}"] = f"Add {referee.gear_label(card)}{warning}"
    return labels


def _throw(
    referee: Referee, at: int, die: str, weapons: tuple[Card, ...], with_ability: bool
) -> Flow[Throw]:
    """Throw until a throw stands. Rethrows come before anything else comes of it."""
    rethrows = referee.figures["most_rethrows"]
    while True:
        throw = yield from _land(referee, at, die, weapons)
        if throw.icon and throw.section == referee.facts.target.bullseye:
            return throw
        if throw.icon and with_ability:
            throw.color = yield from _color(referee, throw)
        if rethrows:
            scenes = [s for s in _scenes(referee, throw) if s.key in s.card.rethrows]
            yield from referee.offer(scenes, at, throw)
        if not throw.void or not referee.table.foe:
            return throw
        rethrows -= 1


def _land(referee: Referee, at: int, die: str, weapons: tuple[Card, ...]) -> Flow[Throw]:
    facts, table, log = referee.facts, referee.table, referee.log
    hero = table.heroes[at]
    throws = referee.imposed(at, weapons)
    call = (yield from _call(referee, at, die, weapons)) if facts.has_calls else ""
    prompt = ""
    if log.is_read:
        arms = f" with {series([card.name for card in weapons])}" if weapons else ""
        instructions = "".join(f"\n  {plain(throw_text(facts.pack, id))}" for id in throws)
        prompt = (
            f"{hero.name} throws the {die} die{arms}.{instructions}\n"
            "Where did it land? On a line, say where most of it lies."
        )
    options, weights = _zones(facts.target, facts.hit_chance(hero.seat, throws), bool(throws))
    stream = f"round {table.rounds}"
    topic = SPECIAL_THROW if throws else PLAIN_THROW
    zone = yield Chance(topic, prompt, options, weights, f"throw {stream}", hero.seat, about=throws)
    if zone == LINE:
        zone = yield from _lower_of_two(facts.target, hero.seat)
    faces = referee.figures["icon_faces"]  # F8
    odds = (6 - faces, faces)
    face = yield Chance("icon", "Is the hero icon up?", _ICON, odds, f"icon {stream}", hero.seat)
    icon = face == "yes"
    section = 0 if zone in _MISSES else int(zone)  # F29, F30, F40
    how = f"hits {section}" if section else _MISSES[zone][1]
    if section == facts.target.bullseye:
        how = "hits the bullseye"
    elif 0 < section <= table.misses_up_to():
        section, how = 0, f"lands on {section}, which counts as a miss"
    if log.is_read:
        log(
            "throw",
            "{name} throws the {die} die{arms}{throws} and {how}{icon}.",
            name=hero.name,
            die=die,
            arms=arms,
            throws=f" ({throw_names(facts.pack, throws)})" if throws else "",
            how=how,
            section=section,
            icon=", icon up" * icon,
        )
    throw = Throw(at, die, weapons, section, icon, Blow(at), special=throws)
    throw.as_called = str(section) == call
    return throw


def _call(referee: Referee, at: int, die: str, weapons: tuple[Card, ...]) -> Flow[str]:
    """A section is called if any ability that could act on this throw asks (F86)."""
    table, hero = referee.table, referee.table.heroes[at]
    scenes = referee.gear_scenes(THROWN, at, Throw(at, die, weapons, 0, False, Blow(at)))
    cards = [card for card, _ in referee.facts.places(table)]
    if table.foe and not table.fight.cancelled:
        cards.append(referee.monster_card())
        scenes += referee.staged.given(THROWN, table.foe) if referee.staged else []
    abilities = [scene.ability for scene in scenes]
    abilities += [ability for card in cards for ability in card.abilities.values()]
    for key, ability in referee.sheet(at).abilities.items():
        if key not in COLORS or (die in (key, WHITE) and key not in hero.scarred):
            abilities.append(ability)
    if not any(ability.uses("called") for ability in abilities):
        return ""
    prompt = referee.log.words("Which section does {name} call?", name=hero.name)
    options = _sections(referee.facts.target)
    call = yield from decide(Decision(hero.seat, "call", prompt, options))
    referee.log("call", "{name} calls {n}.", name=hero.name, n=call)
    return call


def _sections(target: Target) -> dict[str, str]:
    return {
        str(value): "The bullseye" if value == target.bullseye else f"Section {value}"
        for value in target.shares
    }


@lru_cache(maxsize=2048)
def _zones(target: Target, chance: float, special: bool) -> tuple[dict[str, str], Sequence[float]]:
    """A simulated miss is just a miss (F46); people may say which kind it was."""
    options = _sections(target) | {key: label for key, (label, _) in _MISSES.items()}
    if not special:
        del options["foul"]
    options[LINE] = "Evenly on a line"
    odds = {str(value): chance * share for value, share in target.shares.items()}
    odds["miss"] = 1 - chance
    return options, [odds.get(key, 0) for key in options]


def _lower_of_two(target: Target, seat: int) -> Flow[str]:
    """A tie goes to the lower section (F33)."""
    options = _sections(target) | {"miss": "A hole, a bone or the table"}
    first = yield Chance("line", "What is on one side of the line?", options, seat=seat)
    second = yield Chance("line", "And on the other?", options, seat=seat)
    return "miss" if "miss" in (first, second) else min(first, second, key=int)


def _kills_outright(referee: Referee, throw: Throw) -> bool:
    """The bullseye with the icon up (F35)."""
    foe = referee.table.foe
    if foe and throw.icon and throw.section == referee.facts.target.bullseye:
        had, foe.hp, dealer = foe.hp, 0, referee.table.heroes[throw.hero].name
        referee.log("damage", "{name} is killed outright.", name=foe.name, n=had, dealer=dealer)
        referee.log.why("The icon is up on the bullseye.")
        throw.is_outright = True
    return referee.table.foe is None


def _color(referee: Referee, throw: Throw) -> Flow[str | None]:
    """The colour whose ability the icon triggers (F34). A white die's is chosen now (F28)."""
    hero = referee.table.heroes[throw.hero]
    sheet = referee.sheet(throw.hero)
    colors = [throw.die]
    if throw.die == WHITE:
        colors = [color for color in COLORS if color not in referee.table.banned()]
    scenes = {
        color: Scene(referee, sheet, hero.sheet, color, throw.hero, throw)
        for color in colors
        if color in sheet.abilities
        and color not in hero.scarred
        and sheet.abilities[color].when in _whens(throw)
    }
    options = {c: referee.color_label(sheet, c) for c in scenes if is_ready(scenes[c])}
    if not options:
        if referee.log.is_read:
            referee.log.why("The icon does nothing: {why}.", why=_idle(hero, sheet, throw))
        return None
    about = {color: scene.about() for color, scene in scenes.items()}
    prompt = "Which colour is the white die?"
    return (yield from decide(Decision(hero.seat, "color", prompt, options, about)))


def _idle(hero: Hero, sheet: Card, throw: Throw) -> str:
    ability = sheet.abilities.get(throw.die)
    if throw.die in hero.scarred:
        return f"the {throw.die} ability is scarred"
    if ability is None:
        return f"{hero.name} has no ability for this throw"
    name = ability.name or f"the {throw.die} ability"
    if ability.when not in _whens(throw):
        return f"{name} needs a {'miss' if throw.section else 'hit'}"
    return f"{name} does not apply now"


def _whens(throw: Throw) -> tuple[str, str]:
    return ("throws", "hits" if throw.section else "misses")


def _scenes(referee: Referee, throw: Throw) -> list[Scene]:
    """What can act on a throw, in order: the hero's ability, equipment, captured monsters."""
    at, hero = throw.hero, referee.table.heroes[throw.hero]
    scenes = referee.gear_scenes(_whens(throw), at, throw)
    sheet = referee.sheet(throw.hero)
    scenes[:0] = [
        Scene(referee, sheet, hero.sheet, key, at, throw)
        for key, ability in sheet.abilities.items()
        if "keyword" in ability.data and ability.when in _whens(throw)
    ]
    if throw.color:
        scenes.insert(0, Scene(referee, sheet, hero.sheet, throw.color, at, throw))
    return scenes + [
        Scene(referee, referee.card(CAPTIVE, held.id), held, "0", at, throw)
        for held in hero.captives
    ]


def landed(step: Step) -> bool | None:
    """Whether a step was a plain attempt that hit. Only those measure a player's skill."""
    is_told = step.topic == PLAIN_THROW and step.answer != LINE
    return step.answer.isdecimal() if is_told else None
