"""The lightest fork, for a search that tries thousands of ways through one phase."""

from collections.abc import Iterable
from typing import Any, Generic

from delvekit.engine.codec import copy_of
from delvekit.engine.log import Log
from delvekit.engine.requests import Request
from delvekit.engine.rules import Rules, State


class Branch(Generic[State]):
    """One phase, played unread on a copy of the state at its boundary, from some first answers.

    It keeps no history and no luck, and trusts its answers. When `request` is None, `state` is
    at the next boundary, and other branches can start from it.
    """

    def __init__(self, rules: Rules[State, Any], start: State, answers: Iterable[str] = ()) -> None:
        self.state: State = copy_of(start, rules.state_type)
        self.answers: list[str] = []
        self._flow = rules.phase(self.state, Log(is_read=False))
        self.request: Request | None = next(self._flow, None)
        for key in answers:
            if self.request is None:
                break  # The rest are for later phases.
            self.answer(key)

    def answer(self, key: str) -> None:
        self.answers.append(key)
        try:
            self.request = self._flow.send(key)
        except StopIteration:
            self.request = None
