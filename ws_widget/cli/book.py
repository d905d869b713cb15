"""ws-widget book"""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from ws_widget import kinds, loading
from ws_widget.book import Book
from ws_widget.book.book import partial_paths
from ws_widget.book.lists import lights_by_title, own_lights
from ws_widget.cli import console, games, inputs, outputs
from ws_widget.cli.command import PATH, Command, Flags, flag, given
from ws_widget.core.errors import PuzzleError, plural
from ws_widget.core.kind import Match
from ws_widget.core.options import Option
from ws_widget.core.words import WordList
from ws_widget.files.disk import check_writable, read_file, to_path
from ws_widget.files.limits import PUZZLE_TEXT_CHARACTERS
from ws_widget.files.text import decode
from ws_widget.files.titled_lists import read_titled_lists, titled_lists_from_bytes
from ws_widget.printing.options import options_for, read_options

_HELP = """Make a book or a class set.

It is one PDF, with the solutions at the back. SOURCE is word lists, a folder of them, or saved
puzzles.

\b
ws-widget book lists/ --title Animals -o book.pdf      a puzzle for each file
ws-widget book themes.xlsx --paper 6x9 -o book.pdf     for each column or sheet
ws-widget book words.txt --copies 30 -o class.pdf      30 grids of the same words
ws-widget book words.txt --copies 30 -o class.pdf --key key.pdf
ws-widget book --game sudoku --copies 50 -o sudoku.pdf
ws-widget book zoo.json sudoku.json -o mixed.pdf       saved puzzles of any game

Where some puzzles fail, the rest are saved, in place of no file that exists, and the exit status
is 1."""

_FRONT = ("title", "subtitle", "author")
_BOOK = (
    Option("subtitle", str, "for the title page, with --title and --author"),
    Option("lights", Path, "a hidden message for each list: rows of title and message"),
    Option("workers", int, "how many processes (default: one a core)"),
)
_PAGE = options_for("book")


def command() -> Command:
    parameters = [
        click.Argument(["sources"], type=PATH, nargs=-1, metavar="[SOURCE...]"),
        click.Option(
            ["-o", "--output"],
            type=PATH,
            multiple=True,
            required=True,
            metavar="FILE",
            help="the PDF, or - for standard output",
        ),
        click.Option(["--key"], type=PATH, metavar="FILE", help="put the solutions in this PDF"),
        click.Option(
            ["--copies", "--count"], type=int, metavar="N", help="how many, from one list or none"
        ),
        click.Option(["--saved"], is_flag=True, help="the .txt files are puzzles, not word lists"),
        click.Option(["--json"], is_flag=True, help="print a summary as JSON"),
        games.game_flag(kinds.DEFAULT),
        inputs.NO_CLUES,
    ]
    sections = {"The book": _BOOK, **games.sections(games.generating())}
    sections |= {"Reading the words": inputs.READING, "Pages": _PAGE}
    return Command(run, _HELP, parameters, sections)


def run(flags: Flags) -> int:
    page = given(flags, _PAGE)
    # Faults that would stop the saving are found before the long work.
    read_options("book", page)
    parts = _parts(flags)
    book = _of_saved_puzzles(flags) if _are_puzzles(flags) else _generated(flags)
    if book.seed is not None and "seed" not in flags:
        console.say(f"Made with --seed {book.seed}")
    # Both files change their names or neither does, so that a key always matches its book.
    files = [name for name in parts if name != inputs.STANDARD]
    paths = list(map(to_path, files))
    path_of = dict(zip(files, partial_paths(paths) if book.failures else paths, strict=True))
    for name, part in parts.items():
        if name == inputs.STANDARD:
            outputs.write_bytes(book.to_pdf(**page | part))
        else:
            count = plural(len(book), "solution" if (page | part).get("solution") else "puzzle")
            console.say(f"Saved {book.save(path_of[name], **page | part)}: {count}")
    if "json" in flags:
        outputs.write_json(
            {
                "file": str(path_of[flags["output"][0]]),
                "puzzles": len(book),
                "seed": book.seed,
                "failures": [failure._asdict() for failure in book.failures],
            }
        )
    if book.interrupted:
        return console.INTERRUPTED
    return console.FAILED if book.failures else console.DONE


def _parts(flags: Flags) -> dict[str, dict[str, bool]]:
    """Each file to write, with the part of the book that it holds."""
    (output, *others), key = flags["output"], flags.get("key")
    if others:
        raise PuzzleError("A book is one file, so give -o once. --key FILE takes the solutions.")
    _check_output(output, flags)
    if key is None:
        return {output: {}}
    _check_output(key, flags)
    if "solution" in flags:
        raise PuzzleError("--key says where the solutions go. Leave out --solution/--no-solution.")
    if to_path(key).resolve() == to_path(output).resolve():
        raise PuzzleError(f"The key would overwrite {output}. Give it another name.")
    return {output: {"solution": False}, key: {"solution": True}}


def _check_output(output: str, flags: Flags) -> None:
    outputs.refuse_overwriting_inputs([output], flags)
    if output == inputs.STANDARD:
        outputs.refuse_terminal()
        if "json" in flags:
            raise PuzzleError("--json and -o - both ask for standard output. Leave out one.")
    elif check_writable(output).suffix.lower() != ".pdf":
        raise PuzzleError(f"A book is saved as PDF, so end {output} with .pdf.")


def _are_puzzles(flags: Flags) -> bool:
    if "saved" in flags or "copies" in flags:
        return "saved" in flags
    return any(map(_holds_puzzles, flags.get("sources", ())))


def _holds_puzzles(source: str) -> bool:
    """A text may be a word list too, unless a game finds a collection of its puzzles in it."""
    if source.lower().endswith((".json", ".ipuz")):
        return True
    with suppress(PuzzleError):
        text = decode(read_file(source), None)[0]
        return any(
            kind.split_text and kind.recognise(text[:PUZZLE_TEXT_CHARACTERS]) is Match.CERTAIN
            for kind in kinds.every()
        )
    return False


def _of_saved_puzzles(flags: Flags) -> Book:
    making = {o.name for options in (_BOOK, *games.generating().values()) for o in options}
    for name in flags:
        if name == "copies" or (name in making and name not in _FRONT):
            raise PuzzleError(
                f"These puzzles are already made, so {flag(name)} does nothing. Leave it out."
            )
    puzzles = [
        saved.document
        for source in flags.get("sources", ())
        for saved in loading.load_all_bytes(
            *inputs.read_source(source), encoding=flags.get("encoding")
        )
    ]
    return Book(puzzles, **{name: flags[name] for name in _FRONT if name in flags})


def _generated(flags: Flags) -> Book:
    kind = kinds.get(flags.get("game", kinds.DEFAULT))
    sources, copies = flags.get("sources", ()), flags.get("copies")
    games.check_words(kind, flags, bool(sources))
    # These are the book's, whether or not its game takes them too.
    own = {name: flags[name] for name in (*_FRONT, "seed") if name in flags}
    others = {name: value for name, value in flags.items() if name not in own}
    options: dict[str, Any] = games.keywords(others, games.generating(), kind.name)
    options |= own | given(flags, _BOOK) | {"font": flags.get("font")}
    generate, is_from_lists = games.generator(kind), kind.word_use == "list" and sources
    if is_from_lists and copies is None:
        themes = _themes(flags)
        if options.keys().isdisjoint({"light", "lights"}):
            options["lights"] = _own_lights(flags, list(themes))
        return Book.from_lists(themes, using=generate, **options)
    if copies is None:
        raise PuzzleError("Say how many puzzles to make, as in --copies 20.")
    if len(sources) > 1:
        raise PuzzleError("--copies makes many puzzles from one list. Name only one.")
    if "lights" in options:
        raise PuzzleError("--lights gives a light to each of many lists. Use --light for one.")
    if sources:
        options["words"] = inputs.read_words(sources[0], flags, not is_from_lists)
    if is_from_lists:
        return Book.class_set(options.pop("words"), copies, using=generate, **options)
    return Book.generate(generate, copies, **options)


def _own_lights(flags: Flags, titles: list[str]) -> dict[str, str | None]:
    """Those on the sheets named Lights of the workbooks given."""
    lights: dict[str, str | None] = {}
    for source in flags["sources"]:
        if path := own_lights(source, flags.get("sheet")):
            lights |= lights_by_title(path, titles)
    return lights


def _themes(flags: Flags) -> dict[str, WordList]:
    themes: dict[str, WordList] = {}
    reading = inputs.reading(flags)
    for source in flags["sources"]:
        if source == inputs.STANDARD:
            data, name = inputs.read_source(source)
            found = titled_lists_from_bytes(data, f"{name}.csv", **reading)
        else:
            found = read_titled_lists(source, **reading)
        if twice := found.keys() & themes.keys():
            raise PuzzleError(f"Two lists have the title {min(twice)!r}. Rename one.")
        themes |= found
    return themes
