"""Which action spaces are still open in a shopping phase, and what each offers."""

from delvekit.diagnostics import series, several
from delvekit.games.petz.pieces import NOUNS
from delvekit.games.petz.rules.referee import Referee
from delvekit.games.petz.state import Group, Player
from delvekit.games.petz.words.nouns import goods
from delvekit.games.petz.words.spaces import HOME, NAMES, ROW_OF


class Stalls:
    """An offer changes only when its action is taken, so it is worded once until then."""

    def __init__(self, referee: Referee) -> None:
        self.referee, self.table = referee, referee.table
        self.is_read = referee.log.is_read
        self.open = referee.plan.open[self.table.round]
        self.labels: dict[str, str] = {}
        for action in self.open:
            self.update(action)

    def free_space(self, action: str) -> str | None:
        for space in self.open[action]:
            if space not in self.table.taken:
                return space
        return None

    def update(self, action: str) -> None:
        if self.free_space(action):
            self.labels[action] = f"{NAMES[action]}: {self._offer(action)}" if self.is_read else ""
        else:
            self.labels.pop(action, None)

    def options(self, player: Player, group: Group) -> dict[str, str]:
        """Each action with a free space, stocked or not, that the group can take (Z28, Z30)."""
        options = self.labels.copy()
        for action, imps, gold in self.referee.plan.demands:
            if group.imps < imps or group.gold < gold:
                options.pop(action, None)
        for action in ("immigration", "hospital"):
            if action in options and self.is_read:
                options[action] += self.fetched(player, action)
        options[HOME] = "Stay home, and keep the imps and gold"
        return options

    def fetched(self, player: Player, action: str) -> str:
        if action == "hospital":
            if self.table.potions and not player.hospital:
                return "a potion"
            return several(player.hospital, "imp") + " and a potion" * bool(self.table.potions)
        return several(player.arrived(self.table.round), "imp")

    def _offer(self, action: str) -> str:
        """What is the same for every player."""
        table, market, figures = self.table, self.table.market, self.referee.figures
        if action in market.stands:
            return goods(market.stands[action])
        match action:
            case "immigration" | "hospital":
                return ""
            case "judging" if table.exhibition_in(table.round):
                return f"+{figures['shopping']['judging']} in this round's exhibition"
            case "judging":
                return "no exhibition this round"
            case "platform":
                return f"each imp there makes a sale worth {figures['sale']['platform']}×match"
        row = ROW_OF.get(action, action)
        kind, name = row if row in NOUNS else "pets", self.referee.pieces.name
        names = [name(kind, id) for id in getattr(market, row)]
        return series(names, "and" if action == "artifacts" else "or") or "nothing"
