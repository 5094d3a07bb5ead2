"""What programs can rely on, as one fact a line.

At a release, `python -m tests.released.surface` adds the new facts to the files in `surface/`.
"""

import dataclasses
import inspect
import json
import shutil
import tempfile
import typing
from enum import Enum
from pathlib import Path

import delvekit
from tests.released import inside
from tests.released.bundle import GAMES
from tests.released.samples import FORMAT_1
from tests.support import bundled, run_cli, write_files

FOLDER = Path(__file__).with_name("surface")


def python(folder):
    for name in delvekit.__all__:
        thing = getattr(delvekit, name)
        yield f"{name} exists"
        if inspect.isclass(thing):
            yield from _class(name, thing)
            yield from signature_facts(name, thing.__init__, bound=True)
        else:
            yield from signature_facts(name, thing)
            yield from _held(f"{name}()", typing.get_type_hints(thing)["return"])
    run = delvekit.start(bundled("party"), seed=1)
    run.roll() if isinstance(run.request, delvekit.Chance) else run.answer(run.request.default)
    delvekit.save(run, folder / "game.json")
    yield from (f"Run has {name}" for name in vars(run) if not name.startswith("_"))
    yield from _class("Run.events[]", type(run.events[0]))
    yield from _class("Run.steps[]", type(run.steps[0]))
    yield from _class("Run.gauges()[]", type(run.gauges()[0]))
    yield from _class("Run.rules.setup", type(run.rules.setup))
    yield from _class("resume().seating", type(delvekit.resume(folder / "game.json").seating))
    yield from (f"ContentError has {name}" for name in vars(delvekit.ContentError([])))


def _held(name, hint):
    """The classes that a function returns, named by the way to them, since they may move."""
    for each in (hint, *typing.get_args(hint)):
        is_ours = inspect.isclass(each) and each.__module__.startswith("delvekit")
        if is_ours and each.__name__ in delvekit.__all__:
            yield f"{name} gives {each.__name__}"
        elif is_ours:
            yield from _class(name, each)


def _class(name, cls):
    ours = [base for base in cls.__mro__ if base.__module__.startswith("delvekit")]
    members = {key for base in ours for key in (*vars(base), *inspect.get_annotations(base))}
    for member in (key for key in members if not key.startswith("_")):
        yield f"{name} has {member}"
        if inspect.isfunction(method := getattr(cls, member, None)):
            yield from signature_facts(f"{name}.{member}", method, bound=True)
    if issubclass(cls, tuple):
        yield f"{name} unpacks as {', '.join(cls._fields)}"
        yield from (
            signature_facts(name, cls.__new__, bound=True) if name in delvekit.__all__ else ()
        )
    if issubclass(cls, Exception):
        yield from (f"{name} is caught as {base.__name__}" for base in cls.__mro__[1:-2])


def signature_facts(name, function, bound=False):
    if not inspect.isfunction(function):
        return
    for at, each in enumerate(list(inspect.signature(function).parameters.values())[bound:]):
        if each.kind is each.VAR_POSITIONAL:
            yield f"{name} takes any number from place {at}"
        elif each.kind is each.VAR_KEYWORD:
            (keywords,) = typing.get_args(typing.get_type_hints(function)[each.name])
            yield from (f"{name} takes {key}" for key in keywords.__annotations__)
        else:
            if each.kind is not each.KEYWORD_ONLY:
                yield f"{name} takes {each.name} in place {at}"
            if each.kind is not each.POSITIONAL_ONLY:
                yield f"{name} takes {each.name}"
            if each.default is each.empty:
                yield f"{name} needs {each.name}"
            elif type(each.default).__module__ != dataclasses.__name__:
                yield f"{name} defaults {each.name} to {each.default!r}"


def commands(folder):
    return _command("delvekit", inside.root_command())


def _command(name, command):
    yield f"{name} exists"
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        is_argument = each in arguments
        flags = [f"argument {arguments.index(each) + 1}"] if is_argument else each.opts
        for flag in (*flags, *each.secondary_opts):
            is_switch = getattr(each, "is_flag", False)
            yield f"{name} takes {flag}{'' if is_switch or is_argument else ' VALUE'}"
            if each.nargs == -1 or each.multiple:
                yield f"{name} repeats {flag}"
        if isinstance(each.default, Enum):
            yield from (f"{name} takes {flags[0]} {choice}" for choice in type(each.default))
        if each.required:
            yield f"{name} needs {flags[0]}"
        elif each.default is not None:
            yield f"{name} defaults {flags[0]} to {each.default}"
    for word, below in getattr(command, "commands", {}).items():
        yield from _command(f"{name} {word}", below)


def routes(folder):
    return (f"{method} {route.path}" for route in inside.routes(folder) for method in route.methods)


def json_keys(folder):
    for name, data, depth in _json_outputs(folder):
        yield from (f"{name} has {path}" for path in _paths(data, depth))


def _json_outputs(folder):
    """Each with the depth below which its keys are a set's or a game's own."""

    def said(*words):
        return json.loads(run_cli(*words, cwd=folder).stdout)

    def written(pattern, *words):
        assert run_cli(*words, cwd=folder).exit_code == 0
        return json.loads(next(folder.glob(pattern)).read_bytes())

    write_files(folder, {"bad.yaml": "game: party\nname: Bad\nmonsters: [{name: A, levle: 1}]"})
    for format in ("json", "sarif"):
        yield f"check --format {format}", said("check", "bad.yaml", "--format", format), 99
    sim = ["--format", "json", "--seed", 1, "--jobs", 1, "--bot", "random"]
    for game in GAMES:
        yield f"sim {game}", said("sim", game, *sim, "--games", 4, "--quick"), 99
        yield f"schema {game}", said("schema", game), 1
    old = FORMAT_1 / "sets" / "cellar"
    text = (shutil.copytree(old, folder / "new") / "monsters.yml").read_text("utf-8")
    write_files(folder, {"new/monsters.yml": text.replace("hp: 4", "hp: 9")})
    more = ["--games", 20, "--sweep", 10, "--worth", 40, "--against", old]
    yield "sim in full", said("sim", "new", *sim, *more), 99
    table = ["--skill-from", FORMAT_1 / "saves" / "table.json", "--games", 4, "--quick"]
    yield "sim --skill-from", said("sim", old, *sim, *table)["table_skill"], 99
    market = FORMAT_1 / "sets" / "market"
    yield "export tts", written("tts/*.json", "export", "tts", market, "-o", "tts"), 99
    yield "pack", json.loads(delvekit.compile(old, folder).read_bytes()), 1
    play = ["play", "onedeck", "--bot", "random", "--seed", 1]
    yield "save", written("save.json", *play, "--save", "save.json"), 1
    yield "campaign", written("campaign.json", *play, "--campaign", "campaign.json"), 2


def _paths(data, depth, path=""):
    if isinstance(data, list):
        for each in data:
            yield from _paths(each, depth, f"{path}[]")
    elif isinstance(data, dict) and depth:
        for key, value in data.items():
            yield f"{path}.{key}"
            yield from _paths(value, depth - 1, f"{path}.{key}")


PARTS = {part.__name__: part for part in (python, commands, json_keys, routes)}


def released(part):
    file = FOLDER / f"{part}.txt"
    return set(file.read_text("utf-8").splitlines()) if file.exists() else set()


def breaks(old, new):
    """What is gone or changed, and what a released function or command now insists on."""
    known = {fact.partition(" takes ")[0].removesuffix(" exists") for fact in old}
    known |= {fact.replace(" has ", ".") for fact in old}
    gone = {fact for fact in old - new if " needs " not in fact}
    insisted = {fact for fact in new - old if fact.partition(" needs ")[0] in known}
    return sorted(gone | insisted)


if __name__ == "__main__":
    for name, part in PARTS.items():
        with tempfile.TemporaryDirectory() as scratch:
            facts = released(name) | set(part(Path(scratch)))
        (FOLDER / f"{name}.txt").write_text("".join(f"{fact}\n" for fact in sorted(facts)), "utf-8")
