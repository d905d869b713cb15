"""The record of the word search."""

from pathlib import Path

from ws_widget.core.kind import Kind
from ws_widget.core.options import ANY_GAME, BANNED, LETTER_GRID, WORDS, Option
from ws_widget.core.words import WordList
from ws_widget.wordsearch import text
from ws_widget.wordsearch.answer import answer
from ws_widget.wordsearch.generator import generate
from ws_widget.wordsearch.ipuz_reader import read_ipuz
from ws_widget.wordsearch.puzzle import Draft

KIND = Kind(
    name="wordsearch",
    noun="word search",
    from_data=Draft.from_data,
    recognise=text.recognise,
    read_text=text.read_puzzle,
    generate=generate,
    word_use="list",
    read_ipuz=read_ipuz,
    options=(
        *ANY_GAME,
        *LETTER_GRID,
        BANNED,
        Option("pad", bool, "put filler after the light (default: if the words are too few)"),
        Option("pool", WordList, "spare words that make the light exact: a list, common or full"),
        Option(
            "directions",
            str,
            "E,S,SE, or right-and-down, forwards, straight, diagonal or all",
            "WHICH",
        ),
        Option("difficulty", str, "choose what is left open to suit", "easy|medium|hard|expert"),
        Option("density", float, "with a pool: at least this many letters a covered cell"),
        Option("word_count", int, "with a pool: how many words the puzzle has in all"),
        Option("min_length", int, "with a pool: the fewest letters of a picked word"),
        Option("question", str, "a riddle that the light answers"),
        Option("show_words", bool, "print the word list (default: on)"),
        Option("shape", Path, "heart, star, circle and others, or a picture or text file", "SHAPE"),
        Option("bonus", WordList, "words to hide without listing them"),
        Option("overlap", bool, "let words cross (default: on)"),
        Option("decoys", bool, "put near misses in the filler"),
    ),
    solve=answer,
    solve_options=(WORDS, Option("light", str, "the hidden message, where two readings tie")),
    tools="ws_widget.wordsearch.tools",
    teaching="ws_widget.wordsearch.teaching",
)
