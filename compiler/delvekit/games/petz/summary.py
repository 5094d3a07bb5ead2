"""The rules in brief, with a set's own figures, for its cards, screens and setup sheet."""

from collections.abc import Mapping
from typing import Any

from delvekit.dialect.english import several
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


def income_rule(figures: Mapping[str, Any], players: int | None) -> str:
    def first(n: int) -> str:
        return {0: "nobody", 1: "the starting player"}.get(n, f"the first {n} in turn order")

    income = figures["income"]
    early = {n: income["early_players"][name] for n, name in COUNTS.items() if players in (None, n)}
    usual = next(iter(early.values()))
    others = [f"with {count} players, {first(n)}" for count, n in early.items() if n != usual]
    who = first(usual) + f" ({'; '.join(others)})" * bool(others)
    return f"Pay {income['early']} [gold] gold to {who}, and {income['late']} to the others."


def summary(
    figures: Mapping[str, Any], options: Mapping[str, Any], players: int | None = None
) -> list[list[str]]:
    """Three columns of paragraphs."""
    return [
        [_refresh(figures, options, players), *_shopping_and_needs(figures, options)],
        _care(figures, options),
        _business_and_after(figures, options, players),
    ]


def _refresh(figures: Mapping[str, Any], options: Mapping[str, Any], players: int | None) -> str:
    market = figures["market"]
    shows, buyers = (
        figures["schedule"][f"{kind}_ahead"] + options["foresight"]
        for kind in ("exhibitions", "customers")
    )
    left = "1 meat, or what its card says," if options["leavings"] else "1 meat"
    return (
        f"**1 Refresh.** Reveal exhibitions {several(shows, 'round')} ahead and customers "
        f"{buyers}. {income_rule(figures, players)} From round 2: move any blockers; stock the "
        "stands as the exhibition shows; replace the artifacts; keep only the lowest cage and "
        f"add-on, at the top, and deal {several(market['new_cages'], 'cage')} and "
        f"{several(market['new_add_ons'], 'add-on')}; discard older pets, each adding {left} to "
        f"the meat stand; young pets become older; deal {market['young']} young."
    )


def _shopping_and_needs(figures: Mapping[str, Any], options: Mapping[str, Any]) -> list[str]:
    both = " Upside down, a card is also its deck's dominant need." * options["double_needs"]
    return [
        f"**2 Shopping.** In secret, form up to {figures['shopping']['groups']} groups of imps "
        "with any gold. Its imps plus its gold are a group's size. Larger groups go first; equal "
        "ones take turns in turn order. A group takes a free space and spends all its gold, or "
        "stays home. Imps that it fetches rest until the next round.",
        "**3 Needs.** Place new cages and add-ons for good. House each pet, or lose it. Draw a "
        f"card for each active bar, then give each bar a card of its colour, face down.{both}",
    ]


def _care(figures: Mapping[str, Any], options: Mapping[str, Any]) -> list[str]:
    care = figures["care"]
    where = " whose plots share a side" * (options["shared_play"] == "adjacent")
    return [
        "**4 Care.** In turn order, reveal and resolve:",
        *(f"[{need}] **{need.capitalize()}.** {need_rule(figures, need)}" for need in NEEDS),
        f"One imp can meet one play on each of two pets{where}. A pet is lost when its suffering "
        f"reaches its size, or at {several(care['mutations'], 'mutation')}.",
        "Hold the **exhibition**. Then each pet lost this round costs 1 reputation for each "
        f"full {care['loss_per']} that you have.",
    ]


def _business_and_after(
    figures: Mapping[str, Any], options: Mapping[str, Any], players: int | None
) -> list[str]:
    sale, chores = figures["sale"], figures["chores"]
    once = " once a round" * (options["platform_sales"] == "once")
    last = "is started by the lowest in reputation"
    if options["ranked_last_round"]:
        last = "is played from the lowest in reputation to the highest"
    last = f"; with four players, the last round {last}" * (players in (None, 4))
    penalty = " A negative score comes off your reputation." * options["final_penalty"]
    return [
        f"**5 Business.** You may sell each customer one pet of size {figures['sizes']['sale']} or "
        f"more whose match is above 0. Gain {sale['reputation']}× the match in reputation, or "
        f"{sale['platform']}×{once} by taking an imp off the platform, and the pet's price in "
        f"gold, less {sale['mutant_discount']} if it is mutated. Discard the assigned needs. Each "
        f"idle imp earns {chores['gold']} gold, or clears {chores['manure']} manure from cages "
        "with no pet.",
        "**6 Ageing.** Pets grow by the step under their size. Food moves one place on. Imps come "
        f"home, but not from hospital or the platform. The start passes clockwise{last}.",
        f"**The end.** Hold the final exhibitions.{penalty} The highest reputation wins.",
    ]
