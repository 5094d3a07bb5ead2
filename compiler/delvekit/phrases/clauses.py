"""Who a clause is about, so that its verb agrees and a run of clauses names them once."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias

from delvekit.phrases.catalogue import Unsaid
from delvekit.phrases.patterns import Pattern, all_of, any_of, is_marked, phrase, phrase_in


class Clause:
    """A clause, and its shorter form for following another on the same `topic`."""

    def __init__(self, text: str, continued: str, topic: str, known_as: str = "") -> None:
        self.text = text
        self.continued = continued
        self.topic = topic
        self.known_as = known_as or topic
        """The topic, as a following clause would name it."""
        self.again = text
        """As it reads when its topic has just been named: `it has +1 Defense`."""

    def __str__(self) -> str:
        return self.text


class Order(Clause):
    """A clause that tells the reader what to do. `addressed` is the same with its "you"."""

    def __init__(self, text: str, addressed: str) -> None:
        super().__init__(text, text, _READER)
        self.addressed = addressed


class Dose(Clause):
    """So much done to someone. After one with the same `aim` it is just `more`, if it has that."""

    def __init__(self, said: Clause, aim: str, more: str) -> None:
        super().__init__(said.text, said.continued, said.topic)
        self.aim = aim
        self.more = more


Said: TypeAlias = str | Clause
_READER: Final = "the reader"
_THEIR: Final = Pattern("their")


class Noun:
    """Someone whom a rule speaks of. As text, it is its subject form."""

    def __init__(
        self,
        subject: str | Pattern,
        object: str | Pattern = "",
        own: Pattern = _THEIR,
        person: Literal["you", "one", "many"] = "one",
        known_as: str | Pattern = "",
        pronoun: "Noun | None" = None,
    ) -> None:
        """A pronoun gives its `object` form. `known_as` is for one who is newly picked."""
        self.pronoun = pronoun
        """What stands for it in the next clause, where that cannot mislead."""
        self.subject = subject
        self.object = object or subject
        self.own = own
        """`your`, `its` or `their`, once the noun has been said."""
        self.person = person
        self.known_as = known_as
        self._is_pronoun = bool(object)

    def __str__(self) -> str:
        return str(self.subject)

    @property
    def possessive(self) -> str:
        return str(self.own) if self._is_pronoun else phrase("{who}'s", who=self.subject)

    def states(self, one: str, many: str, /, **places: object) -> Clause:
        """`{who} has {amount}` or `{who} have {amount}`, whichever agrees."""
        topic = _READER if self.person == "you" else str(self)
        text = self._filled(one, many, str(self), places)
        continued = self._filled(one, many, Unsaid(str(self)), places)
        clause = Clause(text, continued, topic, str(self.known_as))
        if self.pronoun is not None:
            clause.again = self.pronoun._filled(one, many, str(self.pronoun), places)
        return clause

    def has(self, amount: object) -> Clause:
        return self.states("{who} has {amount}", "{who} have {amount}", amount=amount)

    def does(self, one: str, many: str, /, **places: object) -> Clause:
        """The same for a step, which for the reader is an order: `heal 2 HP`."""
        if self.person != "you":
            return self.states(one, many, **places)
        order = phrase_in("order", many, who="", **places).strip()
        return Order(order, self._filled(one, many, str(self), places))

    def _filled(self, one: str, many: str, who: object, places: dict[str, object]) -> str:
        if self.person == "you":
            return phrase_in("you", many, who=who, **places).strip()
        # Our "they" is one person, and a translation may say so.
        is_one = self.person == "one" or is_marked(str(self), "singular")
        return phrase(one if is_one else many, who=who, **places).strip()


YOU: Final = Noun(Pattern("you"), Pattern("you"), Pattern("your"), "you")
THEY: Final = Noun(Pattern("they"), Pattern("them"), _THEIR, "many")
IT: Final = Noun(Pattern("it"), Pattern("it"), Pattern("its"))


def _in_a_row(clauses: Sequence[Said]) -> list[str]:
    said: list[str] = []
    topic = ""
    aim = ""
    for clause in clauses:
        last, aim = aim, clause.aim if isinstance(clause, Dose) else ""
        if isinstance(clause, Dose) and clause.more and aim == last:
            said[-1] = phrase("{first}, {next}", first=said[-1], next=clause.more)
        elif isinstance(clause, str):
            said.append(clause)
            topic = ""
        elif isinstance(clause, Order):
            # After "it takes 1 damage", a bare "heal 2" would seem to be about it too.
            is_turn = topic not in ("", _READER)
            said.append(clause.addressed if is_turn else clause.text)
            topic = _READER if is_turn else ""
        else:
            said.append(clause.continued if clause.topic == topic else clause.text)
            topic = clause.known_as
    return said


def joined(clauses: Sequence[Said], alternatives: bool = False) -> str:
    """`they take 1 damage and lose a turn`."""
    said = _in_a_row(clauses)
    if not alternatives and len(said) == 2 and _turns_from_an_order(clauses[-2], clauses[-1]):
        return phrase("{order}, and {statement}", order=said[0], statement=said[1])
    return (any_of if alternatives else all_of)(said)


def _turns_from_an_order(first: Said, second: Said) -> bool:
    """Without a comma, "heal the hero and the monster takes" seems to heal both."""
    if not isinstance(first, Order) or isinstance(second, (str, Order, Dose)):
        return False
    return second.topic != _READER and second.text != second.continued


def after_naming(topic: str, clauses: Sequence[Said]) -> list[Said]:
    """The first takes its pronoun, if it is about someone who has just been named."""
    first = clauses[0]
    if isinstance(first, str) or first.topic != topic or first.again == first.text:
        return list(clauses)
    return [Clause(first.again, first.continued, first.topic, first.known_as), *clauses[1:]]


def merged(clauses: Sequence[Said]) -> Said:
    """The same, as one clause that can itself follow another on its topic."""
    first, said = clauses[0], _in_a_row(clauses)
    if len(clauses) == 1:
        return first
    if isinstance(first, (str, Order)):
        return all_of(said)
    if any(isinstance(each, str) or each.topic != first.topic for each in clauses):
        return all_of(said)
    return Clause(all_of(said), all_of([first.continued, *said[1:]]), first.topic)
