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
small-type:
  severity: warning
  summary: Text fits only in type that is hard to read.
  explanation: >-
    A layout's `warn_under` says how small a text may shrink before `check` speaks of it. The piece
    still prints whole. Shorten the text, or use a larger size under `print`.
  failing:
    set.yaml: |
      game: custom
      name: Deck
      cards:
        - {name: The Wyrm of the Northern Wastes}
    layouts/cards.yaml: &warns |
      front:
        - {text: "{{ piece.name }}", box: [5, 5, 33, 8], lines: 1, warn_under: 8}
  mended:
    set.yaml: |
      game: custom
      name: Deck
      cards:
        - {name: The Wyrm}
    layouts/cards.yaml: *warns
unknown-icon:
  severity: error
  summary: No icon has this name.
  explanation: >-
    An `icon`, or a word in square brackets in text, names one of the set's icons, one of ours, or
    one from RPG Awesome, Material Design Icons or a collection that the set names.
    `delvekit icons WORD` searches them. To print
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
    The bundled fonts cover Latin, Greek, Cyrillic and common signs. For anything else, name a font that has it
    under `print.fonts.fallback`. For a symbol, an icon is often simpler.
  failing: |
    game: custom
    name: Symbols
    cards:
      - {name: Wish, text: Gain 1 🌟.}
  mended: |
    game: custom
    name: Symbols
    cards:
      - {name: Wish, text: "Gain 1 [star]."}
unsupported-script:
  severity: error
  summary: No font has the script of the text.
  explanation: >-
    Right-to-left scripts, and those whose letters join or change order, print with a font that you
    name under `print.fonts.fallback`. The bundled fonts have none of them.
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
bad-layout:
  severity: error
  summary: A layout cannot be drawn as it is written.
  explanation: >-
    Each element draws one thing, with the fields of its kind, and each expression must work for
    every piece that uses the layout. It is a warning when a layout reads a field that no piece has,
    unless that is one of the game's own optional fields, or `or` gives a value in its place.
  failing:
    set.yaml: &one-card |
      game: custom
      name: Deck
      cards:
        - {name: Ace}
    layouts/cards.yaml: |
      front:
        - text: "{{ peice.name }}"
  mended:
    set.yaml: *one-card
    layouts/cards.yaml: |
      front:
        - text: "{{ piece.name }}"
bad-qr:
  severity: warning
  summary: A QR code may not scan.
  explanation: >-
    A phone needs squares of at least 0.35 mm, dark on light. The more a code says, the more squares
    it has. It is an error when the text is longer than any code can hold.
  failing:
    set.yaml: *one-card
    layouts/cards.yaml: |
      front:
        - {qr: "https://example.org/rules", at: [30, 30, 8]}
  mended:
    set.yaml: *one-card
    layouts/cards.yaml: |
      front:
        - {qr: "https://example.org/rules", at: [30, 30, 18]}
bad-art:
  severity: error
  summary: A picture cannot be drawn.
  explanation: >-
    Art is a whole PNG, JPEG, WebP or SVG file. An SVG may not refer to other files: a picture
    inside it must be embedded. A `focus` is two percentages.
  failing:
    set.yaml: &with-art |
      game: custom
      name: Deck
      cards:
        - {name: Sun, art: sun.svg}
    sun.svg: |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"
  mended:
    set.yaml: *with-art
    sun.svg: &sun |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>
bad-icons:
  severity: error
  summary: An icon collection, or one of its icons, cannot be used.
  explanation: >-
    A collection is a whole JSON file in Iconify's format, with its `icons` by name. Each one's `body`
    is SVG that refers to no other file.
  failing:
    set.yaml: &with-icons |
      game: custom
      name: Deck
      print: {icon_collections: {my: {file: icons.json, credit: "Our own, CC0"}}}
      cards:
        - {name: Sail, icon: "my:sail"}
    icons.json: |
      {"icons": {"sail": {"svg": "<path d='M8 1l6 14H2z'/>"}}}
  mended:
    set.yaml: *with-icons
    icons.json: &sail |
      {"icons": {"sail": {"body": "<path d=\"M8 1l6 14H2z\"/>"}}}
no-credit:
  severity: warning
  summary: An icon collection does not say who made it.
  explanation: >-
    Most icons may be used only with credit, which delvekit prints for you. It is read from the
    collection's `info`, or from the `info.json` beside it, unless the set gives a `credit`.
  failing:
    set.yaml: |
      game: custom
      name: Deck
      print: {icon_collections: {my: icons.json}}
    icons.json: *sail
  mended:
    set.yaml: *with-icons
    icons.json: *sail
svg-text:
  severity: warning
  summary: An SVG holds text that has not been converted to outlines.
  explanation: >-
    So that a set prints the same everywhere, the fonts of this machine are not used: the text is
    drawn in Alegreya Sans, without any character that it lacks. Convert it to paths in your drawing
    program.
  failing:
    set.yaml: *with-art
    sun.svg: |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><text y="8">O</text></svg>
  mended:
    set.yaml: *with-art
    sun.svg: *sun
svg-unsupported:
  severity: warning
  summary: An SVG holds something that a browser draws and delvekit does not.
  explanation: >-
    Text in a `flowRoot` or a `foreignObject` is not drawn. Newer ways to write a colour, such as
    `oklch()`, come out black. A `var()` is sure to be right only when it is set once for the whole
    picture, or has a fallback. Convert text to paths and use plain colours, or export a PNG.
  failing:
    set.yaml: *with-art
    sun.svg: |
      <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="3" fill="var(--sun)"/></svg>
  mended:
    set.yaml: *with-art
    sun.svg: *sun
low-resolution:
  severity: warning
  summary: A picture has too few pixels for the size at which it prints.
  explanation: >-
    Under 150 pixels to the inch a picture looks blurred on paper; 300 is what print services ask
    for. Use a larger picture, or an SVG.
  failing:
    set.yaml: |
      game: custom
      name: Deck
      cards:
        - {name: Sun, art: sun.png}
    sun.png: !!binary iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==
  mended:
    set.yaml: *with-art
    sun.svg: *sun
blank-glyph:
  severity: warning
  summary: A font has no picture for a character that can be printed.
  explanation: >-
    Its glyph is empty or damaged, or is drawn only in SVG, as in some emoji fonts. No other font has
    the character, so it is left out. A key that a dingbat font lacks prints as a plain letter.
  failing:
    set.yaml: |
      game: custom
      name: Winter
      print: {fonts: {fallback: bars.ttf}}
      cards:
        - {name: Thaw, text: Lose 1 ☃.}
    bars.ttf: &bars !!binary AAEAAAAJAIAAAwAQY21hcABdJowAAAEgAAAARGZ2YXJ50WmSAAABhAAAACRnbHlm8svZegAAAWwAAAAYZ3ZhcromI9kAAAGoAAAANGhlYWRfekOcAAAAnAAAADZoaGVhAGUBLgAAANQAAAAkaG10eADIAAAAAAEYAAAACGxvY2EADAAMAAABZAAAAAhtYXhwAAUABgAAAPgAAAAgAAEAAAABAAD2H0nuXw889QADA+gAAAAAAAAAAAAAAAAAAAAAAAAAAABkArwAAAADAAIAAAAAAAAAAQAAAAAAAAAAAMgAAABkAGQAAQAAAAAAAAAAAAAAAAAAAAEAAQAAAAMABAABAAAAAAACAAAAAAAAAAAAAAAAAAAAAADIAAAAAAAAAAAAAgAAAAMAAAAUAAMAAQAAABQABAAwAAAACAAIAAIAAAAgAEkmA///AAAAIABJJgP////i/7jZ/wABAAAAAAAAAAAAAAAAAAwADAABAAAAAABkArwAAwAAMREzEWQCvP1EAAABAAAAEAACAAEAFAAAAAh3Z2h0AGQAAABkAAABkAAAAAABAAABAAAAAQAAAAAAHAADAAAAAAAcAAAAAAAMAAyAAQAKAAyAAEAAAIFBBdwF3IBABdyBhwA=
  mended: |
    game: custom
    name: Winter
    cards:
      - {name: Thaw, text: "Lose 1 [snowman]."}
made-up-style:
  severity: note
  summary: A font has no bold or italic face, so one is made.
  explanation: >-
    The letters are thickened or slanted, which looks plainer than a face that was drawn so. If the
    family has the real one, name its file as `bold`, `italic` or `bold_italic`.
  failing:
    set.yaml: |
      game: custom
      name: Deck
      print: {fonts: {body: bars.ttf}}
      cards:
        - {name: One, text: "*I*"}
    bars.ttf: *bars
  mended: |
    game: custom
    name: Deck
    print: {fonts: {body: Crimson Text}}
    cards:
      - {name: One, text: "*I*"}
default-weight:
  severity: warning
  summary: A text fits only at the default weight of its variable font.
  explanation: >-
    A variable font is set at regular or bold weight. This text is too wide for that, so it is set as
    the file was saved, which is often a hairline. Shorten it, or give the font a lighter `weight`.
  failing:
    set.yaml: |
      game: custom
      name: Deck
      print: {fonts: {title: bars.ttf}}
      cards:
        - {name: IIIIIIIIIIIIIIIIIIIIIIII}
    bars.ttf: *bars
  mended:
    set.yaml: |
      game: custom
      name: Deck
      print: {fonts: {title: bars.ttf}}
      cards:
        - {name: III}
    bars.ttf: *bars
unknown-font:
  severity: error
  summary: A font's name is neither a file of the set nor an installed family.
  explanation: >-
    A font without a file ending is the name of a family that a `fontpkg-*` package brings. The hint
    gives the line that installs it. The fonts of this machine are never used.
  failing: |
    game: custom
    name: Deck
    print: {fonts: {title: Crimson Txet}}
  mended: |
    game: custom
    name: Deck
    print: {fonts: {title: Crimson Text}}
bad-font:
  severity: error
  summary: A font file cannot be used.
  explanation: >-
    Fonts are embedded in the PDF, so each must be a whole TrueType, OpenType or WOFF file whose
    licence flags allow that.
  failing:
    set.yaml: |
      game: custom
      name: Deck
      print: {fonts: {title: fancy.ttf}}
    fancy.ttf: |
      This download did not finish.
  mended: |
    game: custom
    name: Deck
