"""The paragraphs of a kit's rule sheet for just those of our additions that its pieces use."""

from collections.abc import Sequence

from delvekit.abilities import Gain
from delvekit.abilities.effects.granting import with_granted
from delvekit.games.kits import bold_name
from delvekit.games.petz.pieces import BEARERS, pieces_of
from delvekit.games.petz.words.triggers import GUESTS
from delvekit.games.petz.words.voice import MOST_GOLD
from delvekit.pack import Pack
from delvekit.phrases import phrase


def additions(pack: Pack, held: Sequence[tuple[str, str, int]]) -> list[str]:
    pieces = pieces_of(pack)
    printed = [
        a for kind, id, _ in held if kind in BEARERS for a in pieces.gear(kind, id).abilities
    ]
    kinds = {each.source.kind for each in printed}
    printed += [a for kind, id, _ in held if kind in GUESTS for a in pieces.taste(kind, id).bonuses]
    every = with_granted(pack, [*printed, *pieces.need_abilities()])
    words = {word.name for each in every for word in each.words()}
    gains = [verb for each in every for verb in each.verbs() if isinstance(verb, Gain)]
    said = [
        phrase(
            "{need} is a need. Shuffle its cards into the decks of their colours, and resolve each "
            "after disease. {rule}",
            need=bold_name(pack, "need_types", id),
            rule=pieces.need_rule(id),
        )
        for id in pieces.needs
    ]
    if "pets" in kinds:
        said.append(phrase("A pet's abilities work while you keep it, after those of its cage."))
    if not kinds.isdisjoint(GUESTS):
        said.append(
            phrase(
                "The abilities of an exhibition or a customer work throughout its own round, for "
                "each player separately. During a sale, the other customers do nothing."
            )
        )
    if "needs_met" in words:
        said.append(
            phrase(
                "A need goes unmet if it causes suffering or a mutation, if anger is more than the "
                "cage holds, or if its price is not paid. Poop is always met."
            )
        )
    if not words.isdisjoint(("add_need", "remove_need", "change_need")):
        said.append(
            phrase(
                "A need that is added, ignored or changed stays so all round, for exhibitions and "
                "customers too. An extra need has no colour."
            )
        )
    tastes = [pieces.taste(kind, id) for kind, id, _ in held if kind in GUESTS]
    if any(each.formula.scope == "pair" for each in tastes):
        said.append(phrase("An exhibition of two pets counts both. With fewer, you cannot enter."))
    if any(each.takes_offers for each in tastes):
        said.append(
            phrase(
                "Before any other sale, each player in turn may offer one pet to a customer who "
                "buys one in all. If match and reputation both tie, the earlier offer wins."
            )
        )
    if any(
        "priority" in verb.value for each in every for verb in each.verbs() if verb.name == "modify"
    ):
        said.append(phrase("Among groups of one size, all those with a higher priority go first."))
    if "swap" in words:
        said.append(
            phrase(
                "Tiles that are left over are spares; keep them face down. One that is swapped "
                "away leaves the game, and with no spare there is no swap."
            )
        )
    if any(each.hearing for each in every) or not words.isdisjoint(("modify", "forbid", "grant")):
        said.append(
            phrase(
                "An ability notices only what happens in its owner's shop, whether the rules or an "
                "ability did it. A cage with no pet does nothing. A group's gold is bid, not paid."
            )
        )
    if any("gold" in verb.value for verb in gains):
        said.append(phrase("No ability takes you above {n} gold.", n=MOST_GOLD))
    return said
