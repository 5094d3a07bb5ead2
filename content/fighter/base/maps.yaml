maps:
  - name: The Wine Cellars
    icon: brandy-bottle
    rooms:
      - {name: Coal Chute, to: [Barrel Run, Low Vault]}
      - {name: Barrel Run, to: [Tasting Room, Cork Store]}
      - {name: Low Vault, throw: on-the-floor, to: Cork Store}
      - {name: Tasting Room, to: Leaky Cask}
      - {name: Cork Store, reward: {gold: 2}, throw: two-bounces, to: [Leaky Cask, Off Licence]}
      - {name: Leaky Cask, kind: fountain, to: Off Licence}
      - {name: Off Licence, kind: shop, to: exit}
    reverse:
      name: The Drains
      rooms:
        - {name: Manhole, to: [Stepping Stones, Overflow]}
        - {name: Stepping Stones, throw: jump, to: [Lost Property, Clean-ish Spring]}
        - {name: Overflow, to: U-Bend}
        - {name: Lost Property, reward: {equipment: 1}, to: Rag and Bone}
        - {name: Clean-ish Spring, kind: fountain, to: Rag and Bone}
        - {name: U-Bend, throw: from-below, to: Sump}
        - {name: Sump, reward: {white_dice: 2}, to: Rag and Bone}
        - {name: Rag and Bone, kind: shop, to: exit}

  - name: The Servants' Wing
    icon: ringing-bell
    rooms:
      - {name: Boot Room, to: [Scullery, Long Corridor]}
      - {name: Scullery, to: [Back Stairs, Laundry]}
      - {name: Long Corridor, throw: step-back, to: [Laundry, Silver Safe]}
      - {name: Back Stairs, throw: under-a-leg, to: Tuck Shop}
      - {name: Laundry, kind: fountain, to: Airing Cupboard}
      - {name: Silver Safe, reward: {gold: 3}, to: Airing Cupboard}
      - {name: Airing Cupboard, to: Tuck Shop}
      - {name: Tuck Shop, kind: shop, to: exit}
    reverse:
      name: The Catacombs
      rooms:
        - {name: Lychgate, to: [Ossuary, Hall of Shame]}
        - {name: Ossuary, to: [Pauper's Plot, Side Chapel]}
        - {name: Hall of Shame, throw: facing-away, to: Grave Goods}
        - {name: Pauper's Plot, reward: {gold: 2}, to: Gift Shop}
        - {name: Side Chapel, to: Gift Shop}
        - {name: Grave Goods, reward: {equipment: 2}, to: Gift Shop}
        - {name: Gift Shop, kind: shop, to: [Font, exit]}
        - {name: Font, kind: fountain, to: exit}

boss_boards:
  - name: The Head Office
    icon: capitol
    rooms:
      - {name: Reception, to: [Water Cooler, Revolving Door]}
      - {name: Water Cooler, kind: fountain, to: Open Plan}
      - {name: Revolving Door, throw: half-turn, to: Petty Cash}
      - {name: Open Plan, to: Stationery}
      - {name: Petty Cash, reward: {gold: 5}, to: Stationery}
      - {name: Stationery, kind: shop, to: exit}

  - name: The Deep Larder
    icon: meat-hook
    rooms:
      - {name: Cold Store, to: [Hanging Hams, Brine Pool]}
      - {name: Hanging Hams, throw: rebound, to: Top Shelf}
      - {name: Brine Pool, kind: fountain, to: Flour Bins}
      - {name: Top Shelf, reward: {white_dice: 3}, to: Deli Counter}
      - {name: Flour Bins, to: Deli Counter}
      - {name: Deli Counter, kind: shop, to: [Dumb Waiter, exit]}
      - {name: Dumb Waiter, reward: {white_dice: 1}, to: exit}

  - name: The Throne Wing
    icon: crown
    rooms:
      - {name: Antechamber, to: [Velvet Rope, Royal Bath]}
      - {name: Velvet Rope, throw: hurdle, to: Regalia}
      - {name: Royal Bath, kind: fountain, to: Grovelling Step}
      - {name: Regalia, reward: {equipment: 1, gold: 2}, to: By Appointment}
      - {name: Grovelling Step, throw: on-the-floor, to: By Appointment}
      - {name: By Appointment, kind: shop, to: exit}

  - name: The Hoard
    icon: gold-bar
    rooms:
      - {name: Scorched Porch, to: [Hot Coals, Hot Spring]}
      - {name: Hot Coals, throw: jump, to: [Small Change, Empty Armour]}
      - {name: Hot Spring, kind: fountain, to: Empty Armour}
      - {name: Small Change, reward: {gold: 4}, to: Last Chance}
      - {name: Empty Armour, to: Last Chance}
      - {name: Last Chance, kind: shop, to: exit}
