unreadable-sheet:
  severity: error
  summary: A spreadsheet is damaged, or in a format that is not read.
  explanation: >-
    CSV, TSV, XLSX, ODS and JSON are read. Save other formats as one of those, without a password.
    In CSV, a cell that starts with a quote must end with one, and quotes inside it are doubled.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,text
      Rat,"Boo" it said
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,text
      Rat,"""Boo"" it said"

unknown-sheet:
  severity: error
  summary: A workbook has no sheet of that name.
  explanation: >-
    The hint lists its sheets. Without `sheet`, the first one that shows any cell is read.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.xlsx, sheet: Spells}
    cards.xlsx: |
      name
      Rat
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.xlsx}
    cards.xlsx: |
      name
      Rat

no-name-column:
  severity: error
  summary: A sheet has no headers, or no name column.
  explanation: >-
    The headers are a row that names the columns, among the first 30 that are not blank. If the
    names stand under another header than `name` or `title`, map it with `columns`, or with `--map`
    when you import.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      Rat,2
      Bat,1
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,qty
      Rat,2
      Bat,1

unknown-column:
  severity: error
  summary: A column fits no field.
  explanation: >-
    Rename it, map it to a field, or map it to `ignore`. Free-form cards and coasters take any
    column, so for them this only means that a mapped column is not there.
  failing:
    set.yaml: |
      game: party
      name: Example
      monsters: {from: monsters.csv}
    monsters.csv: |
      name,level,helth,damage
      Rat,1,3,1
  mended:
    set.yaml: |
      game: party
      name: Example
      monsters: {from: monsters.csv}
    monsters.csv: |
      name,level,hp,damage
      Rat,1,3,1

misspelt-column:
  severity: warning
  summary: A header looks like a misspelt field.
  explanation: >-
    The column is kept as a stat or a named text. Rename it or map it to the field, or map it to
    where it is kept to confirm that.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,txet
      Rat,It bites.
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,text
      Rat,It bites.

guessed-name:
  severity: warning
  summary: A column is taken for the names.
  explanation: >-
    No header says `name`, `title` or `card`, so the first column of words names the free-form
    pieces. Map a column to `name` to confirm or change that.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      Beast,Text
      Rat,It bites.
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv, columns: {Beast: name}}
    cards.csv: |
      Beast,Text
      Rat,It bites.

title-row:
  severity: note
  summary: A title above the headers is passed over.
  explanation: >-
    Rows of one cell above the headers are not pieces.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      My cards
      name,qty
      Rat,2
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,qty
      Rat,2

rows-above-headers:
  severity: warning
  summary: Rows above the headers are passed over.
  explanation: >-
    The message names them. If they are pieces, move the headers above them. If they are remarks,
    delete them or silence this.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      Bat,1
      name,qty
      Rat,2
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,qty
      Bat,1
      Rat,2

second-headers:
  severity: warning
  summary: A row looks like the headers of another table.
  explanation: >-
    A sheet holds one table, so the row is read as a piece, and those below it under the first
    headers. A row that repeats the headers exactly is passed over.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,text
      Rat,It bites.
      name,flavor
      Bat,Eek.
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,text,flavor
      Rat,It bites.,
      Bat,,Eek.

split-cell:
  severity: warning
  summary: A row has more cells than there are headers.
  explanation: >-
    Most often a text holds a comma and is not in quotes, so it is cut there and the cells after it
    move along.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,text
      Rat,Bite, then run.
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,text
      Rat,"Bite, then run."

total-row:
  severity: warning
  summary: A row looks like a total.
  explanation: >-
    It is read as a piece, since a card may have that name. Delete it, or move it above the headers
    or to another sheet.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,qty
      Rat,2
      Bat,1
      Total,3
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,qty
      Rat,2
      Bat,1

stray-cell:
  severity: warning
  summary: A cell looks like something that copying left behind.
  explanation: >-
    It is the text of a failed formula, such as #REF!, or a line of dashes between rows. It is read
    as it stands.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,text
      Rat,#REF!
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,text
      Rat,It bites.

foreign-markup:
  severity: warning
  summary: A cell has another tool's markup.
  explanation: >-
    Tags and escapes print as typed. Write `**bold**` and `*italic*`, and break a line inside the
    cell itself.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,text
      Rat,It <b>bites</b>.
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,text
      Rat,It **bites**.

same-name:
  severity: warning
  summary: Two rows of a game's pieces have one name.
  explanation: >-
    Each is a piece, and the later one gets a numbered id. A reference to the name means the first.
    For copies of one piece, use a count.
  failing:
    set.yaml: |
      game: party
      name: Example
      monsters: {from: monsters.csv}
    monsters.csv: |
      name,level,hp,damage
      Rat,1,3,1
      Rat,1,4,1
  mended:
    set.yaml: |
      game: party
      name: Example
      monsters: {from: monsters.csv}
    monsters.csv: |
      name,level,hp,damage
      Rat,1,3,1
      Big Rat,1,4,1

unread-sheet:
  severity: warning
  summary: A file has other sheets, which are not read.
  explanation: >-
    One `from` reads one sheet of a workbook, or one list of a JSON file. Name it with `sheet`, and
    give each of the others a `from` of its own.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.json}
    cards.json: |
      {"foes": [{"name": "Rat"}], "loot": [{"name": "Key"}]}
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.json, sheet: foes}
    cards.json: |
      {"foes": [{"name": "Rat"}], "loot": [{"name": "Key"}]}

extra-column:
  severity: note
  summary: A column of text is printed under its header.
  explanation: >-
    It is none of a free-form piece's own fields, so it follows the text, unless a layout of the set
    places it as `piece.fields.NAME`. Map it to `ignore` to leave it out, to `fields.NAME` to keep
    it for layouts alone, or to a field such as `flavor`.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,Notes
      Rat,Too weak?
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv, columns: {Notes: ignore}}
    cards.csv: |
      name,Notes
      Rat,Too weak?

unprinted-column:
  severity: warning
  summary: One of the set's layouts does not print a column.
  explanation: >-
    Print the column in the layout, or map it to `ignore`. A layout that extends `cards` prints
    every column that it does not place itself.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,Habitat
      Rat,Cellars
    layouts/cards.yaml: |
      size: poker
      front: [{text: "{{ piece.name }}"}]
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,Habitat
      Rat,Cellars
    layouts/cards.yaml: |
      size: poker
      front: [{text: "{{ piece.name }} of the {{ piece.fields.habitat }}"}]

no-copies:
  severity: note
  summary: A row with a count of 0 is left out.
  explanation: >-
    That is a common way to set a card aside. `import` writes such a row as a comment.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,qty
      Rat,2
      Bat,0
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,qty
      Rat,2
      Bat,1

bad-cell:
  severity: error
  summary: A formula has no result to read.
  explanation: >-
    delvekit reads the results that the spreadsheet program stored, and computes nothing. The cell
    shows an error such as #REF!, or the workbook was written by a script and never opened.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.xlsx}
    cards.xlsx: |
      name,qty
      Rat,#REF!
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.xlsx}
    cards.xlsx: |
      name,qty
      Rat,2

date-cell:
  severity: warning
  summary: A cell holds a date.
  explanation: >-
    Spreadsheets turn entries such as 1/2 and 3-4 into dates, and what was typed is lost. Format the
    column as text and type it again. If a date is meant, it is read as the cell shows it.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.xlsx}
    cards.xlsx: |
      name,text
      Rat,2026-03-04
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.xlsx}
    cards.xlsx: |
      name,text
      Rat,3-4

column-kept:
  severity: warning
  summary: A column has a field's name, and cells that the field cannot take.
  explanation: >-
    So that no cell is lost, the whole column becomes a stat or a named text instead. If it was
    meant as the field, mend the cell.
  command: import {} --game custom --kind cards -o cards.yaml
  failing:
    cards.csv: |
      name,qty
      Rat,2
      Bat,some
  mended:
    cards.csv: |
      name,qty
      Rat,2
      Bat,3

file-left-behind:
  severity: warning
  summary: A sheet names a file that the imported set cannot reach.
  explanation: >-
    A set reads only what lies in its own folder or below it. Copy the files there under the same
    paths, or write the set beside the sheet.
  command: import {} --game custom --kind cards -o set/cards.yaml
  mended_command: import {} --game custom --kind cards -o cards.yaml
  failing:
    cards.csv: |
      name,art
      Rat,rat.svg
    rat.svg: |
      <svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>
  mended:
    cards.csv: |
      name,art
      Rat,rat.svg
    rat.svg: |
      <svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>

unnamed-row:
  severity: warning
  summary: A row has no name.
  explanation: >-
    So that its cells are not lost, it is named after its row. Name it, or delete it if it is a
    total or a remark.
  command: import {} --game custom --kind cards -o cards.yaml
  failing:
    cards.csv: |
      name,cost
      Rat,2
      ,2
  mended:
    cards.csv: |
      name,cost
      Rat,2
