"""Drawing a game in the terminal. Whatever comes from content is shown as plain text."""

import sys
from collections.abc import Iterable, Sequence
from textwrap import wrap

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from delvekit.cli.streams import styled
from delvekit.diagnostics import one_line
from delvekit.engine import Briefing, Event, Meter, Panel, Thing
from delvekit.engine.status import Cell

_STYLES = {"prompt": "bold yellow", "manual": "bold yellow", "text": "dim", "ability": "cyan"}
_BAR = 10


def _text(words: str, style: str = "") -> Text:
    return Text(one_line(words).replace("\t", " "), style)


def _thing(thing: Thing) -> Text:
    style = "bold" if thing.active else "dim" if thing.spent else ""
    return _text("> " * thing.active + thing.text, style)


def _cell(cell: Cell) -> Text:
    if isinstance(cell, str):
        return _text(cell)
    if isinstance(cell, Thing):
        return _thing(cell)
    if isinstance(cell, tuple):
        return Text(", ").join(map(_thing, cell))
    filled = min(_BAR, -(-_BAR * max(0, cell.value) // max(1, cell.most)))
    bar = Text("█" * filled, "green" if filled > 3 else "red") + Text("░" * (_BAR - filled), "dim")
    return Text.assemble(bar, f"\N{NO-BREAK SPACE}{cell.value}/{cell.most}")


class Screen:
    def __init__(self) -> None:
        self.console = Console(file=styled(sys.stdout), highlight=False)

    def say(self, words: str = "", style: str = "") -> None:
        self.console.print(_text(words, style), soft_wrap=not self.console.is_terminal)

    def passage(self, lead: str, words: str, style: str = "") -> None:
        """Text whose own line breaks are kept, such as a story. Each line has the lead."""
        for line in words.split("\n"):
            self.say(lead + line, style)

    def option(self, shortcut: str, label: str) -> None:
        width = self.console.width - 7 if self.console.is_terminal else len(label) + 1
        for number, line in enumerate(wrap(label, max(20, width)) or [""]):
            self.say(f"  {'' if number else shortcut:>2}  {line}")

    def events(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.kind == "why":
                self.say(f"  ({event.data['words']})", "dim")
            if not event.template:
                continue
            if event.kind == "heading":
                self.say()
                self.say(f"== {event.text} ==", "bold")
            elif event.kind in ("prompt", "manual"):
                self.passage(">> ", event.text, _STYLES[event.kind])
            elif event.kind == "text":
                self.passage("", event.text, _STYLES[event.kind])
            else:
                self.say(event.text, _STYLES.get(event.kind, ""))

    def status(self, panels: Sequence[Panel]) -> None:
        self.say()
        for panel in panels:
            self.say(panel.title, "bold underline")
            if panel.rows:
                self.console.print(Padding(_table(panel), (0, 1), expand=False))
            for line in _lines(panel):
                self.console.print(Padding(line, (0, 0, 0, 3), expand=False))
            for note in panel.notes:
                self.say(f"   {note}")

    def briefing(self, briefing: Briefing) -> None:
        if briefing.facts:
            self.say(" · ".join(fact.text for fact in briefing.facts), "cyan")
        for reason in briefing.reasons:
            self.say(reason, "dim")

    def hide(self) -> None:
        """Take one player's secrets off the screen, and out of its scrollback."""
        if self.console.is_terminal:
            self.console.clear()
            self.console.file.write("\x1b[3J")


def _lines(panel: Panel) -> list[Text]:
    """Dice share a line; any other thing has its own. A map is told from where play is."""
    lines = [_thing(thing) for thing in panel.things if thing.shape != "die"]
    if dice := tuple(thing for thing in panel.things if thing.shape == "die"):
        lines.append(_cell(dice))
    for spot in panel.spots:
        if not spot.thing.spent or spot.thing.active:
            ways = " or ".join(panel.spots[to].thing.label for to in spot.exits)
            lines.append(_thing(spot.thing) + _text(f" → {ways}" if ways else "", "dim"))
    return lines


def _table(panel: Panel) -> Table:
    table = Table(
        box=box.SQUARE if panel.grid else None,
        show_header=bool(panel.columns),
        show_lines=panel.grid,
        header_style="dim",
        pad_edge=panel.grid,
    )
    for at in range(max(len(panel.columns), *(len(row.cells) for row in panel.rows))):
        heading = panel.columns[at] if at < len(panel.columns) else ""
        has_meter = any(isinstance(c, Meter) for row in panel.rows for c in row.cells[at : at + 1])
        table.add_column(_text(heading), no_wrap=has_meter, overflow="fold")
    for row in panel.rows:
        cells = [_cell(cell) for cell in row.cells]
        if cells and not panel.grid:
            cells[0] = Text("> " if row.active else "  ") + cells[0]
        table.add_row(*cells, style="bold" if row.active else "")
    return table
