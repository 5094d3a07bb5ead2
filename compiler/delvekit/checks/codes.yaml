unknown-code:
  severity: error
  summary: An entry of silence is not the code of a warning or a note.
  explanation: >-
    A code is the name in brackets in a diagnostic, and `delvekit explain` lists them all. Errors
    cannot be silenced.
  failing: |
    game: custom
    name: Example
    silence: [became-coment]
  mended: |
    game: custom
    name: Example
    silence: [became-comment]

damaged-pack:
  severity: error
  summary: A pack is not as it was built.
  explanation: >-
    It was cut short or edited, or the art beside it is missing or changed. A pack carries a hash of
    its contents, so that what is printed and played is what was checked. Build it again from its
    set.
  mended_command: build {}
  failing:
    example.pack.json: |
      {"format": 1, "game": "cus
  mended: |
    game: custom
    name: Example
    cards:
      - name: Rat

damaged-save:
  severity: error
  summary: A save is not as it was written.
  explanation: >-
    It was cut short or edited, or it is some other file. Resume from an earlier copy, or start a
    new game.
  command: play --resume {}
  mended_command: play {} --bot random --seed 1 --save game.json
  failing:
    game.json: |
      {"save_format": 1, "ste
  mended: |
    game: party
    name: Example
    uses: [base]

damaged-campaign:
  severity: error
  summary: A campaign file is not as it was written.
  explanation: >-
    It was cut short or edited, or it is some other file. Go on from an earlier copy, or name a new
    file to begin again.
  command: play onedeck --campaign {}
  mended_command: play {} --bot random --seed 1 --campaign guild.json
  failing:
    guild.json: |
      {"campaign_format": 1, "rec
  mended: |
    game: onedeck
    name: Example
    uses: [base]

unused-keyword:
  severity: warning
  summary: No piece has a keyword, and nothing grants it.
  explanation: >-
    Such a keyword is never played or printed, and its abilities are not checked against a bearer.
    A set that holds nothing but keywords is a glossary for other sets, and gets no warning.
  failing: |
    game: fighter
    name: Example
    uses: [base]
    keywords: [{name: Mending, abilities: [{when: misses, do: {heal: 1}}]}]
    monsters: [{name: Troll, level: 1, hp: 4, damage: 1}]
  mended: |
    game: fighter
    name: Example
    uses: [base]
    keywords: [{name: Mending, abilities: [{when: misses, do: {heal: 1}}]}]
    monsters: [{name: Troll, level: 1, hp: 4, damage: 1, keywords: [Mending]}]

text-disagrees:
  severity: warning
  summary: Your own text for an ability or a keyword differs from what plays.
  explanation: >-
    `text` is printed in place of the generated sentence, and the ability still plays as it is
    written. The two are compared in their numbers, and in the pieces and types that they name.
    Numbers may be spelt out, as in "two" or "twice".
  failing: |
    game: party
    name: Example
    monsters:
      - name: Troll
        level: 2
        hp: 9
        damage: 2
        abilities: [{when: turn_ends, do: {heal: 1}, text: It knits two wounds after each attack.}]
  mended: |
    game: party
    name: Example
    monsters:
      - name: Troll
        level: 2
        hp: 9
        damage: 2
        abilities: [{when: turn_ends, do: {heal: 2}, text: It knits two wounds after each attack.}]
