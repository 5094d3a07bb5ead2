creatures:
  - name: Doormat Kobold
    kind: kobold
    count: 2
    icon: bone-knife
    flavor: Says WELCOME on its back.
    wage: {food: 1}
    modes:
      - do: [{damage: 2}, {damage: 2, to: rear, if: {captured: true}}]
  - name: Rising Damp
    kind: damp
    count: 2
    icon: gloop
    flavor: The survey did mention it.
    wage: {food: 1}
    modes:
      - do: {damage: 1, to: {each: adventurer}, except: thief}
      - do: [{damage: 1}, {stall: true}]
  - name: Previous Owner
    kind: spirit
    tags: [ghost]
    count: 2
    icon: tombstone
    flavor: Hates what you have done with the place.
    wage: {evil: 1}
    modes:
      - do: {damage: 2, to: rear, except: front}
      - do: {damage: 1, to: {choose: adventurer}}
  - name: Odd-Job Ogre
    kind: ogre
    tags: [labourer]
    count: 2
    icon: large-hammer
    flavor: Owns one tool.
    wage: {food: 1, gold: 1}
    modes:
      - do: {damage: 3}
      - {pay: {food: 1}, do: {damage: 5}}
  - name: Hedge Hag
    kind: hag
    count: 2
    icon: bubbling-potion
    flavor: Disputes the boundary.
    wage: {food: 2, evil: 1}
    modes:
      - do: {damage: 4}
      - do: [{damage: 2, to: {choose: adventurer}}, {damage: 1, to: {choose: adventurer}}]
  - name: Night Porter
    kind: nightwalker
    count: 2
    icon: batwings
    flavor: May I take your coat, and the rest?
    wage: {gold: 1, evil: 1}
    modes:
      - do: {damage: 4, to: {choose: adventurer}, except: priest}
      - {do: {damage: 2, to: {choose: adventurer}, except: priest}, stays_ready: true}

  - name: Kobold Shop Steward
    extends: doormat-kobold
    year: 2
    count: 1
    flavor: One out, all out.
    modes:
      - do: [{damage: 3}, {damage: 2, to: rear, if: {captured: true}}]
  - name: Risen Damp
    extends: rising-damp
    year: 2
    count: 1
    flavor: It has reached the ceiling, and has views.
    modes:
      - do: {damage: 2, to: {each: adventurer}, except: thief}
      - do: [{damage: 1}, {stall: true}]
  - name: Sitting Tenant
    extends: previous-owner
    year: 2
    count: 1
    flavor: The lease said for life. It did not say until.
    modes:
      - do: {damage: 3, to: {choose: adventurer}, except: front}
  - name: Ogre Foreman
    extends: odd-job-ogre
    year: 2
    count: 1
    flavor: Owns a bigger tool.
    modes:
      - do: {damage: 4}
      - {pay: {food: 1}, do: {damage: 6}}
  - name: Hag Emerita
    extends: hedge-hag
    year: 2
    count: 1
    flavor: Still comes in on Tuesdays.
    modes:
      - do: {damage: 5}
      - do: [{damage: 2, to: {choose: adventurer}}, {damage: 2, to: {choose: adventurer}}]
  - name: Night Manager
    extends: night-porter
    year: 2
    count: 1
    flavor: You asked to speak to him.
    modes:
      - do: {damage: 5, to: {choose: adventurer}, except: priest}
      - {do: {damage: 2, to: {choose: adventurer}, except: priest}, stays_ready: true}
  - name: Load-Bearing Statue
    year: 2
    kind: statue
    count: 2
    icon: capitol
    flavor: Be quick. It has to get back.
    wage: {gold: 2, traps: 1}
    modes:
      - {do: {damage: 5}, stays_ready: true}
  - name: Boiler Wyrm
    year: 2
    kind: wyrm
    count: 2
    icon: dragon-breath
    flavor: Due for a service.
    wage: {food: 3, evil: 1}
    modes:
      - do: [{damage: 3, to: {each: adventurer}}, {cancel: healing}]
  - name: Infernal Consultant
    year: 2
    kind: fiend
    count: 2
    icon: flaming-trident
    flavor: Begins by reducing headcount.
    wage: {evil: 2, monsters: 1}
    modes:
      - do: [{damage: 8, to: {choose: adventurer}}, {stall: true}]
