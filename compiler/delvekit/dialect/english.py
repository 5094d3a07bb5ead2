"""Small pieces of English for rules text."""

from collections.abc import Sequence

from delvekit.diagnostics import series
from delvekit.pack.markup import escape

LIMITS = {
    "once_per_encounter": "Once per encounter",
    "once_per_dungeon": "Once per dungeon",
    "single_use": "Single use",
}


class Clause(str):
    """A clause that knows its subject, so that a run of clauses need say it only once."""

    subject: str
    predicate: str
    known_as: str
    """What a following clause calls the same subject."""

    def __new__(cls, subject: str, predicate: str, known_as: str = "") -> "Clause":
        clause = super().__new__(cls, f"{subject} {predicate}")
        clause.subject, clause.predicate, clause.known_as = subject, predicate, known_as or subject
        return clause


class Order(str):
    """A clause that tells the reader what to do, and so has no subject."""


def joined(clauses: Sequence[str], last: str = "and") -> str:
    """`they take 1 damage and lose a turn`."""
    said, subject = [], None
    for clause in clauses:
        repeats = isinstance(clause, Clause) and clause.subject == subject
        if isinstance(clause, Order) and subject not in (None, "you"):
            # After "it takes 1 damage", a bare "heal 2" would seem to be about it too.
            clause = Clause("you", clause)
        said.append(clause.predicate if isinstance(clause, Clause) and repeats else clause)
        subject = clause.known_as if isinstance(clause, Clause) else None
    return series(said, last)


def title(word: str) -> str:
    """A word from a word list as it is printed: `half-orc` is `Half-Orc`. Not yet markup."""
    parts = word.replace("_", " ").split(" ")
    return " ".join("-".join(capital(bit) for bit in part.split("-")) for part in parts)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(clause: str) -> str:
    return capital(clause) + ("" if clause.rstrip("”\"'*").endswith(tuple(".!?…")) else ".")


def a(noun: str) -> str:
    """`a Dwarf`, `an Elf`, `a Unicorn`."""
    word = noun.casefold()
    vowel = word.startswith(tuple("aeiou")) and not word.startswith(("uni", "eu", "use", "one"))
    return f"{'an' if vowel else 'a'} {noun}"


def several(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def signed(number: int) -> str:
    return f"−{-number}" if number < 0 else f"+{number}"


def paragraph(name: str | None, terms: Sequence[str], body: str) -> str:
    """`**Name.** Term, term: body.`, from a literal name and markup for the rest."""
    text = sentence(f"{', '.join(terms)}: {body}" if terms else body)
    if not name:
        return text
    stop = "" if name.endswith(tuple(".!?…")) else "."
    return f"**{escape(name)}{stop}** {text}"
