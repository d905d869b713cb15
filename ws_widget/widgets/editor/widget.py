"""The editor as a cell sees it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from functools import update_wrapper, wraps
from inspect import Parameter, signature
from itertools import count
from operator import attrgetter
from pathlib import Path
from typing import Any

import traitlets

from ws_widget import kinds, loading
from ws_widget.core.editing import Edit, Tools, best_attempt
from ws_widget.core.errors import GaveUp, PuzzleError
from ws_widget.core.puzzle import Document
from ws_widget.core.records import Record
from ws_widget.core.words import Words
from ws_widget.files import disk, lists
from ws_widget.files.saving import Saveable
from ws_widget.widgets.editor import cells
from ws_widget.widgets.editor.autosave import Autosave, real_path
from ws_widget.widgets.editor.browser import ASSIGNABLE, BrowserEditor, name_for
from ws_widget.widgets.editor.job import Job
from ws_widget.widgets.editor.reruns import first_draft
from ws_widget.widgets.editor.workspace import Workspace, draft_of, tools_for

Source = Document | str | os.PathLike[str]

# The open editors: by their file, or else by their cell and their turn in it.
_OPEN: dict[object, Editor] = {}
_turns: dict[int, tuple[object, Iterator[int]]] = {}


def _turn_in_cell() -> object:
    """The running cell, and how many editors it has opened so far."""
    if not (cell := cells.running_cell()):
        return None
    if id(cell.run) not in _turns:
        _turns.clear()
        _turns[id(cell.run)] = cell.run, count()
    return cell.name, next(_turns[id(cell.run)][1])


class Editor(BrowserEditor):
    """Design a puzzle of any kind, from cells and by mouse, with one undo history for both.

    `puzzle` is a draft, a puzzle or a path to start from; without one, `kind` is "wordsearch",
    "wordpath", "sudoku" or "ladder". `options` are those of `configure`. With `path`, a .json
    file, every change is saved there.

    The same `path`, or the same cell run again, gives the same editor with the work as it was
    left. Only what was changed in the cell is applied, as one step that Undo takes back.

    `columns`, `rows`, `light`, `title`, `author` and `selected` are traits that can be
    assigned; `draft` and `free_count` are read-only traits. `observe` works on all of them.
    The other methods are those of the draft's kind.
    """

    _identity: object

    def __init__(
        self,
        puzzle: Source | None = None,
        *,
        columns: int | None = None,
        rows: int | None = None,
        words: Words = (),
        light: str | None = None,
        shape: Any = None,
        path: str | os.PathLike[str] | None = None,
        kind: str | None = None,
        **options: Any,
    ) -> None:
        named = {"columns": columns, "rows": rows, "shape": shape, "light": light}
        named["words"] = None if isinstance(words, tuple) and not words else words
        options = _lasting({k: v for k, v in named.items() if v is not None} | options)
        source = None if puzzle is None else _read(puzzle)
        if source and kind and kind != source.kind:
            raise PuzzleError(f"That puzzle is a {kinds.get(source.kind).noun}. Leave out kind=.")
        kind = source.kind if source else kind

        autosave = None if path is None else Autosave(real_path(path))
        self._source_file = (
            os.path.realpath(puzzle) if isinstance(puzzle, str | os.PathLike) else None
        )
        if "_space" not in vars(self):
            saved = autosave and autosave.read_if_changed()
            draft = saved or first_draft(source, kind or kinds.DEFAULT, options).draft
            super().__init__(Workspace(draft_of(draft), autosave), self._identity)
            self._cell_observers: list[tuple[str, tuple[Any, Any, Any]]] = []
            is_new = saved is None
        else:
            if autosave and not self._space.autosave:
                self._space.save_to(autosave)
                del _OPEN[self._identity]
                _OPEN[autosave.path], self._identity = self, autosave.path
                self._name = name_for(autosave.path)
            is_new = self._reopen()
        with self._lock:
            if path is not None and not is_new:
                kind = kind or self._reruns.cell_kind or self.draft.kind
            self._reruns.open(source, kind or kinds.DEFAULT, options, is_new)
        if self._identity is not None:
            _OPEN[self._identity] = self

    def __new__(cls, *_: Any, **options: Any) -> Any:
        turn, path = _turn_in_cell(), options.get("path")
        identity = turn if path is None else real_path(path)
        editor = _OPEN.get(identity)
        if editor is None and isinstance(identity, Path) and Autosave(identity).is_missing:
            # `path=` has been added to the cell, so its work goes into the new file.
            editor = _OPEN.get(turn)
        if isinstance(editor, cls):
            return editor
        editor = super().__new__(cls)
        editor._identity = identity
        return editor

    update_wrapper(__new__, __init__, assigned=())

    def _reopen(self) -> bool:
        """Take in what has become of the file, and say whether that means starting anew."""
        space, cell = self._space, cells.running_cell()
        # The cell is about to observe again.
        for own in [each for each in self._cell_observers if cell and each[0] == cell.name]:
            self.unobserve(*own[1])
        with self._lock:
            if space.autosave and (saved := space.autosave.read_if_changed()):
                space.commit(Edit(saved), keep="Before something else changed the file")
            return bool(space.autosave and space.autosave.was_deleted)

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        super().observe(handler, names, type)
        if "_cell_observers" in vars(self) and (cell := cells.running_cell()):
            self._cell_observers.append((cell.name, (handler, names, type)))

    def unobserve(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        own = (handler, names, type)
        self._cell_observers = [each for each in self._cell_observers if each[1] != own]
        super().unobserve(handler, names, type)

    def close(self) -> None:
        """Close its views. Only a file outlasts this."""
        if _OPEN.get(vars(self).get("_identity")) is self:
            del _OPEN[self._identity]
        super().close()

    @property
    def puzzle(self) -> Any:
        """The finished puzzle. While it is a draft, this raises and says what is missing."""
        return self._space.tools.finished(self.draft)

    def configure(self, **options: Any) -> None:
        """Set the title, the author, or any other keyword of `Editor` or the kind's `generate`."""
        with self._lock:
            self._reruns.edit("configure", _lasting(options))

    def import_words(self, path: str | os.PathLike[str], **options: Any) -> None:
        """Add the words of a file. `options` are those of `read_words`."""
        self._call("add_words", lists.read_words(path, **options))

    def generate(
        self, *, seed: int | None = None, time_limit: float = 30, fit: bool = False, **options: Any
    ) -> Any:
        """Keep what is locked and set the rest; with `fit`, in the tightest grid that works.

        It returns the puzzle. If it fails or is interrupted, the draft stays as it was.
        """
        space, options = self._space, options | {"seed": seed} | ({"fit": fit} if fit else {})

        def run() -> Edit[Any]:
            steps = space.tools.generate(space.draft, time_limit=time_limit, **options)
            job = self._start_job(Job(steps, in_cell=True))
            try:
                while space.job is job:
                    edit: Edit[Any] | None = self._advance()
                    if edit:
                        return edit
            except GaveUp as error:
                space.offers = list(best_attempt(error.draft).items())
                space.on_change()
                raise
            finally:
                if space.job is job:
                    space.stop_job()
                    space.say("Stopped generating.", "bad")
            raise PuzzleError("Stopped generating, since the puzzle was edited meanwhile.")

        return self._reruns.generate(options, run, self._lock)

    def undo(self) -> bool:
        """Take back the last change; False if there is none."""
        with self._lock:
            return self._reruns.step(back=True)

    def redo(self) -> bool:
        with self._lock:
            return self._reruns.step(back=False)

    @property
    def versions(self) -> tuple[Any, ...]:
        """The drafts under Earlier versions, newest first. `load` brings one back."""
        space = self._space
        return tuple(draft_of(space.archive.get(version.key)) for version in space.versions())

    def load(self, puzzle: Source, **options: Any) -> None:
        """Replace the draft with a value or a file's. `options` are those of `ws.load`."""
        draft = _read(puzzle, **options)
        with self._lock:
            self._reruns.load(draft)

    def save(self, path: str | os.PathLike[str], **options: Any) -> Path:
        """Save by suffix. Only .json keeps everything, and a page needs a finished puzzle."""
        saved = self._for_suffix(disk.to_path(path).suffix).save(path, **options)
        if os.path.realpath(saved) == self._source_file:
            self._reruns.source_is_now(_read(saved))
        return saved

    def __repr__(self) -> str:
        return f"<Editor of {self.draft!r}>"

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "selected":
            with self._lock:
                self._reruns.select(value)
        elif name not in ASSIGNABLE:
            super().__setattr__(name, value)
        elif value is not getattr(self, name):
            self.configure(**{name: value})

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_") and "_reruns" in vars(self):
            if name in self._space.tools.attributes:
                return getattr(self._space.draft, name)
            for tools in self._meanings(name):
                return _method(_functions(tools)[name]).__get__(self)
        raise AttributeError(f"This Editor has no attribute {name!r}.", name=name, obj=self)

    def __dir__(self) -> list[str]:
        tools = self._space.tools
        return [*super().__dir__(), *tools.attributes, *_functions(tools)]

    def _meanings(self, name: str) -> list[Tools[Any]]:
        """The draft's tools, then those of the cell's kind, whose calls a rerun passes over."""
        names = filter(None, (self._space.draft.kind, self._reruns.cell_kind))
        return [
            tools for tools in map(tools_for, dict.fromkeys(names)) if name in _functions(tools)
        ]

    def _call(self, name: str, /, *values: Any, **keywords: Any) -> Any:
        values, keywords = tuple(_lasting(dict(enumerate(values))).values()), _lasting(keywords)
        with self._lock:
            own = self._space.tools
            for tools in reversed(self._meanings(name)):
                function = _functions(tools)[name]
                try:
                    arguments = _by_name(function, values, keywords)
                except TypeError:
                    if tools is own:
                        raise
                    continue
                if tools is own or self._reruns.repeats(name, arguments):
                    chosen = self._reruns.query if function in tools.queries else self._reruns.edit
                    return chosen(name, arguments)
            noun = kinds.get(self.draft.kind).noun
            raise PuzzleError(f"The editor holds a {noun}, which has no {name}().")


def _by_name(function: Callable[..., Any], values: tuple[Any, ...], keywords: Record) -> Record:
    own = signature(function)
    _, *named = own.bind(None, *values, **keywords).arguments.items()
    is_spread = {name: each.kind is each.VAR_KEYWORD for name, each in own.parameters.items()}
    return {name: value for name, value in named if not is_spread[name]} | keywords


def _functions(tools: Tools[Any]) -> dict[str, Callable[..., Any]]:
    return {function.__name__: function for function in (*tools.edits, *tools.queries)}


def _method(function: Callable[..., Any]) -> Any:
    """A kind's function as a method, with the editor in place of the draft."""

    @wraps(function)
    def method(self: Editor, /, *values: Any, **keywords: Any) -> Any:
        return self._call(function.__name__, *values, **keywords)

    own = signature(function)
    parameters = [Parameter("self", Parameter.POSITIONAL_ONLY), *list(own.parameters.values())[1:]]
    vars(method)["__signature__"] = own.replace(parameters=parameters, return_annotation=own.empty)
    return method


def _lasting(arguments: dict[Any, Any]) -> Record:
    """Iterators as lists, since each argument is read once for the journal and once for use."""
    return {k: list(v) if isinstance(v, Iterator) else v for k, v in arguments.items()}


def _read(source: Source, **options: Any) -> Saveable:
    if isinstance(source, str | os.PathLike):
        return draft_of(loading.load(source, **options))
    if options:
        raise PuzzleError(f"Leave out {next(iter(options))}=, which is only for reading a file.")
    return draft_of(source)


# The usual kind's members are the class's own too, for help() and for subclasses.
for _name, _function in _functions(tools_for(kinds.DEFAULT)).items():
    setattr(Editor, _name, _method(_function))
for _name in tools_for(kinds.DEFAULT).attributes:
    setattr(Editor, _name, property(attrgetter(f"draft.{_name}")))
