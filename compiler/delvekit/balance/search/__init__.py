"""The searches of `generate` and `tune`, for a dungeon that plays as is wanted."""
