"""Phase 2: secret groups of imps, and the spaces that they go to."""

from collections.abc import Mapping

from delvekit.abilities.english import several
from delvekit.diagnostics import series
from delvekit.engine import Flow
from delvekit.games.petz.pieces import NOUNS
from delvekit.games.petz.referee import Referee, Scene
from delvekit.games.petz.spaces import ACTIONS, NAMES, least_group
from delvekit.games.petz.state import Group, Pet, Player, Tile
from delvekit.games.petz.words import one_food

HOME = "home"
ROW_OF = {"cage": "cages", "add_on": "add_ons", "young": "young", "older": "older"}


def group_name(group: Group) -> str:
    return several(group.imps, "imp") + (f" with {group.gold} gold" if group.gold else "")


def goods(stand: Mapping[str, int]) -> str:
    said = [f"{n} {one_food(good) if n == 1 else good}" for good, n in stand.items() if n]
    return series(said) or "nothing"


def form_groups(referee: Referee, player: Player) -> Flow[None]:
    """Z24."""
    while len(player.groups) < referee.figures["shopping"]["groups"]:
        imps = player.idle - sum(group.imps for group in player.groups)
        gold = max(0, player.gold - sum(group.gold for group in player.groups))
        at = len(player.groups)
        options = {"0": "No more groups"} | {str(n): several(n, "imp") for n in range(1, imps + 1)}
        prompt = f"Group {at + 1}: how many imps? You have {imps} left, and {gold} gold."
        sent = yield from referee.ask(player, "group imps", prompt, options, at, secret=True)
        if sent == "0":
            break
        options = {str(n): f"{n} gold" for n in range(gold + 1)}
        prompt = f"Group {at + 1}: how much gold does it carry?"
        carried = yield from referee.ask(player, "group gold", prompt, options, at, "0", True)
        player.groups.append(Group(int(sent), int(carried)))


def shop(referee: Referee) -> Flow[None]:
    players = referee.table.in_order()
    for player in players:  # Z25
        player.groups.sort(key=lambda group: -group.size)
        said = "; ".join(f"{group_name(each)} ({each.size})" for each in player.groups)
        referee.tell(player, "groups", "{who}'s groups: {groups}.", groups=said or "none")
    for size in sorted({group.size for each in players for group in each.groups}, reverse=True):
        while acting := [each for each in players if each.groups and each.groups[0].size == size]:
            for player in acting:  # Z26
                yield from _send(referee, player, size)


def _send(referee: Referee, player: Player, size: int) -> Flow[None]:
    groups = {f"{each.imps}+{each.gold}": each for each in player.groups if each.size == size}
    options = {key: group_name(group) for key, group in groups.items()}
    group = groups[(yield from referee.ask(player, "group", "Which group goes now?", options))]
    free = _free_spaces(referee, group)
    options = {action: f"{NAMES[action]}: {_offer(referee, player, action)}" for action in free}
    options[HOME] = "Stay home, and keep the imps and gold"
    prompt = f"Where does the group of {group_name(group)} go?"
    action = yield from referee.ask(player, "space", prompt, options, (group.imps, group.gold))
    player.groups.remove(group)
    name = group_name(group)
    if action == HOME:  # Z27
        referee.tell(player, "home", "{who} keeps {group} at home.", group=name, size=size)
        return
    referee.table.taken[free[action]] = player.seat
    player.gold = max(0, player.gold - group.gold)
    player.idle -= group.imps
    if action == "platform":
        player.platform += group.imps
    else:
        player.busy += group.imps
    template = "{who} sends {group} to: {space}."
    referee.tell(player, "sent", template, group=name, size=size, space=NAMES[action])
    yield from _act(referee, player, action)


def _free_spaces(referee: Referee, group: Group) -> dict[str, str]:
    """A free space for each action that the group can take, stocked or not (Z28, Z30, Z68)."""
    table, free = referee.table, {}
    blocked = referee.plan.blocked[table.round]
    for action, spaces in ACTIONS.items():
        imps, gold = least_group(referee.figures, action)
        if group.imps >= imps and group.gold >= gold:
            for space in reversed(spaces):
                if space not in table.taken and space not in blocked:
                    free[action] = space
    return free


def _offer(referee: Referee, player: Player, action: str) -> str:
    table, market = referee.table, referee.table.market
    if action in market.stands:
        return goods(market.stands[action])
    match action:
        case "immigration":
            return several(sum(round <= table.round for round in player.waiting), "imp")
        case "hospital":
            return several(player.hospital, "imp") + " and a potion" * bool(table.potions)
        case "judging" if table.exhibition_in(table.round):
            return f"+{referee.figures['shopping']['judging']} in this round's exhibition"
        case "judging":
            return "no exhibition this round"
        case "platform":
            return f"each imp there makes a sale worth {referee.figures['sale']['platform']}×match"
    row = ROW_OF.get(action, action)
    kind = row if row in NOUNS else "pets"
    names = [referee.pieces.name(kind, id) for id in getattr(market, row)]
    return series(names, "and" if action == "artifacts" else "or") or "nothing"


def _act(referee: Referee, player: Player, action: str) -> Flow[None]:
    """Z28. Imps that are collected are busy until the next round (Z29)."""
    table, market = referee.table, referee.table.market
    if action in market.stands:
        stand, market.stands[action] = market.stands[action], {}
        for good, n in stand.items():
            if good == "gold":
                player.gold += n
            else:
                player.food[good][0] += n
        referee.tell(player, "took", "{who} takes {what}.", what=goods(stand))
    elif action == "artifacts":
        while market.artifacts:
            yield from _take_artifact(referee, player, market.artifacts.pop(0))
    elif action in ROW_OF:
        yield from _choose(referee, player, ROW_OF[action])
    elif action == "immigration":
        referee.tell(player, "took", "{who} collects {what}.", what=_offer(referee, player, action))
        player.busy += sum(round <= table.round for round in player.waiting)
        player.waiting = [round for round in player.waiting if round > table.round]
    elif action == "hospital":
        referee.tell(player, "took", "{who} collects {what}.", what=_offer(referee, player, action))
        player.busy, player.hospital = player.busy + player.hospital, 0
        if table.potions:
            table.potions -= 1
            player.potions += 1


def _take_artifact(referee: Referee, player: Player, id: str) -> Flow[None]:
    player.artifacts.append(tile := Tile(id))
    referee.tell(player, "took", "{who} takes {what}.", what=referee.pieces.label("artifacts", id))
    for when in (None, "acquired"):
        yield from referee.use(Scene(referee, player), "artifacts", tile, when)


def _choose(referee: Referee, player: Player, row: str) -> Flow[None]:
    kind, pieces = row if row in NOUNS else "pets", referee.pieces
    stock: list[str] = getattr(referee.table.market, row)
    if not stock:
        return
    options = {id: pieces.label(kind, id) for id in stock}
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
    else:
        (player.new_cages if kind == "cages" else player.new_add_ons).append(id)


def _free_name(player: Player, name: str) -> str:
    """A second copy of a pet needs a name of its own."""
    names = [name, *(f"{name} {n + 2}" for n in range(len(player.pets)))]
    return next(each for each in names if all(pet.name != each for pet in player.pets))
