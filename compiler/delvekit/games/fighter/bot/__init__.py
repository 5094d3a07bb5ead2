"""The smart bot. It weighs every choice in HP, from what the players can see."""

from delvekit.games.fighter.bot.player import SmartBot

__all__ = ["SmartBot"]
