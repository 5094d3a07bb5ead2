"""The sets that are measured, the same on every run."""

import json
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFilter

WORDS = (
    "the a each one your every when after before draw discard gain lose deal heal move turn card "
    "monster hero door room torch rope goblin troll cellar lantern shadow treasure ancient cursed "
    "hidden nearest another until unless against without twice instead damage armour potion spell "
    "may must cannot then and or of to from in with two three all other next this round"
)
TYPES = ["undead", "large", "slow", "magical", "fire", "demon", "evil"]
ABILITIES = [
    "{when: strikes, do: {heal: N}}",
    "{when: would_strike, do: {add_damage: N}}",
    "{when: would_hit, if: {hp: {at_most: half, of: monster}}, do: {add_damage: -N}}",
    "{when: would_strike, limit: once_per_encounter, do: [{add_damage: N}, {heal: 1}]}",
]


def deck(folder: Path, cards: int) -> Path:
    """Distinct poker cards: a title, 30 words, two inline icons, three numbers and a picture."""
    random, words = Random(1), WORDS.split()
    folder.mkdir(parents=True)
    for number in range(10):
        _picture(random).save(folder / f"art{number}.png")
    for icon, color in (("heart", "red"), ("gem", "purple")):  # the peers bring no icons
        image = Image.new("RGBA", (64, 64))
        ImageDraw.Draw(image).regular_polygon((32, 32, 30), 5, fill=color)
        image.save(folder / f"{icon}.png")
    lines = ["game: custom", "name: Deck", "print: {backs: none}", "cards:"]
    for number in range(cards):
        text = random.choices(words, k=30)
        text.insert(random.randrange(1, 15), "[heart]")
        text.insert(random.randrange(16, 31), "[gem]")
        stats = {stat: random.randrange(10) for stat in ("cost", "attack", "health")}
        lines += [
            f"  - name: {' '.join(random.sample(words, 2)).title()} {number + 1}",
            f"    art: art{number % 10}.png",
            f"    stats: {json.dumps(stats)}",
            f"    text: {' '.join(text).capitalize()}.",
        ]
    return _write(folder / "deck.yaml", lines)


def bestiary(folder: Path, monsters: int) -> Path:
    """Dungeon Party monsters, each with its own name, numbers and flavour, and an ability."""
    random, words = Random(2), WORDS.split()
    folder.mkdir(parents=True)
    lines = ["game: party", "name: Bestiary", "uses: [base]", "monsters:"]
    for number in range(monsters):
        lines += [
            f"  - name: {' '.join(random.sample(words, 2)).title()} {number + 1}",
            f"    level: {random.randint(1, 5)}",
            f"    hp: {random.randint(3, 20)}",
            f"    damage: {random.randint(1, 5)}",
            f"    types: [{', '.join(random.sample(TYPES, 2))}]",
            f"    flavor: {' '.join(random.choices(words, k=6)).capitalize()}.",
            "    abilities:",
            f"      - {random.choice(ABILITIES).replace('N', str(random.randint(1, 3)))}",
        ]
    return _write(folder / "bestiary.yaml", lines)


def _picture(random: Random) -> Image.Image:
    """Soft blots of colour, which compress about as badly as a painting."""
    blots = Image.frombytes("RGB", (24, 18), random.randbytes(24 * 18 * 3))
    return blots.resize((600, 450), Image.Resampling.BICUBIC).filter(ImageFilter.SHARPEN)


def _write(path: Path, lines: list[str]) -> Path:
    path.write_text("\n".join(lines) + "\n", "utf-8")
    return path
