"""ws-widget book"""

from __future__ import annotations

from argparse import Namespace
from typing import Any

from ws_widget.book import Book
from ws_widget.book.lists import lights_by_title, own_lights
from ws_widget.cli import console, games, streams
from ws_widget.cli.options import BOOK, BOOK_PAGE, GAME_OPTIONS, READING, given
from ws_widget.core.errors import PuzzleError, plural
from ws_widget.core.words import WordList
from ws_widget.files import lists
from ws_widget.files.disk import check_writable, to_path
from ws_widget.printing.options import read_options

_FRONT = ("title", "subtitle", "author")


def run(arguments: Namespace) -> int:
    page = given(arguments, BOOK_PAGE)
    # Faults that would stop the saving are found before the long work.
    read_options("a book", page)
    outputs = _outputs(arguments)
    book = _bound(arguments) if _are_puzzles(arguments) else _made(arguments)
    if book.seed is not None and "seed" not in arguments:
        console.say(f"Made with --seed {book.seed}")
    for output, part in outputs.items():
        _write(book, output, page | part)
    if arguments.json:
        failures = [failure._asdict() for failure in book.failures]
        streams.write_json(
            {
                "file": arguments.output[0],
                "puzzles": len(book),
                "seed": book.seed,
                "failures": failures,
            }
        )
    if book.interrupted:
        return console.INTERRUPTED
    return console.FAILED if book.failures else console.DONE


def _outputs(arguments: Namespace) -> dict[str, dict[str, bool]]:
    """Each file to write, with the part of the book that it holds."""
    (output, *others), key = arguments.output, arguments.key
    if others:
        raise PuzzleError("A book is one file, so give -o once. --key FILE takes the solutions.")
    _check_output(output, arguments)
    if key is None:
        return {output: {}}
    _check_output(key, arguments)
    if "solution" in arguments:
        raise PuzzleError("--key says where the solutions go. Leave out --solution/--no-solution.")
    if to_path(key).resolve() == to_path(output).resolve():
        raise PuzzleError(f"The key would overwrite {output}. Give it another name.")
    return {output: {"solution": False}, key: {"solution": True}}


def _write(book: Book, output: str, page: dict[str, Any]) -> None:
    if output == streams.STANDARD:
        streams.write_bytes(book.to_pdf(**page))
    else:
        count = plural(len(book), "solution" if page.get("solution") else "puzzle")
        console.say(f"Saved {book.save(output, **page)}: {count}")


def _check_output(output: str, arguments: Namespace) -> None:
    if output == streams.STANDARD:
        streams.refuse_terminal()
        if arguments.json:
            raise PuzzleError("--json and -o - both ask for standard output. Leave out one.")
    elif check_writable(output).suffix.lower() != ".pdf":
        raise PuzzleError(f"A book is saved as PDF, so end {output} with .pdf.")


def _are_puzzles(arguments: Namespace) -> bool:
    saved = [source.lower().endswith((".json", ".ipuz")) for source in arguments.sources]
    return bool(arguments.saved or (any(saved) and arguments.copies is None))


def _bound(arguments: Namespace) -> Book:
    options = given(arguments, (*GAME_OPTIONS, *BOOK))
    unused = [name for name in options if name not in _FRONT]
    if unused := unused + ["copies"] * (arguments.copies is not None):
        flag = unused[0].replace("_", "-")
        raise PuzzleError(
            f"These puzzles are already made, so --{flag} does nothing. Leave it out."
        )
    return Book([streams.read_puzzle(s, arguments).document for s in arguments.sources], **options)


def _made(arguments: Namespace) -> Book:
    game, sources, copies = arguments.game, arguments.sources, arguments.copies
    games.check_words(arguments, bool(sources))
    options: dict[str, Any] = games.generator_options(arguments) | given(arguments, BOOK)
    generate = games.generator(game)
    if game in games.FROM_WORDS and sources and copies is None:
        themes = _themes(arguments)
        if options.keys().isdisjoint({"light", "lights"}):
            options["lights"] = _own_lights(arguments, list(themes))
        return Book.from_lists(themes, using=generate, **options)
    if copies is None:
        raise PuzzleError("Say how many puzzles to make, as in --copies 20.")
    if len(sources) > 1:
        raise PuzzleError("--copies makes many puzzles from one list. Name only one.")
    if "lights" in options:
        raise PuzzleError("--lights gives a light to each of many lists. Use --light for one.")
    if sources:
        options["words"] = streams.read_words(sources[0], arguments)
    if game in games.FROM_WORDS and sources:
        return Book.class_set(options.pop("words"), copies, using=generate, **options)
    return Book.generate(generate, copies, **options)


def _own_lights(arguments: Namespace, titles: list[str]) -> dict[str, str | None]:
    """Those on the sheets named Lights of the workbooks given."""
    lights: dict[str, str | None] = {}
    for source in arguments.sources:
        if path := own_lights(source, getattr(arguments, "sheet", None)):
            lights |= lights_by_title(path, titles)
    return lights


def _themes(arguments: Namespace) -> dict[str, WordList]:
    themes: dict[str, WordList] = {}
    for source in arguments.sources:
        if source == streams.STANDARD:
            data, name = streams.read_source(source)
            found = lists.themes_from_bytes(data, f"{name}.csv", **given(arguments, READING))
        else:
            found = lists.read_themes(source, **given(arguments, READING))
        if twice := found.keys() & themes.keys():
            raise PuzzleError(f"Two lists have the title {min(twice)!r}. Rename one.")
        themes |= found
    return {title: streams.with_clues_as_asked(words, arguments) for title, words in themes.items()}
