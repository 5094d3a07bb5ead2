from delvekit.press.layout.fingerprints import Fingerprint
from delvekit.press.layout.sandbox import Markup


def test_values_that_print_differently_never_share_a_key():
    plain = ["x", Markup("x"), 1, True, 1.0, None, 2**80, 2**80 + 1, "\ud800"]
    values = [*plain, *([value] for value in plain), *({"k": value} for value in plain)]
    fingerprint = Fingerprint([("piece", "a")])
    assert len({fingerprint.of({"piece": {"a": value}}) for value in values}) == len(values)


def test_what_is_not_read_makes_no_difference():
    fingerprint = Fingerprint([("piece", "a", "b"), ("tone",)])
    one = {"piece": {"a": {"b": 1, "c": 2}, "name": "One"}, "tone": "red"}
    other = {"piece": {"a": {"b": 1}}, "tone": "red", "w": 3}
    assert fingerprint.of(one) == fingerprint.of(other) != fingerprint.of({"tone": "red"})
