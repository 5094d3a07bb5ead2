no-danger:
  severity: warning
  summary: Nobody can stumble in a room.
  explanation: A delver stumbles on a roll below the room's danger, and no die rolls below 1.
  failing: |
    game: lantern
    name: Example
    rooms: [{name: Porch, danger: 1}]
  mended: |
    game: lantern
    name: Example
    rooms: [{name: Porch, danger: 2}]
