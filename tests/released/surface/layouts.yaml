# The layouts and parts of ad73847, with their `let` names and the ids on each side.
custom:
  banner:
    let: title title_left title_right title_size tone
  border:
    let: rim tone
  cards:
    let: back_tone band default_icon per_row rim split stat_rows stats stats_top text_size text_top tone
      wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  coasters:
    let: back_tone band default_icon per_row rim split stat_rows stats stats_top text_size text_top tone
      wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  picture:
    let: art emblem emblem_size emblem_x emblem_y tone
  seal:
    let: disc emblem numeral rim rise tone word
party:
  banner:
    let: title title_left title_right title_size tone
  border:
    let: rim tone
  cards:
    let: back_tone band default_icon per_row rim split stat_rows stats stats_top text_size text_top tone
      wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  characters:
    let: badge_size badge_x badge_y band boxy default_icon edge numeral rim split text_top tone word
    front: border damage defense flavor ground hp paper picture rules story subtitle text title
    back: back
  coaster:
    let: badge_size badge_x badge_y band boxy default_icon edge numeral rim split text_top tone word
    front: border damage flavor ground hp paper picture rules story subtitle text title
    back: back
  coasters:
    let: back_tone band default_icon per_row rim split stat_rows stats stats_top text_size text_top tone
      wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  dungeons:
    let: badge_size badge_x badge_y band boxy default_icon edge numeral rim split text_top tone word
    front: border boss counts damage flavor ground hp paper picture rules story subtitle text title
    back: back
  monsters:
    let: badge_size badge_x badge_y band boxy default_icon edge numeral rim split text_top tone word
    front: border damage flavor ground hp paper picture rules story subtitle text title
    back: back
  picture:
    let: art emblem emblem_size emblem_x emblem_y tone
  rooms:
    let: badge_size badge_x badge_y band boxy default_icon edge numeral rim split text_top tone word
    front: border damage flavor ground hp paper picture rules story subtitle text title
    back: back
  seal:
    let: disc emblem numeral rim rise tone word
  treasures:
    let: badge_size badge_x badge_y band boxy default_icon edge gems numeral rim split text_top tone word
    front: border damage flavor gems ground hp only paper picture rules story subtitle text title
    back: back
fighter:
  banner:
    let: title title_left title_right title_size tone
  border:
    let: rim tone
  boss_boards:
    let: tone
    front: floor
    back: reverse
  bosses:
    let: back_tone badge_x badge_y band default_icon numeral per_row rim split stat_rows stats stats_top
      text_size text_top tone word wordy
    front: border damage flavor gold ground hp paper picture rules stats text throws title type
    back: back back-art back-name
  card:
    let: back_tone badge_x badge_y band default_icon numeral per_row rim split stat_rows stats stats_top
      text_size text_top tone word wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  cards:
    let: back_tone band default_icon per_row rim split stat_rows stats stats_top text_size text_top tone
      wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  coasters:
    let: back_tone band default_icon per_row rim split stat_rows stats stats_top text_size text_top tone
      wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  dungeons:
    let: back_tone badge_x badge_y band default_icon numeral per_row rim split stat_rows stats stats_top
      text_size text_top tone word wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  equipment:
    let: back_tone badge_x badge_y band default_icon numeral per_row rim split stat_rows stats stats_top
      text_size text_top tone word wordy
    front: border damage flavor ground paper picture price rules slot stats text throws title type
    back: back back-art back-name
  floor:
    let: plan tone tones
  gold:
    let: tone value
  heroes:
    let: foot left rim tone track_rows
    front: abilities border flavor ground paper picture slots title track
  leaders:
    let: tone
  maps:
    let: tone
    front: floor
    back: reverse
  markers: {}
  monsters:
    let: back_tone badge_x badge_y band default_icon numeral per_row rim split stat_rows stats stats_top
      text_size text_top tone word wordy
    front: border damage flavor gold ground hp paper picture rules stats text throws title type
    back: back back-art back-name
  number:
    let: fill form tone value
  picture:
    let: art emblem emblem_size emblem_x emblem_y tone
  references:
    let: tone
  seal:
    let: disc emblem numeral rim rise tone word
  targets:
    let: tones
    front: bullseye
  throw-marks:
    let: tone
  throws:
    let: back_tone badge_x badge_y band default_icon numeral per_row rim split stat_rows stats stats_top
      text_size text_top tone word wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  tokens: {}
  trackers:
    let: rim tone
  treasuries:
    let: rim tone
onedeck:
  banner:
    let: title title_left title_right title_size tone
  basic_skills:
    let: tone
  border:
    let: rim tone
  campaigns:
    let: marks
  cards:
    let: back_tone band default_icon per_row rim split stat_rows stats stats_top text_size text_top tone
      wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  coasters:
    let: back_tone band default_icon per_row rim split stat_rows stats stats_top text_size text_top tone
      wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  die-box:
    let: head hue roomy
  die-boxes: {}
  door:
    let: tone
  dungeons:
    let: card tone top
    front: floors
    back: boss-text
  encounters:
    let: floor_line inner margin tone
    front: item name scene skill text xp
  hero-side: {}
  heroes: {}
  level-side: {}
  levels: {}
  paired_dungeons:
    let: card tone top
    front: floors
    back: boss-text
  picture:
    let: art emblem emblem_size emblem_x emblem_y tone
  references: {}
  seal:
    let: disc emblem numeral rim rise tone word
  stairs:
    let: tone
  strip:
    let: edge lead strip_tone
  tokens:
    let: tone
lords:
  adventurers:
    let: band deck deck_icon deck_tone default_icon rim split text_size tone wordy
    front: border ground hp picture power rank subtitle text title year
  banner:
    let: title title_left title_right title_size tone
  board:
    let: tone top
    front: title
  border:
    let: rim tone
  card:
    let: band deck deck_icon deck_tone default_icon rim split text_size tone wordy
    front: border ground picture subtitle text title year
  cards:
    let: back_tone band default_icon per_row rim split stat_rows stats stats_top text_size text_top tone
      wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  coasters:
    let: back_tone band default_icon per_row rim split stat_rows stats stats_top text_size text_top tone
      wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  combat_cards:
    let: band deck deck_icon deck_tone default_icon rim split text_size tone wordy
    front: border fatigue ground picture subtitle text title year
  creatures:
    let: band deck deck_icon deck_tone default_icon rim split text_size tone wordy
    front: border ground picture subtitle text title wage year
  dungeon_boards:
    let: across tone top
    front: title
  dungeons: {}
  event_tiles: {}
  events:
    let: band deck deck_icon deck_tone default_icon rim split text_size tone wordy
    front: border ground picture subtitle text title year
  locations:
    let: band deck deck_icon deck_tone default_icon rim split text_size tone wordy
    front: border ground picture subtitle text title year
  order_boards:
    let: tone top
    front: title
  paladins:
    let: band deck deck_icon deck_tone default_icon rim split text_size tone wordy
    front: border ground hp picture power rank subtitle text title year
  picture:
    let: art emblem emblem_size emblem_x emblem_y tone
  progress_boards:
    let: rounds_top season_rows tone top track
    front: title
  puzzle:
    let: cell
  rooms:
    let: tone top zone_width
  rules_sheets:
    let: tone top
    front: title
  seal:
    let: disc emblem numeral rim rise tone word
  titles:
    let: band deck deck_icon deck_tone default_icon rim split text_size tone wordy
    front: border ground picture subtitle text title year
  tokens: {}
  traps:
    let: band deck deck_icon deck_tone default_icon rim split text_size tone wordy
    front: border ground picture subtitle text title year
  tunnels: {}
petz:
  add_ons:
    let: band default_icon rim split text_size tone word wordy
    front: border flavor ground picture rules story text title type
    back: back
  area:
    let: emblem label note tone
  artifacts:
    let: band default_icon rim split text_size tone word wordy
    front: border flavor ground picture rules story text title type
    back: back
  banner:
    let: title title_left title_right title_size tone
  board:
    let: head tone
    front: title
  border:
    let: rim tone
  burrow-board:
    let: head tone
    front: title
  cages:
    let: band default_icon rim split text_size tone word wordy
    front: border flavor ground picture rules story text title type walls
    back: back
  cards:
    let: back_tone band default_icon per_row rim split stat_rows stats stats_top text_size text_top tone
      wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  central-board:
    let: head tone
    front: title
  coasters:
    let: back_tone band default_icon per_row rim split stat_rows stats stats_top text_size text_top tone
      wordy
    front: border flavor ground paper picture rules stats text title type
    back: back back-art back-name
  customers:
    let: bottom default_icon lines pitch rim side_width tone top word
    front: border flavor footer ground many-terms picture stands subtitle terms title
    back: back
  display-board:
    let: head tone
    front: title
  dungeons:
    let: band default_icon rim split text_size tone word wordy
    front: border flavor ground picture rules story text title type
    back: back
  exhibitions:
    let: bottom default_icon lines pitch rim side_width tone top word
    front: border flavor footer ground many-terms picture stands subtitle terms title
    back: back
  goods-market-board:
    let: head tone
    front: title
  markers: {}
  needs:
    let: emblem rim rule title tone
    front: both ground rule
  pet-market-board:
    let: head tone
    front: title
  pets:
    let: rim side_width tone track_top
    front: border diet flavor ground leaves picture text title track
    back: back
  picture:
    let: art emblem emblem_size emblem_x emblem_y tone
  potions:
    let: emblem rim rule title tone
    front: both ground rule
  progress-board:
    let: head tone
    front: title
  reputation-board:
    let: head tone
    front: title
  screens: {}
  seal:
    let: disc emblem numeral rim rise tone word
  tile:
    let: band default_icon rim split text_size tone word wordy
    front: border flavor ground picture rules story text title type
    back: back
  tokens: {}
  walls:
    let: antimagic strength
