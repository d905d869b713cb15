"""Ways to find words. A `#:` comment is the pseudocode that the Stepper shows for its line."""

from __future__ import annotations

from ws_widget.wordpath.teaching.board import PathBoard


def paths_depth_first(board: PathBoard) -> None:
    """Walk every path that is no longer than the longest word."""
    for cell in board.candidates():  #: for each unused cell next to the path:
        board.place(cell)  #: extend the path to it
        if board.is_word(board.text):  #: if the path spells a word:
            board.found()  #: report it
        if len(board.path) < board.longest:  #: if some word is longer than the path:
            paths_depth_first(board)  #: search on from here (recurse)
        board.remove(cell)  #: back up


def paths_by_prefix(board: PathBoard) -> None:
    """Walk a path only while some word starts with it."""
    for cell in board.candidates():  #: for each unused cell next to the path:
        board.place(cell)  #: extend the path to it
        if board.is_word(board.text):  #: if the path spells a word:
            board.found()  #: report it
        if board.is_prefix(board.text):  #: if some word starts like the path:
            paths_by_prefix(board)  #: search on from here (recurse)
        board.remove(cell)  #: back up
