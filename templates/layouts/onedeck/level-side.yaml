# A part: a level's `limits`, marked `players`.
front:
  - {shape: rectangle, box: [0, 0, w, 16], fill: "{{ tone }}", ink: full}
  - {text: "{{ piece.name }}", box: [16, 3.2, w - 32, 12], font: display, caps: true, size: 28, leading: 1, color: white}
  - {badge: "{{ players }}", at: [9, 9.5, 9, 6.5], form: rounded, fill: paper, font: display, size: 13}
  - for: >-
      [[limits.get('items'), phrase('Items a hero')], [limits.skills, phrase('Skills a hero')],
      [piece.heroic, phrase('Party [heroic]')]]
    box: [5, 19, w - 10, 24]
    columns: 3
    rows: 1
    gutter: 2
    group:
      - {shape: rectangle, radius: 1, fill: "{{ tone }}-slab"}
      - {text: "{{ item[0] }}", box: [0, 1, w, 15], font: display, size: 42, leading: 0.9, color: "{{ tone }}-lit"}
      - {text: "{{ item[1] }}", box: [0.5, 16, w - 1, 6], size: 9.5, color: grey-chalk}
  - box: [5, 44.5, w - 10, h - 48]
    text:
      - text: >-
          {{ phrase('Spend **{n} XP** to buy a [potion] token.', n=piece.xp) if piece.is_top else
          phrase('Spend **{n} XP** to level up, and gain a [potion] token.', n=piece.xp) }}
        size: 11
        color: grey-chalk
      - {text: "{{ phrase('Starting and basic skills do not count. Excess XP is lost.') }}",
         size: 8, color: grey-dust}
