game: onedeck
id: onedeck
name: Mind the Stairs
version: "1"
description: >-
  Heroes, encounters and dungeons for One Deck Dungeon, where every floor is worse than the last.
