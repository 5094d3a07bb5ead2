events:
  - name: Currency Reform
    icon: gold-bar
    flavor: The new coins are the old coins, but fewer.
    do: [{lose: {gold: half}}, {gain: {food: 1}}]
  - name: Headhunters
    icon: decapitation
    flavor: The recruiting kind, mostly.
    do: {one_of: [{lose: {monsters: 1}}, {gain: {evil: 2}}]}
  - name: Staff Outing
    icon: beer
    flavor: Attendance is voluntary and noted.
    do: {pay_monsters: {food: 1}, or: exhaust}
  - name: Window Tax
    icon: gavel
    flavor: Assessed on where they would have been.
    do: [{gain: {gold: 2}}, {tax: true}]
  - name: Leap Month
    icon: moon-sun
    flavor: The staff noticed first.
    do: [{gain: {food: 1}}, {pay_day: true}]
  - name: Weevils
    icon: beetle
    flavor: There is no lesser of them.
    do: {lose: {food: half}}
  - name: Imp Flu
    icon: biohazard
    flavor: Much like imps, but more so.
    do: {one_of: [{lose: {imps: 1}}, {lose: {food: 2}}]}
  - name: Subsidence
    icon: groundbreaker
    flavor: Someone has been digging under here.
    do: {lose: {tunnels: 1}}
  - name: Open Day
    icon: castle-flag
    flavor: Most of the visitors leave.
    do: {one_of: [{lose: {evil: 1}}, {gain: {gold: 2, evil: 1}}]}
