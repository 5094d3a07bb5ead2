"""The rules in brief, with a set's own figures, for its cards, screens and setup sheet."""

from collections.abc import Mapping
from typing import Any

from delvekit.abilities.english import several
from delvekit.games.petz.cards import NEEDS
from delvekit.games.petz.spaces import COUNTS


def need_rule(figures: Mapping[str, Any], need: str) -> str:
    return {
        "hunger": "Feed it 1 food of its diet, or add 1 [suffering] suffering.",
        "poop": "Add 1 [manure] manure to its cage.",
        "play": "An idle [imp] imp plays with it, or add 1 [suffering] suffering.",
        "anger": "Each beyond [strength] strength sends an idle imp to hospital, or it escapes.",
        "magic": "Each beyond [antimagic] antimagic adds 1 [mutation] mutation.",
        "disease": f"If disease and [manure] manure total {figures['care']['disease']} or more, "
        "add that less 1 in [suffering] suffering.",
    }[need]


def income_rule(figures: Mapping[str, Any], players: int | None = None) -> str:
    income = figures["income"]
    early = [income["early_players"][name] for n, name in COUNTS.items() if players in (None, n)]
    who = f"the first {early[0]} in turn order"
    if len(set(early)) > 1:
        who = f"the first {'/'.join(map(str, early))} in turn order (2/3/4 players)"
    return f"Pay {income['early']} [gold] gold to {who}, and {income['late']} to the others."


def summary(figures: Mapping[str, Any]) -> list[list[str]]:
    """Three columns of paragraphs."""
    schedule, market, care = figures["schedule"], figures["market"], figures["care"]
    sale, chores, sizes = figures["sale"], figures["chores"], figures["sizes"]
    return [
        [
            f"**1 Refresh.** Reveal exhibitions {several(schedule['exhibitions_ahead'], 'round')} "
            f"ahead and customers {schedule['customers_ahead']}. {income_rule(figures)} From "
            "round 2: move the blockers; stock the stands as the exhibition shows; replace the "
            "artifacts; keep only the lowest cage and add-on, at the top, and deal "
            f"{market['new_cages']} and {market['new_add_ons']}; discard older pets, each adding "
            "1 meat to the meat stand; young pets become older; deal "
            f"{market['young']} young.",
            f"**2 Shopping.** In secret, form up to {figures['shopping']['groups']} groups of "
            "imps with any gold. Larger groups go first; equal ones take turns in turn "
            "order. A group takes a free space and spends all its gold, or stays home.",
            "**3 Needs.** Place new cages and add-ons for good. House each pet, or lose it. Draw a "
            "card for each active bar, then give each bar a card of its colour, face down.",
        ],
        [
            "**4 Care.** In turn order, reveal and resolve:",
            *(f"[{need}] **{need.capitalize()}.** {need_rule(figures, need)}" for need in NEEDS),
            "One imp can meet one play on each of two pets. A pet is lost when its suffering "
            f"reaches its size, or at {several(care['mutations'], 'mutation')}.",
            "Hold the **exhibition**. Then each pet lost this round costs 1 reputation for each "
            f"full {care['loss_per']} that you have.",
        ],
        [
            f"**5 Business.** You may sell each customer one pet of size {sizes['sale']} or more "
            f"whose match is above 0. Gain {sale['reputation']}× the match, or {sale['platform']}× "
            "by taking an imp off the platform, and the pet's price, less "
            f"{sale['mutant_discount']} if it is mutated. Discard the assigned needs. Each idle "
            f"imp earns {chores['gold']} gold, or clears {chores['manure']} manure from cages "
            "with no pet.",
            "**6 Ageing.** Pets grow by the step under their size. Food moves one place on. Imps "
            "come home, but not from hospital or the platform. The start passes clockwise; with "
            "four players, the last round is started by the lowest in reputation.",
            "**The end.** Hold the final exhibitions. The highest reputation wins.",
        ],
    ]
