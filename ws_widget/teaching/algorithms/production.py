"""The searches that the studio itself runs, shown through their observers."""

from __future__ import annotations

from bisect import bisect

from ws_widget.core.errors import GaveUp, plural
from ws_widget.core.grid import cell_name
from ws_widget.core.scene import Mark
from ws_widget.sudoku import explain
from ws_widget.teaching.boards.placing import PlacingBoard
from ws_widget.teaching.boards.sudoku import SudokuBoard
from ws_widget.wordsearch.generator import Event, finish
from ws_widget.wordsearch.placement import Placement

_LOCAL_SEARCH = (
    "for each word, hardest first:",
    "    place it, if it has a free spot",
    "repeat, until the cost is 0:",
    "    now and then: shift a placed word into a gap",
    "    if no word is out, or by chance: lift a word",
    "    pick a word that is out, and raise its worth",
    "    if its best spot gains, or loses only a little:",
    "        lift the words in its way",
    "        place it there",
    "    otherwise, leave it out for now",
    "    now and then: copy a layout from another search",
)
_BUILD, _SHIFT, _LOOSEN, _PUSH_OUT, _MOVE_IN, _REFUSE, _COPY = 1, 3, 4, 7, 8, 9, 10
_UNTIL_THE_CAP = 86_400

_REASONING = (
    "while a cell is empty:",
    "    look for a single",
    "    or else, a box and a line that interact",
    "    or else, a subset, fish, wing or rectangle",
    "    or else, a chain",
    "    write or rub out what it proves",
)
_RATINGS_OF_LINES = (0, 2.6, 3.0, 5.7)


def place_by_local_search(board: PlacingBoard) -> bool:
    """The generator behind `generate`: a word that is out pushes out those in its way."""
    recorder = board._recorder
    recorder.pseudocode = _LOCAL_SEARCH
    recorder.tree.drop()

    move: list[Event] = []

    # What a lift was for is only known once its move has ended.
    def show(event: Event) -> None:
        move.append(event)
        if event.kind in ("accept", "reject"):
            _show_move(board, move)
            move.clear()

    try:
        for _ in finish(board._draft, seed=board._seed, time_limit=_UNTIL_THE_CAP, observer=show):
            pass
    except GaveUp:
        return False
    return board.solved


def _show_move(board: PlacingBoard, move: list[Event]) -> None:
    recorder = board._recorder
    arrivals = sum(event.kind == "place" for event in move)
    moved = [event.placement.word for event in move if event.placement]
    shifting = arrivals == 1 and len(moved) == 2 and moved[0] == moved[1]
    leaving, arriving = (_SHIFT, _SHIFT) if shifting else (_PUSH_OUT, _MOVE_IN)
    for kind, spot, cost in move:
        recorder.cost = cost
        if kind == "reject":
            recorder.line = _REFUSE
            _show_refusal(board, spot)
        elif spot and kind == "lift":
            recorder.line = _COPY if arrivals > 1 else leaving if arrivals else _LOOSEN
            board.remove(spot)
        elif spot and kind == "place":
            building = recorder.line in (None, _BUILD)
            recorder.line = _COPY if arrivals > 1 else _BUILD if building else arriving
            board.place(spot)


def _show_refusal(board: PlacingBoard, spot: Placement | None) -> None:
    if spot:
        caption = f"{spot.word} stays out: its best spot would lose too much."
        board._recorder.step("clash", caption, *board._ghost("clash", spot))
    else:
        board._recorder.step("clash", "The word that was picked has no spot, and stays out.")


def sudoku_by_reasoning(board: SudokuBoard) -> bool:
    """The solver behind hints and grades: always the easiest deduction, and never a guess."""
    recorder, index_of = board._recorder, board._index_of
    recorder.pseudocode, recorder.cost_name = _REASONING, "candidates"
    recorder.tree.drop()
    board.pencil_marks()
    for step in explain(board._givens):
        recorder.line = bisect(_RATINGS_OF_LINES, step.rating)
        recorder.cost = sum(map(board.candidate_count, board._cells))
        # The step draws the candidates of the cells that it argues from.
        argued = [index_of[cell] for cell in step.cells]
        for index in argued:
            board._pencil(index, 0)
        recorder.step("found", str(step), *step.marks())
        for cell, digit in step.eliminations:
            board._allowed[index_of[cell]] &= ~(1 << digit)
        for index in argued:
            board._pencil(index, board._options(index))
        for cell, digit in step.placements:
            board._write(index_of[cell], digit)
        recorder.cost = sum(map(board.candidate_count, board._cells))
        recorder.line = len(_REASONING) - 1
        if step.placements:
            ((cell, digit),) = step.placements
            caption = f"Write {digit} at {cell_name(cell)}."
            recorder.step("place", caption, Mark("fill", "placed", (cell,)))
        else:
            cells = tuple(dict.fromkeys(cell for cell, _ in step.eliminations))
            caption = f"Rub out {plural(len(step.eliminations), 'candidate')}."
            recorder.step("note", caption, Mark("fill", "undone", cells))
    return board.solved
