yaml-syntax:
  severity: error
  summary: The file is not valid YAML.
  explanation: >-
    Usually a line is indented differently from its neighbours, a space is missing after a colon or
    a dash, or a bracket is never closed. Where the line cannot be guessed, the rest of that file
    goes unchecked until it is mended. Other files are still checked.
  failing: |
    game: custom
    name: Example
    cards:
      - name: Rat
       count: 2
  mended: |
    game: custom
    name: Example
    cards:
      - name: Rat
        count: 2

needs-quotes:
  severity: error
  summary: YAML reads some text as something else.
  explanation: >-
    Text needs quotes when it holds a colon and a space, or starts with a sign such as `[`, `*`, `!`
    or a quote. Between braces a comma needs them too. Single quotes are the safest: only a single
    quote itself is special inside them, and it is written twice.
  failing: |
    game: custom
    name: Example
    cards:
      - name: Rat
        text: Roll: 2d6
  mended: |
    game: custom
    name: Example
    cards:
      - name: Rat
        text: 'Roll: 2d6'

became-comment:
  severity: warning
  summary: Part of a value became a comment.
  explanation: >-
    A `#` after a space starts a comment, so the rest of the line is dropped. This is a warning when
    some of the value is left, and an error when none is. A `#` with a space after it is taken as an
    ordinary comment.
  failing: |
    game: custom
    name: Example
    cards:
      - name: Room #3
  mended: |
    game: custom
    name: Example
    cards:
      - name: 'Room #3'

unused-anchor:
  severity: warning
  summary: A word that starts with & was dropped from a text.
  explanation: >-
    YAML takes `&word` at the start of a value as an anchor, a label for an alias to repeat. No
    alias uses this one, so it was probably meant as text.
  failing: |
    game: custom
    name: Example
    cards:
      - name: &Sons Bakery
  mended: |
    game: custom
    name: Example
    cards:
      - name: '&Sons Bakery'

tab-indent:
  severity: error
  summary: A line is indented with a tab or a special space.
  explanation: >-
    YAML takes only ordinary spaces as indentation. Text pasted from a web page often brings
    no-break spaces, which look the same. Inside a quoted text, or one that starts with `|` or `>`,
    they are kept as typed.
  failing: |
    game: custom
    name: Example
    cards:
    	- name: Rat
  mended: |
    game: custom
    name: Example
    cards:
      - name: Rat

guessed-encoding:
  severity: warning
  summary: A file is not UTF-8, and was read as Windows-1252.
  explanation: >-
    Older Windows programs save text this way. The guess is right for Western European languages,
    and garbles others. In Excel, choose CSV UTF-8 when you save.
  encoding: cp1252
  failing: |
    game: custom
    name: Example
    cards:
      - name: Café
  mended: |
    game: custom
    name: Example
    cards:
      - name: Café

encoding:
  severity: error
  summary: A file cannot be read as text.
  explanation: >-
    It is not UTF-8, UTF-16 or Windows-1252, or it mixes them, or it holds a control character. Save
    it again as UTF-8.
  encoding: cp1250
  failing: |
    game: custom
    name: Example
    cards:
      - name: Ťava
  mended: |
    game: custom
    name: Example
    cards:
      - name: Ťava

unreadable-file:
  severity: error
  summary: A file or folder cannot be opened.
  explanation: >-
    You lack the permission, or it is a broken link, or it is not an ordinary file.
  command: check .
  failing:
    set.yaml/notes.txt: |
      A folder has the name that the file should have.
  mended: |
    game: custom
    name: Example
    cards:
      - name: Rat

no-set:
  severity: error
  summary: A path holds no set.
  explanation: >-
    A set is a folder with a `set.yaml`, or a single file that has `game:`. Any other folder means
    every set below it, and there must be at least one.
  failing:
    cards.yaml: |
      cards:
        - name: Rat
  mended:
    cards.yaml: |
      game: custom
      name: Example
      cards:
        - name: Rat

unknown-game:
  severity: error
  summary: The set names a game that delvekit does not have.
  explanation: >-
    The message lists the games. For a game of your own, whose pieces are checked and printed but
    not played, write `custom`. A game from another package must be installed, and in working order:
    `delvekit games` lists those that are, and says what is wrong with the others.
  failing: |
    game: costum
    name: Example
  mended: |
    game: custom
    name: Example

newer-format:
  severity: error
  summary: A set, pack or save is from a newer delvekit.
  explanation: >-
    Each says which version of its format it is written in. Newer releases read older formats, but
    not the other way round. Upgrade delvekit.
  failing: |
    game: custom
    name: Example
    format: 99
  mended: |
    game: custom
    name: Example
    format: 1

unknown-field:
  severity: error
  summary: There is no field of that name here.
  explanation: >-
    The field is misspelt, belongs to another kind of piece, or is indented under the wrong thing.
    Field names are in lower case. Nothing is ever ignored in silence, but for keys at the top of a
    file that start with `x-`.
  failing: |
    game: custom
    name: Example
    cards:
      - name: Rat
        txet: It bites.
  mended: |
    game: custom
    name: Example
    cards:
      - name: Rat
        text: It bites.

missing-field:
  severity: error
  summary: A field that is needed is not there.
  explanation: >-
    Add it, or let the piece inherit it with `extends`. A piece that you own needs only a name and
    `owned: true`.
  failing: |
    game: custom
    name: Example
    cards:
      - text: It bites.
  mended: |
    game: custom
    name: Example
    cards:
      - name: Rat
        text: It bites.

wrong-type:
  severity: error
  summary: A value is not of the sort that its field takes.
  explanation: >-
    There is a word where a number belongs, say, or a list where one value belongs. The message says
    what the field takes.
  failing: |
    game: custom
    name: Example
    cards:
      - name: Rat
        count: lots
  mended: |
    game: custom
    name: Example
    cards:
      - name: Rat
        count: 12

unknown-value:
  severity: error
  summary: A value is not one of those that its field allows.
  explanation: >-
    The field takes one of a fixed list of values, in any letter case.
  failing: |
    game: custom
    name: Example
    print: {backs: duplx}
  mended: |
    game: custom
    name: Example
    print: {backs: duplex}

out-of-range:
  severity: error
  summary: A number, a text or a list is too small or too large.
  explanation: >-
    The message gives the bound. `delvekit schema GAME` has every field's range, and an editor shows
    it as you type.
  failing: |
    game: custom
    name: Example
    cards:
      - name: Rat
        count: -1
  mended: |
    game: custom
    name: Example
    cards:
      - name: Rat
        count: 1

unknown-word:
  severity: error
  summary: A word is not in the set's word lists.
  explanation: >-
    Types, races and the like come from the game's lists, so that a misspelt one cannot quietly
    match nothing. A set adds its own under the list's name.
  failing: |
    game: party
    name: Example
    monsters:
      - {name: Eel, level: 1, hp: 4, damage: 1, types: [aquatic]}
  mended: |
    game: party
    name: Example
    types: [aquatic]
    monsters:
      - {name: Eel, level: 1, hp: 4, damage: 1, types: [aquatic]}

conflicting-fields:
  severity: error
  summary: A mapping has fields that exclude each other.
  explanation: >-
    Most often a step has two verbs. Each step takes one, and several steps make a list.
  failing: |
    game: party
    name: Example
    rooms:
      - name: Pit
        level: 1
        trap: {damage: 2, heal: 1}
  mended: |
    game: party
    name: Example
    rooms:
      - name: Pit
        level: 1
        trap: [{damage: 2}, {heal: 1}]

broken-rule:
  severity: error
  summary: Each field is right by itself, but not with the others.
  explanation: >-
    Some fields make sense only beside another, or only without it. The message says which.
  failing: |
    game: party
    name: Example
    rooms:
      - name: Pit
        level: 1
        trap: {damage: 2, else: {damage: 1}}
  mended: |
    game: party
    name: Example
    rooms:
      - name: Pit
        level: 1
        trap: {damage: 2, if: {race: elf}, else: {damage: 1}}

duplicate-key:
  severity: error
  summary: A field is given twice.
  explanation: >-
    Most YAML readers keep the last and drop the first without a word. Often the dash that starts
    the next piece is missing.
  failing: |
    game: custom
    name: Example
    cards:
      - name: Rat
        name: Bat
  mended: |
    game: custom
    name: Example
    cards:
      - name: Rat
      - name: Bat

duplicate-id:
  severity: error
  summary: Two pieces of one kind have the same id.
  explanation: >-
    The id is made from the name unless you give one, and letter case and punctuation do not tell
    ids apart. For several copies of one piece, use `count`.
  failing: |
    game: custom
    name: Example
    cards:
      - name: Rat
      - name: Rat
  mended: |
    game: custom
    name: Example
    cards:
      - name: Rat
        count: 2

empty-id:
  severity: error
  summary: A name has nothing to make an id from.
  explanation: >-
    An id is made of the name's letters and digits. A name of signs alone needs an `id` beside it.
  failing: |
    game: custom
    name: Example
    cards:
      - name: '???'
  mended: |
    game: custom
    name: Example
    cards:
      - name: '???'
        id: mystery

left-out-file:
  severity: warning
  summary: A file in a folder set has `game:` and no name of its own, and its pieces are left out.
  explanation: >-
    A file that has `game:` is a separate set, wherever it lies. One with no name, or with the name
    of the set around it, was probably meant as a part, and a part holds only pieces and words.
  failing:
    set.yaml: |
      game: custom
      name: Example
    cards.yaml: |
      game: custom
      cards:
        - name: Rat
  mended:
    set.yaml: |
      game: custom
      name: Example
    cards.yaml: |
      cards:
        - name: Rat

misplaced-key:
  severity: error
  summary: A key of the whole set stands outside set.yaml.
  explanation: >-
    In a folder set, `name`, `uses`, `print` and the like belong in `set.yaml`. The other files hold
    pieces and words.
  failing:
    set.yaml: |
      game: custom
      name: Example
    cards.yaml: |
      print: {card: tarot}
      cards:
        - name: Rat
  mended:
    set.yaml: |
      game: custom
      name: Example
      print: {card: tarot}
    cards.yaml: |
      cards:
        - name: Rat

unknown-reference:
  severity: error
  summary: A name means no piece.
  explanation: >-
    A reference is a piece's id or its name, in any letter case. The piece must be of the right
    kind, and in this set or one that it uses.
  failing: |
    game: custom
    name: Example
    cards:
      - name: Rat
      - {name: Big Rat, extends: ratt}
  mended: |
    game: custom
    name: Example
    cards:
      - name: Rat
      - {name: Big Rat, extends: rat}

ambiguous-reference:
  severity: error
  summary: A name means several pieces.
  explanation: >-
    Pieces may share a name if their ids differ. Refer to such a piece by its id.
  failing: |
    game: custom
    name: Example
    cards:
      - {name: Rat, id: grey}
      - {name: Rat, id: brown}
      - {name: Big Rat, extends: Rat}
  mended: |
    game: custom
    name: Example
    cards:
      - {name: Rat, id: grey}
      - {name: Rat, id: brown}
      - {name: Big Rat, extends: brown}

cycle:
  severity: error
  summary: Pieces extend one another, or sets use one another, in a circle.
  explanation: >-
    One of them must stand on its own. A piece may extend its own id only where a used set has a
    piece with that id.
  failing: |
    game: custom
    name: Example
    cards:
      - {name: Rat, extends: bat}
      - {name: Bat, extends: rat}
  mended: |
    game: custom
    name: Example
    cards:
      - name: Rat
      - {name: Bat, extends: rat}

unknown-set:
  severity: error
  summary: An entry of uses names no set.
  explanation: >-
    Each entry is one of the game's bundled sets, or the path of a set from this set's folder.
  failing: |
    game: party
    name: Example
    uses: [bass]
  mended: |
    game: party
    name: Example
    uses: [base]

wrong-game:
  severity: error
  summary: A used set is for another game.
  explanation: >-
    A set can use sets of its own game, and `custom` sets, whose free-form pieces every game takes.
  failing:
    set.yaml: |
      game: custom
      name: Example
      uses: [other.yaml]
    other.yaml: |
      game: party
      name: Other
  mended:
    set.yaml: |
      game: custom
      name: Example
      uses: [other.yaml]
    other.yaml: |
      game: custom
      name: Other

clash:
  severity: error
  summary: Two sets have the same piece, figure or id.
  explanation: >-
    Neither used set comes first, so delvekit does not choose. Rename one piece, drop both with
    `without`, or write your own to replace both. Give a figure a value of your own. Sets that use
    each other or are built together need different ids.
  failing:
    set.yaml: |
      game: custom
      name: Example
      uses: [town.yaml, farm.yaml]
    town.yaml: |
      game: custom
      name: Town
      cards:
        - name: Rat
    farm.yaml: |
      game: custom
      name: Farm
      cards:
        - name: Rat
  mended:
    set.yaml: |
      game: custom
      name: Example
      uses: [town.yaml, farm.yaml]
    town.yaml: |
      game: custom
      name: Town
      cards:
        - name: Rat
    farm.yaml: |
      game: custom
      name: Farm
      cards:
        - name: Barn Rat

replaces:
  severity: note
  summary: One of the set's pieces takes the place of a used one.
  explanation: >-
    They have the same kind and id, so yours is the one that is printed and played, also in the used
    set's dungeons. If you mean that, nothing is wrong.
  failing:
    set.yaml: |
      game: custom
      name: Example
      uses: [library.yaml]
      cards:
        - name: Rat
    library.yaml: |
      game: custom
      name: Library
      cards:
        - name: Rat
  mended:
    set.yaml: |
      game: custom
      name: Example
      uses: [library.yaml]
      cards:
        - name: Sewer Rat
    library.yaml: |
      game: custom
      name: Library
      cards:
        - name: Rat

also-dropped:
  severity: note
  summary: A used piece is left out because it names one that without drops.
  explanation: >-
    A dungeon cannot be played without its boss, say, so it goes too. List it under `without` to
    show that you know.
  failing:
    set.yaml: |
      game: party
      name: Example
      uses: [well.yaml]
      without: [toad-king]
    well.yaml: |
      game: party
      name: Well
      uses: [base]
      monsters:
        - {name: Toad King, level: boss, hp: 15, damage: 3}
      dungeons:
        - {name: The Well, difficulty: simple, levels: [2, 2, 1], boss: Toad King}
  mended:
    set.yaml: |
      game: party
      name: Example
      uses: [well.yaml]
      without: [toad-king, the-well]
    well.yaml: |
      game: party
      name: Well
      uses: [base]
      monsters:
        - {name: Toad King, level: boss, hp: 15, damage: 3}
      dungeons:
        - {name: The Well, difficulty: simple, levels: [2, 2, 1], boss: Toad King}

missing-file:
  severity: error
  summary: A file that the set names is not there.
  explanation: >-
    Paths start from the set's folder, or else from the folder of the file that gives them. Letter
    case and the kind of slash do not matter, on any system.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: card.csv}
    cards.csv: |
      name
      Rat
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name
      Rat

outside-set:
  severity: error
  summary: A path or a link leads out of the set's folder.
  explanation: >-
    A set reads only its own folder and those of the sets that it uses, and fetches nothing. That
    keeps it whole when you send it to someone, and makes a stranger's set safe to build.
  failing:
    deck/set.yaml: |
      game: custom
      name: Example
      cards: {from: ../cards.csv}
    cards.csv: |
      name
      Rat
  mended:
    deck/set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    deck/cards.csv: |
      name
      Rat

limit:
  severity: error
  summary: Something is larger than delvekit takes.
  explanation: >-
    Files, counts, nesting, pictures and more each have a limit, far above what a game needs, so
    that no input can exhaust the machine. The message names the limit and its value.
  failing: |
    game: custom
    name: Example
    cards:
      - name: Rat
        count: 1000000
  mended: |
    game: custom
    name: Example
    cards:
      - name: Rat
        count: 100

unknown-keyword:
  severity: error
  summary: A piece lists a keyword that the set does not define.
  explanation: >-
    Keywords are a set's own. Define one under `keywords`, or name the set that has it under `uses`.
  failing: |
    game: party
    name: Example
    keywords:
      - {name: Mending, abilities: [{when: turn_ends, do: {heal: 1}}]}
    monsters:
      - {name: Troll, level: 2, hp: 9, damage: 2, keywords: [Mendng]}
  mended: |
    game: party
    name: Example
    keywords:
      - {name: Mending, abilities: [{when: turn_ends, do: {heal: 1}}]}
    monsters:
      - {name: Troll, level: 2, hp: 9, damage: 2, keywords: [Mending]}

keyword-number:
  severity: error
  summary: A keyword lacks its number, or has one that it does not take.
  explanation: >-
    A keyword whose name ends in N is listed with one whole number in place of the N. Any other is
    listed by its name alone.
  failing: |
    game: party
    name: Example
    keywords:
      - {name: Mending N, abilities: [{when: turn_ends, do: {heal: N}}]}
    monsters:
      - {name: Troll, level: 2, hp: 9, damage: 2, keywords: [Mending]}
  mended: |
    game: party
    name: Example
    keywords:
      - {name: Mending N, abilities: [{when: turn_ends, do: {heal: N}}]}
    monsters:
      - {name: Troll, level: 2, hp: 9, damage: 2, keywords: [Mending 1]}
