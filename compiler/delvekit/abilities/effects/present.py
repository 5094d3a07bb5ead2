"""What a stage works from: a pack's effects, and the pieces and abilities that are in play."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Final

import msgspec

from delvekit.abilities.effects.granting import Grant, with_granted
from delvekit.abilities.effects.hearing import hearing_of
from delvekit.abilities.effects.hosting import Hosting
from delvekit.abilities.effects.lasting import Effect, Forbid, Modify
from delvekit.abilities.language.declarations import Subject
from delvekit.abilities.language.words import Ability
from delvekit.abilities.runtime.pieces import OR, InPlay, Lasting
from delvekit.pack import Pack
from delvekit.pack.keywords import MARK, parted

_WORDS: Final = (b'"would":', b'"after":', b'"modify":', b'"forbid":', b'"grant":')


class Effects:
    """The effects that a pack's abilities can lay, by the keys that saves hold."""

    def __init__(self, pack: Pack, hosting: Hosting, abilities: Iterable[Ability]) -> None:
        self.pack, self.hosting = pack, hosting
        self.abilities = with_granted(pack, abilities)
        verbs = [verb for ability in self.abilities for verb in ability.verbs()]
        self.by_key = {verb.key: verb for verb in verbs if isinstance(verb, Effect)}
        self.endings = {name for each in self.by_key.values() for name in each.ended_by.values()}
        """The events that some effect lasts until."""
        self.forbidden = {name for verb in verbs if isinstance(verb, Forbid) for name in verb.deeds}
        """Those that some effect forbids."""
        hearings = [hearing_of(ability) for ability in self.abilities]
        self.heard = {hearing.deed.name for hearing in hearings if hearing}
        """Those that some ability waits for."""
        effects = [verb for verb in verbs if isinstance(verb, Effect)]
        self.untils = {part for each in effects for part in each.until.split(OR)}
        """All that some effect lasts until: events and triggers."""
        self.standing = [each for each in effects if each.stands]
        self.standing_numbers = {
            name for each in self.standing if isinstance(each, Modify) for name in each.amounts
        }
        """The numbers that some standing effect changes."""
        grants = [each for each in effects if isinstance(each, Grant)]
        self.granted_whens = {ability.when for each in grants for ability in each.abilities(pack)}
        """The triggers that some granted ability waits for."""
        self._notes: dict[object, str] = {}

    def note(self, lasting: Lasting) -> str:
        key = lasting.effect, lasting.times, tuple(lasting.amounts.items())
        if key not in self._notes:
            effect = self.by_key[lasting.effect]
            said = effect.for_how_long(effect.note(lasting, self.pack), lasting.times)
            self._notes[key] = self.hosting.spoken(said)
        return self._notes[key]

    def notes(self, piece: InPlay) -> list[str]:
        """All that lie on a piece, for the game's status. Copies are counted."""
        copies = Counter(map(self.note, piece.effects))
        return [note if n == 1 else f"{note} (×{n})" for note, n in copies.items()]


def has_effects(pack: Pack, own: Sequence[str] = ()) -> bool:
    """False where there is surely no need for a stage. `own` are a game's own effects."""
    text = msgspec.json.encode(dict(pack.pieces))
    return any(word in text for word in [*_WORDS, *[f'"{n}":'.encode() for n in own]])


class Present:
    """A piece in play. One that is fallen, disabled or stolen is there, and does not `work`."""

    def __init__(
        self,
        piece: InPlay,
        abilities: Sequence[Ability],
        bearer: Subject | None,
        works: bool = True,
    ) -> None:
        self.piece, self.abilities, self.bearer, self.works = piece, abilities, bearer, works


class Working:
    def __init__(self, ability: Ability, at: Present, lasting: Lasting | None) -> None:
        self.ability, self.at, self.lasting = ability, at, lasting


def rank(ability: Ability) -> tuple[str, int] | None:
    """Which ability of which keyword it is, and its N."""
    mark = ability.data.get(MARK)
    if not mark:
        return None
    n = parted(mark["own"])[1]
    return f"{mark['id']}/{mark['at']}", int(n) if n.isdigit() else 0


def unstacked(own: Sequence[Working]) -> list[Working]:
    kept: dict[object, tuple[int, Working]] = {}
    for at, each in enumerate(own):
        ranked = rank(each.ability)
        key, n = (ranked[0], ranked[1]) if ranked else (f"#{at}", 0)
        if key not in kept or n > kept[key][0]:
            kept[key] = n, each
    return [each for _, each in kept.values()]


def is_same(one: Working, other: Working) -> bool:
    is_here = one.at.piece is other.at.piece and one.lasting is other.lasting
    return is_here and one.ability is other.ability


def refitted(hp: int, owed: int, by: int) -> tuple[int, int]:
    """HP once its maximum has changed `by` so much, and the wounds that a last HP then hides.

    HP is the maximum less wounds, but a falling maximum leaves at least 1. The fallen stay so.
    """
    if not hp:
        return 0, 0
    left = hp - owed + by
    return max(1, left), max(0, 1 - left)
