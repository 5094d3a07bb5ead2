"""The keys under which the first saves hold a way of `one_of`: its sentence, as it then read.

Nothing here is printed, and nothing here may follow a change of wording.
"""

from collections.abc import Sequence

from delvekit.abilities import Data
from delvekit.diagnostics import series

_VERBS = {
    "add_strength": "+{} strength",
    "add_antimagic": "+{} antimagic",
    "amuse": "meets {} play",
    "absorb": "absorbs {} new manure",
    "feed": "meets 1 hunger with {}",
    "extra_card": "draw an extra {} card for good",
    "hold": "put 1 unspoiling {} on it",
    "preserve": "you may move 1 food on to this if it is empty; there it never spoils",
    "redraw": "you may exchange up to {} need cards, each within its colour",
    "clean": "one idle imp may clear up to {} manure at any moments of care and exhibition, "
    "from occupied cages too",
    "guard": "up to {} idle imps may each add 1 strength or 1 antimagic to a cage, unhurt",
    "double_imp": "{} imps count twice at cleaning, playing, catching or guarding, "
    "but never at earning",
}
_SINGULAR = {
    ("hold", "vegetables"): "put 1 unspoiling vegetable on it",
    ("redraw", 1): "you may exchange up to 1 need card, each within its colour",
    ("guard", 1): "an idle imp may add 1 strength or 1 antimagic to a cage, unhurt",
    ("double_imp", 1): "one imp counts twice at cleaning, playing, catching or guarding, "
    "but never at earning",
}


def sentence_key(way: Sequence[Data]) -> str:
    clauses = [_step(step) for step in way]
    branches = any("if" in step or "one_of" in step for step in way)
    return ". Then ".join(clauses) if branches else series(clauses)


def _step(step: Data) -> str:
    if "if" in step:
        bare = {key: value for key, value in step.items() if key not in ("if", "else")}
        said = f"if {_test(step['if'])}, {_step(bare)}"
        return f"{said}; otherwise {sentence_key(step['else'])}" if step.get("else") else said
    if "one_of" in step:
        return "either " + ", or ".join(map(sentence_key, step["one_of"]))
    verb = next((name for name in (*_VERBS, "influence") if name in step), None)
    if verb is None or isinstance(step[verb], dict):  # It is newer than any save with such keys.
        return str(dict(step))
    if verb == "influence":
        whole, half = divmod(round(abs(step["influence"]) * 2), 2)
        digits = f"{whole or ''}½" if half else whole
        return f"score {'−' if step['influence'] < 0 else '+'}{digits}"
    return _SINGULAR.get((verb, step[verb])) or _VERBS[verb].format(step[verb])


def _test(test: Data, negated: bool = False) -> str:
    if test.keys() - {"not", "any", "diet", "size_at_least", "mutated"}:
        return str(dict(test))
    said = []
    if "not" in test:
        said.append(_test(test["not"], not negated))
    if "any" in test:
        each = [_test(one, negated) for one in test["any"]]
        if not negated and any(len(one) > 1 for one in test["any"]):
            said.append("either " + ", or ".join(each))
        else:
            said.append(series(each, "and" if negated else "or"))
    if "diet" in test:
        article = "an" if test["diet"][0] == "omnivore" else "a"
        said.append(f"the pet is {'not ' * negated}{article} {series(test['diet'], 'or')}")
    if "size_at_least" in test:
        size = test["size_at_least"]
        said.append(
            f"the pet is below size {size}" if negated else f"the pet is size {size} or more"
        )
    if "mutated" in test:
        said.append(f"the pet is {'not ' * (test['mutated'] == negated)}mutated")
    return series(said, "or" if negated else "and")
