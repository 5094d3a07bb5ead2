"""Verbs that change the boxes in play, the boss, or what becomes of a card."""

from collections.abc import Iterable
from typing import Final

from delvekit.abilities import Acting, Measured, Problem, Verb, Words, Written
from delvekit.engine import Decision, decide
from delvekit.games.onedeck.pieces import foe_of
from delvekit.games.onedeck.state import ANY, COLORS, SIDES, Box
from delvekit.games.onedeck.words.nouns import box_label, stakes
from delvekit.games.onedeck.words.scene import Scene
from delvekit.games.onedeck.words.triggers import WITH_DICE
from delvekit.games.onedeck.words.voice import Voice
from delvekit.pack import Pack
from delvekit.pack.markup import escape
from delvekit.phrases import phrase

MOST_BOXES: Final = 20
_ONCE_PLACED: Final = ("placing", "covered", "skill_used")


def _with_stakes(box: Box) -> str:
    cost, said = stakes(box.hearts, box.time, box.skulls), box_label(box)
    return phrase("{box} ({stakes})", box=said, stakes=cost) if cost else said


class AddBox(Verb[Scene, Voice]):
    name = "add_box"
    triggers = ("faced", "before_roll", "after_roll")

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        color = next(color for color in (*COLORS, ANY) if color in self.value)
        marks = {key: value for key, value in self.value.items() if key != color}
        self.box = Box(color, self.value[color], **marks)

    def matters(self, scene: Scene) -> bool:
        return len(scene.moves.bout.boxes) < MOST_BOXES

    def act(self, scene: Scene) -> None:
        if self.matters(scene):
            scene.moves.bout.boxes.append(self.box)
            scene.moves.bout.placed.append([])

    def say(self, voice: Voice) -> str:
        return phrase("add a box of {box}", box=_with_stakes(self.box))


class RemoveBox(Measured[Scene, Voice]):
    name = "remove_box"
    triggers = ("before_roll", *WITH_DICE)

    def matters(self, scene: Scene) -> bool:
        return scene.moves.has_dice_out and not all(scene.moves.bout.placed)

    def act(self, scene: Scene) -> Acting:
        for _ in range(self.amount.of(scene)):
            if not self.matters(scene):
                return
            bout = scene.moves.bout
            bare = [at for at, dice in enumerate(bout.placed) if not dice]
            bare.sort(key=lambda at: -_burden(bout.boxes[at]))
            keys, is_read = bout.box_keys(), scene.log.is_read
            labels = {keys[at]: _with_stakes(bout.boxes[at]) if is_read else "" for at in bare}
            prompt = scene.log.words("{name}: ignore which box?", name=scene.power.name)
            asked = Decision(scene.chooser().seat, "box", prompt, labels, None, keys[bare[0]])
            at = keys.index((yield from decide(asked)))
            scene.log("ignored", "The party ignores {box}.", box=labels[keys[at]])
            twice = at + 1 < len(keys) and bout.boxes[at + 1].again
            del bout.boxes[at : at + 1 + twice], bout.placed[at : at + 1 + twice]

    def say(self, voice: Voice) -> str:
        return self.amount.each(self.amount.plural("ignore {n} box", "ignore {n} boxes"), voice)


def _burden(box: Box) -> float:
    return 4 * (box.hearts + box.armor - box.skulls) + box.time + box.number / 10


class Uncover(Measured[Scene, Voice]):
    name = "uncover"
    triggers = _ONCE_PLACED

    def matters(self, scene: Scene) -> bool:
        return scene.moves.has_dice_out and any(scene.moves.bout.placed)

    def act(self, scene: Scene) -> Acting:
        for _ in range(self.amount.of(scene)):
            if not self.matters(scene):
                return
            bout = scene.moves.bout
            covered = sorted(bout.covered(), key=lambda at: (_loss(bout.boxes[at]), at))
            keys, is_read = bout.box_keys(), scene.log.is_read
            labels = {keys[at]: _with_stakes(bout.boxes[at]) if is_read else "" for at in covered}
            prompt = scene.log.words("{name}: uncover which box?", name=scene.power.name)
            asked = Decision(scene.chooser().seat, "box", prompt, labels, None, keys[covered[0]])
            _uncover(scene, keys.index((yield from decide(asked))))

    def say(self, voice: Voice) -> str:
        said = self.amount.plural(
            "discard the dice from {n} covered box", "discard the dice from {n} covered boxes"
        )
        return self.amount.each(said, voice)


def _loss(box: Box) -> float:
    return 4 * (box.hearts + box.armor + box.skulls) + box.time + box.number / 10


def _uncover(scene: Scene, at: int) -> None:
    """O92. Of a box that is covered twice, it is the second covering that is lost."""
    bout = scene.moves.bout
    bout.placed[at] = []
    if at + 1 < len(bout.boxes) and bout.boxes[at + 1].again:
        bout.placed[at], bout.placed[at + 1] = bout.placed[at + 1], []
    if scene.log.is_read:
        scene.log("uncovered", "The dice come off {box}.", box=box_label(bout.boxes[at]))


class RaiseBoxes(Measured[Scene, Voice]):
    name = "raise_boxes"
    triggers = ("before_roll", "rolled", "after_roll", *_ONCE_PLACED)

    def matters(self, scene: Scene) -> bool:
        return scene.moves.has_dice_out and bool(scene.moves.bout.boxes)

    def act(self, scene: Scene) -> None:
        """O93. From the last, so that a second covering is tested before it can move up."""
        if not self.matters(scene):
            return
        bout, by = scene.moves.bout, self.amount.of(scene)
        scene.log("raised", "The boxes' numbers rise by {n}.", n=by)
        for at in range(len(bout.boxes) - 1, -1, -1):
            box = bout.boxes[at]
            if box.needs:
                continue
            number = _raised(box, box.number, by)
            printed = _raised(box, box.printed, by) if box.printed else 0
            bout.boxes[at] = box._replace(number=number, printed=printed)
            if 0 < sum([die.value for die in bout.placed[at]]) < number:
                _uncover(scene, at)

    def say(self, voice: Voice) -> str:
        said = phrase("raise every box by {n}, covered or not", n=self.amount.shown)
        return self.amount.each(said, voice)


def _raised(box: Box, number: int, by: int) -> int:
    return number + by if box.wide else max(number, min(SIDES, number + by))


class ReturnToDeck(Verb[Scene, Voice]):
    name = "return_to_deck"
    triggers = ("flees", "consequences", "encounter_ends")

    def matters(self, scene: Scene) -> bool:
        return scene.moves.foe() is not None

    def act(self, scene: Scene) -> None:
        if self.ability.when == "consequences":
            scene.event.toll.loot, scene.event.toll.returns = False, True
        else:
            scene.moves.bout.returns = True

    def say(self, voice: Voice) -> str:
        card = voice.piece if voice.foe == "card" else phrase("the card")
        if self.ability.when == "flees":
            return phrase("shuffle {card} back into the deck", card=card)
        return phrase("shuffle {card} back into the deck instead of looting it", card=card)


class WoundBoss(Measured[Scene, Voice]):
    name = "wound_boss"
    triggers = ("faced", "before_roll", *WITH_DICE, "skill_used", "damaged")

    def matters(self, scene: Scene) -> bool:
        return scene.moves.at_boss

    def act(self, scene: Scene) -> None:
        if self.matters(scene):
            scene.table.wounds += self.amount.of(scene)
            said = "{name} has {left} of {health} health left."
            boss, total = scene.moves.boss, scene.table.wounds
            left = max(0, boss.health - total)
            scene.log("wounded", said, name=boss.name, total=total, left=left, health=boss.health)

    def say(self, voice: Voice) -> str:
        said = self.amount.plural("deal the boss {n} wound", "deal the boss {n} wounds")
        return self.amount.each(said, voice)


class Become(Verb[Scene, Voice]):
    name = "become"
    triggers = ("faced", "wounded", "dies", "encounter_ends")

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.keeps_wounds = bool(written.data.get("keeps_wounds"))

    def act(self, scene: Scene) -> None:
        moves, table = scene.moves, scene.table
        old = moves.boss
        table.form, table.wounds = self.value, table.wounds * self.keeps_wounds  # O80
        for power in moves.boss.powers[:1]:
            table.pieces.pop(power.key_for(None), None)
        scene.log("become", "{old} becomes {new}!", old=old.name, new=moves.boss.name)
        scene.log.met(moves.boss.ref)
        moves.introduce(moves.boss.powers)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if foe_of(self.ability.source) == "boss" and not self.ability.holder.is_granted:
            return []
        message = "`become` works only on a boss."
        return [Problem(self.field, "misplaced-verb", message, "Remove it, or move it.")]

    def say(self, voice: Voice) -> str:
        form = escape(voice.pack.piece("bosses", self.value)["name"])
        if self.keeps_wounds:
            return phrase("it becomes **{form}**, keeping its wounds", form=form)
        return phrase("it becomes **{form}**, unwounded", form=form)


WORDS: Words = (AddBox, RemoveBox, Uncover, RaiseBoxes, ReturnToDeck, WoundBoss, Become)
