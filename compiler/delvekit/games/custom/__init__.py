"""A designer's own game: cards and coasters to check and print, and no rules."""

from delvekit.games.definition import Game

GAME = Game(id="custom", title="A game of your own")
