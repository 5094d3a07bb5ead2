game: lantern
id: lantern
name: Last Lantern

rooms:
  - {name: Wet Steps, danger: 3, icon: stairs, count: 2}
  - name: Lamp Store
    danger: 2
    icon: lantern-flame
    counters: {flask: 1}
    abilities:
      - {when: turn_starts, pay: {counters: {flask: 1}}, do: {gain: {oil: 1}}}
  - name: Bat Roost
    danger: 5
    icon: bat
    abilities:
      - when: stumbles
        do: {toss: {heads: {hurt: 1, to: {random: delver}}}}
  - name: Rope Bridge
    danger: 4
    icon: bridge
    abilities:
      - when: stumbles
        if: {oil: {at_least: 1}}
        do: {one_of: [{lose: {oil: 1}}, {hurt: 1}]}

dungeons:
  - name: The Long Way Up
    icon: weather-sunset-up
    oil: 2
    rooms: [wet-steps, rope-bridge, lamp-store, wet-steps, bat-roost]
