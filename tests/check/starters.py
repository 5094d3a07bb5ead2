"""Each game's starter set as data, to be damaged. A new game joins by having a starter."""

import copy
from functools import cache

import yaml

from delvekit.bundled import TEMPLATES
from tests.support import write_files

GAMES = sorted(path.name for path in (TEMPLATES / "starters").iterdir() if path.is_dir())


@cache
def _files(game):
    folder = TEMPLATES / "starters" / game
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def files_of(game):
    return dict(_files(game))


def data_of(game):
    """The starter's files of pieces, by name."""
    names = [name for name in _files(game) if name.endswith(".yaml") and "layouts/" not in name]
    return {name: yaml.load(_files(game)[name], yaml.CSafeLoader) for name in names}


def write(folder, game, data):
    dumped = {
        name: yaml.dump(each, Dumper=yaml.CSafeDumper, sort_keys=False, encoding="utf-8")
        for name, each in data.items()
    }
    return write_files(folder, files_of(game) | dumped)


def paths(value, path=()):
    """The path of every value inside `value`."""
    is_mapping = isinstance(value, dict)
    inside = value.items() if is_mapping else enumerate(value) if isinstance(value, list) else ()
    for key, each in inside:
        yield (*path, key)
        yield from paths(each, (*path, key))


def value_at(data, path):
    for step in path:
        data = data[step]
    return data


def changed(data, path, value):
    data = copy.deepcopy(data)
    value_at(data, path[:-1])[path[-1]] = copy.deepcopy(value)
    return data
