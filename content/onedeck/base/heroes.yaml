heroes:
  - name: Blacksmith
    icon: anvil
    flavor: Hits it until it is the right shape.
    solo: {strength: 3, agility: 2, magic: 2, health: 6}
    paired: {strength: 3, agility: 1, health: 4}
    feat:
      name: Temper
      when: damaged
      boss: false
      do: {store: 1, up_to: 2}
    skill: {name: Hammer Flat, in: [combat], do: {increase: 2, color: strength}}

  - name: Chimney Sweep
    icon: mdi:broom
    flavor: Has been in tighter spots, for less.
    solo: {strength: 2, agility: 4, magic: 1, health: 5}
    paired: {strength: 1, agility: 3, health: 3}
    feat:
      name: Chance It
      do:
        roll: {heroic: 2}
        on_one: {spend_time: 4}
      boss: false
    skill: {name: Back Way, when: flees, do: {add_door: 1}}

  - name: Hedge Witch
    icon: mdi:sprout
    flavor: Knows what every root is for, and will tell you.
    solo: {strength: 1, agility: 2, magic: 4, health: 5}
    paired:
      agility: 1
      magic: 3
      health: 3
      skill: {name: Share the Pot, pay: {magic: 2}, do: {gain: {any: 5}, to: partner}}
    feat:
      name: Forage
      when: explores
      also: [flees]
      do: {store: 1, up_to: 2}
    skill: {name: Poultice, when: descends, do: {heal: 2}}

  - name: Surveyor
    icon: compass
    flavor: Measures twice. Is bitten once.
    solo: {strength: 2, agility: 3, magic: 2, health: 5}
    paired: {strength: 1, agility: 2, magic: 1, health: 4}
    feat:
      name: Take Bearings
      boss: false
      pay: {time: 2}
      do: {roll: {heroic: 1}}
    skill: {name: Long Way Round, do: {damage_to_time: 1, time_each: 2}}

  - name: Tax Collector
    icon: quill-ink
    flavor: Monsters have assets.
    solo: {strength: 3, agility: 1, magic: 3, health: 6}
    paired: {strength: 2, magic: 2, health: 4}
    feat:
      name: Windfall
      when: door_opens
      if: {xp: {at_least: 4}}
      do: {store: 2, up_to: 2}
    skill: {name: Small Print, do: {gain: {heroic: 4}, armor_only: true}}
