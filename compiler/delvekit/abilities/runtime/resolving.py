"""Resolving one ability: limit, test, offer, pay, log, run. When that happens is the game's affair.

A game that asks earlier, or lists several abilities in one question, calls the parts itself.
"""

from collections.abc import Sequence

from delvekit.abilities.language.limits import use_up
from delvekit.abilities.language.words import Ability, AnyCost
from delvekit.abilities.runtime.scene import Scene
from delvekit.engine import DONE, Flow, Log
from delvekit.pack.markup import plain


def resolve(scene: Scene) -> Flow[bool]:
    """Says whether the ability was used."""
    if not is_able(scene):
        return False
    in_vain = scene.spends_in_vain
    if scene.ability.optional:
        # Asking takes time, in which people may correct the table.
        if not (matters(scene) and (yield from scene.offer()) and is_ready(scene)):
            return False
    elif not (in_vain or matters(scene)):
        return False
    yield from spend(scene)
    if not in_vain or matters(scene):
        yield from carry_out(scene)
    return True


def reckon(scene: Scene, told: bool = False) -> None:
    """An ability whose trigger `only_reckons`. Unless it is `told`, it is only being tried out."""
    if scene.ability.test.holds(scene):
        at_once(use(scene) if told else scene.ability.steps.run(scene))


def at_once(flow: Flow[None]) -> None:
    """Carry out what the lint has kept free of questions."""
    asked = next(flow, None)
    assert asked is None


def is_able(scene: Scene) -> bool:
    """Its limit is not reached, its test holds, and it can be paid for."""
    ability = scene.ability
    if ability.limit != "always" and ability.key in scene.piece().spent:
        return False
    if scene.stage is not None and not scene.stage.allows(scene):
        return False
    if ability.test.conditions and not ability.test.holds(scene):
        return False
    return not ability.costs or can_pay(scene)


def can_pay(scene: Scene) -> bool:
    costs = scene.ability.costs
    return not costs or affords(scene, costs)


def affords(scene: Scene, costs: Sequence[AnyCost]) -> bool:
    stage = scene.stage
    if stage is None:
        return all(cost.affordable(scene) for cost in costs)
    return all(stage.affords(cost, scene) for cost in costs)


def matters(scene: Scene) -> bool:
    ability = scene.ability
    return ability.manual != "" or ability.steps.matters(scene)


def is_ready(scene: Scene) -> bool:
    return is_able(scene) and matters(scene)


def use(scene: Scene) -> Flow[None]:
    """An ability that is ready, and has been chosen."""
    yield from spend(scene)
    yield from carry_out(scene)


def spend(scene: Scene) -> Flow[None]:
    ability = scene.ability
    if ability.limit != "always":
        use_up(scene.piece().spent, ability.key, ability.limit, ability.times)
    scene.taken_up()
    return _pay(scene) if ability.costs else DONE


def _pay(scene: Scene) -> Flow[None]:
    for cost in scene.ability.costs:
        paying = cost.act(scene) if scene.stage is None else scene.stage.paying(cost, scene)
        if paying is not None:
            yield from paying


def carry_out(scene: Scene) -> Flow[None]:
    ability = scene.ability
    if ability.holder.is_listed:
        scene.log.fired(ability.source)
    scene.announce()
    steps = ability.steps.run(scene) if scene.stage is None else scene.stage.using(scene)
    return _then_prompt(steps, scene) if ability.manual else steps


def _then_prompt(steps: Flow[None], scene: Scene) -> Flow[None]:
    yield from steps
    prompt_manual(scene.ability, scene.log)


def prompt_manual(ability: Ability, log: Log) -> None:
    """Tell the table of a rule that only people can carry out."""
    name, rule = ability.holder.name, plain(ability.manual)
    if ability.holder.is_listed:
        log.manual(ability.source, name, rule)
    else:
        log.prompt("{name}: {text}", name=name, text=rule)
