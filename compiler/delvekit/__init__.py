"""Check, print and play tabletop dungeon games written in YAML."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from delvekit.compiled import take_up as _take_up

_take_up()

if TYPE_CHECKING:
    from delvekit.api.booklet import print_booklet as print_booklet
    from delvekit.api.booklet import print_box as print_box
    from delvekit.api.campaigns import record_game as record_game
    from delvekit.api.content import check as check
    from delvekit.api.content import compile as compile
    from delvekit.api.content import load as load
    from delvekit.api.generate import generate as generate
    from delvekit.api.play import resume as resume
    from delvekit.api.play import save as save
    from delvekit.api.play import start as start
    from delvekit.api.printing import print_pdf as print_pdf
    from delvekit.api.simulate import simulate as simulate
    from delvekit.api.translating import translate as translate
    from delvekit.api.tune import tune as tune
    from delvekit.diagnostics import ContentError as ContentError
    from delvekit.diagnostics import Diagnostic as Diagnostic
    from delvekit.diagnostics import Place as Place
    from delvekit.diagnostics import UsageError as UsageError
    from delvekit.engine import Chance as Chance
    from delvekit.engine import Decision as Decision
    from delvekit.engine import Outcome as Outcome
    from delvekit.engine import Run as Run
    from delvekit.pack import Pack as Pack
    from delvekit.release.publishing import publish as publish

# The public names, and their modules. Each is imported on first use, to keep start-up short.
_EXPORTS = {
    "load": "api.content",
    "check": "api.content",
    "compile": "api.content",
    "ContentError": "diagnostics",
    "Diagnostic": "diagnostics",
    "Place": "diagnostics",
    "UsageError": "diagnostics",
    "Pack": "pack",
    "print_pdf": "api.printing",
    "translate": "api.translating",
    "print_booklet": "api.booklet",
    "print_box": "api.booklet",
    "publish": "release.publishing",
    "start": "api.play",
    "save": "api.play",
    "resume": "api.play",
    "record_game": "api.campaigns",
    "simulate": "api.simulate",
    "generate": "api.generate",
    "tune": "api.tune",
    "Run": "engine",
    "Decision": "engine",
    "Chance": "engine",
    "Outcome": "engine",
}
if not TYPE_CHECKING:  # A type checker that saw `__getattr__` would take any name for ours.
    __all__ = sorted(_EXPORTS)

    def __getattr__(name: str) -> Any:
        if name not in _EXPORTS:
            raise AttributeError(f"module 'delvekit' has no attribute '{name}'")
        return getattr(import_module(f"delvekit.{_EXPORTS[name]}"), name)

    def __dir__() -> list[str]:
        return sorted(_EXPORTS)
