"""Each game's answer, as lines for a person and as JSON for a program."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from ws_widget.core.errors import Impossible, plural
from ws_widget.core.grid import Cell
from ws_widget.core.records import Record

if TYPE_CHECKING:
    from ws_widget.wordsearch.solver import Solution


class Answer(NamedTuple):
    text: str
    data: Record
    is_complete: bool = True


def of_puzzle(puzzle: Any, explain: bool) -> Answer:
    if puzzle.kind == "sudoku":
        return of_sudoku(puzzle, explain)
    if puzzle.kind == "ladder":
        return _ladder(puzzle.solution)
    if puzzle.kind == "wordpath":
        return _paths(puzzle.paths, [], puzzle.light)
    from ws_widget.wordsearch.solver import solve

    found = solve(puzzle)
    if puzzle.leftover or puzzle.unfinished():
        return _crossed_out(found, found.light)
    # The file has its own answer key, which may differ from the widest cover.
    light = "none; the free cells hold filler" if puzzle.light is None else puzzle.light
    keyed = replace(found, placements=puzzle.placements, light=light, ties=(), proved=True)
    return _crossed_out(keyed, puzzle.light)


def of_grid(grid: str, words: Sequence[str], light: str | None) -> Answer:
    from ws_widget.wordsearch.solver import solve

    found = solve(grid, words, light=light)
    return _crossed_out(found, found.light)


def of_board(grid: str, words: str | Sequence[str], neighbours: int) -> Answer:
    """The bent paths of a list's words, or of all those of a dictionary."""
    from ws_widget.wordpath import find_all

    if isinstance(words, str):
        return _paths(find_all(grid, words, neighbours=neighbours), [], None)
    paths = find_all(grid, words, neighbours=neighbours, min_length=1)
    is_dictionary = len(words) > 1000
    return _paths(paths, [] if is_dictionary else [w for w in words if w not in paths], None)


def of_sudoku(puzzle: object, explain: bool) -> Answer:
    from ws_widget import sudoku

    board, grade = sudoku.solve(puzzle), sudoku.grade(puzzle)
    steps = [str(step) for step in sudoku.explain(puzzle)] if explain else []
    data = {
        "game": "sudoku",
        "solution": str(board),
        "rating": grade.rating,
        "difficulty": grade.difficulty,
    }
    rows = "\n".join(" ".join(row) for row in board.grid)
    text = "\n\n".join(filter(None, ["\n".join(steps), rows, str(grade)]))
    return Answer(text, data | ({"steps": steps} if explain else {}))


def ladder_between(start: str, end: str, steps: int | None, words: str | Sequence[str]) -> Answer:
    from ws_widget.ladder import WordGraph

    graph = WordGraph(words)
    rungs = (
        graph.shortest(start, end) if steps is None else graph.exact(steps, start=start, end=end)
    )
    if rungs is None:
        raise Impossible(f"No such ladder joins {start} and {end}. Try other words.")
    return _ladder(rungs)


def _ladder(rungs: Sequence[str]) -> Answer:
    return Answer("\n".join(rungs), {"game": "ladder", "ladder": rungs, "steps": len(rungs) - 1})


def _crossed_out(found: Solution, light: str | None) -> Answer:
    data = {
        "game": "wordsearch",
        "light": light,
        "placements": [
            {"word": p.word, "start": p.start, "end": p.end, "direction": p.direction}
            for p in found.placements
        ],
        "missing": found.missing,
        "repeated": dict(found.repeated),
        "ties": found.ties,
    }
    return Answer(str(found), data, not found.missing)


def _paths(paths: Mapping[str, Sequence[Cell]], missing: list[str], light: str | None) -> Answer:
    from ws_widget.wordpath import score

    width, points = max(map(len, paths), default=0), score(paths)
    lines = [
        f"{word.upper():{width}}  " + " ".join(f"r{row + 1}c{column + 1}" for row, column in cells)
        for word, cells in paths.items()
    ]
    lines += ["", f"{plural(len(paths), 'word')}, {plural(points, 'point')}"]
    lines += [f"Light: {light}"] * bool(light) + [f"Missing: {', '.join(missing)}"] * bool(missing)
    data = {
        "game": "wordpath",
        "light": light,
        "paths": dict(paths),
        "score": points,
        "missing": missing,
    }
    return Answer("\n".join(lines).lstrip(), data, not missing)
