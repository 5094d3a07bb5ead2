game: custom
name: Stock
cards:
  - {name: Onion, text: Weep., flavor: Layered.}
  - {name: Turnip}
  - {name: No, owned: true}
