"""Plain words for a schema's keys and values. One that has none is shown as it is spelt."""

import re
from functools import cache, lru_cache
from itertools import count
from typing import Any

import yaml

from delvekit.bundled import TEMPLATES
from delvekit.source.shapes import Record, Shape
from delvekit.workshop.forms.slots import Slot, is_ability, is_step, is_test

UNDECIDED = "Choose what it does."
_NO_STEPS = re.compile(r"\b(?:An ability|It|This) needs `do`, or `manual` for [^.]*\.", re.I)
_MOMENTS = ("when", "until", "also")
_SHOUTED = re.compile(r"\b(hp|xp|url|dpi|pdf)\b")
_SAMPLE = r"`?\{(?:[^{}]|\{[^{}]*\})*\}`?"
_EXAMPLE = re.compile(rf"(?::|,? such as|,? as in|,? or of) {_SAMPLE}(?:,? or {_SAMPLE}[^.]*)?")
_EVENT = re.compile(r"`when: \{(would|after): VERB\}`")
_QUOTED = re.compile(r"(?<!\w)'.*?'(?!\w)")
_CODE = re.compile(r"`([^`]*)`")
_SAMPLES = re.compile(rf"{_QUOTED.pattern}|(?P<own>[Ii]ts |their |'s |to )?`(?P<sample>[^`]*)`")
_FOR_FILES = re.compile(r"[^.]*(?:`delvekit |[{}]|`\[\]`|^Write:? |^For example, )[^.]*(?:\.|$)")


@cache
def _tables(game: str) -> dict[str, dict[str, str]]:
    text = (TEMPLATES / "web" / "design" / "words.yaml").read_text("utf-8")
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    words = yaml.load(text, loader)
    own = words.get(game, {})
    return {
        name: own.get(name, {}) | table | own.get(name, {}) for name, table in words["all"].items()
    }


def spaced(key: object) -> str:
    return _SHOUTED.sub(lambda found: found[0].upper(), str(key).replace("_", " "))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def as_text(value: Any) -> str:
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """A description or a message, less the parts that tell how to write it in a file.

    What it quotes is the designer's own, and stays as it is.
    """
    quoted = _QUOTED.findall(text)
    places = count()
    text = _QUOTED.sub(lambda _: f"\0{next(places)}\0", text.replace("\0", ""))
    text = _EVENT.sub(lambda found: f"“just {found[1].replace('would', 'before')}”", text)
    text = _FOR_FILES.sub("", _EXAMPLE.sub("", text))
    text = _CODE.sub(lambda found: f"“{spaced(found[1])}”", text)
    text = re.sub(
        r"\b(?:[a-z]+(?:_[a-z]+)+|[Hh]p|[Xx]p)\b", lambda found: spaced(found[0].lower()), text
    )
    text = re.sub(r"\b([Tt])he event's character", r"\1hat character", text)
    text = re.sub(r"\b(Everyone in|One of|are in|members? of) a pool", r"\1 a group", text)
    text = re.sub(r"^True (for|if)\b", r"Yes \1", text.strip())
    return re.sub(r"\0(\d+)\0", lambda found: quoted[int(found[1])], text)


def advice(text: str, game: str) -> str:
    """A fault's message or hint, with the keys and samples in it as the forms show them."""
    labels = Labels(game)

    def shown(found: re.Match[str]) -> str:
        own, sample = found["own"] or "", found["sample"]
        if sample is None:  # the designer's own text
            return found[0]
        if own not in ("", "to ") and (label := labels.find("fields", sample)):
            return f"{own}“{label}”"
        words = "pay" if found[0] == "to `pay`" else labels.sample(sample).strip()
        return f"{own}“{words}”" if words else found[0]

    text = re.sub(r"^Write (?=[^.]*`)", "Use ", _NO_STEPS.sub(UNDECIDED, text))
    return _SAMPLES.sub(shown, text)


def about(shape: Shape) -> str:
    return plain(shape.schema.get("description", ""))


class Labels:
    def __init__(self, game: str) -> None:
        self._tables = _tables(game)

    def find(self, table: str, *keys: str) -> str | None:
        words = self._tables[table]
        return next((words[key] for key in keys if key in words), None)

    def sample(self, written: str) -> str:
        """Such as `when: dies`, in words. Nothing, for a command or an empty value."""
        if written.startswith(("delvekit ", "-")):
            return ""
        try:
            value = yaml.load(written, yaml.BaseLoader)
        except yaml.YAMLError:
            return ""
        if not isinstance(value, str):
            return self._said(value, "")
        if value in ("when", "if", "limit", "pay", "do", "manual", "whose"):
            return self.find("lines", value) or value
        if value == "self":
            return self.find("values", value) or value
        is_shared = any(self.find(table, value) for table in ("words", "steps", "tests"))
        found = self.find("moments", value) or (not is_shared and self.find("fields", value))
        found = found or ("_" in value and self.find("steps", value))
        return (found or spaced(value)).replace("{}", "…").replace("figures.", "")

    def _said(self, value: Any, key: str) -> str:
        if isinstance(value, list):
            return ", ".join(self._said(each, key) for each in value)
        if isinstance(value, dict):
            return ", ".join(self._pair(name, each, key) for name, each in value.items())
        text = as_text(value)
        if key in _MOMENTS or key in ("each", "choose", "random"):
            return self.find("moments" if key in _MOMENTS else "pools", text) or spaced(text)
        return self.find("values", f"{key}.{text}", text) or spaced(text)

    def _pair(self, key: str, value: Any, within: str) -> str:
        said = self._said(value, key)
        phrase = self.find("steps", key) if within == "do" else None
        if within or key in ("to", "of", "each", "choose", "random"):
            phrase = phrase or self.find("words", f"{within}.{key}", key) or spaced(key)
            return phrase.replace("{}", said) if "{}" in phrase else f"{phrase} {said}"
        label = self.find("fields", key) or self.find("lines", key) or spaced(key)
        return f"{capital(label)}: {said}".strip()

    def group(self, verb: str) -> tuple[int, str]:
        """A step's heading in its menu, after that heading's place."""
        groups = self._tables["groups"]
        found = ((at, name) for at, name in enumerate(groups) if verb in groups[name].split())
        return next(found, (-1, ""))

    def field(self, slot: Slot) -> str:
        within = slot.parent.word if slot.parent else ""
        found = self.find("fields", f"{within or slot.known.kind}.{slot.key}", str(slot.key))
        return found or capital(spaced(slot.key))

    def word(self, slot: Slot, record: Record, key: str) -> tuple[str, str]:
        """What stands before and after the value of this key, in a mapping at this slot."""
        if is_step(slot.declared):
            verb = record.required[0]
            found = self.find("steps", key) if key == verb else None
            found = found if key == verb else self.find("words", f"{verb}.{key}", key)
        elif is_ability(record):
            found = self.find("lines", key)
        else:
            found = self.find("tests", key) if is_test(record) else None
            keys = [f"{slot.word}.{key}", f"{slot.word}.*", key]
            found = found or self.find("words", *keys)
        before, _, after = (found or "*").replace("*", spaced(key)).partition("{}")
        return before.strip(), after.strip()

    def name(self, slot: Slot, record: Record, key: str) -> str:
        """The same, where it stands without its value."""
        before, after = self.word(slot, record, key)
        return f"{before} … {after}" if before and after else before or after

    def value(self, slot: Slot, value: Any) -> str:
        text, word = as_text(value), slot.word
        if word in ("would", "after", "forbid"):
            return self.find("events", text) or spaced(text)
        found = self.find("values", f"{word}.{text}", f"{slot.known.kind}.{text}")
        if word in _MOMENTS:
            found = found or self.find("moments", text)
        elif isinstance(value, bool) and len(getattr(slot.declared, "branches", ())) > 2:
            found = found or self.find("values", "self")
        elif word in ("each", "choose", "random", "among", "count"):
            return found or self.find("pools", text) or spaced(text)
        elif word in ("per", "equal_to", "half", "most", "least", "highest", "lowest", "total"):
            return found or self.find("numbers", text) or spaced(text)
        elif (slot.parent and not slot.parent.path) or word in ("kind", "piece", "as", "skip"):
            found = found or (None if isinstance(value, bool) else spaced(text))
        return found or self.find("values", text) or spaced(text)
