"""A set in another language: its catalogues, what they must hold, and the pack that they give."""

from delvekit.languages.editions import check_languages, in_language

__all__ = ["check_languages", "in_language"]
