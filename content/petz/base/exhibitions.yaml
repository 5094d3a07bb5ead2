exhibitions:
  - name: The Loudest Growl
    scope: pet
    score: {anger: 2, hunger: 1, suffering: -2}
    food: {vegetables: 2, mixed: {vegetables: 1, meat: 1}, meat: 3}
    icon: wolf-howl
    flavor: Judged from the next valley.

  - name: Sunday Lunch
    scope: pet
    score: {hunger: 2, poop: 1, anger: -1}
    food: {vegetables: 3, mixed: {vegetables: 2, meat: 1}, meat: 2}
    icon: knife-fork
    flavor: Elbows and tentacles off the table.

  - name: One-Trick Derby
    scope: pet
    score: {chosen_need: 2, mutations: -1, manure: -1}
    food: {vegetables: 2, mixed: {vegetables: 1, meat: 1}, meat: 2}
    icon: target-arrows
    flavor: Any trick. Please, just the one.

  - name: Drama Festival
    scope: pet
    score: {need_types: 1, colors: 1, suffering: -1}
    food: {vegetables: 2, mixed: {vegetables: 1, meat: 2}, meat: 2}
    icon: drama-masks
    flavor: The full range, from peckish to apocalyptic.

  - name: Puppy School
    scope: pet
    score: {play: 2, play_colors: 1, anger: -1}
    food: {vegetables: 2, mixed: {vegetables: 2, meat: 1}, meat: 1}
    icon: ball
    flavor: Sit. Stay. Put the teacher down.

  - name: Fireworks Night
    scope: display
    score: {magic: 2, mutations: -2, disease: -1}
    food: {vegetables: 1, mixed: {vegetables: 1, meat: 1}, meat: 3}
    icon: explosion
    flavor: Light the tail and stand well back.

  - name: Open Day
    scope: display
    score: {pets: 3, suffering: -1, manure: -1}
    food: {vegetables: 3, mixed: {vegetables: 1, meat: 1}, meat: 2}
    icon: wooden-sign
    flavor: Visitors are counted in, and then out.

  - name: Harvest Fair
    scope: display
    score: {poop: 2, hunger: 1, disease: -1}
    food: {vegetables: 3, mixed: {vegetables: 2, meat: 1}, meat: 1}
    icon: sickle
    flavor: The marrows have to come from somewhere.

  - name: The Audit
    final: true
    scope: business
    score: {gold: 0.5, food: 1, artifacts: 1, potions: 1, absent_imps: -2}
    icon: scale-balance
    flavor: And where is the rest of your staff?

  - name: The Inspection
    final: true
    scope: display
    score: {pets: 2, cages: 1, add_ons: 1, suffering: -1, mutations: -1, manure: -1}
    icon: magnify
    flavor: She has brought white gloves.
