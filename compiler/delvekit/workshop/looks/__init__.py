"""How a piece looks: the icons to pick from, and the pictures of a set."""
