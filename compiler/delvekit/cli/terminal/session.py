"""A game at the terminal: show what happened, ask what is needed."""

import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from delvekit.api.campaigns import record_game
from delvekit.cli.terminal.answers import meant, shortcuts
from delvekit.cli.terminal.screen import Screen
from delvekit.diagnostics import ContentError, UsageError, one_line, suggest
from delvekit.engine import Chance, Decision, Event, Panel, Request, unlisted_answer
from delvekit.engine.saves import kept_both, write_save
from delvekit.engine.sitting import Sitting
from delvekit.files import free_path
from delvekit.pack.markup import plain_lines
from delvekit.shell import command
from delvekit.table.glossary import glossary_of
from delvekit.table.news import played_by_itself, reckoning, trace_of
from delvekit.table.pace import PacedSitting

HELP = """\
Answer with a number, or with the start of a name. At any prompt you can also type:
  undo          take back your last answer
  hint          what the smart bot would do
  status        show the table again
  look NAME     what a piece, a keyword, an icon or a phase means
  rules         how to play
  watch         stop after each move of a bot, or no longer
  set NAME N    correct someone's health; `set` alone lists what can be corrected
  save [FILE]   save, and keep that file up to date from now on
  quit          save and stop"""
_UNLISTED = "not listed"


class Quit(Exception):
    pass


class Terminal:
    def __init__(
        self, sitting: Sitting, save_to: Path | None, campaign: Path | None = None
    ) -> None:
        self.campaign = campaign
        self.sitting, self.run, self.save_to = sitting, sitting.run, save_to
        self.screen = Screen()
        humans = sitting.seating.humans
        self.hot_seat = len(humans) > 1 and self.run.rules.has_secrets
        self.viewer: int | None = humans[0] if len(humans) == 1 else None
        """Whose secrets may be on the screen."""
        self.told = 0
        self.told_privately = dict.fromkeys(humans, 0)
        self.traces_seen: dict[int, int] = {}
        self.shown: Sequence[Panel] = ()
        self.ahead: list[str] = []
        """Outcomes typed on one line, such as a handful of dice."""
        self.is_watching = self.knows_runs = False
        self.commands: dict[str, Callable[[str], bool]] = {
            "undo": self._undo,
            "hint": self._hint,
            "status": self._status,
            "look": self._look,
            "rules": self._rules,
            "watch": self._watch,
            "set": self._set,
            "save": self._save_as,
            "help": self._help,
            "?": self._help,
            "quit": self._quit,
        }

    def play(self) -> None:
        try:
            self._play_on()
            while self.run.request is not None:
                self._ask(self.run.request)
                self._play_on()
        except (Quit, KeyboardInterrupt):
            self._put_aside()
            return
        assert self.run.outcome is not None
        self.screen.status(self.run.status())
        if self.sitting.seating.humans:
            # A resumed game has lost its earlier events, which the account adds up.
            whole = PacedSitting.retold(self.run, self.sitting.seating).run
            if account := reckoning(whole, None):
                self.screen.status([account])
        self.screen.say()
        self.screen.say(self.run.outcome.summary, "bold")
        if self.campaign:
            try:
                record_game(self.run, self.campaign)
            except (UsageError, ContentError):
                self._put_aside()
                raise
            self.screen.say(f"Recorded in {self.campaign}.")

    def _put_aside(self) -> None:
        self.save_to = self.save_to or self._default_path()
        self._save()
        campaign = ("--campaign", self.campaign) if self.campaign else ()
        again = command("delvekit", "play", "--resume", self.save_to, *campaign)
        self.screen.say()
        self.screen.say(f"Saved. Go on with: {again}")

    def _play_on(self) -> None:
        self._tell()
        for request, key in self.sitting.advance():
            if self.sitting.seating.chance == "deal" and isinstance(request, Chance):
                self._fetch(request, key)
            is_news = any(e.template and e.only is None for e in self.run.events[self.told :])
            self._tell()
            is_bots = request.seat not in (None, *self.sitting.seating.humans)
            if self.is_watching and is_bots and is_news:
                self.is_watching = not self._read("Press Enter to go on, or type `skip`. ")
        self._save()

    def _fetch(self, chance: Chance, key: str) -> None:
        if chance.draw and (not chance.secret or chance.seat == self.viewer):
            self.screen.say(f">> Dealt: {chance.options[key]}", "bold yellow")

    def _tell(self) -> None:
        fresh = self.run.events[self.told :]
        self.told = len(self.run.events)
        if self.sitting.seating.humans:
            fresh = [event for event in fresh if event.is_seen_by(self.viewer)]
        self._recount(fresh)
        if self.viewer is not None:
            self.told_privately[self.viewer] = self.told

    def _recount(self, events: Iterable[Event]) -> None:
        """A script's answers are all for questions, so only a keyboard is waited for."""
        humans = self.sitting.seating.humans
        for event in events:
            self.screen.events([event])
            if event.kind != "summary" or not humans:
                continue
            if self.is_watching or event.data["seat"] in (None, *humans):
                self.screen.status([event.data["panel"]])
                if self.screen.console.is_terminal and sys.stdin.isatty():
                    self._read("Press Enter to go on. ")

    def _pass_to(self, seat: int | None) -> None:
        """In a game with secrets, clear the screen between players."""
        if not self.hot_seat or seat == self.viewer or seat not in self.told_privately:
            return
        name = self.run.rules.seat_name(seat)
        if self.viewer is not None:
            self._read(f"Press Enter to hide the screen, then pass to {name}. ")
            self.screen.hide()
        self._read(f"{name}, press Enter when only you can see. ")
        missed = self.run.events[self.told_privately[seat] :]
        on_screen = self.viewer is None
        self._recount(e for e in missed if e.only == seat or not (on_screen or e.only is not None))
        for trace in self.run.taken_back[self.traces_seen.get(seat, 0) :]:
            self.screen.say(trace_of(self.run, trace), "bold yellow")
        self.traces_seen[seat] = len(self.run.taken_back)
        self.viewer, self.shown = seat, ()
        self.told_privately[seat] = self.told

    def _ask(self, request: Request) -> None:
        """Stay here until something has changed the game."""
        if isinstance(request, Decision) or request.secret:
            self._pass_to(request.seat)
            self.ahead.clear()
        if self.ahead:
            typed = self.ahead.pop(0)
            if self._try(typed, request):
                return
        if (panels := self.run.status(self.viewer)) != self.shown:
            self.screen.status([p for p in panels if not (p.quiet and p in self.shown)])
            self.shown = panels
        self._show(request)
        while not self._try(self._read("> "), request):
            pass

    def _try(self, typed: str, request: Request) -> bool:
        try:
            return self._take(typed, request)
        except UsageError as error:
            self.ahead.clear()
            self.screen.say(str(error), "red")
            return False

    def _options(self, request: Request) -> dict[str, str]:
        options = dict(request.options)
        if isinstance(request, Chance) and request.unlisted:
            options[_UNLISTED] = "Not listed: type its numbers"
        return options

    def _show(self, request: Request) -> None:
        self.screen.say()
        briefing = self.run.rules.briefing(self.run.view(self.viewer), request)
        self.screen.briefing(briefing)
        several = isinstance(request, Decision) and len(self.sitting.seating.seats) > 1
        whose = f"{self.run.rules.seat_name(request.seat or 0)}: " if several else ""
        self.screen.passage("", whose + request.prompt, "bold")
        options = self._options(request)
        if all(key == label and key.isdecimal() for key, label in options.items()):
            self.screen.say(f"  Type {', '.join(options)}")
            if isinstance(request, Chance) and not (request.draw or self.knows_runs):
                self.screen.say("  If several are rolled, you can type them all on one line.")
                self.knows_runs = True
            return
        default = request.default if isinstance(request, Decision) else None
        for key, number in shortcuts(options).items():
            self.screen.option(number, options[key] + " [Enter]" * (key == default))
            if key in briefing.notes:
                self.screen.option("", briefing.notes[key])

    def _read(self, prompt: str) -> str:
        try:
            typed = input(one_line(prompt))
        except (EOFError, OSError):  # or the terminal is gone
            raise Quit from None
        except UnicodeDecodeError:
            return "\N{REPLACEMENT CHARACTER}"
        if not self.screen.console.is_terminal:
            self.screen.say(typed)
        return typed.strip().encode(errors="replace").decode()

    def _take(self, typed: str, request: Request) -> bool:
        options = self._options(request)
        word, _, rest = typed.partition(" ")
        if word.casefold() in self.commands and typed not in options:
            return self.commands[word.casefold()](rest.strip())
        key = meant(typed, options)
        if not typed and isinstance(request, Decision):
            key = request.default
        if key is None and rest and isinstance(request, Chance) and not request.draw:
            key, self.ahead = meant(word, options), rest.split()
        if key is None:
            numbers = list(shortcuts(options).values())
            raise UsageError(f"Type a number from {numbers[0]} to {numbers[-1]}, or `help`.")
        if key == _UNLISTED and isinstance(request, Chance):
            key = self._describe(request)
        self.run.answer(key)
        return True

    def _describe(self, chance: Chance) -> str:
        values: dict[str, object] = {}
        for blank in chance.unlisted:
            default = {"True": "yes", "False": "no", "()": "none"}.get(str(blank.default))
            while blank.key not in values:
                self.screen.say(f"{blank.label}? [{default or blank.default}]")
                try:
                    values[blank.key] = blank.read(self._read("> "))
                except UsageError as error:
                    self.screen.say(str(error), "red")
        return unlisted_answer(values)

    # Commands. Each says whether it has changed the game.

    def _undo(self, rest: str) -> bool:
        before = list(self.run.steps)
        self.sitting.undo()
        self.told = len(self.run.events)
        self.told_privately = {seat: min(n, self.told) for seat, n in self.told_privately.items()}
        self.shown = ()
        self.screen.say("Undone.")
        if since := played_by_itself(self.run, before[len(self.run.steps) :]):
            self.screen.say(f"That also takes back {since}.")
        return True

    def _hint(self, rest: str) -> bool:
        key = self.sitting.hint()
        if key is None or self.run.request is None:
            raise UsageError("This is chance: there is nothing to advise.")
        self.screen.say(f"The smart bot would pick: {self.run.request.options[key]}")
        return False

    def _status(self, rest: str) -> bool:
        self.screen.status(self.run.status(self.viewer))
        if self.run.request:
            self._show(self.run.request)
        return False

    def _look(self, name: str) -> bool:
        glossary, pack = glossary_of(self.run.rules), self.run.rules.pack
        pieces = {f"{p['id']} {kind}": (kind, p) for kind in pack.pieces for p in pack.of(kind)}
        names = {key: piece["name"] for key, (_, piece) in pieces.items()}
        is_piece = name.casefold() in map(str.casefold, names.values())
        if not is_piece and (at := glossary.place_of(name.strip("[]"))) is not None:
            self.screen.passage("  ", plain_lines(glossary.terms[at].text))
            return False
        key = None if name.isdecimal() else meant(name, names)
        reading = key and glossary.reading(pieces[key][0], pieces[key][1]["id"])
        if not reading:
            known = [*names.values(), *(term.name for term in glossary.terms if term.name)]
            raise UsageError(f"Look at which piece? {suggest(name, known)}")
        self.screen.say(f"{reading.name}  {reading.subtitle}", "bold")
        for paragraph in reading.paragraphs:
            self.screen.passage("  ", paragraph)
        return False

    def _rules(self, rest: str) -> bool:
        glossary = glossary_of(self.run.rules)
        for paragraph in glossary.help.how_to_play:
            self.screen.say(plain_lines(paragraph))
        if names := dict.fromkeys(term.name for term in glossary.terms if term.name):
            self.screen.say(f"`look` explains: {', '.join(names)}.", "dim")
        return False

    def _watch(self, rest: str) -> bool:
        self.is_watching = not self.is_watching
        self.screen.say(f"Play {'now' if self.is_watching else 'no longer'} stops for bots' moves.")
        return False

    def _set(self, rest: str) -> bool:
        gauges = {gauge.key: gauge for gauge in self.run.gauges()}
        name, _, number = rest.rpartition(" ")
        labels = {key: gauge.label for key, gauge in gauges.items()}
        key = meant(name.strip(), labels)
        if key is None or not number.removeprefix("-").isdecimal() or len(number) > 9:
            for key, shortcut in shortcuts(labels).items():
                self.screen.option(shortcut, f"{labels[key]}: {gauges[key].value}")
            raise UsageError("Type `set NAME N`." if gauges else "Nothing can be corrected now.")
        self.run.correct(key, int(number))
        return True

    def _save_as(self, name: str) -> bool:
        path = Path(name) if name else self.save_to or self._default_path()
        if path != self.save_to and path.exists():
            raise UsageError(f"{path} exists already. Give another name.")
        if self.campaign and path.resolve() == self.campaign.resolve():
            raise UsageError(f"{path} is the campaign's file. Give another name.")
        self._write(path)
        self.screen.say(f"Saved to {self.save_to}.")
        return False

    def _help(self, rest: str) -> bool:
        self.screen.passage("", HELP)
        return False

    def _quit(self, rest: str) -> bool:
        raise Quit

    def _default_path(self) -> Path:
        return free_path(Path("output") / f"{self.run.rules.pack.id}.save.json")

    def _save(self) -> None:
        if self.save_to:
            self._write(self.save_to)

    def _write(self, path: Path) -> None:
        self.save_to = write_save(path, self.run, self.sitting.seating)
        if self.save_to != path:
            self.screen.say(kept_both(path, self.save_to), "bold yellow")
