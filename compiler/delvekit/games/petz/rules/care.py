"""Phase 4, but for the exhibition: needs are met, or have their consequences."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from delvekit.abilities import InPlay
from delvekit.abilities.runtime.events import Event
from delvekit.abilities.runtime.resolving import can_pay, spend
from delvekit.diagnostics import series, several
from delvekit.engine import Flow
from delvekit.games.petz.rules.accounts import conditions, sum_up_harm
from delvekit.games.petz.rules.referee import Referee
from delvekit.games.petz.state import EATS, EITHER, PLOTS, Pet, Player, Tile, plot_key
from delvekit.games.petz.words import cards
from delvekit.games.petz.words.formulas import number
from delvekit.games.petz.words.nouns import one_food
from delvekit.games.petz.words.scene import YES_OR_NO, Occasion, Scene
from delvekit.games.petz.words.voice import spoken
from delvekit.phrases import capital


def care(referee: Referee, player: Player) -> Flow[None]:
    """Each need is resolved for all the player's pets before the next (Z39)."""
    player.revealed = True
    for pet in player.pets if referee.log.is_read else ():
        needs = ", ".join(map(cards.label, pet.cards))
        referee.tell(player, "needs", "{who}'s {pet} shows {needs}.", pet=pet.name, needs=needs)
    before = conditions(player) if referee.log.is_read else []
    yield from referee.at(player, "care")
    if player.pets:
        yield from _resolve_needs(referee, player)
    if referee.is_wide:
        yield from referee.at(player, "after_care")
    if before:
        sum_up_harm(referee, player, before)


def _resolve_needs(referee: Referee, player: Player) -> Flow[None]:
    for pet, hunger in _with(player, "hunger"):
        yield from _feed(referee, player, pet, hunger)
    for pet, poop in _with(player, "poop"):  # Z41
        if manure := (yield from referee.use_cage(player, pet, "poop", poop)):
            soil = partial(referee.soil, player, pet)
            yield from referee.befall(player, Event("soil", pet, manure), soil)
    yield from _play(referee, player)
    for pet, anger in _with(player, "anger"):
        yield from _calm(referee, player, pet, anger)
    for pet, magic in _with(player, "magic"):
        yield from _ground(referee, player, pet, magic)
    if any(_with(player, "disease")):
        yield from shovel(referee, player, "before disease")
    for pet, disease in _with(player, "disease"):  # Z46
        if referee.is_wide:
            disease = yield from referee.use_cage(player, pet, "disease", disease)
        total = disease + player.plot_of(pet).manure
        if disease and total >= referee.figures["care"]["disease"]:
            why = referee.log.words("disease and manure total {n}", n=total)
            yield from referee.neglect(player, pet, total - 1, why)
    for need in referee.pieces.needs:
        for pet, n in _with(player, need):
            for _ in range((yield from referee.use_cage(player, pet, need, n))):
                if player.keeps(pet):
                    yield from _tend(referee, player, pet, need)


def _tend(referee: Referee, player: Player, pet: Pet, id: str) -> Flow[None]:
    """One card of the set's own need (Z119)."""
    need, card, occasion = referee.pieces.needs[id], InPlay(id), Occasion(player, pet, 0, id)
    met, unmet = (
        Scene(referee, need.met, card, occasion),
        Scene(referee, need.unmet, card, occasion),
    )
    if need.met.costs and can_pay(met) and (met.stage is None or met.stage.allows(met)):
        prompt = ""
        if referee.log.is_read:
            rule = spoken(referee.pieces.need_rule(id))
            prompt = f"{pet.name} needs {need.name}. {rule} Do you meet it?"
        key = yield from referee.ask(player, "tend", prompt, YES_OR_NO, (id, pet.name), "yes")
        if key == "yes" and can_pay(met):
            referee.log("tended", "{pet}'s need for {need} is met.", pet=pet.name, need=need.name)
            yield from spend(met)
            yield from need.met.steps.run(met)
            return
    if need.met.costs:
        pet.is_content = False
    yield from need.unmet.steps.run(unmet)


def _with(player: Player, need: str) -> Iterator[tuple[Pet, int]]:
    for pet in list(player.pets):
        if (n := cards.count(pet.cards, need)) and player.keeps(pet):
            yield pet, n


def _employ(player: Player) -> None:
    player.idle -= 1
    player.busy += 1


def _doubles(referee: Referee, player: Player, work: str) -> Flow[bool]:
    """Whether the imp that has just gone to work is one that counts twice (Z96)."""
    if not player.doubles:
        return False
    prompt = referee.log.words("Does this imp count twice at {work}?", work=work)
    doubled = (yield from referee.ask(player, "double", prompt, YES_OR_NO, work)) == "yes"
    player.doubles -= doubled
    return doubled


def _feed(referee: Referee, player: Player, pet: Pet, hunger: int) -> Flow[None]:
    """Z40."""
    foods = EATS[referee.diet(pet)]
    for _ in range((yield from referee.use_cage(player, pet, "hunger", hunger))):
        options = referee.stored_food(player, foods)
        kept = _kept_food(referee, player, foods)
        for key, (tile, food) in kept.items():
            meal, holder = capital(one_food(food)), referee.pieces.name("artifacts", tile.id)
            options[key] = referee.log.words("{meal} from {holder}", meal=meal, holder=holder)
        options["starve"] = "Nothing: it gains 1 suffering"
        prompt, first = referee.log.words("What does {pet} eat?", pet=pet.name), next(iter(options))
        key = yield from referee.ask(player, "feed", prompt, options, pet.name, first)
        if key == "starve":
            if referee.log.is_read and len(options) == 1:
                said = "{pet} eats {food}, and there is none."
                referee.log.why(said, pet=pet.name, food=" or ".join(foods))
            yield from referee.neglect(player, pet, 1, "it goes hungry")
            if not player.keeps(pet):
                return
            continue
        if key in kept:
            tile, food = kept[key]
            tile.food = ""
        else:
            food = referee.take_food(player, key)
        referee.log("fed", "{pet} eats 1 {food}.", pet=pet.name, food=one_food(food))


def _kept_food(
    referee: Referee, player: Player, foods: Sequence[str]
) -> dict[str, tuple[Tile, str]]:
    """The artifacts that can feed a pet of this diet, and what it would eat (Z98)."""
    is_either = referee.options["kept_food"] == "either"
    return {
        f"kept {tile.food}": (tile, tile.food if tile.food in foods else foods[0])
        for tile in player.artifacts
        if tile.food in foods or tile.food == EITHER or (tile.food and is_either)
    }


def _share_an_imp(referee: Referee, one: str, other: str) -> bool:
    """Whether one imp can play with the pets on both plots (Z42)."""
    columns: int = referee.figures["plots"]["columns"]
    (y, x), (v, u) = divmod(PLOTS.index(one), columns), divmod(PLOTS.index(other), columns)
    return referee.options["shared_play"] == "any" or abs(y - v) + abs(x - u) == 1


def _play(referee: Referee, player: Player) -> Flow[None]:
    """Z42, Z43."""
    pets, unmet = {plot_key(pet): pet for pet in player.pets}, {}
    for pet, play in _with(player, "play"):
        unmet[plot_key(pet)] = yield from referee.use_cage(player, pet, "play", play)
    unmet = {key: play for key, play in unmet.items() if player.keeps(pets[key])}
    again = False
    while (bored := sorted(key for key in unmet if unmet[key])) and (player.idle or again):
        pairs = [pair for pair in combinations(bored, 2) if _share_an_imp(referee, *pair)]
        options = referee.labelled(
            [*map("+".join, pairs), *bored],
            lambda game: series([pets[key].name for key in game.split("+")]),
        )
        options["done"], prompt = "Nobody: each play that is left adds 1 suffering", ""
        if referee.log.is_read:
            imp = "the same" if again else "an"
            left = series([f"{pets[key].name} {unmet[key]}" for key in bored])
            prompt = f"Whom does {imp} imp play with? Play left: {left}."
        first = next(iter(options))
        chosen = yield from referee.ask(player, "play", prompt, options, dict(unmet), first)
        if chosen == "done":
            break
        for key in chosen.split("+"):
            unmet[key] -= 1
        referee.tell(player, "played", "{who}'s imp plays with {pets}.", pets=options[chosen])
        if again:
            again = False
        else:
            _employ(player)
            again = any(unmet.values()) and (yield from _doubles(referee, player, "playing"))
    if referee.log.is_read and bored and not (player.idle or again):
        referee.log.why("No imp is idle, to play.")
    for key, play in unmet.items():
        if play and player.keeps(pets[key]):
            yield from referee.neglect(player, pets[key], play, "nobody plays with it")


def _beyond_cage(referee: Referee, player: Player, pet: Pet, need: str, n: int) -> Flow[int]:
    """The anger or magic that is left after the cage, its add-on and any guards (Z95)."""
    wall = "strength" if need == "anger" else "antimagic"
    holds = referee.wall(player, pet, wall)
    if referee.log.is_read:
        said = "{pet} has {n} {need}, against {wall} {holds}" + ("." if n > holds else ": safe.")
        referee.log.why(said, pet=pet.name, n=n, need=need, wall=wall, holds=holds)
    excess = yield from referee.use_cage(player, pet, need, max(0, n - holds))
    while excess and player.guards and player.idle:
        template = "{pet} has {n} {need} too much. Does an idle imp add 1 {wall}?"
        prompt = referee.log.words(template, pet=pet.name, n=excess, need=need, wall=wall)
        if (yield from referee.ask(player, "guard", prompt, YES_OR_NO, need, "yes")) == "no":
            break
        _employ(player)
        player.guards -= 1
        added = 1 + (excess > 1 and (yield from _doubles(referee, player, "guarding")))
        excess -= added
        template = "{who}'s imp adds {n} {wall} for {pet}."
        referee.tell(player, "guarded", template, n=added, wall=wall, pet=pet.name)
    return excess


def _catching(hurt: int, doubled: int) -> str:
    twice = f", {doubled} counting twice" * bool(doubled)
    return f"Catch it: {several(hurt, 'imp')} to hospital{twice}"


def _calm(referee: Referee, player: Player, pet: Pet, anger: int) -> Flow[None]:
    """Z45."""
    excess = yield from _beyond_cage(referee, player, pet, "anger", anger)
    if not excess:
        return
    pet.is_content, options = False, {}
    escape = Event("escape", pet)
    if (stage := referee.stage(player)) and stage.is_forbidden(escape):
        referee.log("forbidden", "{pet} cannot break out.", pet=pet.name)
        return
    for doubled in range(min(player.doubles, excess // 2), -1, -1):  # Z96
        if (hurt := excess - doubled) <= player.idle:
            options[f"catch with {hurt}"] = _catching(hurt, doubled) if referee.log.is_read else ""
    if referee.log.is_read and not options:
        said = "Catching it takes {imps}, with {idle} left."
        referee.log.why(said, imps=several(excess, "idle imp"), idle=player.idle or "none")
    options["lose"] = "Let it escape"
    template = "{pet} has {n} anger more than its cage holds."
    prompt = referee.log.words(template, pet=pet.name, n=excess)
    key = yield from referee.ask(player, "catch", prompt, options, pet.name, next(iter(options)))
    if key == "lose":
        yield from referee.befall(
            player, escape, lambda _: referee.lose(player, pet, "it breaks out")
        )
        return
    hurt = int(key.split()[-1])
    player.idle -= hurt
    player.hospital += hurt
    player.doubles -= excess - hurt
    template = "{who} catches {pet}, and sends {imps} to hospital."
    referee.tell(player, "caught", template, pet=pet.name, imps=several(hurt, "imp"))


def _ground(referee: Referee, player: Player, pet: Pet, magic: int) -> Flow[None]:
    """Z44, Z47."""
    if excess := (yield from _beyond_cage(referee, player, pet, "magic", magic)):
        pet.is_content, mutate = False, partial(referee.mutate, player, pet)
        yield from referee.befall(player, Event("mutate", pet, excess), mutate)


def dirty_plots(referee: Referee, player: Player, occupied: bool) -> dict[str, str]:
    """Options for clearing one manure, with or without the cages that hold a pet."""
    options = {}
    for at, plot in enumerate(player.plots):
        if plot.manure and (not (pet := player.pet_on(at)) or occupied):
            name, holds = PLOTS[at].upper(), pet.name if pet else "no pet"
            label = "Plot {plot} ({holds}): {n} there"
            options[PLOTS[at]] = referee.log.words(label, plot=name, holds=holds, n=plot.manure)
    return options


def scooping(scoops: int) -> str:
    return f"Your imp can clear {scoops} more." if scoops else "It takes an imp."


def clear_one(referee: Referee, player: Player, key: str) -> None:
    plot = player.plots[PLOTS.index(key)]
    plot.manure = max(0, plot.manure - 1)
    referee.tell(player, "cleaned", "{who} clears 1 manure from plot {plot}.", plot=key.upper())


def shovel(referee: Referee, player: Player, moment: str) -> Flow[None]:
    """Z94. It is offered before each thing that reads manure, and as the phase ends."""
    while player.scoops or (player.shovels and player.idle):
        options = dirty_plots(referee, player, occupied=True) | {"done": "Not now"}
        prompt = (
            f"Clear 1 manure {moment}? {scooping(player.scoops)}" if referee.log.is_read else ""
        )
        key = yield from referee.ask(player, "shovel", prompt, options, moment, "done")
        if key == "done":
            return
        if not player.scoops:
            _employ(player)
            player.shovels.sort()
            player.scoops = player.shovels.pop()
            player.scoops *= 1 + (yield from _doubles(referee, player, "cleaning"))
        player.scoops -= 1
        clear_one(referee, player, key)


def end_care(referee: Referee, player: Player) -> Flow[None]:
    if player.shovels or player.scoops:
        yield from shovel(referee, player, "before the phase ends")
    while player.owed:  # Z38
        color = player.owed[0]
        held = [card for card in player.hand if cards.read(card).color == color]
        question = "A potion filled a {color} bar. Which {color} card do you discard?"
        prompt, options = referee.log.words(question, color=color), referee.labelled(held, capital)
        card = yield from referee.ask(player, "discard", prompt, options, secret=True)
        player.hand.remove(card)
        referee.discard([card])
        del player.owed[0]
    if player.lost:
        yield from pay_for_losses(referee, player)


def pay_for_losses(referee: Referee, player: Player) -> Flow[None]:
    """Z48, Z81."""
    while player.lost:
        lost, player.lost = player.lost, []
        each = int(max(0, player.reputation) // referee.figures["care"]["loss_per"])
        cost = -int((yield from referee.award(player, "lost pets", -each * len(lost))))
        for id in filter(referee.pieces.is_listed, lost):
            referee.log.harmed(("pets", id), each)
        template = "Losing {pets} costs {who} {cost} reputation, leaving {left}."
        pets, left = several(len(lost), "pet"), number(player.reputation)
        referee.tell(player, "penalty", template, pets=pets, cost=cost, left=left)
        per = referee.figures["care"]["loss_per"]
        referee.log.why("A lost pet costs 1 for each full {per} reputation.", per=per)
