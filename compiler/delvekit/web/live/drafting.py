"""The drafts of one workbench, each as it would print."""

import json
import os
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from threading import RLock
from typing import Any

from delvekit.checks import Checked
from delvekit.diagnostics import Fault, UsageError
from delvekit.pack import Pack
from delvekit.web.live.faces import Card, Cards
from delvekit.web.live.versions import LiveSet, Version
from delvekit.workshop.desk import Reference
from delvekit.workshop.desk.history import Step
from delvekit.workshop.drafts import Draft, Drafts
from delvekit.workshop.preview import Finding, Key, Preview, preview


@dataclass(frozen=True)
class Proof:
    preview: Preview
    card: Card | None
    is_stale: bool = False
    """The card is that of an earlier draft, since this one cannot be drawn."""


@dataclass(frozen=True)
class Saved:
    """What there is to tell of the latest save."""

    step: Step | None
    mended: list[Reference]
    untranslated: list[str]
    """The languages whose catalogues have only the former words."""


class Drafting:
    def __init__(self, live: LiveSet, saves: Path) -> None:
        self._live = live
        name = sha256(os.fsencode(os.path.realpath(live.path))).hexdigest()[:12]
        self.drafts = Drafts(saves / f".drafts-{name}.json")
        self.lock = RLock()
        """Held from reading a draft to keeping the next."""
        self.moved: dict[Key, str] = {}
        """The id of each piece that was renamed or first saved, by its earlier key."""
        self.saved: Saved | None = None
        self.discarded: Draft | None = None
        """Until the next change, it can be brought back."""
        self._latest: tuple[object, Proof] | None = None
        """Opening a menu changes no value, and so is answered from this."""
        self._last_good: dict[Key, Card] = {}

    def proof(self, version: Version, draft: Draft, value: dict[str, Any]) -> Proof:
        """Keeps the last face that could be drawn, to stand in for one that cannot."""
        key = draft.kind, draft.key
        asked, latest = (version.stamp, key, json.dumps(value)), self._latest
        if latest is None or latest[0] != asked:
            latest = self._latest = asked, self.proof_of(version, draft.kind, draft.id, value)
        proof = latest[1]
        if proof.card:
            self._last_good[key] = proof.card
            return proof
        if proof.preview.pack:
            return proof
        good = version.good
        earlier = self._last_good.get(key) or (good.cards.get(*key) if good else None)
        return replace(proof, card=earlier, is_stale=earlier is not None)

    def proof_of(self, version: Version, kind: str, id: str | None, value: dict[str, Any]) -> Proof:
        made: dict[Pack, Cards] = {}

        def cards(pack: Pack) -> Cards:
            return made.get(pack) or made.setdefault(pack, self._live.cards_of(pack))

        def faults(pack: Pack, key: Key | None) -> list[Fault]:
            return cards(pack).faults_of(key)

        checked = readable(version)
        try:
            found = preview(checked, kind, id, value, faults)
            card = cards(found.pack).get(*found.shown) if found.pack and found.shown else None
            return Proof(found, card)
        except Exception as error:  # The draft is kept, so its page must open to be mended.
            words = f"delvekit stopped on a fault of its own ({type(error).__name__}: {error})."
            return Proof(Preview([Finding((), "error", "", words, "Please report it.")]), None)

    def keep(self, draft: Draft) -> None:
        self.drafts.keep(draft)
        self.discarded = None

    def forget(self, draft: Draft) -> None:
        self.drafts.drop(draft)
        self._last_good.pop((draft.kind, draft.key), None)


def readable(version: Version) -> Checked:
    """The latest check that found the set's pieces, whatever errors it found too."""
    if version.checked.resolved:
        return version.checked
    if version.good and version.good.checked.resolved:
        return version.good.checked
    if version.good:
        raise UsageError("This is a built pack. To design, open the set that it was built from.")
    raise UsageError("The set's file cannot be read. Mend it first: the gallery says where.")
