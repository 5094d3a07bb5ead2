"""Common signs that text fonts lack, drawn from the Material Design icon font."""

from functools import cache

from delvekit.press.type.families import packaged_file
from delvekit.press.type.fonts import Font, Instance

_FILE = "fonticon_mdi7/fonts/materialdesignicons-webfont.ttf"
_PAIRS = """
♥ heart ❤ heart ♡ heart-outline ♠ cards-spade ♤ cards-spade-outline
♦ cards-diamond ♢ cards-diamond-outline ♣ cards-club ♧ cards-club-outline
★ star ⭐ star ☆ star-outline ✦ star-four-points ✧ star-four-points-outline
← arrow-left → arrow-right ↑ arrow-up ↓ arrow-down ↔ arrow-left-right ↕ arrow-up-down
↖ arrow-top-left ↗ arrow-top-right ↘ arrow-bottom-right ↙ arrow-bottom-left
⇐ arrow-left-bold-outline ⇒ arrow-right-bold-outline ⇑ arrow-up-bold-outline
⇓ arrow-down-bold-outline ⇔ arrow-left-right-bold-outline ⇄ swap-horizontal ⇅ swap-vertical
⬅ arrow-left-bold ➡ arrow-right-bold ⮕ arrow-right-bold ⬆ arrow-up-bold ⬇ arrow-down-bold
➔ arrow-right-thick ➜ arrow-right-thick ⟶ arrow-right ⟵ arrow-left
↻ rotate-right ↺ rotate-left ↩ arrow-u-left-bottom ↪ arrow-u-right-bottom ↷ redo ↶ undo
✓ check ✔ check-bold ✗ close ✕ close ✘ close-thick ✖ close-thick ✚ plus-thick
☐ checkbox-blank-outline ☑ checkbox-outline ☒ close-box-outline
● checkbox-blank-circle ○ checkbox-blank-circle-outline
■ square □ square-outline ◆ rhombus ◇ rhombus-outline
▲ triangle △ triangle-outline ▼ triangle-down ▽ triangle-down-outline ▶ play ► play
◀ menu-left ◄ menu-left ⬢ hexagon ⬡ hexagon-outline ∞ infinity
⚀ dice-1-outline ⚁ dice-2-outline ⚂ dice-3-outline ⚃ dice-4-outline ⚄ dice-5-outline
⚅ dice-6-outline ♚ chess-king ♛ chess-queen ♜ chess-rook ♝ chess-bishop ♞ chess-knight
♟ chess-pawn ⚔ sword-cross ☠ skull-crossbones ⚡ lightning-bolt ⚠ alert-outline ⚑ flag
⚐ flag-outline ☀ white-balance-sunny ☾ moon-waning-crescent ❄ snowflake ⚙ cog ⚓ anchor
⌛ timer-sand ♪ music-note ♫ music ♀ gender-female ♂ gender-male
"""
SIGNS = dict(zip(_PAIRS.split()[::2], _PAIRS.split()[1::2], strict=True))


class Signs(Font):
    def glyph(self, char: str) -> int:
        return (self.shapes.get_glyph_from_name(SIGNS[char]) or 0) if char in SIGNS else 0


@cache
def font() -> Font:
    return Signs(packaged_file(_FILE), Instance())
