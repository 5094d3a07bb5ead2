missing-translation:
  severity: warning
  summary: A text that the set prints has no translation.
  explanation: >-
    It is printed as it was written. `delvekit translate` adds an empty entry for each such text.
  failing:
    set.yaml: &set |
      game: custom
      name: Example
      language: fr
      cards: [{name: Brouillard}]
    translations/en.po: |
      msgctxt "name"
      msgid "Example"
      msgstr "Example"
  mended: &mended
    set.yaml: *set
    translations/en.po: |
      msgctxt "name"
      msgid "Example"
      msgstr "Example"

      msgctxt "name"
      msgid "Brouillard"
      msgstr "Fog"

stale-translation:
  severity: warning
  summary: A translation is marked fuzzy, or is of a text that the set no longer has.
  explanation: >-
    When a text changes, `delvekit translate` carries its old translation over and marks it fuzzy.
    It is not printed until a translator has looked at it and taken the mark off.
  failing:
    set.yaml: *set
    translations/en.po: |
      msgctxt "name"
      msgid "Example"
      msgstr "Example"

      #, fuzzy
      msgctxt "name"
      msgid "Brouillard"
      msgstr "Mist"
  mended: *mended

broken-translation:
  severity: error
  summary: A translation cannot be used, as when it loses a place or invents one.
  explanation: >-
    A pattern keeps its places and icons, a name is one line, and two names stay different. This
    stops a command that has `--language`. A plain `check` gives it as a warning.
  command: check {} --language en
  failing:
    set.yaml: *set
    translations/en.po: |
      msgctxt "name"
      msgid "Example"
      msgstr "Example"

      msgctxt "name"
      msgid "Brouillard"
      msgstr "Thick\nfog"
  mended: *mended

unreadable-translation:
  severity: error
  summary: A catalogue is not in gettext's format.
  explanation: >-
    None of it is used, and `delvekit translate` leaves it alone, so that nothing in it is lost.
    This stops a command that has `--language`. A plain `check` gives it as a warning.
  command: check {} --language en
  failing:
    set.yaml: *set
    translations/en.po: |
      msgctxt "name"
      msgid "Brouillard"
      msgstr Fog
  mended: *mended
