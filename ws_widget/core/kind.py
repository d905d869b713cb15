"""The record that describes one kind of game to the rest of the package."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

from ws_widget.core.options import Option
from ws_widget.core.puzzle import Document, Playable
from ws_widget.core.records import Record


class Match(IntEnum):
    """How well a text fits a kind. The best match reads it, or says what is wrong with it."""

    NONE = 0
    POSSIBLE = 1
    LIKELY = 2
    STRONG = 3
    CERTAIN = 4


class Answer(NamedTuple):
    """A solution, as lines for a person and as JSON for a program."""

    text: str
    data: Record
    is_complete: bool = True


@dataclass(frozen=True, kw_only=True)
class Kind:
    """All that loading, books, the command line, the widgets and teaching know of a game."""

    name: str
    """Its name in JSON and after --game. Its values hold it as `kind`."""
    noun: str
    """What one is called in a sentence, such as "word ladder"."""

    from_data: Callable[[Record], Document]
    """The puzzle or draft in a saved JSON file."""
    recognise: Callable[[str], Match]
    read_text: Callable[[str, str | None], tuple[Document, list[str]]]
    """The puzzle in a text, given the light if the user named it, and notes on what was guessed."""
    split_text: Callable[[str], list[str]] | None = None
    """The texts of the puzzles in a collection."""
    read_ipuz: Callable[[Record, str | None], tuple[Document, list[str]]] | None = None

    generate: Callable[..., Playable]
    """Takes `options` and `seed` as keywords, and `words` unless `word_use` is None."""
    options: tuple[Option, ...]
    word_use: Literal["list", "dictionary"] | None
    """Whether `words` is the list to hide, or an optional dictionary to draw on."""

    solve: Callable[..., Answer]
    """Takes one of its puzzles, or a text that the options complete; then `solve_options`."""
    solve_options: tuple[Option, ...] = ()
    solve_needs_puzzle: bool = True

    # Module names, since scripts and the command line should not wait for these to load.
    tools: str | None = None
    """The module with its edits and analysis, for the editor."""
    teaching: str | None = None
    """The module with its teaching problems and algorithms."""
