game: custom
name: Market
version: 1.10
format: 1
uses: [stock.yaml]
without: [turnip]
silence: [replaces]
print: {card: bridge, coaster: {shape: round, size: 94mm}, paper: letter}
cards:
  - name: Żuraw's Scales
    type: Tool
    stats: {cost: 010, bonus: +1}
    text: Pay 1 [gem]. **Weigh** a card.
    art: Art\Scales.PNG
    count: 2
    back: {name: Tool, icon: key}
  - {name: Onion, extends: onion, flavor: null, count: 3}
coasters: {from: stalls.csv, columns: {Sign: icon}}
