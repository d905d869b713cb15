"""The record of the word ladder."""

from ws_widget.core.kind import Kind
from ws_widget.core.options import ANY_GAME, BANNED, LANGUAGE, WORDS, DictionaryWords, Option
from ws_widget.ladder import text
from ws_widget.ladder.answer import answer
from ws_widget.ladder.generator import generate
from ws_widget.ladder.puzzle import from_data

_ROUTE = (
    Option("start", str, "the first word", "WORD"),
    Option("end", str, "the last word", "WORD"),
    Option("steps", int, "how many letter changes"),
)

KIND = Kind(
    name="ladder",
    noun="word ladder",
    from_data=from_data,
    recognise=text.recognise,
    read_text=text.read_puzzle,
    generate=generate,
    word_use="dictionary",
    options=(
        *ANY_GAME,
        *_ROUTE,
        Option("via", str, "words to pass through, in order", "WORD,WORD"),
        BANNED,
        LANGUAGE,
        Option("letters", int, "the words' length (default: 4)"),
        Option("free_length", bool, "let a ladder of any length win"),
    ),
    solve=answer,
    solve_needs_puzzle=False,
    solve_options=(WORDS._replace(type=DictionaryWords), *_ROUTE),
    tools="ws_widget.ladder.tools",
    teaching="ws_widget.ladder.teaching",
)
