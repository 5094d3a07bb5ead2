"""A designer's sentence that goes on from one of ours."""

from typing import Final

# Any other first word may be a name, and keeps its capital.
_PLAIN_WORDS: Final = frozenset(
    """a add after all an any ask before bounce bring call choose close copy deal discard do draw
    each every everybody everyone flip for gain get give heal hold if ignore it its keep look lose
    make move name nobody on pass pay pick place play put raise remove reroll return reveal roll
    say shout shuffle sing skip spend stand steal swap take tell the their they this throw toss
    turn until use when whenever while whisper whoever you your""".split()  # noqa: SIM905
)


def continuing(text: str) -> str:
    """`Raise the fallen` as `raise the fallen`, for its place after a colon."""
    first, _, rest = text.partition(" ")
    is_plain = first.istitle() and first.lower() in _PLAIN_WORDS and not rest[:1].isupper()
    return first.lower() + text[len(first) :] if is_plain else text
