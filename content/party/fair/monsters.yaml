monsters:
  - name: Candyfloss Horror
    level: 1
    hp: 7
    damage: 2
    types: [mindless, slow]
    icon: fluffy-swirl
    flavor: Mostly air. The rest is spite.
    abilities:
      - {when: strikes, do: {grant: Sticky, to: character, until: battle_ends}}

  - name: Cymbal Monkey
    level: 1
    hp: 8
    damage: 1
    types: [mindless]
    icon: clockwork
    flavor: Nobody remembers winding it.
    keywords: [Wind-Up 1]

  - name: Hook-a-Duck
    level: 2
    hp: 9
    damage: 3
    types: [nature]
    icon: mdi:duck
    flavor: The duck has the hook.
    abilities:
      - {when: strikes, do: {steal_treasure: character}}
      - {when: round_ends, if: {round: 3}, do: {escape: monster}}

  - name: Bolted Carousel Horse
    level: 2
    hp: 10
    damage: 3
    types: [magical, large]
    icon: mdi:horse-variant
    flavor: Free at last, and still turning left.
    abilities:
      - {when: strikes, do: {grant: Dizzy, to: character, until: hits}}

  - name: Very Small Car
    level: 3
    hp: 8
    damage: 1
    defense: 1
    types: [mindless]
    icon: mdi:car-hatchback
    flavor: Seats two.
    abilities:
      - {when: round_starts, do: {summon: spare-clown, up_to: 3}}
      - {modify: {damage: {per: {in_play: Spare Clown}}}}

  - name: The Late Magician
    level: 4
    hp: 12
    damage: 4
    types: [undead, magical]
    icon: rabbit
    flavor: Has died on better stages than this.
    keywords: [Encore 5]

  # These two come only when they are called.
  - name: Spare Clown
    count: 3
    hp: 2
    damage: 2
    underling: true
    types: [primitive]
    icon: mdi:drama-masks
    flavor: There is always one more.

  - name: The Great Fleadini
    hp: 1
    damage: 1
    companion: true
    icon: dragonfly
    flavor: Shown larger than life.
