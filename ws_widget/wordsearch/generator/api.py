"""`generate`: from a designer's arguments to a draft, and on to a puzzle."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Literal

from ws_widget.core.budget import to_the_end
from ws_widget.core.errors import PuzzleError, quoted, warn, whole_number
from ws_widget.core.grid import DIRECTION_PRESETS, MAX_SIDE, read_directions
from ws_widget.core.words import Spelling, WordList, Words, make_entries, text_items
from ws_widget.wordgrid.design import merged
from ws_widget.wordsearch.generator.counting import is_exact
from ws_widget.wordsearch.generator.proposing import finish
from ws_widget.wordsearch.generator.sizing import sized
from ws_widget.wordsearch.puzzle import Draft, Puzzle
from ws_widget.wordsearch.settings import DICTIONARY_POOLS, Settings, as_read
from ws_widget.wordsearch.shapes import Shape, natural_size

_LIST_FILES = (".txt", ".csv", ".tsv", ".xlsx")
_PRESET_STARTS = tuple(name.split()[0] for name in DIRECTION_PRESETS)


def generate(
    words: Words = (),
    *,
    columns: int | None = None,
    rows: int | None = None,
    light: str | None = None,
    seed: int | None = None,
    time_limit: float = 30,
    difficulty: Literal["easy", "medium", "hard", "expert"] | None = None,
    directions: str | Iterable[str] = "all",
    overlap: bool = True,
    shape: Shape | None = None,
    pool: Words = (),
    density: float | None = None,
    word_count: int | None = None,
    min_length: int | None = None,
    pad: bool = False,
    bonus: Words = (),
    decoys: bool = False,
    fair: bool = True,
    censor: bool = True,
    banned: Iterable[str] = (),
    accents: Literal["keep", "strip"] = "keep",
    digraphs: Iterable[str] = (),
    language: str | None = None,
    show_clues: bool = True,
    show_words: bool = True,
    question: str = "",
    title: str = "",
    author: str = "",
) -> Puzzle:
    """A fair word search that holds every one of `words`, and whose free cells spell `light`.

    Args:
        words: The words, or a mapping of word to clue.
        columns, rows: Up to 100 each. Leave out either or both to have them chosen.
        light: The hidden message. None gives filler, and "" a grid with no free cell.
        seed: The same seed and arguments give the same puzzle. None gives a fresh one.
        time_limit: Seconds before the search gives up.
        difficulty: The level that the report is to give. It chooses the size, directions, decoys
            and crossings, where those are left at their defaults.
        directions: Compass names such as "E, S", or a preset: "right and down", "forwards",
            "straight", "diagonal" or "all".
        overlap: Whether words may share cells.
        shape: A built-in shape such as "heart", text art, or a picture or its path.
        pool: More words to pick from until the light comes out exactly, or "common" or "full"
            for the English dictionary.
        density: With a pool, the least that the words' letters ÷ the cells they cover may be.
        word_count: With a pool, how many words the puzzle has, `words` and `bonus` included.
        min_length: With a pool, the fewest letters that a picked word may have.
        pad: Let filler follow the light, for a list too short to use up the grid.
        bonus: Words that are hidden but not listed.
        decoys: Put near misses of the words in the filler.
        fair: Whether each word may occur only where it was placed, or inside another word.
        censor: Whether to keep rude words from appearing by accident.
        banned: More words to keep from appearing by accident.
        accents: "keep" or "strip".
        digraphs: Letter groups that share one cell, such as "CH" or "IJ".
        language: A two-letter code for capitals and the filler's alphabet; guessed if left out.
        show_clues: Whether a word's clue, where it has one, is shown in its place.
        show_words: Whether the list is shown, or only the number of words.
        question: A riddle that the light answers.
        title, author: Shown on the page.

    Raises:
        Impossible: It is proved that no such puzzle exists.
        GaveUp: Time ran out. Its `draft` is the best layout found.
    """
    from_dictionary = isinstance(pool, str) and pool in DICTIONARY_POOLS
    if isinstance(pool, str) and pool.isalpha() and not from_dictionary:
        raise PuzzleError(
            f"There is no dictionary called {quoted(pool)}. "
            "Use pool='common' or pool='full', or give a list of words."
        )
    lists = (
        _read("words", words),
        _read("bonus", bonus),
        _read("pool", () if from_dictionary else pool),
    )
    if not (from_dictionary or lists[2]) and (density, word_count, min_length) != (None,) * 3:
        raise PuzzleError(
            "density, word_count and min_length say what to pick from a pool. "
            "Give pool='common', or a list of words as the pool."
        )
    spelling = Spelling(accents, tuple(text_items("digraphs", digraphs)), language).for_words(
        [*lists[0], *lists[1], *lists[2], light if isinstance(light, str) else ""]
    )
    columns, rows = _side("columns", columns), _side("rows", rows)
    if shape is not None and not (columns or rows):
        columns, rows = natural_size(shape) or (None, None)
    draft = Draft(
        columns=columns or 1,
        rows=rows or 1,
        auto_columns=not columns,
        auto_rows=not rows,
        entries=merged(
            [*make_entries(lists[0], spelling), *make_entries(lists[1], spelling, True)]
        ),
        message=light,
        show_clues=bool(show_clues),
        show_words=bool(show_words),
        question=question,
        title=title,
        author=author,
        spelling=spelling,
        settings=Settings(
            directions=_directions(directions, spelling),
            overlap=overlap,
            fair=fair,
            pad=pad,
            decoys=decoys,
            pool=str(pool) if from_dictionary else tuple(lists[2]),
            censor=censor,
            banned=tuple(text_items("banned", banned)),
            difficulty=difficulty,
            density=density,
            word_count=word_count,
            min_length=min_length,
        ),
    )
    if columns and rows and shape is not None:
        draft = sized(draft, (columns, rows), shape)
    puzzle = to_the_end(finish(draft, seed=seed, time_limit=time_limit, shape=shape))
    short, long = sorted((puzzle.columns, puzzle.rows))
    if long > 3 * short and is_exact(draft) and not (columns or rows):
        warn(
            f"No grid squarer than {puzzle.columns}×{puzzle.rows} was found that these words and "
            "this light fill exactly. For a square one, add more words, pool='common' or pad=True."
        )
    return _with_clues(puzzle, lists[2])


def _read(name: str, words: Words) -> WordList:
    """`words` in a form that can be read twice, and in an order that no hash decides."""
    texts = text_items(name, words)
    if isinstance(words, str) and len(texts) == 1 and words.lower().endswith(_LIST_FILES):
        raise PuzzleError(
            f"{quoted(words)} looks like a file, but {name} takes the words themselves. "
            "To read a file, use read_words(path)."
        )
    clues = words if isinstance(words, Mapping) else getattr(words, "clues", {})
    return WordList(sorted(texts) if isinstance(words, set | frozenset) else texts, clues)


def _side(name: str, cells: int | None) -> int | None:
    return None if cells is None else whole_number(name, cells, 1, MAX_SIDE)


def _directions(choice: str | Iterable[str], spelling: Spelling) -> tuple[str, ...]:
    """A preset follows the script, and compass names mean what they say."""
    directions = read_directions(choice)
    is_preset = isinstance(choice, str) and choice.lower().startswith(_PRESET_STARTS)
    return as_read(directions, is_preset and spelling.right_to_left)


def _with_clues(puzzle: Puzzle, pool: WordList) -> Puzzle:
    """Settings hold a pool's words only, so the picked ones get their clues here."""
    if not pool.clues:
        return puzzle
    clued = {e.word: e for e in make_entries(pool, puzzle.spelling) if e.word in puzzle.picked}
    return puzzle.replace(entries=tuple(clued.get(e.word, e) for e in puzzle.entries)).finished()
