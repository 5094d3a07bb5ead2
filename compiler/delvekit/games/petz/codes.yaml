pet-sizes:
  severity: error
  summary: A pet's bars, prices or growth do not fit its sizes.
  explanation: >-
    A pet has one bar for each size from 1 to 7, one price for each size from 4 to 7, and one
    growth step for each size from 2 to 6. Leave out `prices` and `growth` to take the usual ones.
  failing: |
    game: petz
    name: Example
    uses: [base]
    pets:
      - {name: Newt, diet: omnivore, bars: [green, red, yellow]}
  mended: |
    game: petz
    name: Example
    uses: [base]
    pets:
      - {name: Newt, diet: omnivore, bars: [green, red, yellow, purple, green, red, yellow]}

pet-figures:
  severity: error
  summary: A set's figures for pets or need decks do not agree.
  explanation: >-
    The sizes must be in order, the usual growth and prices need one entry for each size that they
    cover, and no need deck may be empty. A set that changes the sizes must change those lists too.
  failing: |
    game: petz
    name: Example
    uses: [base]
    figures: {sizes: {young: 1}}
  mended: |
    game: petz
    name: Example
    uses: [base]
    figures: {sizes: {young: 1}, growth: [2, 2, 2, 1, 1, 1]}

cage-points:
  severity: warning
  summary: A cage is better or worse than the others in the market.
  explanation: >-
    Every cage costs the same two imps, so strength, antimagic and the number of abilities total 3
    on each. The total is the figure `cage_points`.
  failing: |
    game: petz
    name: Example
    uses: [base]
    cages:
      - {name: Bunker, strength: 3, antimagic: 2}
  mended: |
    game: petz
    name: Example
    uses: [base]
    cages:
      - {name: Bunker, strength: 2, antimagic: 1}

wrong-moment:
  severity: error
  summary: An ability has no moment, or one that its kind of piece cannot have.
  explanation: >-
    Only artifacts and pets are `acquired`, and a final exhibition has just `exhibition` and
    `wins`. Steps that could work at any moment, such as `gain`, need a `when`.
  failing: |
    game: petz
    name: Example
    uses: [base]
    artifacts:
      - {name: Rattle, abilities: [{do: {gain: {gold: 1}}}]}
  mended: |
    game: petz
    name: Example
    uses: [base]
    artifacts:
      - {name: Rattle, abilities: [{when: care, do: {gain: {gold: 1}}}]}

uncountable-term:
  severity: error
  summary: A formula has a term that its scope cannot count.
  explanation: >-
    One pet has no number of pets, cages or add-ons. A customer sees no manure. Gold, food,
    artifacts and absent imps belong to the scope `business`. Need cards are discarded before the
    final exhibitions.
  failing: |
    game: petz
    name: Example
    uses: [base]
    exhibitions:
      - {name: Head Count, scope: pet, score: {pets: 2}}
  mended: |
    game: petz
    name: Example
    uses: [base]
    exhibitions:
      - {name: Head Count, scope: display, score: {pets: 2}}

never-scores:
  severity: warning
  counts: true
  summary: No pet can score above zero with an exhibition or a customer.
  explanation: >-
    Every pet of the set was tried at every size that counts, with the best cards that its bars can
    draw and the best tokens that it can survive. Such a customer buys nothing, and only bonuses
    could win such an exhibition.
  failing: |
    game: petz
    name: Example
    uses: [base]
    exhibitions:
      - {name: Best Behaved, scope: pet, score: {anger: -1, suffering: -1}}
  mended: |
    game: petz
    name: Example
    uses: [base]
    exhibitions:
      - {name: Best Behaved, scope: pet, score: {play: 1, anger: -1, suffering: -1}}

heartless-customer:
  severity: error
  summary: A customer does not mind suffering.
  explanation: >-
    By the rules, every customer's match has a negative weight for suffering.
  failing: |
    game: petz
    name: Example
    uses: [base]
    customers:
      - {name: A Ghoul, score: {hunger: 2, disease: 1}}
  mended: |
    game: petz
    name: Example
    uses: [base]
    customers:
      - {name: A Ghoul, score: {hunger: 2, disease: 1, suffering: -1}}

unusual-customer:
  severity: note
  summary: A customer's weights are unlike those of the base set.
  explanation: >-
    The base set's customers like two or three things at +1 to +3, and dislike others at −1 or −2.
    Any weights play, but each point of match is worth two or three reputation.
  failing: |
    game: petz
    name: Example
    uses: [base]
    customers:
      - {name: A Ghoul, score: {hunger: 6, suffering: -1}}
  mended: |
    game: petz
    name: Example
    uses: [base]
    customers:
      - {name: A Ghoul, score: {hunger: 3, disease: 1, suffering: -1}}

final-exhibition:
  severity: error
  summary: An exhibition mixes what is final with what is not.
  explanation: >-
    Only a final exhibition may judge the business, and only one that has a round may stock the
    food stands.
  failing: |
    game: petz
    name: Example
    uses: [base]
    exhibitions:
      - {name: Stocktake, scope: business, score: {food: 1}}
  mended: |
    game: petz
    name: Example
    uses: [base]
    exhibitions:
      - {name: Stocktake, final: true, scope: business, score: {food: 1}}

unused-pin:
  severity: warning
  summary: A scenario pins a piece that has no place with some numbers of players.
  explanation: >-
    Four players play five rounds and fewer play six, so the last round, with its two customers,
    differs. Blockers also shrink the opening market. A pin with no place is left out, and its
    piece is drawn like any other.
  failing: |
    game: petz
    name: Example
    uses: [base]
    dungeons:
      - {name: Long Week, rounds: [{round: 6, exhibition: Open Day}]}
  mended: |
    game: petz
    name: Example
    uses: [base]
    dungeons:
      - {name: Long Week, players: 3, rounds: [{round: 6, exhibition: Open Day}]}

unheld-final:
  severity: warning
  summary: A final exhibition is held in no game.
  explanation: >-
    A game has two: those that its scenario names under `finals`, then the set's own in the order
    written, then those of used sets.
  failing: |
    game: petz
    name: Example
    uses: [base]
    exhibitions:
      - {name: Larder, final: true, scope: business, score: {food: 1}}
      - {name: Purse, final: true, scope: business, score: {gold: 1}}
      - {name: Shelf, final: true, scope: business, score: {artifacts: 1}}
  mended: |
    game: petz
    name: Example
    uses: [base]
    exhibitions:
      - {name: Larder, final: true, scope: business, score: {food: 1}}
      - {name: Purse, final: true, scope: business, score: {gold: 1}}
      - {name: Shelf, final: true, scope: business, score: {artifacts: 1}}
    dungeons:
      - {name: Usual}
      - {name: Antiques Week, finals: [Shelf]}

bad-pin:
  severity: error
  summary: A scenario pins a piece where it cannot go.
  explanation: >-
    Exhibitions come one a round from round 2, and customers from round 3, with two in the last
    round. Final exhibitions go under `finals`. The opening market has so many slots, and a piece
    can be pinned only as often as its `count`.
  failing: |
    game: petz
    name: Example
    uses: [base]
    dungeons:
      - {name: Early Bird, rounds: [{round: 1, exhibition: open-day}]}
  mended: |
    game: petz
    name: Example
    uses: [base]
    dungeons:
      - {name: Early Bird, rounds: [{round: 2, exhibition: open-day}]}

too-few-tiles:
  severity: warning
  counts: true
  summary: There are too few tiles for the rounds.
  explanation: >-
    Six rounds need 5 exhibitions, 5 customers and 2 final exhibitions, and five rounds need one
    fewer of the first two: without them, that number of players cannot start. With too few pets,
    cages, add-ons or artifacts the game is played, but the market runs out.
  failing: |
    game: petz
    name: Example
    uses: [base]
    without: [peeper, draught, tax-beetle]
  mended: |
    game: petz
    name: Example
    uses: [base]
    without: [peeper]

unplayable-scenario:
  severity: error
  counts: true
  summary: A scenario has too few exhibitions or customers for any game.
  explanation: >-
    Even five rounds need 4 exhibitions, 4 customers and 2 final exhibitions, and six need one more
    of the first two. A list under `draw` limits each kind that it mentions to the pieces listed.
  failing: |
    game: petz
    name: Example
    uses: [base]
    dungeons:
      - {name: Short Season, draw: [open-day, harvest-fair]}
  mended: |
    game: petz
    name: Example
    uses: [base]
    dungeons:
      - name: Short Season
        draw: [open-day, harvest-fair, puppy-school, sunday-lunch, drama-festival]

reserved-need:
  severity: error
  summary: A set's own need has the name of something that the game already counts.
  explanation: >-
    A need of your own cannot be called Hunger, Manure, Gold or any other word of a `score`. To
    change how many cards one of the game's needs has, set `figures.need_decks`.
  failing: |
    game: petz
    name: Example
    uses: [base]
    need_types:
      - {name: Hunger, cards: {green: 4}}
  mended: |
    game: petz
    name: Example
    uses: [base]
    need_types:
      - {name: Thirst, cards: {green: 4}}
