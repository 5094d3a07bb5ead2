treasures:
  # Valuables
  - {name: The Tip Jar, kind: valuable, gems: 2, icon: round-bottom-flask, flavor: Mostly buttons.}
  - {name: Employee of the Month Cup, kind: valuable, gems: 3, icon: trophy, flavor: "Awarded to: Slime."}
  - {name: Somebody's Gold Tooth, kind: valuable, gems: 2, icon: tooth, flavor: Still warm.}
  - name: Suspiciously Unguarded Ruby
    kind: valuable
    gems: 5
    icon: gem
    flavor: On a plinth, in a sunbeam.
    trap: {damage: 3}
  - name: Soap-Bubble Tiara
    kind: valuable
    gems: 4
    icon: crowned-heart
    flavor: Do not breathe near it.
    trap: true
  - name: Gold Brick
    kind: valuable
    gems: 5
    icon: gold-bar
    flavor: Lift with the knees.
    abilities:
      - when: battle_starts
        do: {lose_turn: true}
  - name: Nest Egg
    kind: valuable
    gems: 4
    icon: egg
    flavor: The mother would like a word.
    abilities:
      - when: would_strike
        if: {type: nature}
        do: {add_damage: 1}
  - name: Deeds to the Dungeon
    kind: valuable
    gems: 3
    icon: castle-emblem
    flavor: Comes with sitting tenants.
    abilities:
      - manual: Its owner renames the dungeon. Everyone must use the new name.

  # Weapons
  - name: Two-Faced Blade
    kind: weapon
    gems: 3
    icon: dripping-blade
    flavor: It says lovely things about you.
    abilities:
      - when: would_hit
        do: {multiply_damage: 2, if: {coin: heads}, else: {damage: 1}}
  - name: Bar Stool
    kind: weapon
    gems: 1
    icon: mdi:stool
    flavor: Traditional.
    abilities:
      - limit: single_use
        do: {add_damage: 4}
  - name: Sensible Sword
    kind: weapon
    gems: 2
    only: [fighter, paladin, barbarian]
    icon: broadsword
    flavor: No name, no destiny, good grip.
    abilities:
      - when: would_hit
        do: {add_damage: 1}
  - name: Letter Opener of Ill News
    kind: weapon
    gems: 2
    only: [thief, bard]
    icon: plain-dagger
    flavor: We regret to inform you.
    abilities:
      - when: would_hit
        if: {hp: {at_most: half, of: monster}}
        do: {add_damage: 2}
  - name: Gravedigger's Spade
    kind: weapon
    gems: 2
    icon: shovel
    flavor: For customers who come back.
    abilities:
      - when: would_hit
        if: {type: undead}
        do: {add_damage: 3}
  - name: Returning Tankard
    kind: weapon
    gems: 2
    icon: boomerang
    flavor: There is a deposit on it.
    abilities:
      - when: misses
        limit: once_per_encounter
        do: {bounce_again: true}
  - name: Ankle Axe
    kind: weapon
    gems: 2
    only: [dwarf, gnome, halfling]
    icon: axe
    flavor: The bigger they are.
    abilities:
      - when: would_hit
        if: {type: large}
        do: {add_damage: 3}
  - name: Impatient Crossbow
    kind: weapon
    gems: 3
    icon: crossbow
    flavor: Goes off during the speech.
    trap: {damage: 2}
    abilities:
      - when: battle_starts
        do: {damage: 1, to: monster}
  - name: Thirsty Corkscrew
    kind: weapon
    gems: 2
    icon: mdi:bottle-wine
    flavor: It lets things breathe.
    abilities:
      - when: hits
        do: {heal: 1}
  - name: Staff of Office Hours
    kind: weapon
    gems: 3
    only: [wizard, cleric]
    icon: fairy-wand
    flavor: By appointment.
    abilities:
      - when: would_hit
        limit: once_per_encounter
        do: {add_damage: 3}
  - name: Grudge Hammer
    kind: weapon
    gems: 3
    icon: large-hammer
    flavor: It remembers.
    counters: {grudge: 0}
    abilities:
      - when: knocked_out
        do: {add_counter: {grudge: 1}}
      - when: would_hit
        do: {add_damage: {per: {counter: grudge}}}
  - name: The Good Scissors
    kind: weapon
    gems: 4
    icon: mdi:content-cut
    flavor: Not for cardboard.
    abilities:
      - when: would_hit
        if: {boss: true}
        do: {add_damage: 2}

  # Items
  - name: Birthday Candle
    kind: item
    gems: 1
    icon: candle
    flavor: Make it a short wish.
    counters: {wax: 3}
    abilities:
      - when: would_hit
        do: {add_damage: {per: {counter: wax}}}
      - when: battle_ends
        do: {add_counter: {wax: -1}}
  - name: Saucepan Helmet
    kind: item
    gems: 1
    icon: helmet
    flavor: Non-stick.
    abilities:
      - when: battle_starts
        do: {add_defense: 1}
  - name: Eleven-Foot Pole
    kind: item
    gems: 1
    icon: lever
    flavor: For things you would not touch otherwise.
    abilities:
      - when: room_entered
        do: {add_trap_attempts: 1}
  - name: Hair of the Hellhound
    kind: item
    gems: 1
    icon: potion
    flavor: Shake well. It will shake back.
    abilities:
      - when: knocked_out
        limit: single_use
        do: {revive: 4}
  - name: Packed Lunch
    kind: item
    gems: 1
    icon: cheese
    flavor: Cut into triangles.
    counters: {sandwich: 3}
    abilities:
      - pay: {counters: {sandwich: 1}}
        do: {heal: 3}
  - name: Note from Mother
    kind: item
    gems: 2
    icon: scroll-unfurled
    flavor: Please excuse them from combat.
    abilities:
      - limit: single_use
        do: {escape: true}
  - name: Hedgehog Waistcoat
    kind: item
    gems: 3
    icon: vest
    flavor: Mind which way out you wear it.
    abilities:
      - when: strikes
        limit: once_per_encounter
        do: {damage: 2, to: monster}
  - name: Lucky Horseshoe
    kind: item
    gems: 2
    icon: horseshoe
    flavor: The horse is furious.
    abilities:
      - when: would_strike
        if: {coin: heads}
        do: {prevent: 2}
  - name: Oven Gloves
    kind: item
    gems: 2
    icon: mdi:boxing-glove
    flavor: Joined by a string.
    abilities:
      - when: would_strike
        if: {type: [fire, demon]}
        do: {prevent: 2}
  - name: Very Strong Coffee
    kind: item
    gems: 2
    icon: coffee-mug
    flavor: The spoon has dissolved.
    abilities:
      - limit: once_per_encounter
        pay: {hp: 1}
        do: {extra_attack: true}
  - name: Dinner Gong
    kind: item
    gems: 3
    only: [bard, cleric, halfling]
    icon: circular-shield
    flavor: Nobody has ever stayed down.
    abilities:
      - when: knocked_out
        whose: any
        limit: once_per_dungeon
        do: {revive: 3, to: character}

  # Spells
  - name: Modest Fireball
    kind: spell
    gems: 1
    icon: fire-bomb
    flavor: Serves two.
    abilities:
      - do: {damage: 4, to: monster}
  - name: Immodest Fireball
    kind: spell
    gems: 3
    only: [wizard]
    icon: burning-meteor
    flavor: Serves everyone.
    trap: {damage: 2}
    abilities:
      - do: [{damage: 7, to: monster}, {damage: 1, to: {each: ally}}]
  - name: Have You Tried Resting
    kind: spell
    gems: 2
    icon: health-increase
    flavor: And plenty of fluids.
    abilities:
      - do: {heal: 3, to: {each: character}}
  - name: Formal Apology
    kind: spell
    gems: 1
    icon: feather-wing
    flavor: For any offence that may have been caused.
    abilities:
      - do: [{lift_curse: {choose: character}}, {heal: 3, to: same}]
  - name: Cease and Desist
    kind: spell
    gems: 2
    icon: interdiction
    flavor: Sent recorded delivery.
    abilities:
      - do: {disable_powers: monster}
  - name: Not It
    kind: spell
    gems: 1
    icon: divert
    flavor: The oldest magic.
    abilities:
      - when: would_strike
        limit: once_per_encounter
        do: {redirect: {choose: ally}}
  - name: Peer Pressure
    kind: spell
    gems: 2
    icon: all-for-one
    flavor: Go on. Go on. Go on.
    abilities:
      - do: {add_damage: {per: standing}}
  - name: Last Round
    kind: spell
    gems: 4
    only: [cleric, paladin, bard]
    icon: angel-wings
    flavor: Nobody leaves until it is finished.
    abilities:
      - do: {revive: 3, to: {each: ally}}
  - name: Exaggerate
    kind: spell
    gems: 2
    icon: muscle-up
    flavor: It was this big.
    abilities:
      - whose: any
        do: {multiply_damage: 3}
