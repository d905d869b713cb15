"""What a game offers to teaching: the module that its record names holds a tuple of `TOPICS`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ws_widget.core.kind import Match
from ws_widget.core.words import Entry
from ws_widget.tracing.board import TeachingBoard
from ws_widget.tracing.recorder import Recorder

Entries = tuple[Entry, ...]
Keywords = Mapping[str, Any]


@dataclass(frozen=True)
class Problem:
    """Sets up fresh boards, given some of its entries, a recorder and a seed.

    `entries` are the words of a problem that gets harder with each. They may have to share `cells`.
    """

    set_up: Callable[[Entries, Recorder, int], TeachingBoard]
    entries: Entries = ()
    cells: int = 0


@dataclass(frozen=True, kw_only=True)
class Topic:
    """One sort of problem, and the algorithms for it."""

    name: str
    call: str
    """The arguments that ask for it, as a message shows them."""
    unpack: Callable[[object, Keywords], tuple[object, Keywords] | None] = lambda *_: None
    """The subject and keywords that one of the game's own puzzles stands for."""
    recognise: Callable[[object, Keywords], Match]
    read: Callable[..., Problem]
    """Takes the subject, and the keywords that it names."""
    algorithms: Mapping[str, Callable[..., object]]
    seeds: int = 1
    """How many a comparison tries."""
