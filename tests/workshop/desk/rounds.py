"""One random edit at the desk, held to a fresh reading of the files, and then undone."""

import re
from collections import Counter

from delvekit.checks import open_set
from delvekit.source.editing.values import written
from delvekit.source.nodes import Fields, Items, Scalar, Supposed, is_null
from delvekit.source.roots import Files
from delvekit.source.sets.loader import Loader
from delvekit.source.text import decode, encoding_of
from delvekit.workshop.desk import SET, Desk
from tests.workshop.desk.mutations import TEXTS, at, mutated, places, spelt

_SPARED = ("name", "id", "extends", "owned", "count", "labels", "headings", "numbers")
_COMMENT = re.compile(r"# (?:above|after) \d+\b")


def bytes_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def plain(node):
    if isinstance(node, Fields):
        return {key: plain(each) for key, each in node.values.items() if not is_null(each)}
    if isinstance(node, Items):
        return [plain(each) for each in node.items]
    return node.text if isinstance(node, Scalar) else None


class Bench:
    """A sound set in a folder of its own."""

    def __init__(self, path, luck):
        self.folder = path if path.is_dir() else path.parent
        self.desk, self.luck, self.tally = Desk(path), luck, Counter()
        self.stored, self.loader = bytes_in(self.folder), Loader()
        checked = open_set(path, fit=False, loader=self.loader)
        assert checked.pack
        self.before = checked.resolved
        self.own = [e for e in self.before.entries if e.root is self.before.root]
        self.pieces = self.read(self.before)

    def read(self, resolved):
        own = (e for e in resolved.entries if e.root is resolved.root)
        return {(e.kind, e.id): plain(e.written) for e in own} | {(SET, ""): plain(resolved.header)}

    def round(self):
        edit = self.luck.choice(
            [self.change] * 4
            + [self.retype, self.retype, self.rename, self.rename, self.copy, self.delete]
            + [self.extend, self.change_set]
        )
        self.tally[edit.__name__ if edit(self.luck.choice(self.own)) else "passed over"] += 1
        while self.desk.history.done:
            self.desk.undo()
        assert bytes_in(self.folder) == self.stored

    def write(self, plan):
        """The set as it is then read, and each changed file's text before and after."""
        assert plan.is_ready, plan.refusal
        assert bytes_in(self.folder) == self.stored
        self.desk.write(plan)
        now, texts = bytes_in(self.folder), {}
        assert now.keys() == self.stored.keys()
        for path in (path for path in now if now[path] != self.stored[path]):
            old, new = self.stored[path], now[path]
            assert encoding_of(old) == encoding_of(new) or new.isascii()
            ends = [
                set(re.findall("\r\n?|\n", each.decode(encoding_of(old)))) for each in (old, new)
            ]
            assert ends[1] <= (ends[0] or {"\n"})
            texts[path] = decode(old, "", []), decode(new, "", [])
        if texts:
            self.desk.undo()
            assert bytes_in(self.folder) == self.stored
            self.desk.redo()
            assert bytes_in(self.folder) == now
        loader = self.loader.supposing(self.before.root, Supposed())
        loader.files = Files()
        return loader.resolve(self.before.root), texts

    def others_stand(self, after, *touched):
        """A piece that is written within another comes and goes with that one."""
        now = self.read(after)
        for key in (self.pieces.keys() | now.keys()).difference(touched):
            piece = self.pieces.get(key) or now[key]
            if "owned" not in piece:
                assert now.get(key) == self.pieces.get(key), key

    def only_its_lines_change(self, entry, plan, texts):
        if plan.sharers or entry.written.file.is_sheet:
            return
        assert set(texts) <= {entry.written.file.path}
        first, last = entry.written.place.line, entry.written.place.end_line
        for old, new in texts.values():
            lines = old.split("\n")
            if re.search(r"[\s\[]\*\w", old) is None:
                assert new.startswith("\n".join(lines[: first - 1]))
                assert new.endswith("\n".join(lines[last:]))
            outside = "\n".join(lines[: first - 1] + lines[last:])
            assert set(_COMMENT.findall(outside)) <= set(_COMMENT.findall(new))

    def change(self, entry):
        if entry.written.get("owned"):
            return self.retype(entry)
        opened = self.desk.open(entry.kind, entry.id)
        value = opened.value
        for _ in range(self.luck.choice([1, 1, 3])):
            value, _, _ = mutated(value, self.luck, _SPARED)
        if entry.written.file.is_sheet:  # A cell holds only what its field can be.
            if entry.kind == "keywords":
                return False
            field = "story" if entry.kind == "dungeons" else "flavor"
            value = opened.value | {field: self.luck.choice(TEXTS)}
        plan = self.desk.plan(entry.kind, entry.id, value, opened.stamp)
        if "extends another piece" in plan.refusal:
            return False
        sharers = [(each.kind, each.id) for each in plan.sharers]
        if sharers and (entry.kind, entry.id) not in sharers and self.luck.random() < 0.5:
            after, _ = self.write(self.desk.plan(entry.kind, entry.id, value, shared=True))
            self.holds(after, entry.kind, entry.id, value)
            self.others_stand(after, (entry.kind, entry.id), *sharers)
            assert all(self.read(after).get(key) != self.pieces[key] for key in sharers)
            self.tally["shared"] += 1
            return True
        after, texts = self.write(plan)
        self.holds(after, entry.kind, entry.id, value)
        self.others_stand(after, (entry.kind, entry.id))
        self.only_its_lines_change(entry, plan, texts)
        return True

    def holds(self, after, kind, id, value):
        (now,) = [e for e in after.entries if (e.kind, e.id) == (kind, id)]
        assert plain(now.node) == spelt(value)

    def retype(self, entry):
        """One number, for which nothing but its digits may change."""
        opened = self.desk.open(entry.kind, entry.id)
        own = written(entry.written)
        paths = [p for p in places(own) if type(at(own, p)) is int and p[0] not in _SPARED]
        if not paths or (entry.parent and len(paths[0]) > 1) or "stats" in own:
            return False
        path = self.luck.choice(paths)
        old = at(opened.value, path)
        at(opened.value, path[:-1])[path[-1]] = 7777
        plan = self.desk.plan(entry.kind, entry.id, opened.value, opened.stamp)
        after, texts = self.write(plan)
        self.holds(after, entry.kind, entry.id, opened.value)
        self.others_stand(after, (entry.kind, entry.id))
        ((before, now),) = texts.values()
        if re.search(r"[\s\[]\*\w", before) is None:
            assert now.replace("7777", str(old)) == before
        return True

    def rename(self, entry):
        opened = self.desk.open(entry.kind, entry.id)
        name = self.luck.choice(["Zed", "Zed's Own: #1", "Zéd the Odd"])
        name += " N" * (entry.kind == "keywords" and entry.name.endswith(" N"))
        plan = self.desk.plan(entry.kind, entry.id, opened.value | {"name": name}, opened.stamp)
        if "within a cell" in plan.refusal:
            return False
        after, texts = self.write(plan)
        assert not plan.errors
        named = {(each.kind, each.id) for each in plan.references}
        self.others_stand(after, (entry.kind, entry.id), (entry.kind, plan.id), *named)
        old, new = (entry.kind, entry.id), (entry.kind, plan.id)
        names = {(e.kind, e.id): e.names for e in after.entries}
        for each in self.own:
            key = each.kind, each.id
            assert names[new if key == old else key] == [new if n == old else n for n in each.names]
        for before, now in texts.values():
            assert _COMMENT.findall(before) == _COMMENT.findall(now)
        return True

    def copy(self, entry):
        value = self.desk.copy_of(entry.kind, entry.id)
        plan = self.desk.plan(entry.kind, None, value, beside=entry.id)
        if "within a cell" in plan.refusal:
            return False
        after, texts = self.write(plan)
        self.holds(after, entry.kind, plan.id, value)
        self.others_stand(after, (entry.kind, plan.id))
        ((before, now),) = texts.values()
        if not entry.written.get("owned"):
            letters = iter(now)
            assert all(letter in letters for letter in before if not letter.isspace())
        return True

    def delete(self, entry):
        if entry.written.get("owned"):
            return False
        plan = self.desk.plan_delete(entry.kind, entry.id)
        after, texts = self.write(plan)
        key = entry.kind, entry.id
        assert key not in self.read(after)
        self.others_stand(after, key)
        naming = {(e.kind, e.id) for e in self.own if key in e.names and not e.parent} - {key}
        assert entry.replaces or naming <= {(each.kind, each.id) for each in plan.references}
        for before, now in texts.values():
            lines, place = before.split("\n"), entry.written.place
            outside = "\n".join(lines[: place.line - 1] + lines[place.end_line :])
            assert set(_COMMENT.findall(outside)) <= set(_COMMENT.findall(now))
        return True

    def extend(self, _):
        used = [e for e in self.before.entries if e not in self.own and e.kind != "keywords"]
        if not used:
            return False
        entry, text = self.luck.choice(used), self.luck.choice(TEXTS)
        opened = self.desk.open(entry.kind, entry.id)
        field = "story" if entry.kind == "dungeons" else "flavor"
        after, _ = self.write(self.desk.plan(entry.kind, entry.id, opened.value | {field: text}))
        (now,) = [e for e in after.entries if (e.kind, e.id) == (entry.kind, entry.id)]
        assert plain(now.written)[field] == text
        assert now.broken or now.data == entry.data | {field: text, "origin": after.id}
        self.others_stand(after, (entry.kind, entry.id))
        return True

    def change_set(self, _):
        opened = self.desk.open(SET)
        more = {self.luck.choice(["author", "description", "version"]): self.luck.choice(TEXTS)}
        after, _ = self.write(self.desk.plan(SET, "", opened.value | more, opened.stamp))
        assert self.read(after) == self.pieces | {(SET, ""): self.pieces[SET, ""] | more}
        return True
