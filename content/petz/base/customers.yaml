customers:
  - name: A Retired Ogre
    score: {hunger: 2, play: 1, anger: -1, suffering: -1}
    icon: human-cane
    flavor: Wants somebody to cook for, for a change.

  - name: The Head of Security
    score: {anger: 3, hunger: 1, play: -1, suffering: -1}
    icon: knight-helmet
    flavor: The last one fetched the intruders a stick.

  - name: Countess Nightshade
    score: {magic: 2, anger: 2, poop: -1, suffering: -2}
    icon: queen-crown
    flavor: It has to go with the curtains.

  - name: The Heir to the Dark Throne
    score: {play: 2, magic: 1, disease: -1, suffering: -2}
    icon: crown
    flavor: Is six and three quarters.

  - name: The Mushroom Baron
    score: {poop: 3, hunger: 1, magic: -1, suffering: -1}
    icon: mushroom
    flavor: Is buying it for the by-products.

  - name: A Plague Doctor
    score: {disease: 3, need_types: 1, play: -1, suffering: -1}
    icon: bird-mask
    flavor: Likes to bring work home.

  - name: The Dean of Bad Ideas
    score: {magic: 3, mutations: 2, hunger: -1, suffering: -1}
    icon: fizzing-flask
    flavor: Two heads are better than one.

  - name: A Travelling Showman
    score: {colors: 1, play_colors: 2, mutations: -1, suffering: -2}
    icon: tent
    flavor: Has already printed the posters.
