"""A keyword as a piece lists it, and the N that stands for its number."""

from typing import Any

from mypy_extensions import mypyc_attr

from delvekit.source.nodes import Node, Scalar
from delvekit.source.shapes.base import Fit, Reading, Shape

ONLY_IN_KEYWORDS = "N stands for a number only within a keyword whose name ends in N."


@mypyc_attr(native_class=False)
class Blank(int):
    """Some valid number, where a keyword has `N` or `-N`."""

    sign = 1


@mypyc_attr(native_class=False)
class BlankUse(str):
    """`Regenerate N`, within another keyword."""

    sign = 1


def sign_of_n(node: Node, reading: Reading) -> int:
    """1 for `N` and -1 for `-N`, within a keyword that takes a number. Otherwise 0."""
    if reading.n is None or type(node) is not Scalar:
        return 0
    return {"N": 1, "+N": 1, "-N": -1, "−N": -1}.get(node.text.strip(), 0)


def blank(value: float, sign: int) -> Blank:
    made = Blank(value)
    made.sign = sign
    return made


class KeywordUse(Shape):
    def read(self, node: Node, field: str, reading: Reading) -> Any:
        if type(node) is not Scalar:
            return self.mismatch(node, field, reading, "Write its number after a space.")
        return reading.keyword(node, field, self.schema["x-keyword"])

    def fit(self, node: Node, reading: Reading) -> Fit:
        return Fit.TEXT if isinstance(node, Scalar) and "," not in node.text else Fit.NO

    def expects(self) -> str:
        return "a keyword such as Regenerate 2"
