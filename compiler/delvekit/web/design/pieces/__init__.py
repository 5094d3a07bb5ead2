"""Adding, changing, copying and deleting pieces, and the set's own fields."""

from delvekit.table import templates
from delvekit.web.design.pieces import deleting, editing, listing, saving, wording
from delvekit.web.pages import Page

templates.PAGES.filters |= {"field": wording.field, "worded": wording.worded_on}

PAGES = [
    Page("GET", "/design", listing.listing),
    Page("POST", "/design/undo", saving.undo),
    Page("POST", "/design/redo", saving.redo),
    Page("POST", "/design/restore", saving.restore),
    Page("GET", "/design/{kind}/new", editing.begin),
    Page("GET", "/design/{kind}/{id}/delete", deleting.ask),
    Page("POST", "/design/{kind}/{id}/delete", deleting.delete),
]
for piece in ("/design/set", "/design/{kind}/{id}"):
    PAGES += [
        Page("GET", piece, editing.show),
        Page("POST", piece, editing.act),
        Page("GET", f"{piece}/save", saving.ask),
        Page("POST", f"{piece}/save", saving.save),
        Page("POST", f"{piece}/discard", saving.discard),
    ]
