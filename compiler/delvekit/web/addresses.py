"""Where the workbench shows what, for the pages that link to each other."""

from urllib.parse import quote


def design_address(kind: str, id: str = "") -> str:
    if kind == "set":
        return "/design/set"
    # An id is found in any letter case, and `new` is the page that begins a piece.
    return f"/design/{quote(kind, safe='')}/{'New' if id == 'new' else quote(id, safe='')}"
