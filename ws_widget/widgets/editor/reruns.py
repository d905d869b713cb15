"""Carries out the calls that cells make, so that running a cell again never costs work.

`Editor(...)` starts a rerun. From then on, the next run of each cell is compared with its last:
a call that it made before is passed over, and the changed ones make one step of Undo. So is a
cell of several edits, where work has been done in the widget since it last ran. Any other run of
a cell is a command, and is obeyed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from threading import RLock
from typing import Any

from ws_widget.core import editing
from ws_widget.core.editing import Edit
from ws_widget.core.errors import PuzzleError, listed, warn
from ws_widget.core.records import Record
from ws_widget.files.saving import Saveable
from ws_widget.widgets.editor import cells
from ws_widget.widgets.editor.journal import Call, CellRecord, Journal, Subject, as_json
from ws_widget.widgets.editor.workspace import Workspace, draft_of, tools_for

_AS_LEFT = "This is your work as you left it."
_RAN_BEFORE = f"{_AS_LEFT} That cell has run before; run it once more to repeat it."
# Each is a whole draft on disk. Past this, an answer is worked out from the current one.
_MOST_DRAFTS_PER_CELL = 100


def first_draft(puzzle: Saveable | None, kind: str, options: Record) -> Edit[Any]:
    """What `Editor(...)` gives when there is no work yet."""
    tools = tools_for(kind)
    return tools.configure(tools.new() if puzzle is None else puzzle, **options)


class Reruns:
    def __init__(self, workspace: Workspace) -> None:
        self._space = workspace
        self._journal = Journal(workspace.archive)
        # The last call of `Editor(...)`: its cell, place and revision, and the cells yet to follow.
        self._opening: CellRecord | None = None
        self._site: cells.CallSite | None = None
        self._opened_at = workspace.revision
        self._to_repeat: set[str] = set()

        # The cell that is running.
        self._record: CellRecord | None = None
        self._run: object = None
        self._is_rerun = self._is_by_hand = False
        self._runs_alone = False
        """Whether it is compared for the sake of hand work, with no `Editor(...)` before it."""
        self._has_locked = False
        """Whether it locked something when it last ran."""

        # What the changed calls were about, and the step of Undo that they share.
        self._applied: dict[Subject, str] = {}
        self._burst = object()
        self._kept_by: object = None
        self._generated_with: Record | None = None
        self.is_stale = False
        """Whether anything but the mouse's work on the grid calls for generating again."""

    @property
    def cell_kind(self) -> str | None:
        """The kind that the cell asked for, which the user may have left since."""
        opening = self._opening or self._journal.last_opening()
        return (opening.arguments or {}).get("kind") if opening else None

    @contextmanager
    def by_hand(self) -> Iterator[None]:
        """While the browser is answered, what an observer asks for belongs to no cell."""
        self._is_by_hand, revision = True, self._space.revision
        try:
            yield
        finally:
            self._is_by_hand = False
            if self._space.revision != revision:
                self._space.count_hand_edit()

    def open(self, puzzle: Saveable | None, kind: str, options: Record, is_new: bool) -> None:
        """Take up a call of `Editor(...)`. With `is_new` there is no work to keep."""
        space, cell, site = self._space, cells.running_cell(), cells.call_sites()[0]
        edit = fresh = first_draft(puzzle, kind, options)
        name, source, run = cell or (site.function, site.function, None)
        own = self._journal.find(name, source)
        before = None if is_new else own if own and own.arguments else self._journal.last_opening()
        asked = as_json({"kind": kind, **({"puzzle": puzzle} if puzzle else {}), **options})
        earlier = (before and before.arguments) or {}
        changed = [key for key in asked if key not in earlier or earlier[key] != asked[key]]
        is_another = kind != space.draft.kind and bool(changed)
        is_another |= "puzzle" in changed and puzzle != space.draft
        starts_over = is_new or (before is not None and is_another)
        record = CellRecord(name, source, asked)

        if starts_over:
            self._journal.cells.clear()
        elif before:
            is_bare = puzzle is None and not options
            changes = {key: options[key] for key in changed if key in options}
            if before is own and not is_bare:
                changes |= _taken_out(earlier, asked, space.draft, fresh.draft)
            changed = list(changes)
            edit = self._edit("configure", changes, earlier) if changes else Edit(space.draft)
            # Another cell that merely opens the file is no edit of the one that made it.
            if before is own or is_bare == (len(earlier) == 1):
                record.arguments = {key: earlier[key] for key in earlier.keys() - changes} | asked
                record.earlier = before.made()

        is_further = self._site and site.function == self._site.function and site > self._site
        if self._record and is_further and run is self._run and not starts_over:
            # A second Editor further down the same code only looks at what the first has made.
            self._begin_opening(replace(self._record, arguments=record.arguments), run)
        else:
            self._begin_opening(record, run)
            self._to_repeat = set(self._journal.cells) - {name}
            self._is_rerun = before is not None and bool(record.earlier or changed)
            self.is_stale, self._opened_at, self._generated_with = False, space.revision, None
        # With neither a cell nor a file, nothing can lead back to this editor.
        self._site = site if cell or space.path else None

        if is_new:
            space.commit(replace(edit, done=""), keep="Before the file was deleted")
            for warning in edit.warnings:
                warn(warning)
        elif before is None:
            self._offer_cell(puzzle, kind, options, fresh)
        elif not self._commit(edit, {f"{key}=": key for key in changed}, as_rerun=True):
            space.say(_AS_LEFT)

    def _begin_opening(self, record: CellRecord, run: object) -> None:
        self._journal.begin(record)
        self._record = self._opening = record
        self._run, self._burst, self._applied = run, object(), {}
        self._runs_alone = self._has_locked = False

    def source_is_now(self, puzzle: Saveable) -> None:
        """The file that the cell opens has been saved over, which is no change to the cell."""
        if self._opening and self._opening.arguments:
            self._opening.arguments["puzzle"] = as_json(puzzle)
            self._journal.write()

    def _offer_cell(
        self, puzzle: Saveable | None, kind: str, options: Record, fresh: Edit[Any]
    ) -> None:
        """Nothing says whether the cell or the work has changed, so the work stands."""
        space, draft = self._space, fresh.draft
        if puzzle is None and kind == space.draft.kind:
            with suppress(PuzzleError):
                draft = space.tools.configure(space.draft, **options).draft
        if draft_of(draft) != space.draft:
            space.archive.keep(draft_of(draft), "As the cell asks")
            text = (
                f"Opened {space.path and space.path.name} as it was saved, which is not what the "
                "cell's arguments say. Earlier versions has it as the cell asks."
            )
            space.say(text, "hint")
            warn(text)

    def repeats(self, name: str, arguments: Record) -> bool:
        call, record = self._calling(name, arguments)
        return bool(record and record.repeated(call))

    def edit(self, name: str, arguments: Record) -> Any:
        """Make one of the kind's edits, and return its result."""
        if name == "configure":
            return self._configure(arguments)
        call, record = self._calling(name, arguments)
        if old := self._passed_over(record, call):
            if name in ("lock", "unlock") and not arguments:
                self._extend_to_changes(name)
            if not (old.draft or (record and len(record.calls) > _MOST_DRAFTS_PER_CELL)):
                return None
            with suppress(PuzzleError):
                draft = self._draft_seen_by(old)
                return editing.call(tools_for(draft.kind).edit(name), draft, arguments).result
            return None
        other = record and record.counterpart(call)
        if record and (self._is_rerun or self._has_locked):
            edit = self._edit(name, arguments, other.arguments if other else {})
        else:
            edit = editing.call(self._space.tools.edit(name), self._space.draft, arguments)
        seen = self._space.draft
        self._commit(edit, {call.subject: f"{name}()"}, record is not None and self._is_rerun)
        self._note(record, call, None if edit.result is None else seen)
        return edit.result

    def _extend_to_changes(self, name: str) -> None:
        """A bare `lock()` is for all that the cell places, the newly placed too."""
        space = self._space
        for subject in [each for each in self._applied if not str(each).endswith(("=", "()"))]:
            with suppress(PuzzleError):
                self._commit(space.tools.edit(name)(space.draft, subject), {}, as_rerun=True)

    def _configure(self, options: Record) -> None:
        """Each option counts as a call of its own."""
        changes, calls, record = {}, [], None
        for key, value in options.items():
            call, record = self._calling("configure", {key: value})
            if not self._passed_over(record, call):
                changes[key] = value
                calls.append(call)
        if changes:
            edit = self._space.tools.configure(self._space.draft, **changes)
            subjects: dict[Subject, str] = {f"{key}=": key for key in changes}
            self._commit(edit, subjects, record is not None and self._is_rerun)
        for call in calls:
            self._note(record, call)

    def query(self, name: str, arguments: Record) -> Any:
        """Where calls may have been made of it, the answer is that of last time."""
        call, record = self._calling(name, arguments)
        call.is_query, old = True, record and record.repeated(call)
        if record and old and record is not self._opening and not record.led_to_edits(old):
            old = None
        draft = self._draft_seen_by(old) if old else self._space.draft
        query = editing.named(tools_for(draft.kind).queries, name)
        answer = editing.call(query, draft, arguments)
        if isinstance(answer, list | tuple):
            self._note(record, old or call, None if old else draft)
        return answer

    def load(self, draft: Saveable) -> None:
        call, record = self._calling("load", {"puzzle": draft})
        if not self._passed_over(record, call):
            as_rerun = record is not None and self._is_rerun
            if (
                self._commit(Edit(draft, "Opened the puzzle."), {"load()": "load()"}, as_rerun)
                and record
            ):
                record.earlier, self._to_repeat = [], set()
            self._note(record, call)

    def select(self, name: str | None) -> None:
        call, record = self._calling("select", {"name": name})
        if not self._passed_over(record, call):
            self._space.select(name)
            self._space.on_change()
            self._note(record, call)

    def step(self, back: bool) -> bool:
        call, record = self._calling("undo" if back else "redo", {})
        is_untouched = self._space.revision == self._opened_at
        if record and record.repeated(call) and (record is self._opening or is_untouched):
            self._note(record, call)
            return False
        self.is_stale = True
        moved = self._space.step(back)
        self._note(record, call)
        return moved

    def generate(self, options: Record, run: Callable[[], Edit[Any]], lock: RLock) -> Any:
        """Return the puzzle, running the generator unless this call has had its way already."""
        space = self._space
        call, record = self._calling("generate", options)
        old = record and record.repeated(call)
        is_same = options["seed"] is not None and call.arguments == self._generated_with
        puzzle = None
        is_stale = bool(self._applied) and self.is_stale if self._runs_alone else self.is_stale
        if (old or is_same) and not is_stale:
            with suppress(PuzzleError):
                puzzle = space.tools.finished(space.draft)
            is_asked_anew = not (
                record is self._opening
                or space.revision == self._opened_at
                or (record and any(not each.is_query for each in record.calls))
            )
            if old and not puzzle and not is_asked_anew:
                with suppress(PuzzleError):
                    made = self._draft_seen_by(old)
                    puzzle = tools_for(made.kind).finished(made)
        if puzzle is None:
            edit = run()
            with lock:
                self._commit(edit, {"generate()": "generate()"}, bool(record) and self._is_rerun)
                self._note(record, call, edit.draft)
            puzzle = tools_for(edit.draft.kind).finished(edit.draft)
        else:
            if record is None or not (record is self._opening or record.calls):
                space.say(f"{_AS_LEFT} For a new puzzle, change the seed or press Generate.")
            self._note(record, old or call, None if old else space.draft)
        self.is_stale = False
        self._generated_with = None if self._runs_alone else call.arguments
        return puzzle

    def _calling(self, name: str, arguments: Record) -> tuple[Call, CellRecord | None]:
        """The call, and the record of the cell that makes it, if one does."""
        call, cell = Call(name, as_json(arguments)), cells.running_cell()
        if self._is_by_hand:
            return call, None
        if cell is None:
            functions = (site.function for site in cells.call_sites())
            is_own = self._run is None and self._site and self._site.function in functions
            return call, self._record if is_own else None
        if cell.run is not self._run:
            self._begin_later_cell(cell)
        return call, self._record

    def _begin_later_cell(self, cell: cells.NotebookCell) -> None:
        before = self._journal.find(cell.name, cell.source)
        record = CellRecord(cell.name, cell.source, hand_edits=self._space.hand_edits)
        self._run, self._record = cell.run, record
        self._is_rerun = self._runs_alone = self._has_locked = False
        if before:
            edits = [call.name for call in before.made() if not call.is_query]
            if before.name in self._to_repeat:
                self._to_repeat.remove(before.name)
                self._is_rerun = True
            elif len(edits) > 1 and before.hand_edits != record.hand_edits:
                self._is_rerun = self._runs_alone = True
                self._burst, self._applied = object(), {}
            self._has_locked = "lock" in edits
            record.arguments = before.arguments
            record.earlier = before.made() if self._is_rerun else []
        self._journal.begin(record)

    def _passed_over(self, record: CellRecord | None, call: Call) -> Call | None:
        """The same call in the last run, unless a changed one has touched its subject since."""
        old = record and call.subject not in self._applied and record.repeated(call)
        if not old:
            return None
        if record and record is not self._opening and not self._applied:
            self._space.say(_RAN_BEFORE)
            if self._runs_alone and all(each.is_query for each in record.calls):
                warn(_RAN_BEFORE)
        self._note(record, old)
        return old

    def _edit(self, name: str, arguments: Record, earlier: Record) -> Edit[Any]:
        tools, draft = self._space.tools, self._space.draft
        edit = tools.reapply(draft, name, arguments, earlier)
        return edit or editing.call(tools.edit(name), draft, arguments)

    def _commit(self, edit: Edit[Any], subjects: dict[Subject, str], as_rerun: bool) -> bool:
        """`subjects` gives each thing that the edit is about, with the user's name for it."""
        space, draft = self._space, draft_of(edit.draft)
        changed = draft != space.draft
        if changed:
            layout = space.tools.layout
            self.is_stale |= draft.kind != space.draft.kind or layout(draft) != layout(space.draft)
        if as_rerun and changed:
            self._applied |= subjects
            names = listed(dict.fromkeys(self._applied.values()))
            done = f"Applied what changed in the cell: {names}. Undo takes that back."
            space.commit(replace(edit, done=done), self._burst, "Before a changed cell was run")
        elif not as_rerun:
            # One version for each run of a cell that overrides work done in the widget.
            is_first = self._kept_by != (self._run, space.revision) and bool(space.history.past)
            space.commit(edit, keep="Before a cell was run" if is_first else "")
        if changed or self._kept_by is None:
            self._kept_by = (self._run, space.revision)
        for warning in edit.warnings:
            warn(warning)
        return changed

    def _note(self, record: CellRecord | None, call: Call, seen: Saveable | None = None) -> None:
        # After a restart, a call whose effect never reached the file must be made again.
        if record is None or self._space.save_fault:
            return
        if seen is not None and len(record.calls) < _MOST_DRAFTS_PER_CELL:
            call.draft = self._space.archive.put(seen)
        self._journal.add(record, call)

    def _draft_seen_by(self, call: Call) -> Saveable:
        with suppress(PuzzleError):
            if call.draft:
                return draft_of(self._space.archive.get(call.draft))
        return self._space.draft


def _taken_out(earlier: Record, asked: Record, work: Saveable, fresh: Saveable) -> Record:
    """The defaults of the options that have left the cell, unless the user has set them since."""
    if work.kind != fresh.kind:
        return {}
    now, default = _options_in(work.to_data()), _options_in(fresh.to_data())
    gone = (earlier.keys() - asked.keys() - {"words"}) & default.keys()
    defaults = {key: default[key] for key in gone if now.get(key) == earlier[key]}
    return defaults | dict.fromkeys(defaults.keys() & {"columns", "rows"})


def _options_in(data: Record) -> Record:
    groups = [value for value in data.values() if isinstance(value, dict)]
    return {key: value for group in (*groups, data) for key, value in group.items()}
