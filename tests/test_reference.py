import pytest

from docs.tools import reference


@pytest.mark.parametrize("game", reference.games())
def test_the_reference_is_what_the_schema_and_vocabulary_give(game):
    written = (reference.FOLDER / f"{game}.md").read_text("utf-8")
    assert written == reference.page(game), "run `make docs`"
