"""The figures and options that players need to know of, as a booklet names them."""

from delvekit.phrases import Pattern

LABELS = {
    "characters_each": Pattern("Characters for each of one, two and three players"),
    "trap_attempts": Pattern("Attempts at a trap"),
    "drinking": Pattern("Drinking rules"),
    "experienced": Pattern("Experienced players"),
    "campaign": Pattern("Campaign"),
}
