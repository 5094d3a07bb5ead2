"""The words for what lies outside the battle: treasure, gems, curses and the stack."""
