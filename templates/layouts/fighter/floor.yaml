# A part: one side of a map, from the places that the game has worked out for its rooms and arrows.
let:
  tone: brown
  plan: "{{ face.sides | first }}"
  tones: "{{ {'plain': 'grey', 'dangerous': 'red', 'shop': 'green', 'fountain': 'blue', 'treasure': 'yellow'} }}"
front:
  - {shape: rectangle, fill: paper, ink: full}
  - {shape: rays, fill: "{{ 'gold-soft' if tone == 'yellow' or (plan.is_map and kind != 'maps') else tone ~ '-pale' }}"}
  - {use: banner, box: [0, 0, w, 13], let: {title: "{{ plan.name }}", title_left: 34, title_right: 34, title_size: 20, bill: "{{ 'red' if plan.is_map or kind == 'maps' else 'black' }}"}}
  - {icon: "{{ piece.icon or 'mdi:map' }}", at: [10, 6.8, 8], color: "{{ tone if low_ink else 'paper' }}"}
  - {text: "{{ phrase('Map') if plan.is_map else face.subtitle }}", box: [w - 33, 3, 28, 7.4], align: right, caps: true, bold: true, size: 9, color: paper}
  - {if: plan.notes, text: "{{ plan.notes | markup }}", box: [8, h - plan.strip - 3, w - 16, plan.strip], align: left, size: 9, space: 0.2}
  - {for: plan.arrows, line: "{{ item }}", arrow: end, thickness: 1.1, stroke: ink}
  - for: plan.rooms
    let:
      hue: "{{ tones[item.kind] }}"
      # Older packs name the warning sign for a throw that has no icon.
      signs: "{{ item.icons | reject('eq', 'dangerous') | list + ['throw'] * (item.icons | select('eq', 'dangerous') | list | length) }}"
    at: ["item.at[0]", "item.at[1]", "plan.room[0]", "plan.room[1]"]
    group:
      - {shape: rectangle, radius: 2.5, fill: "{{ 'white' if item.kind == 'plain' else hue ~ '-vivid' }}", stroke: ink, thickness: 0.8}
      - {icons: "{{ signs }}", box: [2, 1.6, w - 4, 8], color: ink, gap: 1}
      - box: [1, 10, w - 2, h - 11]
        leading: 1
        space: 0.15
        text:
          - {text: "{{ item.name }}", font: title, size: 9.5}
          - {text: "{{ item.note }}", size: 8}
  - for: "[phrase('In'), phrase('Boss') if kind == 'boss_boards' and not plan.is_map else phrase('Out')]"
    at: ["3 if loop.first else w - 3", plan.middle, 6, 26]
    group:
      - {shape: rectangle, fill: ink}
      - {text: "{{ item }}", rotate: -90, size: 10, bold: true, caps: true, leading: 0.9, color: paper}
