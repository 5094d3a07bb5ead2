"""A designer at a form, who can use only the controls that its HTML offers."""

import html
import json
import re
from functools import cache

from delvekit.checks import open_set
from delvekit.source.nodes import Fields, Items
from delvekit.workshop.forms import Form

_CONTROL = re.compile(
    r"<(button|input|textarea|select)\b([^>]*?) data-(?:do|type)='([^']*)'([^>]*)>"
)
_ENTRY = re.compile(r"<button type=\"button\" data-do='([^']*)'[^>]*><b>(.*?)</b>")


class NotOffered(AssertionError):
    pass


@cache
def opened(path):
    """A set's pack, and its own pieces as they are written."""
    checked = open_set(path, fit=False)
    own = [each for each in checked.resolved.entries if each.root is checked.resolved.root]
    return checked.pack, [(each.kind, _written(each.node)) for each in own]


def _written(node):
    if isinstance(node, Fields):
        return {key: _written(each) for key, each in node.values.items()}
    if isinstance(node, Items):
        return [_written(each) for each in node.items]
    is_typed = node.plain and re.fullmatch(r"true|false|null|0|-?[1-9]\d*", node.text)
    return json.loads(node.text) if is_typed else node.text


class Hands:
    def __init__(self, pack, kind, value=None, inherited=None):
        self.pack, self.kind, self.inherited = pack, kind, inherited
        self.value = {} if value is None else value
        self.form, self.only, self._html = self._form(), None, None

    def _form(self):
        return Form(self.pack.game, self.kind, self.pack, self.inherited)

    @property
    def html(self):
        if self._html is None:
            self._html = str(self.form.render(self.value, address="/", only=self.only))
        return self._html

    def controls(self):
        return [json.loads(found[3]) for found in _CONTROL.finditer(self.html)]

    def do(self, action):
        """As the page's script does it."""
        blanks = [json.loads(each) for each in re.findall("data-blank='([^']*)'", self.html)]
        self.form = self._form()
        self.value = self.form.apply(
            self.value, json.loads(json.dumps(action | {"blanks": blanks}))
        )
        self._html = None
        return self

    def named(self, name):
        """The one control with this accessible name, or this text."""
        for found in _CONTROL.finditer(self.html):
            id = re.search(r'id="([^"]*)"', found[2])
            names = re.findall(r'aria-label="([^"]*)"', found[2] + found[4])
            names += re.findall(f'<label[^>]* for="{id and id[1]}">([^<]*)', self.html)
            names += [self.html[found.end() :].partition("<")[0]] * (found[1] == "button")
            if name in map(html.unescape, names):
                return json.loads(found[3])
        raise NotOffered(name)

    def click(self, name):
        return self.do(self.named(name))

    def type(self, name, text):
        return self.do(self.named(name) | {"text": text})

    def entries(self, with_catches=False):
        shown = self.html if with_catches else re.sub("(?s)<details.*?</details>", "", self.html)
        return {html.unescape(label): json.loads(action) for action, label in _ENTRY.findall(shown)}

    def pick(self, *names):
        """Open a menu and take an entry, for each pair of names."""
        for opener, label in zip(names[::2], names[1::2], strict=True):
            self.do(self.click(opener).entries()[label])
        return self

    def printed(self):
        found = re.findall(r'(?s)<p class="f-printed">.*?</span>(.*?)</p>', self.html)
        return [html.unescape(re.sub("<[^>]*>", "", each)).strip() for each in found]
