"""Verbs that touch health, time, potions, doors and items at once."""

from delvekit.abilities import Acting, Measured, Verb, Words, Written
from delvekit.games.onedeck.state import Hero
from delvekit.games.onedeck.words.nouns import HEARTS, TIME
from delvekit.games.onedeck.words.scene import Scene
from delvekit.games.onedeck.words.targets import Aimed, AimedAmount
from delvekit.games.onedeck.words.triggers import EVENTS
from delvekit.games.onedeck.words.voice import Voice
from delvekit.phrases import YOU, Noun, Plural, Said, phrase

_TOKENS = Plural("{n} potion token", "{n} potion tokens")


class Heal(AimedAmount):
    name = "heal"

    def affects(self, scene: Scene, hero: Hero) -> bool:
        return hero.damage > 0

    def apply(self, scene: Scene, who: Hero) -> Acting:
        return scene.moves.heal(who, self.amount.of(scene), scene)

    def tell(self, who: Noun, voice: Voice) -> Said:
        hearts = self.amount.say(HEARTS, voice)
        return who.does("{who} heals {hearts}", "{who} heal {hearts}", hearts=hearts)


class Damage(AimedAmount):
    name = "damage"
    causes = ("damaged",)

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.is_split = "to" not in written.data and self.target.picks

    def matters(self, scene: Scene) -> bool:
        return True

    def singles_out(self) -> bool:
        return self.target.picks and not self.is_split

    def act(self, scene: Scene) -> Acting:
        """Heroes are hurt together, before either's abilities answer it."""
        amount, cause = self.amount.of(scene), scene
        if self.is_split:
            yield from scene.moves.split_damage(amount, cause)
        else:
            heroes = yield from self.aim(scene)
            yield from scene.moves.hurt([(hero, amount) for hero in heroes], cause)

    def tell(self, who: Noun, voice: Voice) -> Said:
        who = YOU if self.is_split else who
        hearts = self.amount.say(HEARTS, voice)
        return who.does("{who} takes {hearts}", "{who} take {hearts}", hearts=hearts)


class SpendTime(Measured[Scene, Voice]):
    name = "spend_time"
    triggers = EVENTS

    def act(self, scene: Scene) -> Acting:
        return scene.moves.spend_time(self.amount.of(scene), scene)

    def say(self, voice: Voice) -> str:
        return phrase("spend {time}", time=self.amount.say(TIME, voice))


class RegainTime(Measured[Scene, Voice]):
    name = "regain_time"
    triggers = EVENTS

    def matters(self, scene: Scene) -> bool:
        return scene.moves.regainable() > 0

    def act(self, scene: Scene) -> None:
        scene.moves.regain_time(self.amount.of(scene))

    def say(self, voice: Voice) -> str:
        return phrase("regain {time}", time=self.amount.say(TIME, voice))


class GainPotion(Measured[Scene, Voice]):
    name = "gain_potion"
    triggers = EVENTS

    def act(self, scene: Scene) -> None:
        _set_potions(scene, scene.table.potions + self.amount.of(scene))

    def say(self, voice: Voice) -> str:
        return phrase("gain {goods}", goods=self.amount.say(_TOKENS, voice))


class LosePotion(Measured[Scene, Voice]):
    name = "lose_potion"
    triggers = EVENTS

    def matters(self, scene: Scene) -> bool:
        return scene.table.potions > 0

    def act(self, scene: Scene) -> None:
        _set_potions(scene, max(0, scene.table.potions - self.amount.of(scene)))

    def say(self, voice: Voice) -> str:
        return phrase("lose {goods}", goods=self.amount.say(_TOKENS, voice))


def _set_potions(scene: Scene, n: int) -> None:
    scene.table.potions = n
    scene.log("potions", "The party has {tokens}.", tokens=_TOKENS(n))


class AddDoor(Measured[Scene, Voice]):
    name = "add_door"
    triggers = EVENTS

    def matters(self, scene: Scene) -> bool:
        return scene.moves.vacancies() > 0

    def act(self, scene: Scene) -> None:
        scene.moves.deal_doors(self.amount.of(scene))

    def say(self, voice: Voice) -> str:
        said = self.amount.plural(
            "deal {n} more door",
            "deal {n} more doors",
        )
        return self.amount.each(said, voice)


class ItemToXp(Aimed):
    name = "item_to_xp"

    def suits(self, scene: Scene, who: Hero) -> bool:
        return bool(who.items)

    def apply(self, scene: Scene, who: Hero) -> Acting:
        moves = scene.moves
        moves.to_xp(who.items, (yield from moves.pick_card(who, "item", who.items)))
        yield from moves.survive()  # O75

    def tell(self, who: Noun, voice: Voice) -> Said:
        return who.does("{who} turns an item into XP", "{who} turn an item into XP")


class SkipToLoot(Verb[Scene, Voice]):
    name = "skip_to_loot"
    triggers = ("placing",)

    def matters(self, scene: Scene) -> bool:
        return scene.moves.foe() is not None  # Never against the boss (O47).

    def act(self, scene: Scene) -> None:
        scene.event.skips = self.matters(scene)

    def say(self, voice: Voice) -> str:
        return phrase("skip to the loot")


WORDS: Words = (
    Heal,
    Damage,
    SpendTime,
    RegainTime,
    GainPotion,
    LosePotion,
    AddDoor,
    ItemToXp,
    SkipToLoot,
)
