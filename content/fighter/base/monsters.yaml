monsters:
  - name: Work-Experience Goblin
    level: 1
    type: greenskin
    hp: 2
    damage: 1
    gold: 3
    icon: player
    flavor: Only here until Friday.

  - name: Doormat Mimic
    level: 1
    type: construct
    hp: 3
    damage: 1
    gold: 3
    icon: barrier
    flavor: It says WELCOME, and means it.

  - name: Damp Patch
    level: 1
    type: ooze
    hp: 3
    damage: 1
    gold: 3
    icon: droplet-splash
    flavor: The landlord says it was always there.

  - name: Pantry Rat
    level: 1
    type: beast
    hp: 2
    damage: 1
    gold: 3
    throw: weak-hand
    icon: "mdi:rodent"
    flavor: Has opinions about the cheese.

  - name: Spare Skeleton
    level: 1
    type: undead
    hp: 2
    damage: 1
    gold: 3
    icon: skull
    flavor: Found in a closet.

  - name: Imp of Minor Errors
    level: 1
    type: demon
    hp: 2
    damage: 1
    gold: 4
    abilities: [{when: misses, do: {lose: {gold: 1}}}]
    icon: horns
    flavor: Resposible for this.

  - name: Belfry Bat
    level: 1
    type: beast
    hp: 2
    damage: 1
    gold: 3
    throw: spin
    icon: batwings
    flavor: Commutes.

  - name: Goblin Lookout
    level: 1
    type: greenskin
    hp: 3
    damage: 1
    gold: 4
    abilities: [{do: {ban: green}}]
    icon: telescope
    flavor: Facing the wrong way.

  - name: Sulking Toadstool
    level: 1
    type: ooze
    hp: 4
    damage: 1
    gold: 4
    icon: super-mushroom
    flavor: Not a fun guy.

  - name: Wind-Up Sentry
    level: 1
    type: construct
    hp: 3
    damage: 1
    gold: 4
    throw: both-palms
    icon: clockwork
    flavor: Halt. Who goes... there...

  - name: Unquiet Sock
    level: 1
    type: undead
    hp: 2
    damage: 1
    gold: 3
    throw: eyes-shut
    icon: "mdi:ghost"
    flavor: Seeks its other half.

  - name: Guard Snail
    level: 1
    type: beast
    hp: 3
    damage: 1
    gold: 3
    abilities: [{do: {counts_as_miss: 1}}]
    icon: snail
    flavor: You have been warned, since Tuesday.

  - name: Candle Gremlin
    level: 1
    type: demon
    hp: 2
    damage: 2
    gold: 4
    icon: candle-fire
    flavor: Burns at both ends.

  - name: Leftover Stew
    level: 1
    type: ooze
    hp: 3
    damage: 1
    gold: 4
    abilities: [{when: misses, do: {heal: 1}}]
    icon: "mdi:pot-steam"
    flavor: It keeps. It keeps coming.

  - name: Orc Bailiff
    level: 2
    type: greenskin
    hp: 4
    damage: 1
    gold: 4
    abilities: [{when: misses, do: {lose: {gold: 1}}}]
    icon: gavel
    flavor: Will take a cheque, and the arm.

  - name: Gravy Elemental
    level: 2
    type: ooze
    hp: 5
    damage: 1
    gold: 3
    icon: gloop
    flavor: Lumps included.

  - name: Night-Shift Zombie
    level: 2
    type: undead
    hp: 5
    damage: 1
    gold: 3
    icon: tombstone
    flavor: No change that anyone noticed.

  - name: Attack Goose
    level: 2
    type: beast
    hp: 3
    damage: 2
    gold: 4
    icon: seagull
    flavor: Peace was never on the table.

  - name: Animated Hatstand
    level: 2
    type: construct
    hp: 4
    damage: 1
    gold: 3
    throw: weak-hand
    icon: fedora
    flavor: May it take your coat? It will anyway.

  - name: Small-Print Devil
    level: 2
    type: demon
    hp: 4
    damage: 1
    gold: 4
    throw: flick
    icon: quill-ink
    flavor: See reverse.

  - name: Bath Spider
    level: 2
    type: beast
    hp: 4
    damage: 1
    gold: 3
    throw: eyes-shut
    icon: spider-face
    flavor: More afraid of you, it claims.

  - name: Rust Weevil
    level: 2
    type: beast
    hp: 3
    damage: 1
    gold: 4
    abilities: [{when: misses, do: {destroy_equipment: 1}}]
    icon: beetle
    flavor: Dines on warranties.

  - name: Hobgoblin Foreman
    level: 2
    type: greenskin
    hp: 4
    damage: 2
    gold: 4
    icon: horn-call
    flavor: Leads from the tea urn.

  - name: Bony Fingers
    level: 2
    type: undead
    hp: 4
    damage: 1
    gold: 3
    throw: both-palms
    icon: hand
    flavor: All knuckle.

  - name: Colourblind Cube
    level: 2
    type: ooze
    hp: 4
    damage: 1
    gold: 3
    abilities: [{do: {ban: blue}}]
    icon: ice-cube
    flavor: Ate the blue one.

  - name: Gargoyle on Leave
    level: 2
    type: construct
    hp: 4
    damage: 1
    gold: 3
    abilities: [{do: {counts_as_miss: 1}}]
    icon: dragon-wing
    flavor: Still gutters.

  - name: Heckling Skull
    level: 2
    type: undead
    hp: 3
    damage: 1
    gold: 3
    throw: elbow
    icon: broken-skull
    flavor: Call that a throw?

  - name: Chimney Fiend
    level: 2
    type: demon
    hp: 5
    damage: 1
    gold: 4
    throw: spin
    icon: burning-embers
    flavor: Sweeps all before it.

  - name: Toll Troll
    level: 3
    type: greenskin
    hp: 6
    damage: 1
    gold: 4
    abilities: [{when: misses, do: {heal: 1}}]
    icon: bridge
    flavor: Exact change only.

  - name: Mummy's Boy
    level: 3
    type: undead
    hp: 5
    damage: 2
    gold: 4
    icon: pyramids
    flavor: Wrapped up warm.

  - name: Owl with Knives
    level: 3
    type: beast
    hp: 5
    damage: 1
    gold: 4
    throw: flick
    icon: kitchen-knives
    flavor: Who? You.

  - name: Iron Butler
    level: 3
    type: construct
    hp: 6
    damage: 2
    gold: 5
    icon: robot-arm
    flavor: Sir will be leaving now.

  - name: Pudding of Regret
    level: 3
    type: ooze
    hp: 7
    damage: 1
    gold: 4
    icon: burst-blob
    flavor: The proof is in the being eaten.

  - name: Demon of Feedback
    level: 3
    type: demon
    hp: 5
    damage: 1
    gold: 5
    abilities: [{when: misses, do: {strike_everyone: true}}]
    icon: speech-bubbles
    flavor: Just a few thoughts for the group.

  - name: Short-Sighted Gorgon
    level: 3
    type: beast
    hp: 5
    damage: 2
    gold: 5
    throw: eyes-shut
    icon: snake
    flavor: Could you come a bit closer?

  - name: Ogre Sommelier
    level: 3
    type: greenskin
    hp: 6
    damage: 2
    gold: 5
    throw: weak-hand
    icon: brandy-bottle
    flavor: Notes of oak, and adventurer.

  - name: Vampire Accountant
    level: 3
    type: undead
    hp: 5
    damage: 2
    gold: 5
    abilities: [{when: misses, do: {heal: 1}}]
    icon: tooth
    flavor: Only takes a percentage.

  - name: Red-Tape Golem
    level: 3
    type: construct
    hp: 6
    damage: 1
    gold: 4
    abilities: [{do: {ban: red}}]
    icon: scroll-unfurled
    flavor: That die needs a permit.

  - name: Sneezing Wyvern
    level: 3
    type: beast
    hp: 4
    damage: 2
    gold: 5
    throw: puff
    icon: wyvern
    flavor: Bless you. Run.

  - name: Acid Reflux
    level: 3
    type: ooze
    hp: 5
    damage: 1
    gold: 5
    abilities: [{when: misses, do: {destroy_equipment: 1}}]
    icon: acid
    flavor: Comes back on you.

  - name: Hound of Heck
    level: 3
    type: demon
    hp: 4
    damage: 2
    gold: 4
    throw: nose
    icon: wolf-head
    flavor: A fairly bad dog.

  - name: Committee Hydra
    level: 4
    type: beast
    hp: 11
    damage: 3
    gold: 5
    abilities: [{when: misses, do: {heal: 1}}]
    icon: hydra
    flavor: Cut one motion, and two are tabled.

  - name: Lich Emeritus
    level: 4
    type: undead
    hp: 10
    damage: 3
    gold: 6
    abilities: [{do: {ban: blue}}]
    icon: death-skull
    flavor: Retired, but keeps an office.

  - name: Load-Bearing Giant
    level: 4
    type: greenskin
    hp: 12
    damage: 3
    gold: 6
    icon: player-lift
    flavor: Think before you fell him.

  - name: Siege Wardrobe
    level: 4
    type: construct
    hp: 10
    damage: 3
    gold: 5
    abilities: [{do: {counts_as_miss: 1}}]
    icon: locked-fortress
    flavor: Self-assembled.

  - name: The Great Blancmange
    level: 4
    type: ooze
    hp: 12
    damage: 2
    gold: 5
    throw: both-palms
    icon: lava
    flavor: It wobbles with intent.

  - name: Archduke of Itching
    level: 4
    type: demon
    hp: 10
    damage: 3
    gold: 6
    throw: elbow
    icon: flaming-trident
    flavor: You can feel it already.

  - name: Landlocked Kraken
    level: 4
    type: beast
    hp: 10
    damage: 2
    gold: 6
    abilities: [{when: misses, do: {strike_everyone: true}}]
    icon: octopus
    flavor: Eight arms, no patience.

  - name: Headless Footman
    level: 4
    type: undead
    hp: 8
    damage: 3
    gold: 6
    throw: header
    icon: decapitation
    flavor: Could not afford the horse.

  - name: Warlord Auntie
    level: 4
    type: greenskin
    hp: 9
    damage: 4
    gold: 6
    icon: queen-crown
    flavor: My, how you've groaned.

  - name: Tax Dragon
    level: 4
    type: beast
    hp: 11
    damage: 3
    gold: 7
    abilities: [{when: misses, do: {lose: {gold: 1}}}]
    icon: dragon
    flavor: Assesses at source.

  - name: Possessed Puppet
    level: 4
    type: demon
    hp: 9
    damage: 3
    gold: 6
    throw: neighbours-hand
    icon: arcane-mask
    flavor: No strings. That is the trouble.

  - name: Swatting Engine
    level: 4
    type: construct
    hp: 8
    damage: 3
    gold: 6
    throw: slap
    icon: gears
    flavor: Built for flies. Scaled up.
