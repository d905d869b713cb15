"""The record of the Sudoku."""

from pathlib import Path

from ws_widget.core.kind import Kind
from ws_widget.core.options import ANY_GAME, BANNED, LANGUAGE, Option
from ws_widget.sudoku import text
from ws_widget.sudoku.answer import answer
from ws_widget.sudoku.generator import generate
from ws_widget.sudoku.puzzle import Draft

KIND = Kind(
    name="sudoku",
    noun="Sudoku",
    from_data=Draft.from_data,
    recognise=text.recognise,
    read_text=text.read_puzzle,
    split_text=text.split,
    generate=generate,
    word_use=None,
    options=(
        *ANY_GAME,
        Option("difficulty", str, "easy, medium, hard or expert", "LEVEL"),
        Option("size", int, "9, 6 or 4 (default: 9)"),
        Option(
            "symmetry",
            str,
            "rotational, mirror, diagonal, quarter-turn, double-mirror or none",
            "KIND",
        ),
        Option("technique", str, "the hardest step, such as X-Wing", "NAME"),
        Option("pattern", Path, "text art of the cells to give, or a file of it", "FILE"),
        Option("givens", str, "digits to keep, on one line with dots for gaps", "DIGITS"),
        BANNED,
        LANGUAGE,
    ),
    solve=answer,
    solve_options=(Option("explain", bool, "give the steps, each with its reason"),),
    tools="ws_widget.sudoku.tools",
    teaching="ws_widget.sudoku.teaching",
)
