import pytest

from tests.games.lords.tables import Game, rule


@rule("L39")
@pytest.mark.parametrize(
    ("gold", "answer", "left", "debt"),
    [(5, "2", 3, 0), (5, "1", 4, 1), (5, "0", 5, 2), (1, "1", 0, 1), (0, "", 0, 2)],
)
def test_each_gold_of_tax_left_unpaid_is_a_debt_mark(gold, answer, left, debt):
    game = Game().give(gold=gold, debt=1).event("tax", answer)
    assert (game.me.gold, game.me.debt) == (left, 1 + debt)
