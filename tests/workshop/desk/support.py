from delvekit.workshop.desk import Desk
from tests.support import write_files

CARDS = "game: custom\nname: Mine\ncards:\n"


def desk_of(folder, text):
    return Desk(write_files(folder, {"set.yaml": text}))


def text_of(desk, name="set.yaml"):
    return (desk.path / name).read_bytes().decode()


def planned(desk, kind, id, /, **fields):
    """None takes a field away."""
    opened = desk.open(kind, id)
    return desk.plan(kind, id, opened.value | fields, opened.stamp)


def change(desk, kind, id, /, **fields):
    return desk.write(planned(desk, kind, id, **fields))
