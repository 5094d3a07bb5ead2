# What a designer wants, and what to add to a set that uses the base set. The first piece is the
# one that was wanted. docs/cookbook.md is made from these files.
- want: a monster that regenerates
  write: |
    monsters:
      - name: Moss Ogre
        level: 2
        hp: 9
        damage: 2
        abilities:
          - {when: round_ends, do: {heal: 2}}
- want: a monster that gets angry when it is hurt
  write: |
    monsters:
      - name: Tusked Landlord
        level: 2
        hp: 10
        damage: 1
        abilities:
          - {modify: {damage: 2}, if: {hp: {at_most: half}}}
- want: a monster that poisons
  note: >-
    The keyword is the poison. Any other piece can grant it too.
  write: |
    monsters:
      - name: Pantry Viper
        level: 1
        hp: 6
        damage: 1
        abilities:
          - {when: strikes, do: {grant: Poisoned, to: character, until: battle_ends}}
    keywords:
      - {name: Poisoned, abilities: [{when: turn_ends, do: {damage: 1}}]}
- want: a monster that explodes
  write: |
    monsters:
      - name: Swollen Cask
        level: 1
        hp: 3
        damage: 1
        abilities:
          - {when: dies, do: {damage: d4, to: {each: character}}}
- want: a monster that gets up once
  write: |
    monsters:
      - name: Stubborn Bones
        level: 1
        hp: 4
        damage: 2
        abilities:
          - {when: dies, limit: once_per_encounter, do: {heal: 3}}
- want: a monster that has a second phase
  note: >-
    `reverse` prints the second form on the back of the first.
  write: |
    monsters:
      - name: The Dowager
        level: boss
        hp: 7
        damage: 2
        reverse: The Dowager Unveiled
        abilities:
          - {when: dies, do: {become: The Dowager Unveiled}}
      - {name: The Dowager Unveiled, level: boss, hp: 6, damage: 4, types: [undead]}
- want: a monster that calls for help, and hides behind it
  note: >-
    Underlings leave when their leader falls.
  write: |
    monsters:
      - name: Moth Mother
        level: 3
        hp: 8
        damage: 2
        abilities:
          - {when: round_starts, do: {summon: Mothling, up_to: 2}}
          - {modify: {defense: 1}, if: {in_play: Mothling}}
      - {name: Mothling, hp: 2, damage: 1, underling: true}
- want: a monster that splits in two
  write: |
    monsters:
      - name: Cold Porridge
        level: 2
        hp: 10
        damage: 1
        abilities:
          - when: hits
            limit: single_use
            do: {summon: {copy: self}, count: 2, hp: {half: hp}, instead: true}
- want: a monster that steals and runs
  note: >-
    What it stole comes back if it is slain in time.
  write: |
    monsters:
      - name: Magpie Footman
        level: 2
        hp: 9
        damage: 1
        abilities:
          - {when: strikes, do: {steal_treasure: character}}
          - {when: round_ends, if: {round: 2}, do: {escape: monster}}
- want: a monster that picks on the richest
  write: |
    monsters:
      - name: Rent Collector
        level: 2
        hp: 8
        damage: 2
        abilities:
          - {when: would_strike, do: {redirect: {most: gems}}}
- want: a monster that winds up a big attack
  write: |
    monsters:
      - name: Kettle Drake
        level: 3
        hp: 14
        damage: 1
        counters: {steam: 0}
        abilities:
          - {when: turn_ends, do: {add_counter: {steam: 1}}}
          - {when: round_ends, pay: {counters: {steam: 3}}, do: {damage: 2, to: {each: character}}}
- want: a monster that is unpredictable
  write: |
    monsters:
      - name: Tipsy Hydra
        level: 3
        hp: 11
        damage: 2
        abilities:
          - when: round_starts
            do:
              table: d6
              rows:
                1-2: {damage: 2}
                3-5: {damage: 1, to: {random: character}}
                6: {heal: 3}
- want: a treasure that grows with every kill
  write: |
    treasures:
      - name: Boastful Cleaver
        kind: weapon
        gems: 2
        counters: {boast: 0}
        abilities:
          - {when: dies, do: {add_counter: {boast: 1}}}
          - {when: would_hit, do: {add_damage: {per: {counter: boast}, up_to: 3}}}
- want: a treasure that has three charges
  write: |
    treasures:
      - name: Crackling Poker
        kind: item
        gems: 3
        counters: {charge: 3}
        abilities:
          - {pay: {counters: {charge: 1}}, do: {damage: 2, to: {each: monster}}}
- want: a treasure that saves your life
  write: |
    treasures:
      - name: Smelling Salts
        kind: item
        gems: 2
        abilities:
          - {when: knocked_out, pay: {treasure: this}, do: {heal: 3}}
- want: a treasure that summons a pet
  note: >-
    A companion takes its own turn, and its owner bounces for it.
  write: |
    treasures:
      - name: Bacon Rind
        kind: item
        gems: 2
        abilities:
          - {limit: once_per_encounter, do: {summon: Pub Terrier}}
    monsters:
      - {name: Pub Terrier, hp: 3, damage: 1, companion: true}
- want: a treasure that is really a monster
  note: >-
    `set_aside` keeps the monster out of the stack.
  write: |
    treasures:
      - name: Inviting Hamper
        kind: valuable
        gems: 4
        abilities:
          - {when: treasure_revealed, do: {fight: Hungry Hamper}}
    monsters:
      - {name: Hungry Hamper, hp: 5, damage: 2, set_aside: true}
- want: a room that is a shop
  write: |
    rooms:
      - name: Pedlar's Landing
        level: 1
        abilities:
          - {when: room_entered, do: [{skip: [monster, treasure]}, {shop: 3}]}
- want: a room that floods
  write: |
    rooms:
      - name: Leaking Cistern
        level: 1
        abilities:
          - {when: round_ends, if: {round: {at_least: 2}}, do: {damage: 1, to: {each: character}}}
- want: a room that offers a gamble
  write: |
    rooms:
      - name: Door Marked Private
        level: 1
        abilities:
          - when: room_entered
            do: {may: [{swap_monster: {level: higher}}, {add_treasure: 1}], by: hero}
- want: a room that lays a curse which can be passed on
  write: |
    rooms:
      - name: Hiccup Gallery
        level: 1
        curse:
          lasts: until_removed
          abilities:
            - {when: misses, do: {damage: 1}}
            - {when: hits, do: {pass_curse: left}}
- want: a character who guards the others
  write: |
    characters:
      - name: Broad Cooper
        race: dwarf
        class: fighter
        hp: 8
        damage: 2
        abilities:
          - {when: would_strike, whose: neighbour, limit: once_per_round, do: {redirect: self}}
- want: a character who blesses a friend's next hit
  write: |
    characters:
      - name: Lay Preacher
        race: human
        class: cleric
        hp: 8
        damage: 2
        abilities:
          - {do: {modify: {damage: 3}, to: {choose: ally}, times: 1}}
- want: a character who raises the last monster to fight
  write: |
    characters:
      - name: Parish Sexton
        race: human
        class: wizard
        hp: 8
        damage: 2
        abilities:
          - {limit: once_per_dungeon, do: {summon: {copy: last_defeated}}}
- want: a character who makes all healing better
  note: >-
    Without `limit: always`, a character's ability works once in an encounter.
  write: |
    characters:
      - name: Soup Cook
        race: gnome
        class: cleric
        hp: 8
        damage: 2
        abilities:
          - {when: {would: heal, to: {each: character}}, limit: always, do: {amount: {more: 1}}}
          - {do: {heal: 1, to: {choose: character}}}
