"""An exception from a student's function, as a sentence that names the line and the way out."""

from __future__ import annotations

import difflib
import inspect
import re
import traceback
from types import CodeType, FrameType

from ws_widget.teaching.watchdog import is_library
from ws_widget.tracing.board import Judged, TeachingBoard
from ws_widget.tracing.listing import SourceLine

_LONGEST_MESSAGE = 400
_BAD_ARGUMENTS = re.compile(r"(?P<owner>\w+)\.(?P<name>\w+)\(\) (takes|missing|got)")


def own_frames(error: BaseException, entry: CodeType | None) -> list[tuple[FrameType, int]]:
    """The lines outside any library that the error passed through, innermost first."""
    own_file = entry and entry.co_filename
    return [
        (frame, line)
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__)))
        if (file := frame.f_code.co_filename) == own_file or not is_library(file)
    ]


def explain(
    error: BaseException, line: SourceLine | None, board: TeachingBoard, topic: str
) -> tuple[str, str]:
    """The verdict, and the part of it that explains the error itself."""
    start = type(error).__name__ + (f" in {line.function}, line {line.line}" if line else "")
    advice = board.advice()
    if isinstance(error, RecursionError):
        cause = "the calls went too deep."
        advice = advice or "Check that there is a base case, and that each call comes nearer to it."
    else:
        cause = _misuse(error, board, line.text if line else "", topic)
        cause = cause or " ".join(str(error).split())[:_LONGEST_MESSAGE]
    sentence = f"{start}: {cause}" if cause else f"{start}."
    return f"{sentence.removesuffix('.')}. {advice}" if advice else sentence, cause


def _misuse(error: BaseException, board: TeachingBoard, source: str, topic: str) -> str:
    """Python's own words for a slip with the board speak of things that a student never wrote."""
    not_theirs = {*dir(Judged), *Judged.__annotations__}
    members = [name for name in dir(board) if name[0] != "_" and name not in not_theirs]
    if isinstance(error, AttributeError) and error.obj is board and error.name not in members:
        if near := difflib.get_close_matches(error.name or "", members, 1, cutoff=0.7):
            return f"The board has no {error.name}. Did you mean {_usage(board, near[0])}?"
        return f"The board for {topic} has no {error.name}. It has {', '.join(members)}."
    if isinstance(error, IndexError) and re.search(r"\.candidates\(.*\)\[(0|-1)\]", source):
        return "board.candidates gave an empty list. Check for that before you take one."
    if not isinstance(error, TypeError):
        return ""
    message = str(error)
    owners = [kind.__name__ for kind in type(board).__mro__]
    if (call := _BAD_ARGUMENTS.match(message)) and call["owner"] in owners:
        return f"Call it as {_usage(board, call['name'])}.{_about_arguments(board, call['name'])}"
    for name, bracket in re.findall(r"\.(\w+)(\(?)", source):
        if name not in members:
            continue
        is_method = inspect.ismethod(getattr(board, name))
        if bracket and not is_method and "not callable" in message:
            return f"board.{name} is a value: write it without ()."
        if is_method and not bracket and "'method'" in message:
            return f"board.{name} has to be called: write {_usage(board, name)}."
        if name == "grid" and "item assignment" in message:
            return "board.grid is only for reading. The board's own calls change it."
    return ""


def _parameters(board: TeachingBoard, name: str) -> list[str]:
    parameters = inspect.signature(getattr(board, name)).parameters.values()
    return [f"{p.name}=…" if p.kind is p.KEYWORD_ONLY else p.name for p in parameters]


def _usage(board: TeachingBoard, name: str) -> str:
    if not inspect.ismethod(getattr(board, name)):
        return f"board.{name}"
    return f"board.{name}({', '.join(_parameters(board, name))})"


def _about_arguments(board: TeachingBoard, name: str) -> str:
    parameters = _parameters(board, name)
    if "cell" in parameters:
        return " A cell is one pair, (row, column)."
    return " A spot holds its word, start and direction." if "spot" in parameters else ""
