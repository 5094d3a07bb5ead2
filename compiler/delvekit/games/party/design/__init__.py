"""Measuring, generating and tuning Dungeon Party's dungeons."""
