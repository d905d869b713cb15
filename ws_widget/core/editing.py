"""What a kind of game gives the editor. Its `tools.py` holds a `TOOLS` of this type."""

from __future__ import annotations

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from inspect import Parameter, signature
from typing import Any, Generic, TypeVar

from ws_widget.core.errors import PuzzleError, listed, quoted
from ws_widget.core.puzzle import Document, Playable
from ws_widget.core.records import Record

D = TypeVar("D", bound=Document)


@dataclass(frozen=True)
class Edit(Generic[D]):
    """The new draft, what was done, and what the user should know besides."""

    draft: D
    done: str = ""
    warnings: tuple[str, ...] = ()
    result: Any = None
    """What the call returns in a cell."""
    select: str | None = None
    """What is selected afterwards; None leaves the selection alone."""
    renamed: Mapping[str, str] = field(default_factory=dict)
    """The new name of each old one, for the selection and later edits to follow."""


@dataclass(frozen=True)
class Proposals(Generic[D]):
    """What the Generate button found: puzzles to pick from; or why none, and ways out by label."""

    edits: Sequence[Edit[D]] = ()
    cause: str = ""
    remedies: Mapping[str, Edit[D]] = field(default_factory=dict)


def best_attempt(draft: D | None) -> dict[str, Edit[D]]:
    """The remedy of going on from where a search gave up."""
    done = "This is the closest that the generator came."
    return {} if draft is None else {"Use the best attempt": Edit(draft, done)}


Generating = Generator[tuple[int, int] | None, None, Edit[D]]
"""Pauses every few milliseconds, with how much of how much is done where that is known."""


def _all_but_wording(draft: Document) -> object:
    return {k: v for k, v in draft.to_data().items() if k not in ("title", "author", "clues")}


@dataclass(frozen=True, kw_only=True)
class Tools(Generic[D]):
    """A draft is a frozen dataclass that `Kind.from_data` reads back, finished or not.

    Every function takes the draft first, and raises PuzzleError for bad input.
    """

    new: Callable[[], D]
    """An empty draft."""
    open: Callable[[Any], D]
    """Any value of this kind, as a draft. It also tidies the result of each edit."""
    finished: Callable[[D], Playable]
    """The puzzle, or a PuzzleError that says what is missing."""
    view: Callable[[D], Record]
    """What `js/kinds/<kind>/editor/` draws, as JSON. It runs after every edit."""
    generate: Callable[..., Generating[D]]
    """Keeps what is locked, and sets the rest. Takes `seed`, `time_limit` and its own keywords."""
    propose: Callable[..., Generator[tuple[int, int] | None, None, Proposals[D]]] | None = None
    """For the widget, with `count` too, where a kind can do better than to call `generate`."""
    alternatives: Callable[[D], Mapping[str, D]] = lambda _: {}
    """Without `propose`: changed drafts to try where this one gives no puzzle, by their labels."""

    configure: Callable[..., Edit[D]]
    """Takes any of the keywords of `Editor(...)`, which include `title` and `author`."""
    edits: Sequence[Callable[..., Edit[D]]]
    """Each is a method of the Editor and a request of the browser, under its own name. One that
    asks for what is already true returns an equal draft. Import hands its list to `add_words`."""
    queries: Sequence[Callable[..., Any]] = ()
    """Methods of the Editor that change nothing."""
    analyses: Sequence[Callable[..., Record | Generator[None, None, Record]]] = ()
    """What the browser asks for apart from `view`, being slow or about one word or cell. One that
    is a generator lets edits go first wherever it pauses."""
    attributes: Sequence[str] = ()
    """The draft's attributes that the Editor shows as its own."""
    traits: Mapping[str, str] = field(default_factory=dict)
    """The draft's attribute behind each of `columns`, `rows`, `light` and `free_count`."""

    select: Callable[[D, str], str] | None = None
    """The proper name of what `editor.selected = name` means."""
    losses: Callable[[D, D], Sequence[str]] = lambda *_: ()
    """What a run of edits that undo together has cost, from the drafts before and after it."""
    figures: Callable[[D], Sequence[str]] = lambda _: ()
    """Short phrases by which to choose among several results of Generate."""
    layout: Callable[[D], object] = _all_but_wording
    """All that Generate depends on. A cell run again generates afresh only if it changed this."""
    reapply: Callable[[D, str, Record, Record], Edit[D] | None] = lambda *_: None
    """A call that was changed in a cell, by name, with its arguments and those it had before
    (as JSON), where it must do more than usual to take effect on later work; else None."""

    def edit(self, name: str) -> Callable[..., Edit[D]]:
        return self.configure if name == "configure" else named(self.edits, name)


F = TypeVar("F", bound=Callable[..., Any])


def named(functions: Sequence[F], name: str) -> F:
    for function in functions:
        if function.__name__ == name:
            return function
    raise PuzzleError(f"This kind of puzzle has no {quoted(name)}.")


def check_options(options: Record, known: Sequence[str]) -> None:
    if unknown := [name for name in options if name not in known]:
        raise PuzzleError(
            f"There is no option {quoted(unknown[0])}. The options are {listed(known, len(known))}."
        )


def call(function: Callable[..., Any], draft: Document, arguments: Record) -> Any:
    """Call with every argument by name; that of a `*words` parameter is a list."""
    rest, spread = dict(arguments), []
    for parameter in signature(function).parameters.values():
        if parameter.kind is Parameter.VAR_POSITIONAL:
            spread = rest.pop(parameter.name, [])
    return function(draft, *spread, **rest)


def catch_up(tools: Tools[D], document: Document, waiting: object) -> tuple[D, list[str]]:
    """Make the edits in a file that the browser saved before Python had seen them."""
    draft, notes = tools.open(document), []
    requests: list[Any] = waiting if isinstance(waiting, list) else [waiting]
    for request in requests:
        try:
            edit = call(tools.edit(request["name"]), draft, request["arguments"])
            draft = tools.open(edit.draft)
        except PuzzleError as error:
            notes.append(f"Left out an edit that was waiting for the kernel: {error}")
        except (KeyError, TypeError, ValueError):
            raise PuzzleError(f"'waiting' holds {quoted(request)}, which is no edit.") from None
    return draft, notes
