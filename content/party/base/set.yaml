game: party
id: party
name: Last Orders
version: "1"
description: >-
  Characters, monsters, rooms and treasure for Dungeon Party, with dungeons to bounce a coin
  through.
