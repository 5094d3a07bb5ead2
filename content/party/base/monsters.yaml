monsters:
  # Level 1
  - name: Coat-Check Goblin
    level: 1
    hp: 6
    damage: 2
    types: [primitive]
    icon: hood
    flavor: No ticket, no trousers.
    abilities:
      - when: would_strike
        do: {add_damage: {per: treasure}}

  - name: Leftovers
    level: 1
    hp: 5
    damage: 2
    types: [mindless, slow]
    icon: gloop
    flavor: Somebody should have labelled it.
    abilities:
      - when: dies
        do: {become: leftover-leftovers}

  - name: Leftover Leftovers
    level: 1
    set_aside: true
    hp: 2
    damage: 1
    types: [mindless, slow]
    icon: burst-blob
    flavor: Too good to throw away.

  - name: Guard Snail
    level: 1
    hp: 6
    damage: 2
    types: [nature, slow]
    icon: snail
    flavor: It raised the alarm last spring.
    abilities:
      - name: Shell
        when: would_hit
        limit: once_per_encounter
        do: {prevent: all}

  - name: Work-Experience Skeleton
    level: 1
    hp: 7
    damage: 2
    types: [undead, mindless]
    icon: skull
    flavor: Paid in exposure. Very exposed.
    abilities:
      - when: strikes
        do: {damage: 1}

  - name: Pilot-Light Imp
    level: 1
    hp: 5
    damage: 3
    types: [demon, fire]
    icon: small-fire
    flavor: Hold the button in for ten seconds.
    abilities:
      - when: dies
        do: {damage: 1, to: {each: character}}

  - name: Landlady's Cat
    level: 1
    hp: 6
    damage: 2
    types: [nature, evil]
    icon: cat
    flavor: He is only playing.
    abilities:
      - when: would_strike
        if: {race: [halfling, gnome]}
        do: {add_damage: 2}

  # Level 2
  - name: Bat in Your Hair
    level: 2
    hp: 6
    damage: 3
    types: [nature]
    icon: batwings
    flavor: Neither of you wanted this.
    abilities:
      - when: strikes
        do: {handicap: eyes_shut, to: character}

  - name: Overdue Grimoire
    level: 2
    hp: 9
    damage: 2
    types: [magical]
    icon: burning-book
    flavor: It keeps its own accounts.
    counters: {fine: 0}
    abilities:
      - when: would_strike
        do: {add_damage: {per: {counter: fine}}}
      - when: hits
        do: {add_counter: {fine: 1}}

  - name: Queueing Dead
    level: 2
    hp: 11
    damage: 2
    types: [undead, slow]
    icon: tombstone
    flavor: They were here first.
    abilities:
      - when: misses
        do: {lose_turn: left}

  - name: Pickled Leech
    level: 2
    hp: 9
    damage: 3
    types: [nature, mindless]
    icon: maggot
    flavor: Do not ask whose round it is.
    abilities:
      - when: strikes
        do: {heal: 1}

  - name: Heckler Demon
    level: 2
    hp: 10
    damage: 3
    types: [demon, evil]
    icon: horns
    flavor: Its grandmother bounces better.
    abilities:
      - when: misses
        if: {coin: tails}
        do: {forfeit: stand up and take a bow, to: attacker}

  - name: Oven Salamander
    level: 2
    hp: 9
    damage: 2
    types: [fire, magical]
    icon: gecko
    flavor: The handle is also hot.
    abilities:
      - when: hits
        do: {damage: 1, to: attacker}

  # Level 3
  - name: Toll Troll
    level: 3
    hp: 14
    damage: 2
    types: [large, primitive]
    icon: bridge
    flavor: Exact change only.
    abilities:
      - name: Enraged
        when: would_strike
        if: {hp: {at_most: half}}
        do: {add_damage: 2}

  - name: Drain Hydra
    level: 3
    hp: 8
    damage: 2
    types: [nature, large]
    icon: hydra
    flavor: So that is what the noise was.
    abilities:
      - when: turn_ends
        if: {coin: tails}
        do: {heal: 1}

  - name: Nearsighted Gorgon
    level: 3
    hp: 10
    damage: 2
    types: [magical, evil]
    icon: venomous-snake
    flavor: Come closer, dear.
    abilities:
      - when: misses
        if: {coin: tails, hero: true}
        do: {petrify: attacker}

  - name: Vending Chest
    level: 3
    hp: 11
    damage: 3
    types: [mindless, magical]
    icon: mdi:treasure-chest
    flavor: Do not rock or tilt.
    abilities:
      - when: strikes
        limit: once_per_encounter
        do: {lose_treasure: character}

  - name: Ghost of a Regular
    level: 3
    hp: 9
    damage: 3
    types: [undead]
    icon: player-teleport
    flavor: That is his stool.
    abilities:
      - when: would_hit
        if: {not: {class: [cleric, wizard]}}
        do: {add_damage: -1}

  - name: Rust Weevil
    level: 3
    hp: 12
    damage: 3
    types: [nature]
    icon: beetle
    flavor: Fond of a nice breastplate.
    abilities:
      - when: battle_starts
        do: {add_defense: -1, to: {each: character}}

  # Level 4
  - name: Ogre Removals
    level: 4
    hp: 16
    damage: 3
    types: [large, primitive, slow]
    icon: muscle-fat
    flavor: To me. To you.
    abilities:
      - when: strikes
        do: {damage: 1, to: left}

  - name: Small-Print Devil
    level: 4
    hp: 12
    damage: 3
    types: [demon, evil]
    icon: quill-ink
    flavor: You agreed to this by reading it.
    abilities:
      - when: before_bounce
        if: {hero: true}
        do: {handicap: small_target, to: attacker}

  - name: Boiler Elemental
    level: 4
    hp: 13
    damage: 3
    types: [fire, mindless]
    icon: lava
    flavor: It always makes that sound.
    counters: {steam: 0}
    abilities:
      - when: strikes
        do: {add_counter: {steam: 1}}
      - when: turn_ends
        pay: {counters: {steam: 3}}
        do: {damage: 1, to: {each: character}}

  - name: Vampire Sommelier
    level: 4
    hp: 12
    damage: 3
    types: [undead, evil]
    icon: brandy-bottle
    flavor: Notes of iron, and of panic.
    abilities:
      - when: knocked_out
        do: {heal: 3}
      - when: would_strike
        if: {race: elf}
        do: {add_damage: 1}

  - name: Supervisor's Eye
    level: 4
    hp: 13
    damage: 3
    types: [magical, evil]
    icon: eye-monster
    flavor: Carry on as if it were not here.
    abilities:
      - when: battle_starts
        do: {disable_powers: {contest: the last player to look busy}}

  - name: Attic Spider
    level: 4
    hp: 12
    damage: 3
    types: [nature, large]
    icon: spider-face
    flavor: It is not more afraid of you.
    abilities:
      - when: strikes
        do: {handicap: weak_hand, to: character}

  # Level 5
  - name: Retired Dragon
    level: 5
    hp: 17
    damage: 3
    types: [fire, large, slow]
    icon: dragon
    flavor: Keeps a hand in.
    abilities:
      - when: battle_starts
        do: {damage: 1, to: {each: character}}

  - name: Bailiff of the Pit
    level: 5
    hp: 15
    damage: 4
    types: [demon, evil, large]
    icon: gavel
    flavor: Here about the arrears.
    abilities:
      - when: knocked_out
        do: {lose_treasure: character}

  - name: Cellar Kraken
    level: 5
    hp: 16
    damage: 3
    types: [nature, large]
    icon: octopus
    flavor: The survey mentioned some damp.
    abilities:
      - when: would_strike
        if: {coin: tails}
        do: {redirect: weakest}

  - name: Load-Bearing Golem
    level: 5
    hp: 18
    damage: 3
    types: [mindless, magical, slow]
    icon: mdi:pillar
    flavor: In hindsight, a mistake to kill.
    abilities:
      - when: battle_ends
        do: {damage: 1, to: {each: character}}

  - name: Temp Reaper
    level: 5
    hp: 14
    damage: 3
    types: [undead, evil]
    icon: scythe
    flavor: Covering for a colleague.
    abilities:
      - when: would_strike
        if: {any: [{cursed: true}, {hero: true}]}
        do: {multiply_damage: 2}

  - name: Alpha Were-Accountant
    level: 5
    hp: 15
    damage: 3
    types: [primitive, nature]
    icon: wolf-head
    flavor: Worst at the end of the month.
    abilities:
      - when: would_strike
        do: {add_damage: {per: knocked_out}}
