"""The test deck through protograf. Run it in the deck's folder."""

from pathlib import Path

import protograf as p
import yaml

cards = yaml.load(Path("deck.yaml").read_bytes(), yaml.CSafeLoader)["cards"]
rows = [["name", "art", "text", "cost", "attack", "health"]]
for card in cards:
    text = card["text"].replace("[heart]", "|:heart 9:|").replace("[gem]", "|:gem 9:|")
    art = str(Path(card["art"]).resolve())  # it looks for a relative path beside this script
    rows.append([card["name"], art, text, *map(str, card["stats"].values())])

p.Create(filename="protograf.pdf", margin=0.7)
p.Data(data_list=rows)
p.Deck(width=6.35, height=8.89, grid_marks=True)
p.Card("*", p.image(p.T("{{ art }}"), x=0.7, y=0.3, width=4.95, height=3.7))
p.Card("*", p.text(p.T("{{ name }}"), x=3.175, y=4.6, font_size=12))
for at, stat in enumerate(rows[0][3:]):
    label = p.T(f"{{{{ {stat} }}}}")
    p.Card("*", p.circle(cx=1.5 + at * 1.675, cy=5.3, radius=0.38, fill="tan", label=label))
body = p.text(p.T("{{ text }}"), x=0.5, y=5.9, width=5.35, height=2.7, html=True, font_size=9)
p.Card("*", body)
p.Save()
