"""Verbs as events, and standing and lasting effects, for the games that host them."""
