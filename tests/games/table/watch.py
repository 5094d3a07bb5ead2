"""Sees what a step changes in a running game, and puts it all back."""

import dataclasses
from functools import cache
from operator import is_

_WORKING = ".rules. .state .scene. .moves. .outside. .runtime. .effects.stage .piles.".split()  # noqa: SIM905


@cache
def _changes(cls):
    """Whether its objects belong to a game in progress, and not to the compiled pack."""
    if dataclasses.is_dataclass(cls) and cls.__dataclass_params__.frozen:
        return False
    module = cls.__module__ + "."
    return not cls.__name__.endswith("Rules") and any(part in module for part in _WORKING)


def _fields(thing):
    if hasattr(thing, "__dict__"):
        return vars(thing)
    return {
        name: getattr(thing, name)
        for name in getattr(thing, "__struct_fields__", None) or thing.__slots__
    }


class Watch:
    """All that can be reached from these roots. `subjects` own what lies within them."""

    def __init__(self, subjects, *roots):
        self._seen, self._kept = {id(each) for each in subjects}, []
        for who in subjects:
            self._seen.remove(id(who))
            self._note(who, "", who)
        for root in roots:
            self._note(root, "", None)

    def _note(self, thing, name, owner):
        if isinstance(thing, int | str | float | None) or id(thing) in self._seen:
            return
        self._seen.add(id(thing))
        if isinstance(thing, list | set | tuple):
            if not isinstance(thing, tuple):
                self._kept.append((thing, thing.copy(), name, owner))
            inner = [(name, each) for each in thing]
        elif isinstance(thing, dict):
            self._kept.append((thing, thing.copy(), name, owner))
            inner = [(name, each) for each in thing.values()]
        elif _changes(type(thing)):
            self._kept.append((thing, dict(_fields(thing)), None, owner))
            inner = [(key, each) for key, each in _fields(thing).items() if key != "log"]
        else:
            return
        for key, each in inner:
            self._note(each, key, owner)

    def undo(self):
        """Says what had changed: each field's name, `+` or `-` if it grew or shrank, and whose."""
        found = []
        for thing, old, name, owner in self._kept:
            if name is None:
                now = _fields(thing)
                if len(now) == len(old) and all(map(is_, now.values(), old.values())):
                    continue
                for key, value in list(now.items()):
                    if key not in old:
                        found.append((key + _way(getattr(type(thing), key, None), value), owner))
                        delattr(thing, key)
                    elif value is not old[key]:
                        if value != old[key]:
                            found.append((key + _way(old[key], value), owner))
                        setattr(thing, key, old[key])
            elif isinstance(thing, list):
                if len(thing) != len(old) or not all(map(is_, thing, old)):
                    if thing != old:
                        found.append((name + _way(old, thing), owner))
                    thing[:] = old
            elif thing != old:
                found.append((name + _way(old, thing), owner))
                thing.clear()
                thing.update(old)
        return found


def _size(value):
    if isinstance(value, int | float):
        return value
    if isinstance(value, dict) and all(isinstance(n, int) for n in value.values()):
        return sum(value.values())
    return len(value) if isinstance(value, list | dict | set | tuple) else int(bool(value))


def _way(old, new):
    before, after = _size(old), _size(new)
    return "+" if after > before else "-" if after < before else ""
