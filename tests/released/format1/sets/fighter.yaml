game: fighter
name: Fighter Sampler
id: fighter
version: "1"
types: [fowl]
figures: {party_size: 3, route: {least: 2}, equipment_deck: 12, treasury: {gold: 12}}
heroes:
  - name: Drover
    hp: 14
    slots: {weapon: 1, armor: 1, item: 2}
    abilities:
      red: {name: Heave, pay: {hp: 1}, do: {multiply_damage: 2}}
      blue: {when: misses, do: [{prevent: 1}, {reflect: all}]}
      green: {when: throws, do: {one_of: [{gain_gold: 2}, [{heal: 1}, {gain_white_dice: 1}]]}}
  - name: Piper
    hp: 12
    slots: {weapon: 1, item: 3}
    abilities:
      red: {when: throws, do: [{party_damage: 1}, {capture: true}]}
      blue: {when: throws, pay: {gold: 1}, do: {cancel_abilities: true}}
      green: {do: {heal: dealt, to: chosen}}
  - name: Tinker
    hp: 12
    slots: {weapon: 2, armor: 2, item: 1}
    abilities:
      red: {do: {throw_again: true}}
      blue: {when: throws, limit: once_per_dungeon, do: {gain_equipment: 2}}
      green: {when: throws, limit: once_per_fight, do: {immune: self, if: {hp_at_most: 8}, else: {add_damage: 2}}}
monsters:
  - {name: Gander, level: 1, hp: 5, damage: 1, gold: 4, type: fowl, abilities: [{do: {ban: red}}, {when: misses, do: {take_gold: 1}}]}
  - {name: Slug, level: 1, hp: 5, damage: 1, gold: 4, type: ooze, abilities: {do: {counts_as_miss: 1}}}
  - {name: Scarecrow, level: 2, hp: 8, damage: 1, gold: 5, type: construct, throw: Seated, abilities: {when: misses, limit: once_per_fight, do: {strike_everyone: true}}}
  - {name: Goat, level: 3, hp: 10, damage: 2, gold: 5, type: beast, abilities: {when: hits, if: {die: [red, white]}, limit: once_per_fight, do: {destroy_equipment: 1}}}
  - {name: Bailiff, level: 4, hp: 12, damage: 2, gold: 6, abilities: [{when: misses, if: {hp_at_most: 8}, do: {heal: 1}}, {manual: Speak only in whispers.}]}
bosses:
  - {name: Prize Bull, hp: 22, damage: 3, type: beast, abilities: [{do: {ban: green}}, {when: hits, limit: once_per_fight, do: {ban: blue}}]}
equipment:
  - {name: Crook, kind: weapon, price: 2, damage: 2, throw: Backhand, abilities: {if: {any: [{boss: true}, {type: [fowl, beast]}]}, do: {add_damage: 1}}}
  - {name: Flail, kind: weapon, price: 1, damage: 1, throw: Seated}
  - {name: Smock, kind: armor, price: 1, abilities: {when: struck, limit: once_per_fight, do: {prevent: all}}}
  - {name: Thistle Hat, kind: armor, price: 1, abilities: {when: struck, do: {reflect: 1}}}
  - {name: Plumb Line, kind: item, price: 1, abilities: {if: {not: {section_at_least: 3}}, limit: always, do: {set_section: 3}}}
  - {name: Flask, kind: item, price: 1, abilities: [{when: clean_up, do: {heal: 1, to: everyone}}, {when: fight_starts, do: {damage: 1}}]}
  - {name: Excuse, kind: item, price: 1, single_use: true, abilities: {when: misses, do: {rethrow: true}}}
  - {name: Molasses, kind: item, price: 1, single_use: true, abilities: {when: any_time, do: [{weaken: 1}, {immune: chosen}]}}
  - {name: Bun, kind: item, price: 1, single_use: true, abilities: {do: {heal: 3, to: self}}}
throws:
  - {name: Seated, how: Throw without leaving your chair., penalty: 10, needs: stance}
  - {name: Backhand, how: Throw from the back of your hand., penalty: 20, needs: [release]}
targets:
  - name: Barn Door
    rings: [{value: 1, odds: 20}, {value: 2, odds: 30}, {value: 4, odds: 20}]
    spots: [{value: 6, odds: 5, count: 2, ring: 2}]
    bullseye: {value: 10, odds: 2}
    holes: {count: 2}
maps:
  - name: Farmyard
    rooms:
      - {name: Gate, reward: {gold: 3, white_dice: 1, equipment: 4}, to: [Stall, Mire]}
      - {name: Stall, kind: shop, to: Trough}
      - {name: Mire, throw: Backhand, to: Trough}
      - {name: Trough, kind: fountain, to: exit}
boss_boards:
  - name: Top Field
    rooms:
      - {name: Stile, to: Cart}
      - {name: Cart, kind: shop, to: exit}
dungeons:
  - name: Market Morning
    story: The bull is out.
    difficulty: easy
    tower: [2, 1, 1, 1]
    maps: [{map: Farmyard}]
    boss_board: Top Field
    boss: Prize Bull
    target: Barn Door
    party: [Drover, Piper, Tinker]
