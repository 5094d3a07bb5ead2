# What the forms call a schema's keys and values. Whatever is missing here is shown as it is spelt,
# so a new field, verb or game needs no entry. `{}` is where the value stands, `*` is the key
# itself, and `outer.key` is a key within another. A game's own entries win over those of `all`.
all:
  # The labels of fields.
  fields: {
    count: Copies, flavor: Flavour text, color: Colour, art: Picture, id: Short name,
    extends: Based on, owned: Already in my box, silence: Warnings to hide, reverse: On its back,
    expect: Expected results, draw: Drawn from, url: Web address, license: Licence,
    uses: Sets that it uses, without: Pieces to leave out, focus: Centre of the picture,
    art_zoom: Size of the picture,
    set_aside: Never drawn, only: Only for, with: Beside it, next: Next dungeon,
    keep: Carried on, keywords.text: Your own reminder, keywords.keywords: Keywords that it includes,
    print: Printing, coin_mm: Coin in mm, rules: Usual rules, manual: Rule for people}
  # One entry of a list, and one key of the designer's own.
  entries: {abilities: ability, bonuses: bonus, boxes: box}
  keys: {
    counters: counter, add_counter: counter, set_counter: counter, counter_at_least: counter,
    rows: roll, stats: stat, trap_attempts: class}
  # The lines of an ability's card.
  lines: {
    name: Called, when: When, if: Only if, pay: Cost, limit: How often, do: Do, also: And when,
    manual: Rule for people, text: Own words, modify: Always, forbid: Never, whose: Watching,
    to: for, source: caused by, what: of, which: with, in: During}
  starts: {
    modify: change a number, forbid: forbid something, manual: a rule in your own words}
  # The ways in which a value can be given.
  sorts: {
    number: a number, dice: a roll of dice, name: a piece by name, text: some text, list: a list, steps: these steps,
    ability: an ability, until.list: the first of several, draw.list: only these,
    levels.number: so many at random, levels.list: picked by hand, trap.steps: "yes, and failing does this"}
  # Headings in the menu of steps, each with its verbs. A verb under none comes first.
  groups:
    Luck and choices: toss table one_of may repeat do start_over
    For a while: modify forbid grant
    Counters: add_counter set_counter
  steps: {
    damage: "deal {} damage", heal: "heal {} HP", toss: toss a coin, table: "roll {} on a table",
    one_of: choose one, may: offer a choice, repeat: "repeat {} times", do: several steps on a condition,
    add_counter: "add {} counters", set_counter: set the counter, cancel: cancel it,
    amount: change the amount, modify: for a while, forbid: "for a while, forbid",
    grant: "for a while, grant", refresh: make ready again, add_damage: "add {} damage",
    multiply_damage: multiply the damage by, prevent: "prevent {} damage", revive: "revive with {} HP",
    become: turn into}
  tests: {
    not: it is not so that, any: one of these holds, has: they have, in_play: there is in play,
    is: the piece is, number: a count of, counter: "it has {} counters", amount: the amount,
    of: for, round: the round, type: the monster's type is, boss: it is the Boss}
  words: {
    if: only if, else: otherwise, do: each time, otherwise: if declined, rows: with these rows,
    heads: on heads, tails: on tails, by: chosen by, when.by: done by, when.to: happening to,
    may.pay: at a cost of, times: "for {} times", source: caused by, what: of, which: that is,
    would: just before, after: just after, until.after: just after,
    each: each, choose: a chosen, random: a random, contest: the loser of a contest,
    most: whoever has most, least: whoever has least, where: where, only: only,
    number: "{} of them", per: 1 for each, equal_to: as much as, half: half of,
    count: the number of, highest: the highest, lowest: the lowest, total: the total,
    roll: a roll of, for_every: divided by, counter: counter called, has: held piece,
    in_play: piece in play, every: a multiple of, name: named, piece: of the sort, tag: tagged,
    limit.per: in each, limit.times: "{} times", ability: the ability called, copy: a copy of,
    pay.*: "{} *", gain.*: "{} *", lose.*: "{} *", steal.*: "{} *", prevent.*: "{} *", wage.*: "{} *",
    pay.counters: "{} counters", modify.*: "change * by", amount.set: to, amount.times: times,
    amount.more: up by, amount.less: down by, color: of colour, owned: already in my box}
  # A verb as something that happens.
  events: {
    damage: damage, heal: healing, pay: paying, use: using an ability, targeted: being targeted,
    gain: gaining, lose: losing, revive: reviving, add_counter: adding counters,
    set_counter: setting counters, summon: summoning, escape: escaping}
  moments: {
    battle_starts: the battle starts, battle_ends: the battle ends, round_starts: a round starts,
    round_ends: a round ends, turn_starts: a turn starts, turn_ends: a turn ends,
    game_ends: the game ends, appears: it appears}
  numbers: {amount: the amount}
  pools: {}
  values: {
    "true": "yes", "false": "no", self: the bearer, same: the same one, doer: whoever did it,
    granter: whoever granted it, monster: the monster, left: the one to the left,
    right: the one to the right, leader: the leader, player: the player,
    limit.always: every time, draw.own_first: my own pieces first, draw.all: all pieces alike,
    refresh.all: every ability, whose.own: only its own, whose.any: anyone}

party:
  groups:
    This blow: add_damage multiply_damage prevent redirect hit_instead cancel amount
    Damage and healing: damage heal revive add_defense
    Turns and bounces: >-
      bounce_again extra_attack extra_strike lose_turn petrify escape handicap forfeit bounce
      reverse_play add_trap_attempts
    Monsters and companions: summon become
    Powers and curses: disable_powers refresh borrow_power lay_curse lift_curse pass_curse
    Treasure and gems: >-
      gain lose gain_treasure lose_treasure steal_treasure give_treasure disable_treasure set_gems
      add_treasure shop
    The dungeon: skip fight swap_monster add_encounter look_at skip_encounter put_next
  moments: {
    room_entered: the room is entered, appears: a monster appears, before_bounce: a character is about to bounce,
    would_hit: a hit is about to land, hits: a character hits, misses: a character misses,
    would_strike: the monster is about to strike, strikes: the monster strikes,
    fallen_turn: a fallen character's turn comes, knocked_out: a character is knocked out,
    dies: the monster dies, treasure_revealed: a treasure is revealed,
    between_encounters: an encounter is over}
  steps: {
    redirect: redirect the blow to, extra_attack: attack again, add_defense: "add {} Defense",
    add_trap_attempts: "add {} trap attempts", escape: escape from the battle, lose_turn: take a turn from,
    disable_powers: disable the powers of, handicap: impose a handicap, forfeit: demand a forfeit,
    lift_curse: lift the curse on, hit_instead: count the miss as a hit, extra_strike: strike again at,
    disable_treasure: disable a treasure of, reverse_play: reverse the order of play,
    set_gems: "make this worth {} gems", borrow_power: borrow a power from, skip: go without,
    fight: fight one more battle, swap_monster: swap the monster for, add_treasure: "add {} treasures to the prize",
    add_encounter: add an encounter, skip_encounter: skip an encounter, put_next: move to the top,
    gain_treasure: gain treasure, lose_treasure: discard a treasure of, steal_treasure: steal a treasure from,
    give_treasure: give a treasure to, shop: "open a shop of {} treasures", lay_curse: lay the curse of,
    pass_curse: pass the curse to, bounce: bounce as a test}
  tests: {
    race: their race is, class: their class is, coin: the coin shows, cursed: they are cursed,
    hero: they are the hero, knocked_out: characters knocked out, standing: characters standing,
    treasure: treasures held, blow: it is a hit or a strike, won: the battle was won,
    monsters: monsters fighting, companions: companions fighting, defeated: the party has defeated}
  words: {
    summon.count: "{} of them", summon.hp: "with {} HP", stays: and it stays, instead: in its place,
    hit: on a hit, miss: on a miss, bounce.by: by, markup: "for {} gems more", defeated: defeated piece}
  pools: {fallen: knocked-out character, party: member of the party, encounter: encounter to come}
  values: {
    character: that character, attacker: the attacker, hero: the hero, owner: its owner,
    weakest: the weakest, next: the next character, next_encounter: the next encounter,
    add_encounter.true: at random, last_defeated: the last monster defeated, which.this: this curse,
    at.room: the room, monsters.self: itself,
    whose.ally: an ally, whose.neighbour: a neighbour, whose.companion: its companion,
    whose.other_monster: other monsters}

fighter:
  groups:
    This throw: >-
      add_damage multiply_damage set_section set_damage throw_again rethrow counts_as_miss prevent
      reflect strike_everyone cancel amount
    Damage and healing: damage heal revive party_damage weaken immune
    Dice and special throws: ban regain_die impose_throw cancel_throw dare skip_turn refresh
    Gold and equipment: gain lose steal destroy_equipment
    The monster: capture cancel_abilities become escape
  fields: {throw: Special throw, how: How it is thrown}
  lines: {impose_throw: Must throw, cancel_throw: Ignores}
  starts: {impose_throw: impose a special throw, cancel_throw: ignore special throws}
  moments: {
    fight_starts: the fight starts, before_throw: a hero is about to throw, throws: the die comes to rest,
    hits: a throw hits, misses: a throw misses, struck: a hero is struck, kills: a hero kills the monster,
    dies: the monster dies, clean_up: the fight is over, any_time: its owner likes}
  steps: {
    multiply_damage: multiply the section by, set_section: count the section as at least,
    reflect: "reflect {} damage", capture: capture the monster, party_damage: "add {} to every hit",
    weaken: weaken the monster by, immune: make immune, cancel_abilities: cancel the monster's abilities,
    destroy_equipment: "destroy {} equipment", counts_as_miss: count as a miss up to section,
    ban: ban the die, impose_throw: impose the throw, cancel_throw: ignore special throws,
    set_damage: "deal exactly {} damage", skip_turn: take a turn from, regain_die: regain the die}
  tests: {
    die: the die is, section: the section, called: the throw was called, icon_up: the icon is up,
    throw: the special throw is, room: the room is, from_throw: it comes of a throw}
  words: {dare.do: on a hit, dare.throw: to throw}
  pools: {fainted: fainted hero}
  values: {thrower: the thrower, heal.dealt: as many as were dealt}

onedeck:
  groups:
    Dice: >-
      gain roll increase reroll change recolor discard flip store save keep set_aside take_back
      heroic_dice trade_dice
    Damage and time: >-
      prevent damage_to_time heal damage spend_time regain_time add_hearts add_time cancel amount
    Boxes: armor skulls values uncover raise_boxes add_box remove_box
    Doors, loot and skills: >-
      add_door doors item_to_xp skip_to_loot no_loot add_xp gain_potion lose_potion return_to_deck refresh
    The boss: heal_boss wound_boss become
  lines: {boss: Against the boss}
  moments: {
    always: all the time, floor_starts: a floor starts, explores: the party explores,
    door_opens: a door opens, flees: the party flees, faced: an encounter begins,
    before_roll: a hero is about to roll, rolled: a die is rolled, after_roll: a hero has rolled,
    placing: dice are being placed, covered: a box is covered, skill_used: a skill is used,
    consequences: consequences are counted, damaged: a hero takes damage, wounded: the boss is wounded,
    dies: the boss falls, encounter_ends: the encounter ends, loots: loot is taken,
    levels_up: the party gains a level, descends: the party descends}
  steps: {
    gain: gain dice, increase: raise dice by, reroll: "reroll {} dice", change: turn dice to,
    recolor: swap dice for, discard: "discard {} dice", store: "store {} heroic dice",
    prevent: prevent, heal: "heal {} damage", damage_to_time: "turn {} damage into time",
    spend_time: "spend {} time", add_door: "deal {} doors", item_to_xp: turn an item into XP,
    skip_to_loot: skip to the loot, add_hearts: "add {} damage", add_time: "add {} time",
    no_loot: give no loot, heal_boss: "heal the boss {} wounds", doors: "allow {} doors",
    heroic_dice: change the heroic dice by, armor: give armor to boxes of, trade_dice: "make a trade take {} dice",
    save: "save {} dice", set_aside: "set aside {} dice", values: dice must be, add_xp: "add {} XP",
    keep: "keep {} dice", uncover: "uncover {} boxes", raise_boxes: raise every box by,
    flip: "flip {} dice", regain_time: "regain {} time", gain_potion: "gain {} potions",
    lose_potion: "lose {} potions", add_box: add a box, remove_box: "ignore {} boxes",
    return_to_deck: return to the deck, wound_boss: "deal the boss {} wounds"}
  tests: {in: it is a, value: the die shows, color: the die is}
  words: {
    gain.*: "* showing", roll.*: "{} *", dice: "on {} dice", on_one: on a 1, hearts: "{} damage",
    prevent.hearts: "{} damage", time: "{} time", skulls: "{} skulls", any: any colour}
  values: {partner: their partner}

lords:
  moments: {
    production: the room is run, battle: a battle starts here, scoring: the game is scored,
    season_starts: a season starts, season_ends: a season ends, pay_day: a pay day begins,
    pay_day_ends: a pay day ends, year_ends: the year ends, battle_starts: a battle starts,
    battle_ends: a battle ends}
  steps: {
    lose_first: lose the first of, tax: levy a tax, pay_day: hold a pay day, pay_monsters: pay each monster,
    spy: "spy on {} combat cards", add_tunnels: "add {} tunnels", buy_traps: "draw {} traps",
    hire: hire a creature, build: build a room, poison: "poison for {} damage", stall: stall the party,
    cancel: cancel, shield: "shield {} damage", retreat: send to the rear each, heal: "heal {} wounds",
    toughen: "toughen by {} HP", decoy: "set a decoy of {} HP", weaken: weaken a monster by,
    score: "score {} points", reorder: reorder the party, defect: defect to the, pick: single out,
    release: release a prisoner, shut: "shut {} of the rooms"}
  words: {or: or else}
  values: {
    front: the front, second: the second, rear: the rear, ahead: the one ahead, behind: the one behind,
    cancel.true: the event}

petz:
  moments: {
    hunger: the pet is hungry, poop: the pet poops, play: the pet wants to play, anger: the pet is angry,
    magic: the pet's magic flares, disease: the pet is ill, own_need: the pet has one of your own needs,
    acquired: it is acquired, before_draw: needs are about to be drawn, care: needs are revealed,
    exhibition: an exhibition is scored, ageing: food is about to spoil, after_care: all needs are resolved,
    wins: its owner wins an exhibition, sold: a pet is sold}
  steps: {
    add_strength: "add {} strength", add_antimagic: "add {} antimagic", amuse: "meet {} play needs",
    absorb: "absorb {} manure", extra_card: draw an extra card of, preserve: preserve food,
    redraw: "redraw {} cards", clean: "clean {} manure", guard: "let {} imps guard",
    double_imp: "count {} imps twice", influence: "add {} to the score", suffer: "add {} suffering",
    soothe: "soothe {} suffering", treat: "treat {} disease", meet: meet the need,
    mutate: "add {} mutations", cure: "cure {} mutations", grow: grow by, soil: "add {} manure",
    scrub: "scrub {} manure", look_at: look at the next, others: have other players,
    add_need: add the need, remove_need: remove the need, change_need: change a need}
  tests: {diet: its diet is, mutated: it is mutated, shows: it shows the need, needs_met: its needs were met}
