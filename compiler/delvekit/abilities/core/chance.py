"""Steps that luck picks: the coin toss, and the table that is rolled on."""

import re
from collections.abc import Iterable
from typing import ClassVar, Final

from delvekit.abilities.core.amounts import Roll, ways_to_roll
from delvekit.abilities.language.words import Acting, Problem, Steps, Words, Written
from delvekit.abilities.runtime.scene import Scene
from delvekit.abilities.text.outlines import Outline, branch, lines, outline
from delvekit.abilities.text.voice import Voice
from delvekit.abilities.worth import GeneralVerb, Judge
from delvekit.diagnostics import series
from delvekit.engine import Chance, Flow, Log
from delvekit.pack import Pack
from delvekit.phrases import phrase

_FACES: Final = {"heads": "Heads", "tails": "Tails"}
_NUMBERS: Final = re.compile("[0-9]+")


def coin(log: Log, prompt: str, stream: str, seat: int) -> Flow[str]:
    face = yield Chance("coin", prompt, _FACES, None, stream, seat)
    if log.is_read:
        log("coin", "The coin shows {face}.", face=face)
    return face


class Toss(GeneralVerb):
    name: ClassVar[str] = "toss"
    branches: ClassVar[bool] = True
    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.heads = written.reader.steps(self.value.get("heads", ()), (*self.field, "heads"))
        self.tails = written.reader.steps(self.value.get("tails", ()), (*self.field, "tails"))
        self.parts = [*self.heads.verbs, *self.tails.verbs]

    def act(self, scene: Scene) -> Acting:
        who = scene.chooser()
        prompt = f"{who.name} tosses a coin." if scene.log.is_read else ""
        face = yield from coin(scene.log, prompt, scene.stream("toss"), who.seat)
        yield from (self.heads if face == "heads" else self.tails).run(scene)

    def matters(self, scene: Scene) -> bool:
        return self.heads.matters(scene) or self.tails.matters(scene)

    def say(self, voice: Voice) -> str:
        heads, tails = self.heads.say_within(voice), self.tails.say_within(voice)
        if not tails:
            return phrase("toss a coin: on heads, {heads}", heads=heads)
        if not heads:
            return phrase("toss a coin: on tails, {tails}", tails=tails)
        return phrase("toss a coin: on heads, {heads}; on tails, {tails}", heads=heads, tails=tails)

    def has_colon(self) -> bool:
        return True

    def wants_lines(self) -> bool:
        return branch(self.heads.verbs) or branch(self.tails.verbs)

    def outline(self, voice: Voice) -> Outline:
        rows = lines(phrase("Heads"), outline(self.heads, voice)) if self.heads.verbs else []
        rows += lines(phrase("Tails"), outline(self.tails, voice)) if self.tails.verbs else []
        return Outline(phrase("toss a coin"), rows)

    def worth(self, judge: Judge) -> float:
        return (judge.steps(self.heads) + judge.steps(self.tails)) / 2


class TableRow:
    """`3`, `1-5` or `16+`, and its steps."""

    def __init__(self, key: str, steps: Steps, most: int) -> None:
        numbers = [int(each) for each in _NUMBERS.findall(key)]
        self.key, self.steps = key, steps
        self.low = numbers[0]
        self.high = max(most, self.low) if key.endswith("+") else numbers[-1]

    def label(self) -> str:
        if self.low == self.high:
            return str(self.low)
        return phrase("{low}–{high}", low=self.low, high=self.high)


class Table(GeneralVerb):
    """`{table: d20, rows: {1-5: STEPS, 6-15: [], 16+: STEPS}}`."""

    name: ClassVar[str] = "table"
    branches: ClassVar[bool] = True
    changes_table: ClassVar[bool] = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        roll = Roll(written, self.value)
        ways = ways_to_roll(roll.dice, roll.sides)
        self.odds = {total: ways[total] / roll.sides**roll.dice for total in sorted(ways)}
        self.dice: str = f"d{roll.sides}" if roll.dice == 1 else self.value
        self._rows_at = written.beside("rows")
        rows = [
            TableRow(key, written.reader.steps(steps, (*self._rows_at, key)), max(self.odds))
            for key, steps in written.data["rows"].items()
        ]
        self.rows = sorted(rows, key=lambda row: row.low)
        self.parts = [verb for row in self.rows for verb in row.steps.verbs]
        self._totals = {str(total): str(total) for total in self.odds}

    def _chance_of(self, row: TableRow) -> float:
        return float(sum([p for total, p in self.odds.items() if row.low <= total <= row.high]))

    def act(self, scene: Scene) -> Acting:
        who, log, piece = scene.chooser(), scene.log, self.ability.holder.name
        asks = "{piece}: {name} rolls {dice}. What is the total?"
        prompt = log.words(asks, piece=piece, name=who.name, dice=self.dice)
        weights, stream = list(self.odds.values()), scene.stream("table")
        asked = Chance("table", prompt, self._totals, weights, stream, who.seat)
        asked.outcomes = {str(row.low): self._chance_of(row) for row in self.rows}
        total = int((yield asked))
        row = next(row for row in self.rows if row.low <= total <= row.high)
        if log.is_read:
            voice = scene.voice()
            said = voice.spoken(row.steps.say(voice)) or "nothing happens"
            log("table", "The roll is {total}: {row}.", total=total, row=said)
        yield from row.steps.run(scene)

    def matters(self, scene: Scene) -> bool:
        return any(row.steps.matters(scene) for row in self.rows)

    def _roll(self) -> str:
        if self.dice.startswith("d"):
            return phrase("roll a {die}", die=self.dice)
        return phrase("roll {dice}", dice=self.dice)

    def say(self, voice: Voice) -> str:
        said = ""
        for row in self.rows:
            if row.steps.verbs:
                steps = row.steps.say_within(voice, False)
                on = phrase("on {roll}, {steps}", roll=row.label(), steps=steps)
                said = phrase("{first}; {next}", first=said, next=on) if said else on
        return phrase("{heading}: {body}", heading=self._roll(), body=said)

    def has_colon(self) -> bool:
        return True

    def wants_lines(self) -> bool:
        return True

    def outline(self, voice: Voice) -> Outline:
        rows = [line for row in self.rows for line in lines(row.label(), outline(row.steps, voice))]
        return Outline(self._roll(), rows)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        least, most, found = min(self.odds), max(self.odds), []
        for at, row in enumerate(self.rows):
            field = (*self._rows_at, row.key)
            earlier = [each for each in self.rows[:at] if row.low <= each.high]
            if row.low > row.high:
                message, hint = f"The row {row.key} runs backwards.", f"Write {row.high}-{row.low}."
            elif row.low < least or row.high > most:
                message = f"The row {row.key} has a number that {self.dice} cannot show."
                hint = f"Keep the rows between {least} and {most}."
            elif earlier:
                message = f"The rows {earlier[0].key} and {row.key} both have {row.low}."
                hint = "Give each number to one row."
            else:
                continue
            found.append(Problem(field, "table-rows", message, hint))
        if not found and (gaps := self._gaps()):
            message = f"The table has no row for {series(gaps)}."
            hint = f"Add a row. One on which nothing happens is written `{gaps[0]}: []`."
            found.append(Problem(self._rows_at, "table-rows", message, hint))
        if not found and not self.parts:
            hint = "Give a row some steps."
            found.append(Problem(self._rows_at, "table-rows", "Every row is empty.", hint))
        return found

    def _gaps(self) -> list[str]:
        ends = [min(self.odds) - 1, *[row.high for row in self.rows]]
        starts = [*[row.low for row in self.rows], max(self.odds) + 1]
        return [
            f"{end + 1}-{start - 1}" if start - end > 2 else str(end + 1)
            for end, start in zip(ends, starts, strict=True)
            if start - end > 1
        ]

    def worth(self, judge: Judge) -> float:
        return float(sum([self._chance_of(row) * judge.steps(row.steps) for row in self.rows]))


WORDS: Words = (Toss, Table)
