"""Every printed word of ours comes from a pattern that Babel can extract."""

import json
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_file

import delvekit
from delvekit.phrases import IT, THEY, YOU, joined, plural
from delvekit.phrases.extraction import extract
from tests.games.hosts import HOSTS

PACKAGE = Path(delvekit.__file__).parent
SAMPLES = Path(__file__).parent.parent / "released" / "format1" / "sets"
# An id, or a word that a layout looks up, is not printed.
CODE = re.compile(r"[a-z0-9_:#./-]+")


@cache
def extracted():
    return {
        (context, message if isinstance(message, str) else message[0])
        for file in PACKAGE.rglob("*.py")
        for _, message, _, context in extract_from_file(extract, file)
    }


def texts(data, key=""):
    if isinstance(data, dict):
        names = [(key, name) for name in data if key == "counters"]
        return names + [text for key, each in data.items() for text in texts(each, key)]
    if isinstance(data, list):
        return [text for each in data for text in texts(each, key)]
    return [(key, data)] if isinstance(data, str) else []


def english(text):
    return set(re.findall(r"[a-z]{2,}", re.sub(r"\[[\w:-]+\]", "", text).lower()))


@pytest.mark.parametrize("game", HOSTS)
def test_a_translated_set_keeps_no_english_but_its_designers(game):
    sample = SAMPLES / f"{game}.yaml"
    command = [sys.executable, str(Path(__file__).with_name("pseudo.py")), game, str(sample)]
    path = {"PYTHONPATH": str(PACKAGE.parent)}
    said = json.loads(subprocess.check_output(command, env=os.environ | path))
    written = sorted({text for _, text in texts(said["written"])}, key=len, reverse=True)
    theirs = [re.escape(text.rstrip(".")).replace("_", "[_ ]") for text in written if english(text)]
    designers = re.compile(rf"(?<![a-z])({'|'.join(theirs)})(?![a-z])", re.IGNORECASE)
    left = {
        text
        for key, text in texts(said["printed"])
        if key != "id" and not CODE.fullmatch(text)
        if english(designers.sub("", text.replace("\\", ""))) - {"ii", "iii", "iv"}
    }
    assert not left
    assert {tuple(each) for each in said["asked"]} <= extracted()


def test_a_clause_agrees_with_its_subject_and_names_it_once():
    def steps(*subjects):
        return joined([who.does("{who} heals {n}", "{who} heal {n}", n=1) for who in subjects])

    assert steps(IT, IT) == "it heals 1 and heals 1"
    assert steps(THEY, IT) == "they heal 1 and it heals 1"
    assert steps(YOU, IT, YOU) == "heal 1, it heals 1 and you heal 1"


def test_what_fills_a_place_is_never_read_as_a_pattern():
    assert plural("{n} {name} coin", "{n} {name} coins", 2, name="{n}") == "2 {n} coins"
