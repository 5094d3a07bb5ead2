"""The figures and options that players need to know of, as a booklet names them."""

from delvekit.phrases import Pattern

LABELS = {
    "supply": Pattern("The supply"),
    "treasury": Pattern("The starting treasury"),
    "hero_hp": Pattern("A hero's usual HP"),
    "icon_faces": Pattern("Faces with the hero icon"),
    "party_size": Pattern("The usual number of heroes"),
    "heroes_each": Pattern("Heroes for each of one and two players"),
    "maps": Pattern("Maps before the boss"),
    "difficulties": Pattern("Difficulties"),
    "equipment_deck": Pattern("Cards in the equipment deck"),
    "scar_hp": Pattern("HP that a scar costs"),
    "fatal_scar": Pattern("The scar that eliminates"),
    "impossible_hp": Pattern("HP that an impossible throw costs"),
    "shop": Pattern("Shops"),
    "score": Pattern("The score"),
    "lowest_rating": Pattern("The lowest rating"),
    "ratings": Pattern("Ratings"),
    "most_rethrows": Pattern("The most rethrows"),
    "third_scar": Pattern("The last scar in the score"),
    "impossible_throws": Pattern("Impossible throws"),
    "extra_heroes": Pattern("Extra heroes"),
    "scoring": Pattern("Scoring"),
}
