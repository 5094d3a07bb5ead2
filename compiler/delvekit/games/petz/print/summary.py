"""The rules in brief, with a set's own figures, for its cards, screens and setup sheet."""

from delvekit.abilities import Data
from delvekit.games.petz.words.cards import NEEDS
from delvekit.games.petz.words.nouns import NEED_NAMES, semicolons
from delvekit.games.petz.words.spaces import COUNTS
from delvekit.phrases import Pattern, capital, phrase, plural, sentences

_NEED_RULES = {
    "hunger": Pattern("Feed it 1 food of its diet, or add 1 [suffering] suffering."),
    "poop": Pattern("Add 1 [manure] manure to its cage."),
    "play": Pattern("An idle [imp] imp plays with it, or add 1 [suffering] suffering."),
    "anger": Pattern(
        "Each beyond [strength] strength sends an idle imp to hospital, or it escapes."
    ),
    "magic": Pattern("Each beyond [antimagic] antimagic adds 1 [mutation] mutation."),
    "disease": Pattern(
        "If disease and [manure] manure total {n} or more, add that less 1 in [suffering] "
        "suffering."
    ),
}


def need_rule(figures: Data, need: str) -> str:
    return _NEED_RULES[need](n=figures["care"]["disease"])


def summary(figures: Data, options: Data, players: int | None = None) -> list[list[str]]:
    """Three columns of paragraphs."""
    return [
        [_refresh(figures, options, players), _shopping(figures), _needs(options)],
        _care(figures, options),
        [_business(figures, options), _ageing(options, players), _end(options)],
    ]


def _first(n: int) -> str:
    if not n:
        return phrase("nobody")
    return plural("the starting player", "the first {n} in turn order", n)


def _income(figures: Data, players: int | None) -> str:
    income = figures["income"]
    early = {n: income["early_players"][name] for n, name in COUNTS.items() if players in (None, n)}
    usual = next(iter(early.values()))
    others = [
        phrase("with {n} players, {who}", n=count, who=_first(n))
        for count, n in early.items()
        if n != usual
    ]
    who = _first(usual)
    return phrase(
        "Pay {early} [gold] gold to {who}, and {late} to the others.",
        early=income["early"],
        late=income["late"],
        who=phrase("{who} ({others})", who=who, others=semicolons(others)) if others else who,
    )


def _refresh(figures: Data, options: Data, players: int | None) -> str:
    market, schedule, sooner = figures["market"], figures["schedule"], options["foresight"]
    reveal = plural(
        "**1 Refresh.** Reveal exhibitions {n} round ahead and customers {buyers}.",
        "**1 Refresh.** Reveal exhibitions {n} rounds ahead and customers {buyers}.",
        schedule["exhibitions_ahead"] + sooner,
        buyers=schedule["customers_ahead"] + sooner,
    )
    restock = phrase(
        "From round 2: move any blockers; stock the stands as the exhibition shows; replace the "
        "artifacts; keep only the lowest cage and add-on, at the top, and deal {cages} and "
        "{add_ons}; discard older pets, each adding {left} to the meat stand; young pets become "
        "older; deal {young} young.",
        cages=plural("{n} cage", "{n} cages", market["new_cages"]),
        add_ons=plural("{n} add-on", "{n} add-ons", market["new_add_ons"]),
        left=phrase("1 meat, or what its card says,") if options["leavings"] else phrase("1 meat"),
        young=market["young"],
    )
    return sentences([reveal, _income(figures, players), restock])


def _shopping(figures: Data) -> str:
    return phrase(
        "**2 Shopping.** In secret, form up to {n} groups of imps with any gold. Its imps plus its "
        "gold are a group's size. Larger groups go first; equal ones take turns in turn order. A "
        "group takes a free space and spends all its gold, or stays home. Imps that it fetches "
        "rest until the next round.",
        n=figures["shopping"]["groups"],
    )


def _needs(options: Data) -> str:
    rule = phrase(
        "**3 Needs.** Place new cages and add-ons for good. House each pet, or lose it. Draw a "
        "card for each active bar, then give each bar a card of its colour, face down."
    )
    both = phrase("Upside down, a card is also its deck's dominant need.")
    return sentences([rule, both]) if options["double_needs"] else rule


def _care(figures: Data, options: Data) -> list[str]:
    care, line = figures["care"], Pattern("[{icon}] **{need}.** {rule}")
    shared = phrase("One imp can meet one play on each of two pets.")
    if options["shared_play"] == "adjacent":
        shared = phrase("One imp can meet one play on each of two pets whose plots share a side.")
    lost = plural(
        "A pet is lost when its suffering reaches its size, or at {n} mutation.",
        "A pet is lost when its suffering reaches its size, or at {n} mutations.",
        care["mutations"],
    )
    return [
        phrase("**4 Care.** In turn order, reveal and resolve:"),
        *(line(icon=n, need=capital(NEED_NAMES[n]), rule=need_rule(figures, n)) for n in NEEDS),
        sentences([shared, lost]),
        phrase(
            "Hold the **exhibition**. Then each pet lost this round costs 1 reputation for each "
            "full {n} that you have.",
            n=care["loss_per"],
        ),
    ]


def _business(figures: Data, options: Data) -> str:
    sale, chores = figures["sale"], figures["chores"]
    platform = phrase("{n}× by taking an imp off the platform", n=sale["platform"])
    if options["platform_sales"] == "once":
        platform = phrase("{n}× once a round by taking an imp off the platform", n=sale["platform"])
    return phrase(
        "**5 Business.** You may sell each customer one pet of size {size} or more whose match is "
        "above 0. Gain {times}× the match in reputation, or {platform}, and the pet's price in "
        "gold, less {discount} if it is mutated. Discard the assigned needs. Each idle imp earns "
        "{gold} gold, or clears {manure} manure from cages with no pet.",
        size=figures["sizes"]["sale"],
        times=sale["reputation"],
        platform=platform,
        discount=sale["mutant_discount"],
        gold=chores["gold"],
        manure=chores["manure"],
    )


def _ageing(options: Data, players: int | None) -> str:
    rule = phrase(
        "**6 Ageing.** Pets grow by the step under their size. Food moves one place on. Imps come "
        "home, but not from hospital or the platform."
    )
    if players not in (None, 4):
        start = phrase("The start passes clockwise.")
    elif options["ranked_last_round"]:
        start = phrase(
            "The start passes clockwise; with four players, the last round is played from the "
            "lowest in reputation to the highest."
        )
    else:
        start = phrase(
            "The start passes clockwise; with four players, the last round is started by the "
            "lowest in reputation."
        )
    return sentences([rule, start])


def _end(options: Data) -> str:
    finals = phrase("**The end.** Hold the final exhibitions.")
    penalty = phrase("A negative score comes off your reputation.") * options["final_penalty"]
    return sentences([finals, penalty, phrase("The highest reputation wins.")])
