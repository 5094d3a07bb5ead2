heroes:
  - name: Brunna the Blunt
    icon: axe-swing
    flavor: Has one idea, and it is sharp.
    slots: {weapon: 2, armor: 1}
    abilities:
      red: {name: Overarm, when: hits, do: {multiply_damage: 2}}
      blue: {name: Thick Skull, when: misses, do: {prevent: all}}
      green: {name: Old Grudge, when: throws, if: {type: greenskin}, do: {add_damage: 4}}

  - name: Sister Poultice
    icon: ankh
    flavor: This may sting. It is meant to.
    slots: {weapon: 1, armor: 1, item: 1}
    abilities:
      red: {name: Last Rites, when: throws, if: {type: undead}, do: {add_damage: 4}}
      blue: {name: Round of Soup, when: throws, do: {heal: 1, to: {each: hero}}}
      green: {name: Transfusion, when: hits, do: {heal: dealt, to: {choose: hero}}}

  - name: Fennick Lightpurse
    icon: hood
    flavor: You dropped this. Eventually.
    slots: {weapon: 1, item: 2}
    abilities:
      red: {name: Low Blow, when: hits, do: {add_damage: 3}}
      blue: {name: Finders Keepers, when: throws, do: {gain: {equipment: 1}}}
      green: {name: Loose Change, when: throws, do: {gain: {gold: 2}}}

  - name: Professor Umlaut
    icon: crystal-wand
    flavor: Tenured, and so cannot be killed.
    slots: {weapon: 1, item: 2}
    abilities:
      red: {name: Rounding Up, when: hits, do: {set_section: 5}}
      blue: {name: Newt Clause, when: throws, do: {weaken: 2}}
      green: {name: Peer Review, when: throws, do: {rethrow: true}}

  - name: Wren Twiceshy
    icon: archer
    flavor: Aims first. Apologises second.
    slots: {weapon: 2, item: 1}
    abilities:
      red: {name: Second Arrow, when: hits, do: {throw_again: true}}
      blue: {name: Chalk Mark, when: throws, do: {party_damage: 1}}
      green: {name: Field Guide, when: throws, if: {type: beast}, do: {add_damage: 4}}

  - name: Dame Oriel Clank
    icon: knight-helmet
    flavor: Audible from the next parish.
    slots: {weapon: 1, armor: 2}
    abilities:
      red: {name: Stern Word, when: throws, if: {type: demon}, do: {add_damage: 4}}
      blue: {name: Stand Behind Me, when: throws, do: {immune: {choose: hero}}}
      green: {name: Full Tilt, when: hits, do: {add_damage: 2}}

  - name: Lyle Offkey
    icon: ocarina
    flavor: Knows forty verses, and you will hear them.
    slots: {weapon: 1, armor: 1, item: 1}
    abilities:
      red: {name: Marching Song, when: throws, do: {party_damage: 1}}
      blue: {name: Lullaby, when: throws, pay: {gold: 1}, do: {cancel_abilities: true}}
      green: {name: Serenade, when: throws, do: {capture: true}}

  - name: Grod Nosebleed
    icon: muscle-up
    flavor: Most of it is his own.
    slots: {weapon: 3}
    abilities:
      red: {name: Headbutt, when: hits, pay: {hp: 1}, do: {multiply_damage: 2}}
      blue: {name: And Another, when: hits, do: {throw_again: true}}
      green: {name: Felt Nothing, when: misses, do: {prevent: all}}

  - name: Tilly Sprocket
    icon: gear-hammer
    flavor: It is supposed to make that noise.
    slots: {weapon: 1, armor: 1, item: 2}
    abilities:
      red: {name: Spanner in the Works, when: throws, if: {type: [construct, ooze]}, do: {add_damage: 3}}
      blue: {name: Recalibrate, when: misses, do: {rethrow: true}}
      green: {name: Spare Parts, when: hits, do: {gain: {white_dice: 1}}}
