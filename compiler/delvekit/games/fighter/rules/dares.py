"""Taking or refusing a dare, before a throw (F93)."""

from typing import NamedTuple

from delvekit.abilities import Ability
from delvekit.abilities.runtime.pieces import Lasting
from delvekit.engine import Decision, Flow
from delvekit.games.fighter.rules.referee import YES_OR_NO, Referee
from delvekit.games.fighter.rules.stage import Stage
from delvekit.games.fighter.words.dares import Dare
from delvekit.games.fighter.words.voice import throw_text
from delvekit.pack.markup import plain


class Dared(NamedTuple):
    """A dare, as a bot is told of it."""

    throw: str
    reward: Ability


def answer_dares(referee: Referee, stage: Stage, at: int) -> Flow[list[Lasting]]:
    """Those that lie on the hero, all of which end with this throw."""
    hero, found = referee.table.heroes[at], []
    hero.dared = []
    for lasting in list(hero.sheet.effects):
        dare = stage.effects.by_key[lasting.effect]
        if not isinstance(dare, Dare):
            continue
        (id,), prompt = lasting.amounts, ""
        if referee.log.is_read:
            note, how = stage.effects.note(lasting), plain(throw_text(referee.pack, id))
            prompt = f"{hero.name} is {note}\n  {how}\nDoes {hero.name} take the dare?"
        about = Dared(id, dare.abilities(referee.pack)[0])
        is_taken = (yield Decision(hero.seat, "dare", prompt, YES_OR_NO, about)) == "yes"
        lasting.amounts = {id: int(is_taken)}
        hero.dared += [id] * is_taken
        found.append(lasting)
    return found
