game: fighter
id: fighter
name: Health and Safety
version: "1"
description: >-
  Heroes, monsters and equipment for Dungeon Fighter, to be fought with dice and against all
  advice.
