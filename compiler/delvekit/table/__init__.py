"""A game as a person follows it. `page.respond` turns a game in play and an action into HTML.

It needs no server and no press, so that it also runs in a visitor's browser.
"""
