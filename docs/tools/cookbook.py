"""Writes docs/cookbook.md from the recipes, and the printed sentences in docs/language.md."""

import json
import re
import tempfile
import textwrap
from functools import cache
from pathlib import Path

import yaml

import delvekit
from delvekit.checks import open_set
from delvekit.games import get_game
from delvekit.pack.markup import plain

DOCS = Path(__file__).parent.parent
RECIPES = DOCS.parent / "templates" / "recipes"
GAMES = ("party", "fighter", "onedeck", "lords", "petz")
EXAMPLE = re.compile(r"^```yaml\n(.*?)^```\n(?:\n(?:>[^\n]*\n)+)?", re.MULTILINE | re.DOTALL)
OPENING = """# Cookbook

Find what you want, copy it into a set that has `uses: [base]`, and change the names and numbers.
If your set already has that heading, such as `monsters:`, put the piece under it. Below each recipe
is what gets printed. [The language](language.md) explains the words.
"""


def read(text):
    return yaml.load(text, yaml.CSafeLoader)


def recipes(game):
    return read((RECIPES / f"{game}.yaml").read_text("utf-8"))


@cache
def pack_with(game, examples):
    """One set of all the examples, in which `check` must find nothing to warn of."""
    data = {"game": game, "name": "Examples", "uses": ["base"]}
    for example in examples:
        for key, entries in read(example).items():
            data.setdefault(key, []).extend(entries)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "examples.yaml")
        path.write_text(json.dumps(data, indent=1), "utf-8")
        checked = open_set(path, fit=True)
    if found := [each for each in checked.diagnostics if each.severity != "note"]:
        raise delvekit.ContentError(found)
    return checked.pack


def pieces_in(pack, example):
    """Each as its kind and id."""
    return [
        (kind, piece["id"])
        for kind, entries in read(example).items()
        if kind in pack.print["faces"] and kind != "keywords"
        for piece in pack.own(kind)
        if piece["name"] in [entry["name"] for entry in entries]
    ]


def shown(pack, example):
    faces = [pack.print["faces"][kind][id] for kind, id in pieces_in(pack, example)]
    said = [plain(line) for face in faces for line in face.get("rules", ())]
    quoted = [textwrap.fill(s, 100, initial_indent="> ", subsequent_indent="> ") for s in said]
    return f"```yaml\n{example}```\n\n" + "\n>\n".join(quoted) + "\n"


def recipes_pack(game):
    return pack_with(game, tuple(recipe["write"] for recipe in recipes(game)))


def cookbook():
    parts = [OPENING]
    for game in GAMES:
        parts.append(f"## {get_game(game).title}\n")
        for recipe in recipes(game):
            parts.append(f"### I want {recipe['want']}\n")
            parts.append(shown(recipes_pack(game), recipe["write"]))
            parts += [recipe["note"] + "\n"] if "note" in recipe else []
    return "\n".join(parts)


def language():
    page = (DOCS / "language.md").read_text("utf-8")
    pack = pack_with("party", tuple(EXAMPLE.findall(page)))
    return EXAMPLE.sub(lambda found: shown(pack, found[1]), page)


if __name__ == "__main__":
    for name, page in {"cookbook.md": cookbook(), "language.md": language()}.items():
        (DOCS / name).write_text(page, "utf-8", newline="\n")
