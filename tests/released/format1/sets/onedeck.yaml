game: onedeck
name: One Deck Sampler
id: onedeck
version: "1"
figures:
  deck: 32
  floors: 3
  potions: 3
  stalemate_rounds: 6
  levels:
    - {solo: {items: 2, skills: 5}, paired: {items: 1, skills: 3}, heroic: 1, xp: 4}
    - {solo: {items: 3, skills: 6}, paired: {items: 2, skills: 4}, heroic: 2, xp: 6}
heroes:
  - name: Ferryman
    solo: {strength: 2, agility: 2, magic: 1, health: 30}
    paired:
      strength: 2
      agility: 1
      health: 30
      skill: {name: Oar, pay: {strength: 1}, do: {gain: {any: 4}, to: partner}}
    feat: {name: Gamble, pay: {time: 1}, boss: false, do: {roll: {heroic: 1}, on_one: {damage: 1}}}
    skill: {name: Heave, when: placing, in: combat, do: {increase: 2, dice: 2, color: strength}}
  - name: Lamplighter
    solo: {strength: 1, agility: 2, magic: 2, health: 30}
    paired:
      agility: 1
      magic: 2
      health: 30
      feat: {name: Singe, pay: {damage: 1}, limit: once_per_encounter, do: {roll: {heroic: 1}}}
    feat: {name: Wick, when: flees, also: [damaged], limit: always, do: {store: 1, up_to: 2}}
    skill: {name: Glow, pay: {magic: 2}, do: {one_of: [{change: 6, showing: [1, 2]}, {reroll: all}]}}
encounters:
  - name: Eel
    xp: 2
    count: 2
    boxes: [{strength: 2, hearts: 1}, {agility: 3, time: 1}]
    abilities: {name: Slippery, when: rolled, if: {value: [1, 2], color: agility}, do: {discard: it}}
    item: {agility: 1}
    skill: {name: Wriggle, pay: {agility: 1}, do: {gain: {heroic: 5, strength: [2, 2]}}}
  - name: Crab
    xp: 3
    count: 2
    boxes: [{strength: 3, armor: true}, {any: 5, wide: true, hearts: 1}]
    abilities: {when: consequences, do: {no_loot: true, if: {uncovered: armor}, else: {add_time: 1}}}
    item: {strength: 1, health: 1}
    skill: {name: Pinch, limit: once_per_dungeon, do: {gain: {any: 6}, armor_only: true}}
  - name: Gull
    xp: 2
    count: 2
    boxes: [{agility: {per: open_door, times: 2, plus: 1}, wide: true, hearts: 1}]
    abilities: [{when: faced, do: {item_to_xp: true}}, {do: {trade_dice: 3}}]
    item: {magic: 1}
    potion: {name: Sea Mist, do: [{spend_time: 1}, {skip_to_loot: true}]}
  - name: Mermaid
    xp: 4
    count: 2
    boxes: [{magic: {per: level, plus: 2}, hearts: 2}, {magic: 2, time: 2}]
    abilities:
      - {when: skill_used, limit: once_per_encounter, do: {damage: 1}}
      - {when: consequences, if: {any: [{hearts_at_least: 2}, {time_at_least: 2}]}, do: {add_hearts: {per: uncovered_box}}}
    item: {magic: 1}
    skill: {name: Shanty, do: {recolor: heroic, dice: all, showing: [5, 6]}}
  - name: Limpet
    xp: 2
    count: 2
    boxes: [{strength: {per: floor, plus: 1}, time: 1}]
    abilities: [{when: after_roll, do: {discard: 1, color: magic}}, {do: {armor: strength}}]
    item: {strength: 1}
    skill: {name: Cling, do: {damage_to_time: 2, time_each: 1}}
  - name: Weir
    xp: 3
    count: 2
    options: [{name: Wade, strength: 5, hearts: 1}, {name: Jump, agility: 4, cost: 1, time: 1}]
    item: {agility: 1}
    potion: {name: Grog, in: [combat, peril], do: [{prevent: {hearts: 2, time: 1}}, {heal: {per: level}, to: each}]}
  - name: Fog Bank
    xp: 2
    count: 2
    options: [{name: Whistle, magic: 4, time: 2}, {name: Row, strength: 4, hearts: 1}]
    abilities: {when: before_roll, if: {damage_at_least: 2}, do: {gain: {heroic: 1}}}
    item: {magic: 1}
    skill: {name: Back Channel, when: door_opens, if: {xp_at_least: 3}, do: {add_door: 1}}
  - name: Lock Gate
    xp: 3
    count: 2
    options: [{name: Wind, strength: 6, time: 1}, {name: Climb, agility: 5, hearts: 1}]
    abilities: {manual: Hum until the gate is open.}
    item: {strength: 1}
    skill: {name: Tea Break, when: descends, do: {heal: 2, to: any}}
  - name: Driftwood
    xp: 2
    count: 16
    boxes: [{any: 2, hearts: 1}]
    item: {agility: 1}
    skill: {name: Nudge, do: [{increase: -1, to: self}, {reroll: 1, showing: 1}, {roll: {any: 1}}]}
basic_skills:
  - {name: Steady, in: peril, do: {change: 4, dice: 1}}
campaigns:
  - name: River Log
    talents:
      - {name: Sea Legs, slots: [1], basic_skill: Steady}
      - {name: Hip Flask, slots: [1, 1], potions: 1, healing: 1}
      - {name: Oilskin, group: hardy, slots: [2], health: 1}
      - {name: Hammock, group: idle, slots: [2, 1, 1], rest: 1}
dungeons:
  - name: The Estuary
    story: The tide is turning.
    difficulty: 2
    floors:
      - abilities:
          - {do: {doors: 3}}
          - {when: floor_starts, do: {heal: {per: floor}, to: each}}
          - {when: explores, limit: once_per_dungeon, do: {spend_time: 1}}
      - peril: {any: 2, time: 1}
        abilities:
          - {when: faced, if: {in: peril, open_doors_at_least: 2}, do: {damage: {per: open_door}}}
          - {when: turn_starts, limit: once_per_dungeon, do: {store: 1, to: any}}
      - combat: {agility: 2, hearts: 1}
        abilities:
          - {do: {heroic_dice: -1}}
          - {when: damaged, limit: once_per_dungeon, do: {spend_time: {per: damage_taken}}}
          - {when: consequences, if: {in: combat, not: {uncovered: box}}, do: {add_time: 1}}
    boss:
      name: Harbour Master
      health: 3
      boxes: [{any: 2, skulls: 1, hearts: 1}, {any: {per: wound, plus: 3}, wide: true, skulls: 2, hearts: 1}, {strength: 3, skulls: 1}]
      abilities:
        - {do: {skulls: no_heroic}}
        - {when: consequences, do: {heal_boss: {per: uncovered_skull}}}
        - {when: after_roll, if: {in: boss}, do: {discard: all, showing: 1}}
    paired:
      boss:
        name: Harbour Board
        health: 3
        boxes: [{any: 1, skulls: 2, hearts: 1}, {any: 2, skulls: 1, hearts: 2}]
        abilities: [{do: {skulls: twice}}, {when: faced, do: {damage: {per: wound}, to: each}}]
