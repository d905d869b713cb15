"""The record of the bent-path puzzle."""

from ws_widget.core.kind import Kind
from ws_widget.core.options import ANY_GAME, BANNED, LETTER_GRID, WORDS, DictionaryWords, Option
from ws_widget.wordpath import text
from ws_widget.wordpath.answer import answer
from ws_widget.wordpath.generator import generate
from ws_widget.wordpath.puzzle import Draft

_NEIGHBOURS = Option("neighbours", int, "8, or 4 for no diagonal steps (default: 8)")

KIND = Kind(
    name="wordpath",
    noun="bent-path puzzle",
    from_data=Draft.from_data,
    recognise=text.recognise,
    read_text=text.read_puzzle,
    generate=generate,
    word_use="list",
    options=(
        *ANY_GAME,
        *LETTER_GRID,
        BANNED,
        _NEIGHBOURS,
        Option("spangram", str, "a word that touches two opposite sides", "WORD"),
        Option("question", str, "a riddle that the light answers"),
        Option("show_words", bool, "print the word list (default: on)"),
        Option("tiling", bool, "make the words cover the board without sharing a cell"),
        Option("bonus_words", DictionaryWords, "other words that score: a list, common or full"),
    ),
    solve=answer,
    solve_options=(WORDS, _NEIGHBOURS),
    tools="ws_widget.wordpath.tools",
    teaching="ws_widget.wordpath.teaching",
)
