monsters:
  - name: Mr Punchline
    level: boss
    hp: 15
    damage: 3
    types: [evil, magical]
    icon: flat-hammer
    flavor: Nobody has a hand in it.
    keywords: [Encore 4]
    abilities:
      - {when: strikes, if: {round: even}, do: {damage: 1, to: left}}

  - name: The 13:13 to Nowhere
    level: boss
    hp: 16
    damage: 2
    types: [undead, large]
    icon: mdi:train
    flavor: Keep your arms inside. It collects them.
    keywords: [Wind-Up 1]
    abilities:
      - {when: round_ends, if: {round: even}, do: {damage: 1, to: {each: character}}}

  - name: The Ringmaster
    level: boss
    hp: 12
    damage: 3
    types: [evil]
    icon: vine-whip
    flavor: Do not look under the hat.
    reverse: what-was-under-the-hat
    abilities:
      - {when: appears, do: {summon: spare-clown, count: 2}}
      - {modify: {defense: 2}, if: {in_play: Spare Clown}}
      - {when: dies, do: {become: what-was-under-the-hat}}

  - name: What Was Under the Hat
    level: boss
    hp: 14
    damage: 4
    types: [demon, large]
    icon: suckered-tentacle
    flavor: The show must go on.
    keywords: [Top Billing]
    abilities:
      - {when: knocked_out, do: {heal: d4}}

rooms:
  - name: The Centre Ring
    level: boss
    icon: arena
    flavor: The crowd is on nobody's side.
    abilities:
      - {when: round_starts, do: {modify: {damage: 2}, to: {least: hp}, until: round_ends}}
