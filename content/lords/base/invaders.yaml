adventurers:
  - {name: Keen Nephew, year: 1, class: warrior, rank: 1, hp: 2, icon: broadsword}
  - {name: Off-Duty Bouncer, year: 1, class: warrior, rank: 2, hp: 3, icon: broadsword}
  - {name: Dame Hilda the Prompt, year: 1, class: warrior, rank: 2, hp: 5, icon: broadsword}
  - {name: Big Osric, year: 1, class: warrior, rank: 3, hp: 6, icon: broadsword}
  - {name: Apple Scrumper, year: 1, class: thief, rank: 1, hp: 2, power: 1, icon: hood}
  - {name: Unlicensed Locksmith, year: 1, class: thief, rank: 2, hp: 2, power: 2, icon: hood}
  - {name: Borrowing Meg, year: 1, class: thief, rank: 2, hp: 5, power: 1, icon: hood}
  - {name: Quiet Tam, year: 1, class: thief, rank: 3, hp: 5, power: 2, icon: hood}
  - {name: Trainee Verger, year: 1, class: priest, rank: 1, hp: 2, power: 1, icon: ankh}
  - {name: Sister Poultice, year: 1, class: priest, rank: 2, hp: 2, power: 2, icon: ankh}
  - {name: Friar Seconds, year: 1, class: priest, rank: 2, hp: 5, power: 1, icon: ankh}
  - {name: The Rural Dean, year: 1, class: priest, rank: 3, hp: 5, power: 2, icon: ankh}
  - {name: Party Conjuror, year: 1, class: wizard, rank: 1, hp: 2, power: 1, icon: crystal-wand}
  - {name: Gifted Pupil, year: 1, class: wizard, rank: 2, hp: 2, power: 2, icon: crystal-wand}
  - {name: Supply Sorcerer, year: 1, class: wizard, rank: 2, hp: 5, power: 1, icon: crystal-wand}
  - {name: Doctor Fizzwick, year: 1, class: wizard, rank: 3, hp: 5, power: 2, icon: crystal-wand}

  - {name: Bailiff's Mate, year: 2, class: warrior, rank: 1, hp: 4, icon: knight-helmet}
  - {name: Captain Overdraft, year: 2, class: warrior, rank: 2, hp: 5, icon: knight-helmet}
  - {name: Gudrun Doorbreaker, year: 2, class: warrior, rank: 3, hp: 6, icon: knight-helmet}
  - {name: The Widow Anvil, year: 2, class: warrior, rank: 4, hp: 9, icon: knight-helmet}
  - {name: Safety Inspector, year: 2, class: thief, rank: 1, hp: 4, power: 1, icon: cloak-and-dagger}
  - {name: Second-Storey Sue, year: 2, class: thief, rank: 2, hp: 4, power: 3, icon: cloak-and-dagger}
  - {name: The Loss Adjuster, year: 2, class: thief, rank: 3, hp: 6, power: 2, icon: cloak-and-dagger}
  - {name: "Nobody, Honestly", year: 2, class: thief, rank: 4, hp: 7, power: 3, icon: cloak-and-dagger}
  - {name: Army Chaplain, year: 2, class: priest, rank: 1, hp: 4, power: 1, icon: incense}
  - {name: Mother Linctus, year: 2, class: priest, rank: 2, hp: 6, power: 1, icon: incense}
  - {name: Canon Fodder, year: 2, class: priest, rank: 3, hp: 4, power: 3, icon: incense}
  - {name: The Archdeacon, year: 2, class: priest, rank: 4, hp: 7, power: 2, icon: incense}
  - {name: Weather Forecaster, year: 2, class: wizard, rank: 1, hp: 3, power: 2, icon: crystal-ball}
  - {name: Reader in Fireballs, year: 2, class: wizard, rank: 2, hp: 6, power: 2, icon: crystal-ball}
  - {name: Madame Ampersand, year: 2, class: wizard, rank: 3, hp: 6, power: 3, icon: crystal-ball}
  - {name: The Vice-Chancellor, year: 2, class: wizard, rank: 4, hp: 6, power: 4, icon: crystal-ball}

paladins:
  - name: Sir Clement the Concerned
    year: 1
    hp: 6
    power: 2
    icon: angel-wings
    flavor: He has had letters.
  - name: Dame Prudence the Appalled
    year: 2
    hp: 9
    power: 3
    icon: sunbeams
    flavor: She wrote the letters.
