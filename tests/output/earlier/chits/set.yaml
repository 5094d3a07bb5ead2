game: custom
name: Chits
cards:
  - {name: Tide, color: blue}
  - {name: Ember, color: red}
