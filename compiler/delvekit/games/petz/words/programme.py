"""Verbs that reach beyond their owner's shop: to the tiles to come, and to the other players."""

from collections.abc import Iterable

from delvekit.abilities import Acting, Problem, Verb, Words, Written, walk
from delvekit.games.petz.words.scene import Occasion, Scene
from delvekit.games.petz.words.voice import Voice
from delvekit.pack import Pack
from delvekit.phrases import Pattern, phrase, sentence

TILES = {"exhibition": "exhibitions", "customer": "customers"}
ROWS = {
    "cage": "cages",
    "add_on": "add_ons",
    "artifact": "artifacts",
    "young_pet": "young",
    "older_pet": "older",
}
"""What `swap` calls a piece in each row of the market."""
_NOUNS = {
    "exhibition": Pattern("exhibition"),
    "customer": Pattern("customer"),
    "cage": Pattern("cage"),
    "add_on": Pattern("add-on"),
    "artifact": Pattern("artifact"),
    "young_pet": Pattern("young pet"),
    "older_pet": Pattern("older pet"),
}


class LookAt(Verb[Scene, Voice]):
    """Z112."""

    name = "look_at"

    def act(self, scene: Scene) -> Acting:
        return scene.moves.look_at(scene.player, TILES[self.value])

    def matters(self, scene: Scene) -> bool:
        return scene.moves.next_face_down(TILES[self.value]) is not None

    def say(self, voice: Voice) -> str:
        return phrase("look at the next face-down {tile}", tile=_NOUNS[self.value])


class Swap(Verb[Scene, Voice]):
    """Z113."""

    name = "swap"

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.row = (TILES | ROWS)[self.value]
        self._face = written.data.get("face")
        self.is_hidden = self.value in TILES and self._face != "up"

    def act(self, scene: Scene) -> Acting | None:
        if not self.matters(scene):
            return None
        return scene.moves.swap(scene.player, self.row, self.is_hidden)

    def matters(self, scene: Scene) -> bool:
        return scene.moves.can_swap(self.row, self.is_hidden)

    def say(self, voice: Voice) -> str:
        tile = _NOUNS[self.value]
        if self.value in ROWS:
            return phrase("swap any one {tile} in the market for a new one", tile=tile)
        if not self.is_hidden:
            return phrase("swap a later round's face-up {tile} for a spare one", tile=tile)
        verbs = self.ability.verbs()
        before = verbs[: verbs.index(self)]
        if any(isinstance(each, LookAt) and each.value == self.value for each in before):
            return phrase("swap that {tile} for a spare one, unseen", tile=tile)
        return phrase("swap the next face-down {tile} for a spare one, unseen", tile=tile)

    def problems(self, pack: Pack) -> Iterable[Problem]:
        if self.value in ROWS and self._face == "down":
            message, hint = "The market lies face up.", "Leave out `face`."
            yield Problem(self.field, "misplaced-verb", message, hint)


_OTHERS = {
    "each": Pattern("each other player must do this: “{steps}”"),
    "left": Pattern("the player on your left must do this: “{steps}”"),
    "right": Pattern("the player on your right must do this: “{steps}”"),
}


class Others(Verb[Scene, Voice]):
    """Z114."""

    name = "others"
    branches = True

    def __init__(self, written: Written) -> None:
        super().__init__(written)
        self.who: str = written.data.get("who", "each")
        self.steps = written.reader.steps(self.value, self.field)
        self.parts = self.steps.verbs

    def _scenes(self, scene: Scene) -> list[Scene]:
        players, seat = scene.moves.table.players, scene.player.seat
        others = players[seat + 1 :] + players[:seat]
        picked = {"each": others, "left": others[:1], "right": others[-1:]}[self.who]
        scenes = [Scene(scene.moves, self.ability, scene.tile, Occasion(each)) for each in picked]
        for each in scenes:
            each.heard = scene.heard
        return scenes

    def act(self, scene: Scene) -> Acting:
        for each in self._scenes(scene):
            yield from self.steps.run(each)

    def matters(self, scene: Scene) -> bool:
        return any(map(self.steps.matters, self._scenes(scene)))

    def say(self, voice: Voice) -> str:
        return _OTHERS[self.who](steps=sentence(self.steps.say(voice)))

    def problems(self, pack: Pack) -> Iterable[Problem]:
        for word in walk(self.parts):
            roles = [role for _, role in word.needs()]
            if "pet" in roles:
                message = "Another player has no pet in this cage."
                hint = "Pick one of theirs, as in `to: {choose: pet}`."
                yield Problem(word.field, "misplaced-role", message, hint)
            elif isinstance(word, Others) or (isinstance(word, Verb) and word.triggers):
                message = f"`{word.name}` works only for the piece's owner."
                yield Problem(word.field, "misplaced-verb", message, "Move it out of `others`.")


WORDS: Words = (LookAt, Swap, Others)
