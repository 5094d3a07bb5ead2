"""Phase 3: cages are placed, pets are housed, and needs are drawn and assigned."""

from functools import lru_cache

from delvekit.diagnostics import several
from delvekit.engine import Flow
from delvekit.games.petz.pieces import NOUNS
from delvekit.games.petz.rules.referee import Referee
from delvekit.games.petz.state import PLOTS, Pet, Player, Tile
from delvekit.games.petz.words import cards
from delvekit.games.petz.words.scene import Occasion
from delvekit.phrases import capital

RELEASE = "release"


def arrange(referee: Referee, player: Player) -> Flow[None]:
    for kind, bought in (("cages", player.new_cages), ("add_ons", player.new_add_ons)):
        while bought:
            yield from _place(referee, player, kind, bought[0])
            del bought[0]
    if player.pets:
        yield from _house(referee, player)


def _plot_label(referee: Referee, player: Player, key: str, placing: str = "") -> str:
    plot, label = player.plots[PLOTS.index(key)], referee.pieces.label
    cage = label("cages", plot.cage.id) if plot.cage else "no cage"
    add_on = f", {label('add_ons', plot.add_on.id)}" if plot.add_on else ""
    manure = f", {plot.manure} manure" if plot.manure else ""
    old = {"cages": plot.cage, "add_ons": plot.add_on}.get(placing)
    loss = f" – discards {referee.pieces.name(placing, old.id)}" if old else ""
    return f"Plot {key.upper()}: {cage}{add_on}{manure}{loss}"


def _place(referee: Referee, player: Player, kind: str, id: str) -> Flow[None]:
    """What it covers is discarded. The plot keeps its manure and its other tile (Z31, Z32)."""
    plots, prompt = PLOTS[: len(player.plots)], ""
    options = referee.labelled(plots, lambda key: _plot_label(referee, player, key, kind))
    if referee.log.is_read:
        prompt = f"Where does {referee.pieces.label(kind, id)} go, for good?"
    key = yield from referee.ask(player, f"place {NOUNS[kind]}", prompt, options, id)
    plot, tile = player.plots[PLOTS.index(key)], Tile(id)
    if kind == "cages":
        plot.cage = tile
    else:
        plot.add_on = tile
    name = referee.pieces.name(kind, id)
    referee.tell(player, "placed", "{who} puts {name} on plot {plot}.", name=name, plot=key.upper())
    if None in referee.pieces.gear(kind, id).moments:
        yield from referee.use(Occasion(player), kind, tile, None)


def _house(referee: Referee, player: Player) -> Flow[None]:
    """Z34."""
    if all(pet.plot is not None for pet in player.pets):
        options = {"stay": "Leave them where they are", "move": "Move or release some"}
        prompt = "Do your pets stay in their cages?"
        if (yield from referee.ask(player, "rehouse", prompt, options, None, "stay")) == "stay":
            return
    homes = [(pet, pet.plot) for pet in player.pets]
    for pet in player.pets:
        pet.plot = None
    for pet, was in homes:
        caged = [at for at, plot in enumerate(player.plots) if plot.cage]
        free = [PLOTS[at] for at in caged if not player.pet_on(at)]
        options = referee.labelled(free, lambda key: _plot_label(referee, player, key))
        stays = was is not None and PLOTS[was] in options
        usual = PLOTS[was or 0] if stays else next(iter(options), None)
        options[RELEASE] = "None: the pet is lost"
        bars = " ".join(referee.pieces.breed(pet.id).bars[: pet.size])
        prompt = referee.log.words("Which cage for {pet} ({bars})?", pet=pet.name, bars=bars)
        key = yield from referee.ask(player, "house", prompt, options, pet.name, usual)
        if key == RELEASE:
            referee.lose(player, pet, "it has no cage")
            continue
        pet.plot = PLOTS.index(key)
        if pet.plot != was:
            template = "{who} houses {pet} on plot {plot}."
            referee.tell(player, "housed", template, pet=pet.name, plot=key.upper())


def assign_needs(referee: Referee, player: Player) -> Flow[None]:
    yield from referee.at(player, "before_draw")  # Z93
    if not player.pets:
        return
    bars = [
        (pet, color)
        for pet in player.pets
        for color in referee.pieces.breed(pet.id).bars[: pet.size]
    ]
    yield from referee.draw_needs(player, [color for _, color in bars])  # Z36
    for at, (pet, color) in enumerate(bars):
        yield from _assign(referee, player, pet, color, at)
    referee.tell(player, "assigned", "{who} assigns {n}.", n=several(len(bars), "need"))


@lru_cache(maxsize=4096)
def _fillings(hand: tuple[str, ...], dominant: str | None, potion: bool) -> dict[str, str]:
    """What can fill a bar, given the cards of its colour. None has a label yet."""
    held = [cards.read(card).needs[0] for card in hand]
    doubled = [f"{need}+{dominant}" for need in held if dominant and need != dominant]  # Z99
    return dict.fromkeys([*held, *doubled, *[cards.POTION] * potion], "")


def _filling_label(key: str, hand: tuple[str, ...]) -> str:
    if key == cards.POTION:
        return "A potion, which needs nothing"
    need, _, dominant = key.partition("+")
    if dominant:
        return f"{capital(need)} and {dominant}"
    return f"{capital(need)} ({sum(cards.read(card).needs[0] == need for card in hand)} in hand)"


def _assign(referee: Referee, player: Player, pet: Pet, color: str, at: int) -> Flow[None]:
    """Z37."""
    held = tuple([card for card in player.hand if card.startswith(color)])
    dominant = referee.dominant[color] if referee.options["double_needs"] else None
    options = _fillings(held, dominant, player.potions > 0)
    prompt = ""
    if referee.log.is_read:
        options = {key: _filling_label(key, held) for key in options}
        prompt = f"Which {color} card for {pet.name}? Bar {len(pet.cards) + 1} of {pet.size}."
    key = yield from referee.ask(player, "assign", prompt, options, (at, color), secret=True)
    pet.cards.append(f"{color} {key}")
    if key == cards.POTION:  # Z38
        player.potions -= 1
        player.owed.append(color)
    else:
        player.hand.remove(f"{color} {key.partition('+')[0]}")
