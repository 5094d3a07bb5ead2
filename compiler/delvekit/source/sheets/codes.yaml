unreadable-sheet:
  severity: error
  summary: A spreadsheet is damaged, or in a format that is not read.
  explanation: >-
    CSV, TSV and XLSX are read. Save other formats as one of those, without a password. In CSV, a
    cell that starts with a quote must end with one, and quotes inside it are doubled.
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
    The hint lists its sheets. Without `sheet`, the first one that is not hidden is read.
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
  summary: A sheet has no name column.
  explanation: >-
    The headers are the row that has `name` or `title`, among the first 30 that are not blank. If
    your column has another header, map it with `columns`, or with `--map` when you import.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      Card,Text
      Rat,It bites.
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv, columns: {Card: name}}
    cards.csv: |
      Card,Text
      Rat,It bites.

unknown-column:
  severity: error
  summary: A column fits no field.
  explanation: >-
    Rename it, map it to a field, or map it to `ignore`. Free-form cards and coasters take any
    column, so for them this is reported only when a header looks like a misspelt field, and
    `import` only warns of it.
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

extra-column:
  severity: note
  summary: A column of text is kept under fields.
  explanation: >-
    It is none of a free-form piece's own fields, so it is there for a layout to use as
    `piece.fields.NAME`. Map it to `text` or `flavor` to print it as those, or to `fields.NAME` to
    confirm it.
  failing:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv}
    cards.csv: |
      name,Effect
      Rat,It bites.
  mended:
    set.yaml: |
      game: custom
      name: Example
      cards: {from: cards.csv, columns: {Effect: text}}
    cards.csv: |
      name,Effect
      Rat,It bites.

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
    column as text and type it again. If a date is meant, it is read as year-month-day.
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
  summary: An imported column has a field's name, and cells that the field cannot take.
  explanation: >-
    So that no cell is lost, the whole column becomes a stat or a named text instead. If it was
    meant as the field, mend the cell and import again.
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

unnamed-row:
  severity: warning
  summary: An imported row has no name.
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
