"""The text of each coaster, generated from the same abilities that are played."""

from functools import lru_cache

from delvekit.abilities import Ability, any_kind, starts_with
from delvekit.games.party.pieces import KINDS, Coaster
from delvekit.games.party.print.dungeons import dungeon_rules
from delvekit.games.party.setup import is_playable, level_name, level_sizes
from delvekit.games.party.words import coasters_of
from delvekit.games.party.words.voice import Voice, power_text
from delvekit.pack import Pack, Piece
from delvekit.pack.keywords import MARK, keyword_of
from delvekit.pack.searching import spelt
from delvekit.phrases import Pattern, phrase, sentence, sentences, signed, title
from delvekit.phrases.patterns import in_force

DRINKING_WARNING = Pattern(
    "The drinking rules are for adults, and water works as well as anything. "
    "Never press anyone to drink, know when to stop, and never drink and drive."
)
_UNSPOKEN = frozenset(("id", "name", "flavor", "story", "art", "level", "hp", "damage", "types"))
_TREASURES = {
    "valuable": Pattern("Valuable"),
    "item": Pattern("Item"),
    "weapon": Pattern("Weapon"),
    "spell": Pattern("Spell"),
}
_DUNGEONS = {
    "simple": Pattern("Simple dungeon"),
    "medium": Pattern("Medium dungeon"),
    "hard": Pattern("Hard dungeon"),
    None: Pattern("Dungeon"),
}


def face(pack: Pack, kind: str, piece: Piece) -> dict[str, object]:
    if kind not in KINDS:
        return {}
    coaster = coasters_of(pack).get(kind, piece["id"])
    made: dict[str, object] = {
        "subtitle": _subtitle_like(pack, coaster, piece),
        "rules": _rules_like(pack, coaster, piece),
    }
    if coaster.reverse:
        made["other_side"] = {"kind": kind, "id": coaster.reverse}
    if kind == "treasures":
        made["only"] = [title(word) for word in coaster.only]
    if kind == "dungeons":
        # Counts alone: the face must spoil no hand-picked coaster.
        made["counts"] = [{"level": level, "count": n} for level, n in level_sizes(piece).items()]
        boss = piece["boss"]["monster"] if is_playable(piece) else None
        made["boss"] = pack.piece("monsters", boss)["name"] if boss else ""
    return made


@lru_cache(maxsize=1)
def _said(pack: Pack, language: object) -> dict[bytes, list[str]]:
    return {}


def _rules_like(pack: Pack, coaster: Coaster, piece: Piece) -> list[str]:
    """Monsters that differ only in what no rule's words speak of are worded once."""
    if coaster.kind != "monsters" or type(piece) is not dict:
        return rules_of(pack, coaster)
    written = spelt([each for each in piece.items() if each[0] not in _UNSPOKEN])
    said = _said(pack, in_force())
    if written not in said:
        if b'"become"' in written or b'"grant"' in written:  # these ask whose they are
            return rules_of(pack, coaster)
        said[written] = rules_of(pack, coaster)
    return list(said[written])


@lru_cache(maxsize=1)
def _subtitles(pack: Pack, language: object) -> dict[object, str]:
    return {}


def _subtitle_like(pack: Pack, coaster: Coaster, piece: Piece) -> str:
    """So are monsters of one level and type."""
    is_apart = coaster.underling or coaster.is_companion or piece.get("set_aside")
    if coaster.kind != "monsters" or is_apart:
        return _subtitle(coaster, piece)
    said, sort = _subtitles(pack, in_force()), (coaster.level, *coaster.types)
    if sort not in said:
        said[sort] = _subtitle(coaster, piece)
    return said[sort]


def _subtitle(coaster: Coaster, piece: Piece) -> str:
    level = "" if coaster.level is None else level_name(coaster.level)
    parts: list[object]
    if coaster.kind == "characters":
        race, calling = title(coaster.race), title(coaster.calling)
        parts = [phrase("{race} {calling}", race=race, calling=calling).strip()]
    elif coaster.kind == "monsters":
        parts = [level, *map(title, coaster.types)]
        parts += [coaster.underling and phrase("Underling")]
        parts += [coaster.is_companion and phrase("Companion")]
    elif coaster.kind == "rooms":
        parts = [phrase("{level} room", level=level).strip(), coaster.trap and phrase("Trap")]
        parts.append(coaster.curse and phrase("Curse"))
    elif coaster.kind == "treasures":
        parts = [_TREASURES.get(piece.get("kind", "")), coaster.trap and phrase("Trapped")]
    else:
        parts = [_DUNGEONS[piece.get("difficulty")]]
    parts.append(piece.get("set_aside") and phrase("Set aside"))
    return " · ".join([str(part) for part in parts if part])


def _trap(pack: Pack, coaster: Coaster, trap: Ability) -> str:
    rule = phrase("**Trapped.** Bounce to disarm it, or it is destroyed.")
    if coaster.kind == "rooms":
        rule = phrase("**Trap.** One character bounces to disarm it.")
    steps = trap.steps.say(Voice(pack, trap))
    return sentences([rule, steps and sentence(phrase("On a miss, {steps}", steps=steps))])


def _curse(pack: Pack, curse: Coaster) -> str:
    rule = phrase("**Curse** on the first to miss this room, until it is lifted.")
    if curse.lasts == "encounter":
        rule = phrase("**Curse** on the first to miss this room, this encounter.")
    return sentences([rule, *rules_of(pack, curse)])


@lru_cache(maxsize=1024)
def _worded(pack: Pack, coaster: Coaster, manual: bool) -> list[str]:
    said = []
    if coaster.bonus:
        n, types = signed(coaster.bonus), any_kind(coaster.bonus_against)
        said.append(phrase("{n} damage against {types}.", n=n, types=types))
    said += starts_with(coaster.holder)
    powers = [power.ability for power in coaster.powers]
    said += [power_text(pack, each) for each in powers if manual or each.when is not None]
    said += dungeon_rules(pack, coaster) if coaster.kind == "dungeons" else []
    said += [_trap(pack, coaster, coaster.trap)] if coaster.trap else []
    return [*said, _curse(pack, coaster.curse)] if coaster.curse else said


def rules_of(pack: Pack, coaster: Coaster, manual: bool = True) -> list[str]:
    """A coaster's rules, as paragraphs of markup. Play prompts untimed manual rules apart."""
    return list(_worded(pack, coaster, manual))


def granted_keywords(pack: Pack, coaster: Coaster) -> list[str]:
    """What those mean that its rules only name."""
    face = pack.print.get("faces", {}).get(coaster.kind, {}).get(coaster.id, {})
    abilities = [power.ability.data for power in coaster.powers]
    own = tuple(keyword_of(pack, each[MARK]["use"]).markup for each in abilities if MARK in each)
    return [each for each in face.get("keywords", ()) if not each.startswith(own)]
