text-overflow:
  severity: error
  summary: Text does not fit its place on the piece.
  explanation: >-
    Text is wrapped to the piece's shape and shrunk, but never under 6 pt, and nothing is ever cut
    off. Shorten it, use a larger size under `print`, or give the piece a roomier layout. A word
    is never split, so one very long word fails too.
  failing: |
    game: custom
    name: Long Words
    cards:
      - name: Thegreatandterribleandaltogetherunpronounceablewyrmofthenorthernwastes
  mended: |
    game: custom
    name: Long Words
    cards:
      - name: The Wyrm of the Northern Wastes
unknown-icon:
  severity: error
  summary: No icon has this name.
  explanation: >-
    An `icon`, or a word in square brackets in text, names one of the set's icons, one of ours, or
    one from RPG Awesome or Material Design Icons. `delvekit icons WORD` searches them. To print
    square brackets, put a backslash before the first.
  failing: |
    game: custom
    name: First Aid
    cards:
      - name: Bandage
        text: Restore 1 [haert].
  mended: |
    game: custom
    name: First Aid
    cards:
      - name: Bandage
        text: Restore 1 [heart].
unknown-color:
  severity: error
  summary: No colour has this name.
  explanation: >-
    A colour is one of the theme's, one that the set adds under `print.colors`, or a quoted value
    such as '#8a2b1f'.
  failing: |
    game: custom
    name: Paints
    cards:
      - {name: Moss, color: grene}
  mended: |
    game: custom
    name: Paints
    cards:
      - {name: Moss, color: green}
unknown-layout:
  severity: error
  summary: No layout has this name.
  explanation: >-
    A layout is a file of the set's `layouts` folder, named without its ending, or a bundled one.
  failing: |
    game: custom
    name: Mats
    cards:
      - {name: Table, layout: coastres}
  mended: |
    game: custom
    name: Mats
    cards:
      - {name: Table, layout: coasters}
missing-glyph:
  severity: error
  summary: No font has a character of the text.
  explanation: >-
    The bundled fonts cover Latin, Greek and Cyrillic. For anything else, put a TrueType font in the
    set's folder and name it under `print.fonts.fallback`. For a symbol, an icon is often simpler.
  failing: |
    game: custom
    name: Symbols
    cards:
      - {name: Wish, text: Gain 1 ★.}
  mended: |
    game: custom
    name: Symbols
    cards:
      - {name: Wish, text: "Gain 1 [star]."}
unsupported-script:
  severity: error
  summary: The text is in a script that would print wrongly.
  explanation: >-
    Right-to-left scripts, and those whose letters join or change order, need a kind of typesetting
    that delvekit does not do. Set such text in another program and bring it in as art.
  failing: |
    game: custom
    name: Greetings
    cards:
      - {name: שלום}
  mended: |
    game: custom
    name: Greetings
    cards:
      - {name: Shalom}
bad-print-setting:
  severity: error
  summary: A value under `print` cannot be used.
  explanation: >-
    Lengths need a unit, such as 3mm or 1/8in. A size is a preset, one length, or width x height.
  failing: |
    game: custom
    name: Deck
    print: {bleed: 3}
  mended: |
    game: custom
    name: Deck
    print: {bleed: 3mm}
does-not-fit-paper:
  severity: error
  summary: The pieces, as arranged, need more paper than there is.
  explanation: >-
    Pieces are never scaled to fit. Ask for a smaller grid, larger paper or smaller margins, or
    leave `grid` out to get as many as fit.
  failing: |
    game: custom
    name: Deck
    print: {grid: 4x4}
    cards:
      - {name: Ace}
  mended: |
    game: custom
    name: Deck
    print: {grid: 3x3}
    cards:
      - {name: Ace}
