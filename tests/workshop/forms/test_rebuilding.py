"""Every ability of the bundled sets and the wishes opens in the builder, and can be made in it."""

from functools import cache
from pathlib import Path

import pytest

from delvekit.abilities import ability_text
from delvekit.bundled import CONTENT
from delvekit.games import get_game
from delvekit.pack.markup import parse
from delvekit.table.glossary import sign_of
from delvekit.workshop.forms.known import Known
from delvekit.workshop.forms.options import lead_of
from delvekit.workshop.forms.slots import Slot, is_step
from tests.samples import sample
from tests.workshop.forms.builder import Builder, in_todays_spelling, spelt_out, without_rules
from tests.workshop.forms.hands import Hands, opened

GAMES = ["party", "fighter", "onedeck", "lords", "petz"]
WISHES = Path(__file__).parents[2] / "wishes"


def slot_of(pack, kind, piece):
    known = Known(pack.game, kind, pack)
    known.n = -1 if kind == "keywords" else None
    return Slot(known, known.record, piece)


@cache
def pieces_with_rules(game):
    examples = [
        p for p in CONTENT.glob("examples/*.yaml") if f"game: {game}" in p.read_text("utf-8")
    ]
    found = []
    for path in sorted([*(CONTENT / game).iterdir(), *examples, *WISHES.glob(f"{game}*.yaml")]):
        pack, own = opened(path)
        for kind, piece in own:
            if without_rules(slot_of(pack, kind, piece)) != piece:
                found.append((pack, kind, piece))
    assert len(found) > 50
    return found


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_every_ability_opens_in_controls_above_the_words_that_are_printed(game):
    printed = cache(_printed)
    for pack, kind, piece in pieces_with_rules(game):
        hands = Hands(pack, kind, piece)
        assert "f-chip odd" not in hands.html, piece["name"]
        assert set(hands.printed()) >= printed(pack).get((kind, piece["name"]), set())


def _printed(pack):
    game, texts = get_game(pack.game), {}
    for ability in game.abilities(pack):
        kind, id, field = ability.source
        is_on_a_card = "keyword" not in ability.data and {"do", "manual", "modify"} & {
            *ability.data
        }
        if is_on_a_card and pack.is_own(pack.piece(kind, id)) and _is_a_card(field):
            spans = parse(ability_text(game.voice(pack, ability)))
            text = "".join(sign_of(each.text) if each.icon else each.text for each in spans)
            texts.setdefault((kind, pack.names[kind][id]), set()).add(text.strip())
    return texts


def _is_a_card(field):
    return bool({"abilities", "modes", "skill", "feat", "potion"} & set(field))


def _words(slot):
    """Each verb that it uses."""
    for each in slot.children():
        if is_step(each.declared):
            yield lead_of(each)
        yield from _words(each)


def _with_every_verb(pieces):
    """Few pieces, which use every verb that all of them do."""
    words = [(set(_words(slot_of(*each))), each) for each in pieces]
    left = set().union(*(own for own, _ in words))
    while left:
        own, piece = max(words, key=lambda each: len(each[0] & left) / len(str(each[1][2])))
        left -= own
        yield piece


def rebuild(pack, kind, piece, start=None):
    wanted = in_todays_spelling(pack.game, piece)
    whole = slot_of(pack, kind, wanted)
    built = Builder(pack, kind, without_rules(whole) if start is None else start, wanted).build()
    assert spelt_out(whole.holding(built)) == spelt_out(whole)


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_abilities_are_rebuilt_from_nothing_through_the_controls(game):
    """`make test-deep` rebuilds every one."""
    pieces = pieces_with_rules(game)
    for each in sample(_with_every_verb(pieces), pieces):
        rebuild(*each)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_piece_of_each_kind_is_made_from_an_empty_form(game):
    pack, own = opened(CONTENT / game / "base")
    for kind in dict(own):
        pieces = [piece for its_kind, piece in own if its_kind == kind]
        rebuild(pack, kind, min(pieces, key=lambda piece: len(str(piece))), start={})
