"""What mypyc would refuse is found without waiting for it."""

import re
from importlib import import_module

import pytest

from building.modules import games, sources
from building.slips import slips_in, wrong_comparisons, wrong_sums
from delvekit.compiled import PACKAGE, source_of


def test_the_compiled_modules_have_none():
    assert slips_in(sources(games())) == []


def test_plain_code_subclasses_only_what_allows_it():
    """mypyc never sees the subclass, which fails only when one is made."""
    compiled = set(sources(games()))
    plain = [path for path in PACKAGE.rglob("*.py") if path not in compiled]
    closed = set()
    for path in [each for each in plain if re.search(rb"(?m)^class \w+\(", each.read_bytes())]:
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        module = import_module(name.removesuffix(".__init__"))
        own = [each for each in vars(module).values() if isinstance(each, type)]
        bases = {
            base for each in own if each.__module__ == module.__name__ for base in each.__bases__
        }
        closed |= {base for base in bases if source_of(base.__module__) in compiled}
    assert closed
    marked = r"allow_interpreted_subclasses=True.*\n(@.*\n)*class {}\b"
    assert not [
        base
        for base in closed
        if not re.search(
            marked.format(base.__name__), source_of(base.__module__).read_text("utf-8")
        )
    ]


@pytest.mark.parametrize(
    ("source", "slip"),
    [
        ("class A(B, C[D]): ...", "one base"),
        ("class A(msgspec.Struct): ...", "struct"),
        ("@dataclass(slots=True)\nclass A:\n  a: object", "`object`"),
        ("class A(NamedTuple):\n  a: object", "`object`"),
        ("x not in (*a, b)", "Name the tuple"),
        ("class A:\n  a, b = 1, 2", "one name"),
        ("class A:\n  @cached_property\n  def a(self): ...", "keeps nothing"),
    ],
)
def test_each_kind_is_found(source, slip, tmp_path):
    (tmp_path / "a.py").write_text(source)
    (found,) = slips_in([tmp_path / "a.py"])
    assert slip in found


@pytest.mark.parametrize(("kind", "count"), [("float", 1), ("int", 0)])
def test_a_sum_of_floats_that_is_taken_for_a_whole_number_is_found(kind, count):
    steps = [f"r1 = box({kind}, chance)", "r2 = PyNumber_Add(r0, r1)", "r3 = unbox(int, r2)"]
    assert len(wrong_sums("\n    ".join(["def after(self):", *steps]))) == count


@pytest.mark.parametrize(("source", "count"), [("r0[1]", 1), ("ability.when", 0)])
def test_a_comparison_of_tuples_whose_part_may_be_none_is_found(source, count):
    steps = [f"r1 = {source}", "r2 = unchecked borrow cast(str, r1)", "r3 = CPyStr_Equal(r2, r4)"]
    assert len(wrong_comparisons("\n    ".join(["def after(self):", *steps]))) == count
