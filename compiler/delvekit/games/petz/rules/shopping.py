"""Phase 2: secret groups of imps, and the spaces that they go to."""

from functools import lru_cache

from delvekit.abilities import InPlay
from delvekit.abilities.runtime.events import Event
from delvekit.diagnostics import several
from delvekit.engine import Flow
from delvekit.games.petz.pieces import NOUNS
from delvekit.games.petz.rules.referee import Referee
from delvekit.games.petz.rules.stalls import Stalls
from delvekit.games.petz.state import Group, Pet, Player, Tile
from delvekit.games.petz.words.nouns import goods
from delvekit.games.petz.words.scene import Occasion
from delvekit.games.petz.words.spaces import HOME, NAMES, ROW_OF, group_name


@lru_cache(maxsize=128)
def _imp_options(most: int) -> dict[str, str]:
    return {"0": "No more groups"} | {str(n): several(n, "imp") for n in range(1, most + 1)}


@lru_cache(maxsize=128)
def _gold_options(most: int) -> dict[str, str]:
    return {str(n): f"{n} gold" for n in range(most + 1)}


def form_groups(referee: Referee, player: Player) -> Flow[None]:
    """Z24."""
    imps, carried, how_many, how_much = player.idle, 0, "", ""
    for at in range(referee.figures["shopping"]["groups"]):
        if not imps:
            break
        gold = max(0, player.gold - carried)
        if referee.log.is_read:
            how_many = f"Group {at + 1}: how many imps? You have {imps} left, and {gold} gold."
            how_much = f"Group {at + 1}: how much gold does it carry?"
        sent = yield from referee.ask(
            player, "group imps", how_many, _imp_options(imps), at, secret=True
        )
        if sent == "0":
            break
        options = _gold_options(gold)
        purse = yield from referee.ask(player, "group gold", how_much, options, at, "0", True)
        player.groups.append(group := Group(int(sent), int(purse)))
        imps, carried = imps - group.imps, carried + group.gold


def _name(group: Group) -> str:
    return group_name(group.imps, group.gold)


def shop(referee: Referee) -> Flow[None]:
    players, stalls = referee.table.in_order(), Stalls(referee)
    turns = []
    for place, player in enumerate(players):  # Z25
        player.groups.sort(key=lambda group: -group.size)
        sizes = [group.size for group in player.groups]
        priority = referee.modified(player, "priority", None, 0)  # Z125
        for at, size in enumerate(sizes):
            turns.append((-size, -priority, at - sizes.index(size), place))  # Z26
        if referee.log.is_read:
            said = [f"{_name(group)} ({group.size})" for group in player.groups]
            referee.tell(
                player, "groups", "{who}'s groups: {said}.", said="; ".join(said) or "none"
            )
    for size, _, _, place in sorted(turns):
        yield from _send(referee, stalls, players[place], -size)


def _send(referee: Referee, stalls: Stalls, player: Player, size: int) -> Flow[None]:
    group, *others = player.groups
    if others and others[0].size == size:
        groups = {f"{each.imps}+{each.gold}": each for each in player.groups if each.size == size}
        options = referee.labelled(groups, lambda key: _name(groups[key]))
        group = groups[(yield from referee.ask(player, "group", "Which group goes now?", options))]
    name, options = _name(group) if referee.log.is_read else "", stalls.options(player, group)
    prompt = name and f"Where does the group of {name} go?"
    action = yield from referee.ask(player, "space", prompt, options, (group.imps, group.gold))
    player.groups.remove(group)
    if action == HOME:  # Z27
        referee.tell(player, "home", "{who} keeps {group} at home.", group=name, size=size)
        return
    space = stalls.free_space(action)
    assert space is not None
    referee.table.taken[space] = player.seat
    player.idle -= group.imps
    if action == "platform":
        player.platform += group.imps
    else:
        player.busy += group.imps
    if referee.log.is_read:
        template = "{who} sends {group} to: {space}."
        referee.tell(player, "sent", template, group=name, size=size, space=NAMES[action]())
    if referee.effects is None or not group.gold:
        _spend(player, group.gold)
    else:  # Z124
        event = Event("shop", referee.seat(player), group.gold)
        yield from referee.befall(player, event, lambda n: _spend(player, n))
    yield from _act(referee, stalls, player, action)
    for changed in stalls.open if referee.pieces.swapped else (action,):
        stalls.update(changed)


def _spend(player: Player, gold: int) -> int:
    gold = min(gold, player.gold)
    player.gold -= gold
    return gold


def _act(referee: Referee, stalls: Stalls, player: Player, action: str) -> Flow[None]:
    """Z28. Imps that are collected are busy until the next round (Z29)."""
    table, market = referee.table, referee.table.market
    if action in ("immigration", "hospital") and referee.log.is_read:
        referee.tell(player, "took", "{who} collects {what}.", what=stalls.fetched(player, action))
    if action in market.stands:
        stand, market.stands[action] = market.stands[action], {}
        for good, n in stand.items():
            stand[good] = yield from referee.received(player, good, n)
        if referee.log.is_read:
            referee.tell(player, "took", "{who} takes {what}.", what=goods(stand))
    elif action == "artifacts":
        while market.artifacts:
            yield from _take_artifact(referee, player, market.artifacts.pop(0))
    elif action in ROW_OF:
        yield from _choose(referee, player, ROW_OF[action])
    elif action == "immigration":
        player.busy += player.arrived(table.round)
        player.waiting = [round for round in player.waiting if round > table.round]
    elif action == "hospital":
        player.busy, player.hospital = player.busy + player.hospital, 0
        if table.potions:
            yield from referee.received(player, "potions", 1)


def _take_artifact(referee: Referee, player: Player, id: str) -> Flow[None]:
    player.artifacts.append(tile := Tile(id))
    if referee.log.is_read:
        label = referee.pieces.label("artifacts", id)
        referee.tell(player, "took", "{who} takes {what}.", what=label)
    yield from _acquire(referee, Occasion(player), "artifacts", tile)


def _acquire(referee: Referee, occasion: Occasion, kind: str, piece: InPlay) -> Flow[None]:
    for when in (None, "acquired"):
        if when in referee.pieces.gear(kind, piece.id).moments:
            yield from referee.use(occasion, kind, piece, when)


def _choose(referee: Referee, player: Player, row: str) -> Flow[None]:
    kind, pieces = row if row in NOUNS else "pets", referee.pieces
    stock: list[str] = getattr(referee.table.market, row)
    if not stock:
        return
    options = referee.labelled(stock, lambda id: pieces.label(kind, id))
    for id in filter(pieces.is_listed, options):
        referee.log.offered((kind, id))
    id = yield from referee.ask(player, f"take {NOUNS[kind]}", "Which do you take?", options, row)
    if pieces.is_listed(id):
        referee.log.chosen((kind, id))
    stock.remove(id)
    name = pieces.name(kind, id)
    referee.tell(player, "took", "{who} takes {what}.", what=name)
    if kind == "pets":
        player.pets.append(Pet(id, _free_name(player, name), referee.figures["sizes"][row]))
        if referee.is_wide:
            yield from _acquire(referee, Occasion(player, player.pets[-1]), kind, player.pets[-1])
    else:
        (player.new_cages if kind == "cages" else player.new_add_ons).append(id)


def _free_name(player: Player, name: str) -> str:
    """A second copy of a pet needs a name of its own."""
    taken, free, n = [pet.name for pet in player.pets], name, 1
    while free in taken:
        free = f"{name} {(n := n + 1)}"
    return free
