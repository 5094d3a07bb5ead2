left-over:
  severity: warning
  summary: An output folder holds files of an earlier run that are no part of this one.
  explanation: >-
    Uploaded with the rest, they would print a piece that is gone. `--prune` deletes them. Only
    files that delvekit wrote as this kind of output are named, or ever deleted.
  command: export cut {} -o cuts
  mended_command: export cut {} -o cuts --prune
  failing: &shrunk
    set.yaml: |
      game: custom
      name: Example
      cards: [{name: Fog}]
    cuts/sheet-02.svg: |
      <?xml version="1.0" encoding="UTF-8"?>
      <svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="297mm" viewBox="0 0 210 297">
        <path d="M 9 9 L 72 9 L 72 98 L 9 98 Z" fill="none" stroke="#000" stroke-width="0.1"/>
      </svg>
  mended: *shrunk
