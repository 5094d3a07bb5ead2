"""Makes a given piece through a form's controls."""

from delvekit.games import get_game
from delvekit.source.shapes import BAD, ListOf, Record
from delvekit.source.shapes.keywords import KeywordUse
from delvekit.source.shapes.scalars import Reference
from delvekit.workshop.forms.known import Known
from delvekit.workshop.forms.labels import as_text
from delvekit.workshop.forms.options import lead_of
from delvekit.workshop.forms.sentences import is_typed
from delvekit.workshop.forms.slots import Slot, is_ability, is_free, is_steps, leads
from tests.workshop.forms.hands import Hands, NotOffered


class Builder(Hands):
    """Makes the draft into a given piece. What it cannot do yet, it tries again later."""

    def __init__(self, pack, kind, value, wanted):
        super().__init__(pack, kind, value)
        self.known = Known(pack.game, kind, pack)
        self.known.n = -1 if kind == "keywords" else None
        self.wanted = Slot(self.known, self.known.record, wanted)

    def build(self):
        for _ in range(4):
            self.refused, before = [], self.value
            self._make(self.wanted)
            if not self.refused or before == self.value:
                break
        if self.refused:
            raise NotOffered(f"{self.wanted.value.get('name')}: {self.refused[0]} in {self.value}")
        return self.value

    def _at(self, path):
        return Slot(self.known, self.known.record, self.value).at(path)

    def _make(self, want):
        if self._at(want.path).value == want.value:
            return
        if len(want.path) == 1 and self.only != want.path:
            self.only, self._html = want.path, None
        try:
            if isinstance(want.shape, ListOf):
                self._list(want)
            elif isinstance(want.shape, Record):
                self._own_keys(want) if is_free(want.shape) else self._mapping(want)
            else:
                self._scalar(want)
        except NotOffered as refusal:
            self.refused.append(refusal)

    def _use(self, slot, op, key=None, **more):
        """A control that is on show, or else an entry of a menu near the slot."""
        route = list(slot.route)

        def fits(action):
            its = action.get("key", "")
            is_meant = key is None or key in (its, its.partition(":")[2])
            is_there = (action["op"], action.get("path")) == (op, route)
            return is_there and is_meant and action.get("menu") in more.get("menus", [None])

        if action := next(filter(fits, self.controls()), None):
            return self.do(action | ({"text": more["text"]} if "text" in more else {}))
        own = _id(slot)
        chips = [each for each in self.controls() if each["op"] == "open"]
        near = [each for each in chips if _nearness(each["at"], own, op, more) is not None]
        for chip in sorted(near, key=lambda each: _nearness(each["at"], own, op, more)):
            self.do(chip | {"text": more.get("search", key) or "no such thing" * (op != "choose")})
            if action := next(filter(fits, self.controls()), None):
                return self.do(action)
        raise NotOffered(f"{op} {key} at {route}")

    def _choose(self, slot, key, *menus, search=None):
        return self._use(slot, "choose", key, menus=menus or ["form"], search=search or key)

    def _become(self, want, key, search=None):
        """Put a form of value at a place, which may be empty."""
        have = self._at(want.path)
        try:
            self._choose(have, key, search=search)
        except NotOffered:
            if have.value is not None:
                raise
            self._begin(have)
            if self._at(want.path).value != want.value:
                self._choose(self._at(want.path), key, search=search)

    def _begin(self, have):
        parent = have.parent
        if isinstance(have.key, int):
            is_first = parent.value is None and not self._is_shown(parent)
            return self._begin(parent) if is_first else self._choose(parent, "", "add")
        return self._choose(parent, have.key, "add", "show")

    def _is_shown(self, slot):
        return f'id="{_id(slot)}--' in self.html

    def _is_section(self, slot):
        own = _id(slot)
        return f'id="{own}--section"' in self.html or f'id="{own}--card"' in self.html

    def _scalar(self, want):
        have, text = self._at(want.path), as_text(want.value)
        is_field = {"op": "set", "path": list(have.route)} in self.controls()
        if isinstance(want.shape, KeywordUse):
            keyword, number = self.known.keyword_in(text)
            self._become(want, keyword["id"])
            return number and self._use(self._at(want.path), "set", text=number)
        is_chip = {"op": "open", "at": _id(have)} in self.controls()
        is_shown = is_field or is_chip or isinstance(want.key, int) or _is_quick(want)
        if have.value is None and not is_shown:
            self._begin(have)
            return self._scalar(want) if self._at(want.path).value != want.value else None
        if is_typed(want) or (is_field and have.shape is want.shape):
            if not is_field:
                self._become(want, f"{_branch(want)}:") if _is_choice(want) else self._begin(have)
            return self._use(self._at(want.path), "set", text=text)
        read = self.known.value(want.shape, want.value)
        if have.value is None or self.known.value(have.shape, have.value) != read:
            self._become(want, as_text(read))
        return None

    def _list(self, want):
        have = self._at(want.path)
        if have.value is None and isinstance(want.key, str) and not self._is_shown(have):
            if want.key != "do" or not want.body:
                self._begin(have)
        elif have.value is None and isinstance(want.key, int) and not _is_choice(want):
            self._begin(have)
        if self._at(want.path).shape is not want.shape:
            self._become(want, f"{_branch(want)}:")
        for each in want.children():
            if each.key <= len(self._at(want.path).body):
                self._make(each)
        while len((have := self._at(want.path)).body) > len(want.body):
            self._use(have.child(len(have.body) - 1), "remove")

    def _own_keys(self, want):
        have = self._at(want.path)
        if have.value is None and not self._is_shown(have):
            self._begin(have)
        for at, each in enumerate(want.children()):
            if at >= len((have := self._at(want.path)).body):
                self._choose(have, "", "add")
            if (now := self._at(want.path).child(at)).key != each.key:
                self._use(now, "rename", text=each.key)
            self._make(each)
        while len((have := self._at(want.path)).body) > len(want.body):
            self._use(have.child(len(have.body) - 1), "remove")

    def _mapping(self, want):
        have, lead = self._at(want.path), lead_of(want)
        if is_ability(want.shape):
            self._start(want)
        elif want.path and (have.shape is not want.shape or not self._has_lead(have, want)):
            is_section = self._is_section(have)
            has_rivals = len(leads(want.shape)[0]) > 1 or want.key == "pay"
            if isinstance(want.declared, Reference):
                self._become(want, "0:", search="own")
            elif _is_choice(want) or (lead and has_rivals and not is_section):
                self._lead(want, lead)
            elif have.value is None and not is_section:
                self._begin(have)
        for each in sorted(want.children(), key=lambda each: _ORDER.get(each.key, 5)):
            self._make(each)
        for each in self._at(want.path).children():
            if not want.has(each.key):
                self.only, self._html = each.path[:1], None
                self._use(each, "remove")

    def _lead(self, want, lead):
        have = self._at(want.path)
        if have.value is None and isinstance(want.key, str) and not _is_quick(want):
            self._begin(have)
            have = self._at(want.path)
            if have.shape is want.shape and self._has_lead(have, want):
                return
            if self._is_section(have):
                return
        is_begun = have.value and have.shape is want.shape and not leads(want.shape)[1]
        if is_begun and is_steps(want.child(lead).shape):
            return
        self._become(want, f"{_branch(want)}:{lead}", search=lead)

    def _has_lead(self, have, want):
        keys = [key for key in leads(want.shape)[0] if want.has(key)]
        return have.value is not None and (not keys or any(map(have.has, keys)))

    def _start(self, want):
        have = self._at(want.path)
        if any(map(have.has, (*_STARTS, "when"))) or not any(map(want.has, _STARTS)):
            return
        if not want.path:
            self.only, self._html = ("do",), None
        elif have.shape is not want.shape:
            self._become(want, f"{_branch(want)}:")
        elif have.value is None and not self._is_shown(
            have if isinstance(have.key, str) else have.parent
        ):
            self._begin(have)
        key = next(filter(want.has, _STARTS))
        search = key
        if want.has("when"):
            when = want.child("when")
            search = lead_of(when) or when.value
            key = f"{_branch(when)}:{search}"
        self._choose(self._at(want.path), key, "start", search=search)


_STARTS = ("modify", "forbid", "impose_throw", "cancel_throw", "do", "manual")
_ORDER = {"when": 0, "whose": 1, "counters": 1, "in": 1, "else": 9, "do": 8}


def _id(slot):
    return "-".join(map(str, ["form", *slot.route]))


def _is_quick(slot):
    """An ability's card has a button for each of these."""
    return slot.key in ("if", "pay", "limit") and is_ability(slot.parent.shape)


def _is_choice(slot):
    return len(getattr(slot.declared, "branches", ())) > 1


def _branch(slot):
    return getattr(slot.declared, "branches", [slot.shape]).index(slot.shape)


def _nearness(chip, own, op, more):
    """How soon to try a chip's menu for something at `own`. None: not at all."""
    base, _, role = chip.partition("--")
    is_adding = not {"add", "show"}.isdisjoint(more.get("menus", ()))
    if is_adding:
        if role == "more" and own.startswith(base.rpartition("-")[0]):
            return -len(base) if f"{own}-".startswith(f"{base}-") else 0
        is_near = role in ("add", "show") and f"{own}-".startswith(f"{base}-")
        return -len(base) if is_near else None
    if role == "more" or (role == "start") != ("start" in more.get("menus", ())):
        return None
    if base == own:
        return 0
    return 1 if base.rpartition("-")[0] == own and role == "word" else None


def in_todays_spelling(game, value, key=""):
    """What the builder would write, as it offers no older spelling."""
    older = get_game(game).vocabulary.game.spellings
    if isinstance(value, list):
        return [in_todays_spelling(game, each, key) for each in value]
    if not isinstance(value, dict):
        table = older.limits if key == "limit" else older.quantities if key == "per" else {}
        table = older.targets if key in ("to", "of", "by", "immune") else table
        return table.get(value, value)
    result = {}
    for name, each in value.items():
        if name in older.tests and key in ("if", "not", "any", "where"):
            for respelt in older.tests[name](each):
                result |= respelt
        elif name in older.verbs and key not in ("", "if", "pay"):
            result |= older.verbs[name](each)
        else:
            result[name] = in_todays_spelling(game, each, name)
    return result


def without_rules(slot):
    """A piece with none of its abilities, steps and keywords."""
    shape = slot.shape
    is_rule = is_steps(shape) or (is_ability(shape) and slot.path)
    if is_rule or slot.key in ("abilities", "modes", "keywords", "bonuses", "spaces"):
        return None
    if isinstance(shape, Record):
        rules = ("when", "if", "pay", "limit", "manual", "modify", "forbid", "to", "source")
        kept = [each for each in slot.children() if not (is_ability(shape) and each.key in rules)]
        body = {each.key: without_rules(each) for each in kept}
        body = {key: each for key, each in body.items() if each is not None}
        return slot.value if body == slot.body else body
    if isinstance(shape, ListOf):
        body = [without_rules(each) for each in slot.children()]
        return slot.value if body == slot.body else body
    return slot.value


def spelt_out(slot):
    """A value with no shorthand in it, and each listed word and reference as the pack has it."""
    if isinstance(slot.shape, ListOf):
        return [spelt_out(each) for each in slot.children()]
    if isinstance(slot.shape, Record):
        return {each.key: spelt_out(each) for each in slot.children()}
    read = slot.known.value(slot.shape, slot.value)
    return slot.value if read is BAD or slot.value in ("N", "-N") else read
