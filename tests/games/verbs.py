"""A game's verbs, for tests that must not change whenever all games gain one."""

from delvekit.abilities.worth import GeneralVerb


def own_verbs(vocabulary):
    """With `gain` and `lose`, whose goods are the game's."""
    verbs = vocabulary.verbs
    return {name: verb for name, verb in verbs.items() if not issubclass(verb, GeneralVerb)}


def mixed_verbs(vocabulary):
    """Those, and a general verb that asks, one that tosses and one that changes its piece."""
    kept = {*own_verbs(vocabulary), "one_of", "toss", "add_counter"}
    return {name: verb for name, verb in vocabulary.verbs.items() if name in kept}
