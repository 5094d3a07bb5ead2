pets:
  - name: Moss Piglet
    diet: herbivore
    bars: [green, green, yellow, green, yellow, red, purple]
    leaves: vegetables
    icon: pig
    flavor: Mow twice a week.

  - name: Doom Snail
    diet: herbivore
    bars: [green, purple, green, yellow, green, purple, red]
    growth: [2, 1, 1, 1, 1]
    icon: snail
    flavor: It is coming for you. There is no hurry.

  - name: Thunder Lamb
    diet: herbivore
    bars: [yellow, red, green, purple, yellow, red, green]
    icon: sheep
    flavor: Count it at your own risk.

  - name: Sulk Cap
    diet: herbivore
    bars: [purple, green, yellow, purple, green, yellow, purple]
    leaves: vegetables
    icon: super-mushroom
    flavor: Thrives in the dark, and wants you to know it.

  - name: Tapestry Moth
    diet: herbivore
    bars: [yellow, green, purple, yellow, yellow, purple, green]
    icon: butterfly
    flavor: Has eaten the whole of one war and most of a wedding.

  - name: Siege Tortoise
    diet: herbivore
    bars: [green, red, green, red, yellow, red, green]
    icon: turtle
    flavor: Has never lost a race against a wall.

  - name: Grudge Badger
    diet: carnivore
    bars: [red, green, red, yellow, red, green, yellow]
    icon: wolf-head
    flavor: Remembers what you said.

  - name: Pocket Hydra
    diet: carnivore
    bars: [green, red, green, purple, red, yellow, green]
    growth: [2, 2, 2, 1, 1]
    icon: hydra
    flavor: Do not trim.

  - name: Lap Shark
    diet: carnivore
    bars: [yellow, red, green, yellow, red, green, purple]
    icon: shark
    flavor: Has to keep moving, ideally towards your sandwich.

  - name: Attic Bat
    diet: carnivore
    bars: [yellow, purple, yellow, red, green, purple, yellow]
    icon: bat
    flavor: Sleeps all day. Files complaints all night.

  - name: Hearth Wyrm
    diet: carnivore
    bars: [purple, red, green, yellow, purple, red, green]
    leaves: gold
    icon: wyvern
    flavor: Hoards teaspoons until it can afford better.

  - name: Knitting Spider
    diet: carnivore
    bars: [yellow, green, red, purple, yellow, green, red]
    icon: spider
    flavor: That cosy is for you. Hold still.

  - name: Custard Ooze
    diet: omnivore
    bars: [green, yellow, green, purple, green, yellow, red]
    icon: gloop
    flavor: Forms a skin when it is shy.

  - name: Draught
    diet: omnivore
    bars: [purple, yellow, yellow, purple, green, red, purple]
    leaves: nothing
    icon: ghost
    flavor: You only know it is there when the door slams.

  - name: Bin Raven
    diet: omnivore
    bars: [yellow, green, green, red, yellow, purple, yellow]
    icon: raven
    flavor: Knows one word, and it is not that one.

  - name: Peeper
    diet: omnivore
    bars: [purple, yellow, green, red, purple, yellow, green]
    icon: eye-monster
    flavor: Unbeaten at staring.

  - name: Bath Kraken
    diet: omnivore
    bars: [red, yellow, purple, green, yellow, red, purple]
    icon: octopus
    flavor: Sinks up to eight ducks at once.

  - name: Tax Beetle
    diet: omnivore
    bars: [green, red, yellow, purple, red, green, yellow]
    leaves: gold
    icon: beetle
    flavor: Takes a bite out of everything.
