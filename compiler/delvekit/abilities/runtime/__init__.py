"""What a game hosts: a piece in play, the scene of an ability, and its resolving."""
