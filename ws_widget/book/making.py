"""From tasks to the puzzles of a book: each one different, and every failure named."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ws_widget.book.progress import progress_bar
from ws_widget.book.tasks import Failure, Outcome, Task, check_call
from ws_widget.book.workers import Workers
from ws_widget.core.errors import PuzzleError, listed, plural, warn
from ws_widget.core.puzzle import Document
from ws_widget.core.scene import Scene

INTERRUPTED = "Interrupted before it was made."
_REROLLS = 4
_LINES_SHOWN = 10


class Slot(NamedTuple):
    """A place in a book: its puzzle or the reason why it has none, and the task for it."""

    puzzle: Document | None
    task: Task | None = None
    reason: str = ""


def failures(slots: Sequence[Slot]) -> tuple[Failure, ...]:
    return tuple(
        Failure(number, slot.task.name, slot.reason)
        for number, slot in enumerate(slots, 1)
        if slot.puzzle is None and slot.task
    )


def make(given: Sequence[Slot], pool: Workers, progress: bool | None) -> list[Slot]:
    """The slots with every empty one tried. An interrupt ends the work and keeps what is done."""
    slots = [slot._replace(reason=INTERRUPTED) if slot.puzzle is None else slot for slot in given]
    tasks = {i: slot.task for i, slot in enumerate(slots) if slot.puzzle is None and slot.task}
    notes: dict[int, tuple[str, ...]] = {}
    for task in tasks.values():
        check_call(task)

    def deliver(index: int, outcome: Outcome) -> None:
        # A reroll that fails leaves the puzzle that it was to replace.
        if outcome.puzzle is not None or slots[index].puzzle is None:
            slots[index] = Slot(outcome.puzzle, tasks[index], outcome.reason)
            notes[index] = outcome.notes
        bar.update()

    with progress_bar(progress, len(tasks), "Making puzzles", "puzzle") as bar:
        try:
            pool.run(tasks, deliver)
            for reroll in range(1, _REROLLS + 1):
                tasks = {i: task._replace(reroll=reroll) for i, task in _repeats(slots).items()}
                if not tasks:
                    break
                bar.total += len(tasks)
                pool.run(tasks, deliver)
        except KeyboardInterrupt:
            if all(slot.puzzle is None for slot in slots):
                raise
    _report(slots, notes, _repeats(slots) if tasks else {})
    return slots


def _repeats(slots: Sequence[Slot]) -> dict[int, Task]:
    """The tasks whose puzzle looks just like an earlier one. Named lists differ already."""
    first: dict[Scene, int] = {}
    return {
        index: slot.task
        for index, slot in enumerate(slots)
        if slot.puzzle is not None
        and slot.task
        and not slot.task.name
        and first.setdefault(slot.puzzle.sheet().scene, index) != index
    }


def _report(
    slots: Sequence[Slot], notes: dict[int, tuple[str, ...]], repeats: dict[int, Task]
) -> None:
    failed = failures(slots)
    if len(failed) == len(slots):
        raise PuzzleError(_lines("No puzzle could be made.", _by_reason(failed)))
    remarks = [
        Failure(index + 1, task.name, note)
        for index in sorted(notes)
        for note in notes[index]
        if (task := slots[index].task)
    ]
    if remarks:
        warn(_lines("While making the book:", _by_reason(remarks)))
    if repeats and not any(failure.reason == INTERRUPTED for failure in failed):
        warn(
            f"These settings allow few different puzzles: an earlier one is repeated at number "
            f"{listed(str(index + 1) for index in repeats)}. Ask for fewer, or for larger ones."
        )
    if failed:
        head = (
            f"The book holds {len(slots) - len(failed):,} of {plural(len(slots), 'puzzle')}. "
            "In Python, .failures lists the rest, and .retry() makes them, with any new options."
        )
        warn(_lines(head, _by_reason(failed)))


def _by_reason(failed: Sequence[Failure]) -> list[str]:
    alike: dict[str, list[Failure]] = {}
    for failure in failed:
        alike.setdefault(failure.reason, []).append(failure)
    return [
        str(same[0])
        if len(same) == 1
        else f"Puzzles {listed(f'{n} ({name})' if name else str(n) for n, name, _ in same)}: {why}"
        for why, same in alike.items()
    ]


def _lines(head: str, lines: list[str]) -> str:
    more = [f"And {len(lines) - _LINES_SHOWN:,} more."] if len(lines) > _LINES_SHOWN else []
    return "\n  ".join([head, *lines[:_LINES_SHOWN], *more])
