"""Random changes to plain data."""

from copy import deepcopy

TEXTS = [
    *("Plain words", "It's: odd, #1", "yes", "null", "~", "007", "1.10", "- dash", "[gem] x"),
    *("{a}", "*star", "&amp", "!bang", "%", "@", "? q", "a: b", 'Say "boo"', "back\\slash"),
    *("Two\nlines", "A gap\n\nbetween", "é ü ñ", "猫 🐀", "| bar", "> more", "---", "1e3", "0x1F"),
    "A long text, " * 12 + "at last.",
]
SPACED = ["", " lead", "trail ", "end\n", "in\n  dent", "tab\there", "\nfirst", "no\xa0break"]


def places(data, at=()):
    for step in list(data) if isinstance(data, dict) else range(len(data)):
        yield (*at, step)
        if isinstance(data[step], dict | list):
            yield from places(data[step], (*at, step))


def at(data, path):
    for step in path:
        data = data[step]
    return data


def some_value(luck, depth=0):
    roll = luck.random()
    if roll < 0.6 or depth > 2:
        return luck.choice([*TEXTS, *SPACED, *range(-2, 12), 0.5, True, False])
    if roll < 0.8:
        return [some_value(luck, depth + 1) for _ in range(luck.randrange(4))]
    return {luck.choice("abcde"): some_value(luck, depth + 1) for _ in range(luck.randrange(4))}


def mutated(data, luck, spared=()):
    """A copy with one change, and that change's sort and path."""
    data = unshared(data)
    paths = [path for path in places(data) if path[0] not in spared]
    if not paths:
        return data | {"flavor": luck.choice(TEXTS)}, "insert", ("flavor",)
    path = luck.choice(paths)
    holder, last = at(data, path[:-1]), path[-1]
    how = luck.choice(["set", "set", "remove", "insert", "move", "wrap", "unwrap", "borrow"])
    if how == "remove":
        del holder[last]
    elif how == "insert" and isinstance(holder, list):
        holder.insert(last + luck.randrange(2), luck.choice([some_value(luck), holder[last]]))
    elif how == "insert":
        holder["flavor" if len(path) == 1 else "extra"] = luck.choice(TEXTS)
    elif how == "move" and isinstance(holder, list):
        holder.insert(luck.randrange(len(holder)), holder.pop(last))
    elif how == "wrap":
        holder[last] = [holder[last], some_value(luck)][:: luck.choice([1, -1])]
    elif how == "unwrap" and isinstance(holder, list) and len(path) > 1:
        at(data, path[:-2])[path[-2]] = holder[last]
    else:
        holder[last] = (
            deepcopy(at(data, luck.choice(paths))) if how == "borrow" else some_value(luck)
        )
    return data, how, path


def unshared(data):
    if isinstance(data, dict):
        return {key: unshared(each) for key, each in data.items()}
    return [unshared(each) for each in data] if isinstance(data, list) else data


def spelt(data):
    """With every single value as text, which is how a set is read."""
    if isinstance(data, dict):
        return {key: spelt(each) for key, each in data.items() if each is not None}
    if isinstance(data, list):
        return [spelt(each) for each in data]
    return data if isinstance(data, str) else str(data).lower()
