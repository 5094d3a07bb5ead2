game: lords
id: lords
name: Planning Permission
version: "1"
description: >-
  Rooms, monsters, traps and adventurers for Dungeon Lords, with all the forms that the Ministry
  requires.
