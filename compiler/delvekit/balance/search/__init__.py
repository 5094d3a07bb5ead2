"""The searches of `generate` and `tune`, for a dungeon that is won as often as is wanted."""
