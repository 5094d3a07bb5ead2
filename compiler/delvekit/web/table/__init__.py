"""A game played in the browser, and the saves that hold it."""
