"""CSS that browsers know and resvg draws in black: rewritten where that is sure, else named."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_DEFINITION = re.compile(r"(?<![^\s;{])(--[\w-]+)\s*:([^;{}]*);?")
_CALL = re.compile(r"(?<![\w-])(var|light-dark)\(((?:[^()]|\([^()]*\))*)\)", re.IGNORECASE)
_ARGUMENT = re.compile(r"(?:[^(),]|\([^()]*\))*")
_NEW_COLOR = re.compile(
    r"(?<![\w-])(?:(?:ok)?l(?:ab|ch)|hwb|color|color-mix|light-dark|var)\("
    r"|(?:rgb|hsl)a?\([^()]*(?:/|deg|turn)",
    re.IGNORECASE,
)
_DEEPEST, _LONGEST = 8, 500


def simplify(root: Element) -> list[str]:
    """Changes the tree. Returns what will not be drawn as a browser would, in words."""
    sheets = [each for each in root.iter() if each.tag.endswith("}style")]
    for sheet in sheets:
        sheet.text = _COMMENT.sub("", sheet.text or "")
    styles = _Styles(root, sheets)
    for sheet in sheets:
        sheet.text = styles.plain(sheet.text or "").replace(":root", "svg")
    for element in root.iter():
        for name, value in element.attrib.items():
            if name in ("style", "fill", "stroke") or name.endswith("color") or "var(" in value:
                element.set(name, styles.plain(value))
    return list(styles.doubts)


class _Styles:
    def __init__(self, root: Element, sheets: list[Element]) -> None:
        self.doubts: dict[str, None] = {}
        self._values: dict[str, str] = {}
        self._local: set[str] = set()
        blocks = [block for sheet in sheets for block in _blocks(sheet.text or "")]
        blocks += [(each is root, each.get("style", "")) for each in root.iter()]
        for is_everywhere, block in blocks:
            for name, value in _DEFINITION.findall(block):
                if not is_everywhere:
                    self._local.add(name)
                if is_everywhere or name not in self._values:
                    self._values[name] = value.strip()

    def plain(self, css: str) -> str:
        css = _DEFINITION.sub("", css)
        css = _CALL.sub(self._expanded, css)
        if found := _NEW_COLOR.search(css):
            self.doubts[f"a colour written as {found[0].partition('(')[0]}(…)"] = None
        return css

    def _expanded(self, call: re.Match[str]) -> str:
        text = call[0]
        for _ in range(_DEEPEST):
            before, text = text, _CALL.sub(self._value, text)
            if len(text) > _LONGEST:
                return call[0]
            if text == before:
                break
        return text

    def _value(self, call: re.Match[str]) -> str:
        first = _ARGUMENT.findall(call[2])[0]
        if call[1].lower() == "light-dark":  # paper is light
            return str(first).strip()
        name, fallback = first.strip(), call[2][len(first) + 1 :].strip()
        if name in self._local:
            self.doubts[f"var({name[:40]}), which is set for only a part of the picture"] = None
        elif name not in self._values and not fallback:
            self.doubts[f"var({name[:40]}), which the file never sets"] = None
        return self._values.get(name, fallback)[: _LONGEST + 1] or "inherit"


def _blocks(sheet: str) -> Iterator[tuple[bool, str]]:
    """Each rule's declarations, and whether they hold for the whole picture."""
    selectors: list[str] = []
    for text, brace in re.findall(r"([^{}]*)([{}]|\Z)", sheet):
        if brace == "{":
            selectors.append(text.rpartition(";")[2].strip())
        elif selectors:
            yield selectors in ([":root"], ["svg"], ["*"]), text
            selectors.pop()
