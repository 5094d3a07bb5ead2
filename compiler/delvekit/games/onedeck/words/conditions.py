"""What `if` can test, and what `per` can count."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from delvekit.diagnostics import series
from delvekit.dialect import Condition, Count
from delvekit.games.onedeck.words.triggers import VOCABULARY, DeckAbility, Voice, foe_of
from delvekit.pack import Pack

if TYPE_CHECKING:
    from delvekit.games.onedeck.scene import Scene

DeckCondition: TypeAlias = Condition["Scene", Voice]
DeckCount: TypeAlias = Count["Scene", Voice]


@VOCABULARY.word
class In(DeckCondition):
    name = "in"

    def holds(self, scene: Scene) -> bool:
        if scene.table.stage == "boss":
            return self.value in ("boss", "combat")
        return scene.card is not None and scene.card.kind == self.value

    def say(self, voice: Voice, negated: bool = False) -> str:
        return (
            f"it is {'not ' * negated}{'the boss' if self.value == 'boss' else f'a {self.value}'}"
        )

    def never(self, ability: DeckAbility, pack: Pack) -> str | None:
        foe, kinds = foe_of(ability), ability.data.get("in", ("combat", "peril"))
        if foe in ("card", "floor") and self.value == "boss":
            return "only the boss's own rules hold in its fight"
        if foe == "card":
            kinds = ["peril" if "options" in pack.piece(*ability.source[:2]) else "combat"]
        elif foe == "boss":
            kinds = ["combat"]
        if ("combat" if self.value == "boss" else self.value) in kinds:
            return None
        return f"it works only in a {kinds[0]}"


@VOCABULARY.word
class Value(DeckCondition):
    name = "value"
    roles = ("die",)

    def holds(self, scene: Scene) -> bool:
        return scene.event.die is not None and scene.event.die.value in self.value

    def shown(self) -> str:
        return series([str(value) for value in sorted(self.value)], "or")

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"it {'does not show' if negated else 'shows'} {self.shown()}"


@VOCABULARY.word
class Color(DeckCondition):
    name = "color"
    roles = ("die",)

    def holds(self, scene: Scene) -> bool:
        return scene.event.die is not None and scene.event.die.color == self.value

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"it is {'not ' * negated}[{self.value}]"


@VOCABULARY.word
class XpAtLeast(DeckCondition):
    name = "xp_at_least"
    roles = ("card",)

    def holds(self, scene: Scene) -> bool:
        return scene.card is not None and scene.card.xp >= self.value

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"the card has {_bound(self.value, negated)} XP"

    def never(self, ability: DeckAbility, pack: Pack) -> str | None:
        if foe_of(ability) == "boss":
            return "the boss has no XP"
        worth = [card.get("xp", self.value) for card in pack.of("encounters")]
        return f"no card has {self.value} XP" if worth and max(worth) < self.value else None


def _bound(number: int, negated: bool) -> str:
    return f"under {number}" if negated else f"{number} or more"


@VOCABULARY.word
class OpenDoorsAtLeast(DeckCondition):
    name = "open_doors_at_least"

    def holds(self, scene: Scene) -> bool:
        return bool(len(scene.table.open) >= self.value)

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"{_bound(self.value, negated)} doors are open"

    def never(self, ability: DeckAbility, pack: Pack) -> str | None:
        return "the boss fight has no doors" if foe_of(ability) == "boss" and self.value else None


@VOCABULARY.word
class DamageAtLeast(DeckCondition):
    name = "damage_at_least"
    roles = ("hero",)

    def holds(self, scene: Scene) -> bool:
        return bool(scene.owner.damage >= self.value)

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"you have {_bound(self.value, negated)} damage"


@VOCABULARY.word
class Uncovered(DeckCondition):
    name = "uncovered"
    triggers = ("consequences",)

    def holds(self, scene: Scene) -> bool:
        left = scene.event.toll.left
        return bool(left.armor if self.value == "armor" else left.boxes)

    def say(self, voice: Voice, negated: bool = False) -> str:
        return (
            f"{'no' if negated else 'any'} {'[armor] ' * (self.value == 'armor')}box is uncovered"
        )


@VOCABULARY.word
class HeartsAtLeast(DeckCondition):
    name = "hearts_at_least"
    triggers = ("consequences",)

    def holds(self, scene: Scene) -> bool:
        return bool(scene.event.toll.hearts >= self.value)

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"boxes cost {_bound(self.value, negated)} [heart]"


@VOCABULARY.word
class TimeAtLeast(DeckCondition):
    name = "time_at_least"
    triggers = ("consequences",)

    def holds(self, scene: Scene) -> bool:
        return bool(scene.event.toll.time >= self.value)

    def say(self, voice: Voice, negated: bool = False) -> str:
        return f"boxes cost {_bound(self.value, negated)} [time]"


@VOCABULARY.word
class OpenDoor(DeckCount):
    name = "open_door"

    def count(self, scene: Scene) -> int:
        return len(scene.table.open)

    def say(self, voice: Voice) -> str:
        return "open door"


@VOCABULARY.word
class Floor(DeckCount):
    name = "floor"

    def count(self, scene: Scene) -> int:
        return min(scene.table.floor, len(scene.referee.cards.dungeon.floors))

    def say(self, voice: Voice) -> str:
        return "floor reached"


@VOCABULARY.word
class Level(DeckCount):
    name = "level"

    def count(self, scene: Scene) -> int:
        return scene.table.level

    def say(self, voice: Voice) -> str:
        return "party level"


@VOCABULARY.word
class Wound(DeckCount):
    name = "wound"

    def count(self, scene: Scene) -> int:
        return scene.table.wounds

    def say(self, voice: Voice) -> str:
        return "wound on the boss"


@VOCABULARY.word
class DamageTaken(DeckCount):
    name = "damage_taken"
    triggers = ("damaged",)

    def count(self, scene: Scene) -> int:
        return scene.event.damage

    def say(self, voice: Voice) -> str:
        return "[heart]"


@VOCABULARY.word
class UncoveredBox(DeckCount):
    name = "uncovered_box"
    triggers = ("consequences",)

    def count(self, scene: Scene) -> int:
        return scene.event.toll.left.boxes

    def say(self, voice: Voice) -> str:
        return "uncovered box"


@VOCABULARY.word
class UncoveredSkull(DeckCount):
    name = "uncovered_skull"
    triggers = ("consequences",)

    def count(self, scene: Scene) -> int:
        return scene.event.toll.left.skulls

    def say(self, voice: Voice) -> str:
        return "uncovered [skull]"
