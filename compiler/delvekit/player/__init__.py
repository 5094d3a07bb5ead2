"""A game in a visitor's browser. `host` runs there, under Pyodide; `files` packs it for a site."""
