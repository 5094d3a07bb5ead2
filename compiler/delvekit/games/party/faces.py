"""The text of each coaster, generated from the same abilities that are played."""

from functools import lru_cache
from typing import Any

from delvekit.abilities.english import LIMITS, paragraph, sentence, signed, title
from delvekit.diagnostics import series
from delvekit.games.party.coasters import KINDS, Coaster, Power, coasters_of
from delvekit.games.party.plan import is_playable, level_name
from delvekit.games.party.words.counters import counters_of
from delvekit.games.party.words.triggers import opening
from delvekit.games.party.words.voice import Voice
from delvekit.pack import Pack, Piece
from delvekit.pack.markup import escape, plain

DRINKING_WARNING = (
    "The drinking rules are for adults, and water works as well as anything. "
    "Never press anyone to drink, know when to stop, and never drink and drive."
)


def face(pack: Pack, kind: str, piece: Piece) -> dict[str, Any]:
    if kind not in KINDS:
        return {}
    coaster = coasters_of(pack).get(kind, piece["id"])
    made: dict[str, Any] = {"subtitle": _subtitle(coaster), "rules": rules_of(pack, coaster)}
    if kind == "treasures":
        made["only"] = [title(word) for word in piece.get("only", ())]
    if kind == "dungeons":
        # Counts alone: the face must spoil no hand-picked coaster.
        sizes = [n if isinstance(n, int) else len(n) for n in piece.get("levels", ())]
        made["counts"] = [{"level": at + 1, "count": n} for at, n in enumerate(sizes)]
        boss = piece["boss"]["monster"] if is_playable(piece) else None
        made["boss"] = pack.piece("monsters", boss)["name"] if boss else ""
    return made


def _subtitle(coaster: Coaster) -> str:
    data = coaster.data
    level = level_name(data["level"]) if "level" in data else ""
    parts: list[str]
    if coaster.kind == "characters":
        parts = [" ".join(title(data[key]) for key in ("race", "class") if key in data)]
    elif coaster.kind == "monsters":
        parts = [level, *map(title, data.get("types", ()))]
    elif coaster.kind == "rooms":
        parts = [f"{level} room".strip(), *["Trap"] * bool(coaster.trap)]
        parts += ["Curse"] * bool(coaster.curse)
    elif coaster.kind == "treasures":
        parts = [title(data.get("kind", "")), *["Trapped"] * bool(coaster.trap)]
    else:
        parts = [f"{title(data['difficulty'])} dungeon" if "difficulty" in data else "Dungeon"]
    parts += ["Set aside"] * bool(data.get("set_aside"))
    return " · ".join(part for part in parts if part)


@lru_cache(maxsize=1024)
def _worded(pack: Pack, coaster: Coaster, manual: bool) -> tuple[str, ...]:
    said = []
    if bonus := coaster.data.get("bonus"):
        against = series([escape(title(word)) for word in bonus["against"]], "or")
        said.append(f"{signed(bonus['damage'])} damage against {against}.")
    if counters := coaster.data.get("counters"):
        starting = [counters_of(n, name) for name, n in counters.items() if n]
        said += [f"Starts with {series(starting)}."] * bool(starting)
    said += [
        power_text(pack, power)
        for power in coaster.powers
        if manual or power.ability.when is not None
    ]
    if coaster.trap:
        steps = coaster.trap.steps.say(Voice(pack, coaster.trap))
        if coaster.kind == "rooms":
            failure = f" On a miss, {steps}" if steps else ""
            said.append(sentence(f"**Trap.** One character bounces to disarm it.{failure}"))
        else:
            failure = f" On a miss, {steps}" if steps else ""
            said.append(sentence(f"**Trapped.** Bounce to disarm it, or it is destroyed.{failure}"))
    if curse := coaster.curse:
        lasts = "this encounter" if curse.data["lasts"] == "encounter" else "until it is lifted"
        effects = " ".join(_worded(pack, curse, True))
        said.append(f"**Curse** on the first to miss this room, {lasts}. {effects}")
    return tuple(said)


def rules_of(pack: Pack, coaster: Coaster, manual: bool = True) -> list[str]:
    """A coaster's rules, as paragraphs of markup. Play prompts untimed manual rules apart."""
    return list(_worded(pack, coaster, manual))


def power_text(pack: Pack, power: Power, named: bool = True) -> str:
    ability = power.ability
    voice = Voice(pack, ability)
    when, rest = opening(voice)
    terms = [LIMITS[ability.limit]] if ability.limit in LIMITS else []
    if ability.costs:
        cost = series([cost.say(voice) for cost in ability.costs])
        terms.append(f"you may {cost}" if power.optional and not terms else cost)
    if power.declared and ability.when != "before_bounce":
        terms.append("declared before the bounce")
    clauses = [when, f"if {rest.say(voice)}" if rest.conditions else "", ability.steps.say(voice)]
    body = ", ".join(clause for clause in clauses if clause)
    if ability.manual:
        stop = ". " if ability.steps.verbs else ": "
        body = f"{body}{stop}{ability.manual}" if body else ability.manual
    text = paragraph(ability.data.get("name") if named else None, terms, body)
    return f"[star] {text}" if ability.limit == "once_per_dungeon" and named else text


@lru_cache(maxsize=1024)
def power_label(pack: Pack, coaster: Coaster, power: Power) -> str:
    """An ability in a prompt or a transcript."""
    name = power.ability.data.get("name")
    heading = f"{name} ({coaster.name})" if name else coaster.name
    return f"{heading} – {plain(power_text(pack, power, named=False))}"
