"""Running text as plain data: what a booklet is made of. The pack's schema lists the kinds."""

from collections.abc import Iterable, Sequence
from typing import Any

Block = dict[str, Any]
"""Its `text` and `cells` are markup."""


def heading(text: str, level: int = 2) -> Block:
    return {"kind": "heading", "level": level, "text": text}


def paragraphs(texts: Iterable[str]) -> list[Block]:
    return [{"kind": "text", "text": text} for text in texts]


def chapter(name: str, blocks: Sequence[Block]) -> list[Block]:
    """One with nothing to say is left out."""
    return [heading(name, 1), *blocks] if blocks else []
