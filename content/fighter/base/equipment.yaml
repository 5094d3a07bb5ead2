equipment:
  - name: Butter Knife
    kind: weapon
    price: 2
    damage: 1
    throw: step-back
    icon: knife
    flavor: Spreads fear thinly.

  - name: Corkscrew Rapier
    kind: weapon
    price: 4
    damage: 2
    throw: spin
    icon: spinning-sword
    flavor: Opens anything.

  - name: Left-Handed Mallet
    kind: weapon
    price: 4
    damage: 2
    throw: weak-hand
    icon: flat-hammer
    flavor: The apprentice finally found one.

  - name: Pogo Lance
    kind: weapon
    price: 4
    damage: 2
    throw: jump
    icon: spear-head
    flavor: What goes up comes down pointy.

  - name: Prayer Brick
    kind: weapon
    price: 4
    damage: 2
    throw: both-palms
    icon: rune-stone
    flavor: Always answered.

  - name: Skimming Axe
    kind: weapon
    price: 4
    damage: 2
    throw: two-bounces
    icon: axe
    flavor: Best over still water.

  - name: Ankle Scythe
    kind: weapon
    price: 4
    damage: 2
    throw: from-below
    icon: scythe
    flavor: For the low-hanging foe.

  - name: Can-Can Cutlass
    kind: weapon
    price: 5
    damage: 3
    throw: under-a-leg
    icon: crossed-sabres
    flavor: And a one, and a two.

  - name: Fence Post
    kind: weapon
    price: 5
    damage: 3
    throw: hurdle
    icon: wooden-sign
    flavor: Good neighbours were made with it.

  - name: Pea Crossbow
    kind: weapon
    price: 5
    damage: 3
    throw: flick
    icon: crossbow
    flavor: One of your five a day.

  - name: Picnic Halberd
    kind: weapon
    price: 5
    damage: 3
    throw: on-the-floor
    icon: halberd
    flavor: Seats four.

  - name: Blind Justice
    kind: weapon
    price: 6
    damage: 4
    throw: eyes-shut
    icon: relic-blade
    flavor: Seen to be done, by others.

  - name: Coward's Bow
    kind: weapon
    price: 6
    damage: 4
    throw: facing-away
    icon: arrow-cluster
    flavor: Fires while you leave.

  - name: Funny Bone
    kind: weapon
    price: 5
    damage: 4
    throw: elbow
    icon: bone-knife
    flavor: Nobody laughs.

  - name: Borrowed Flail
    kind: weapon
    price: 5
    damage: 4
    throw: neighbours-hand
    icon: spiked-mace
    flavor: Legally, they did it.

  - name: Unreliable Boomerang
    kind: weapon
    price: 6
    damage: 5
    throw: rebound
    icon: boomerang
    flavor: Comes back when it needs money.

  - name: Snout Spike
    kind: weapon
    price: 6
    damage: 5
    throw: nose
    icon: kunai
    flavor: Follow it.

  - name: Blowpipe of Gusto
    kind: weapon
    price: 6
    damage: 5
    throw: puff
    icon: barbed-arrow
    flavor: Do not inhale.

  - name: Ballroom Blades
    kind: weapon
    price: 6
    damage: 6
    throw: half-turn
    icon: dervish-swords
    flavor: Slow, slow, quick, dead.

  - name: Pocket Trebuchet
    kind: weapon
    price: 7
    damage: 7
    throw: catapult
    icon: cannon-shot
    flavor: Requires a large pocket.

  - name: Battering Hat
    kind: weapon
    price: 6
    damage: 7
    throw: header
    icon: cracked-helm
    flavor: Use your head.

  - name: Thunder Spatula
    kind: weapon
    price: 7
    damage: 8
    throw: slap
    icon: lightning-sword
    flavor: Flip once.

  - name: Saucepan Helmet
    kind: armor
    price: 3
    abilities: [{when: struck, limit: once_per_encounter, do: {prevent: 1}}]
    icon: helmet
    flavor: Still warm.

  - name: Nan's Cardigan
    kind: armor
    price: 5
    abilities: [{when: struck, do: {prevent: 1}}]
    icon: vest
    flavor: Nothing gets through that knit.

  - name: Barn Door
    kind: armor
    price: 5
    abilities: [{when: struck, limit: once_per_encounter, do: {prevent: all}}]
    icon: heavy-shield
    flavor: Famously hard to hit.

  - name: Hedgehog Waistcoat
    kind: armor
    price: 5
    abilities: [{when: struck, do: {reflect: 1}}]
    icon: spikeball
    flavor: Worn inside out just the once.

  - name: Vanity Shield
    kind: armor
    price: 5
    abilities: [{when: struck, limit: once_per_encounter, do: {reflect: all}}]
    icon: mirror
    flavor: Polished on both sides.

  - name: Thermal Chainmail
    kind: armor
    price: 3
    abilities: [{when: clean_up, do: {heal: 1}}]
    icon: chain
    flavor: Tucks in.

  - name: Lucky Trousers
    kind: armor
    price: 7
    abilities: [{when: misses, limit: once_per_encounter, do: {rethrow: true}}]
    icon: clover
    flavor: Never washed.

  - name: Spiked Mittens
    kind: armor
    price: 4
    abilities: [{when: hits, do: {add_damage: 1}}]
    icon: bird-claw
    flavor: On a string, so they are not lost.

  - name: Garlic Cravat
    kind: armor
    price: 2
    abilities: [{when: hits, if: {type: [undead, demon]}, do: {add_damage: 2}}]
    icon: gem-pendant
    flavor: Keeps everyone at bay.

  - name: Last-Ditch Corset
    kind: armor
    price: 2
    abilities: [{when: struck, if: {hp: {at_most: 3}}, do: {prevent: 2}}]
    icon: cracked-shield
    flavor: Holds you together.

  - name: Cardboard Cuirass
    kind: armor
    price: 1
    single_use: true
    abilities: [{when: struck, do: {prevent: all}}]
    icon: broken-shield
    flavor: This way up.

  - name: Stunt Double
    kind: armor
    price: 2
    single_use: true
    abilities: [{when: struck, do: [{prevent: all}, {gain: {gold: 1}}]}]
    icon: double-team
    flavor: Paid by the fall.

  - name: Exploding Tabard
    kind: armor
    price: 1
    single_use: true
    abilities: [{when: struck, do: {reflect: all}}]
    icon: fire-shield
    flavor: Dry clean only.

  - name: Sticking Plaster
    kind: item
    price: 1
    single_use: true
    abilities: [{do: {heal: 3, to: {choose: hero}}}]
    icon: medical-pack
    flavor: With little dragons on.

  - name: Strong Tea
    kind: item
    price: 2
    single_use: true
    abilities: [{do: {heal: 6, to: {choose: hero}}}]
    icon: coffee-mug
    flavor: The spoon stands to attention.

  - name: Packed Lunch
    kind: item
    price: 2
    single_use: true
    abilities: [{do: {heal: 2, to: {each: hero}}}]
    icon: cheese
    flavor: Egg, again.

  - name: Sunday Roast
    kind: item
    price: 4
    single_use: true
    abilities: [{do: {heal: 4, to: {each: hero}}}]
    icon: roast-chicken
    flavor: With all the trimmings.

  - name: Practice Throw
    kind: item
    price: 2
    single_use: true
    abilities: [{when: misses, do: {rethrow: true}}]
    icon: cycle
    flavor: That one did not count.

  - name: Egg Timer of Destiny
    kind: item
    price: 2
    single_use: true
    abilities: [{when: throws, do: {rethrow: true}}]
    icon: hourglass
    flavor: Turns back three minutes.

  - name: Hot Mustard
    kind: item
    price: 2
    single_use: true
    abilities: [{when: hits, do: {add_damage: 2}}]
    icon: bottle-vapors
    flavor: Apply to blade, not to tongue.

  - name: Bottled Tantrum
    kind: item
    price: 3
    single_use: true
    abilities: [{when: hits, do: {add_damage: 4}}]
    icon: bottled-bolt
    flavor: Aged two years.

  - name: Magnifying Glass
    kind: item
    price: 3
    single_use: true
    abilities: [{when: hits, do: {multiply_damage: 2}}]
    icon: "mdi:magnify"
    flavor: Makes a big thing of it.

  - name: Damp Firework
    kind: item
    price: 2
    single_use: true
    abilities: [{do: {damage: 2}}]
    icon: bomb-explosion
    flavor: Do not go back to it.

  - name: Anvil on a Rope
    kind: item
    price: 4
    single_use: true
    abilities: [{do: {damage: 4}}]
    icon: anvil
    flavor: A classic.

  - name: Loaded Die
    kind: item
    price: 2
    single_use: true
    abilities: [{do: {gain: {white_dice: 1}}}]
    icon: perspective-dice-six
    flavor: Loaded with what, nobody says.

  - name: Rousing Pamphlet
    kind: item
    price: 3
    single_use: true
    abilities: [{do: {party_damage: 1}}]
    icon: book
    flavor: You too can hit things.

  - name: Jar of Treacle
    kind: item
    price: 2
    single_use: true
    abilities: [{do: {weaken: 2}}]
    icon: honeycomb
    flavor: Slows anything down.

  - name: Librarian's Glare
    kind: item
    price: 2
    single_use: true
    abilities: [{do: {cancel_abilities: true}}]
    icon: burning-eye
    flavor: Shh.

  - name: Sick Note
    kind: item
    price: 1
    single_use: true
    abilities: [{do: {immune: {choose: hero}}}]
    icon: "mdi:note-text"
    flavor: Signed by your mother.

  - name: Tip Jar
    kind: item
    price: 4
    abilities: [{when: clean_up, do: {gain: {gold: 1}}}]
    icon: vase
    flavor: Service not included.

  - name: Spirit Level
    kind: item
    price: 3
    abilities: [{when: hits, do: {set_section: 3}}]
    icon: on-target
    flavor: Haunted, but accurate.
