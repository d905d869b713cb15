"""Words and puzzles in and out of the commands, where - is standard input or output."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ws_widget import loading
from ws_widget.cli import console
from ws_widget.cli.options import READING, Option, given
from ws_widget.core.errors import PuzzleError, listed
from ws_widget.core.words import WordList
from ws_widget.files import disk, lists, notes, saving
from ws_widget.files.disk import read_stream, to_path
from ws_widget.files.native import Saved

STANDARD = "-"


class Target(NamedTuple):
    path: str
    suffix: str
    options: dict[str, Any]


def read_source(source: str) -> tuple[bytes, str]:
    """A source's bytes, and its name for messages."""
    if source != STANDARD:
        return disk.read_file(source), source
    if sys.stdin is None:
        raise PuzzleError("There is no standard input to read. Name a file.")
    if sys.stdin.isatty():
        console.say(f"Type or paste, then press Ctrl-{'Z, Enter' if os.name == 'nt' else 'D'}.")
    return read_stream(sys.stdin.buffer, "Standard input"), "Standard input"


def read_words(source: str, arguments: Namespace) -> WordList:
    data, name = read_source(source)
    words = lists.words_from_bytes(data, name, **given(arguments, READING))
    notes.report(name, words.notes)
    return with_clues_as_asked(words, arguments)


def with_clues_as_asked(words: WordList, arguments: Namespace) -> WordList:
    return WordList(words) if getattr(arguments, "no_clues", False) else words


def read_list(text: str, arguments: Namespace) -> str | WordList:
    """The value of a flag that takes a tier of the dictionary, a file, or words with commas."""
    from ws_widget.files.wordlist import words_from_text

    if text in ("common", "full"):
        return text
    is_path = "," not in text and (text == STANDARD or Path(text).suffix or os.sep in text)
    return read_words(text, arguments) if is_path or _is_file(text) else words_from_text(text)


def read_puzzle(source: str, arguments: Namespace) -> Saved:
    light, encoding = (getattr(arguments, name, None) for name in ("light", "encoding"))
    return loading.load_bytes(*read_source(source), light=light, encoding=encoding)


def refuse_overwriting(sources: Sequence[str | None], target: str) -> None:
    """`generate words.txt -o words.txt` would put the puzzle in the place of its list."""
    for source in filter(None, sources):
        if _is_file(source) and _is_file(target) and to_path(source).samefile(to_path(target)):
            raise PuzzleError(f"Saving would overwrite {source}, the input. Choose another name.")


def plan_targets(paths: list[str], arguments: Namespace, page: Sequence[Option]) -> list[Target]:
    """Where a puzzle is to go, checked before the work of making it."""
    if arguments.json and arguments.format not in (None, "json"):
        raise PuzzleError("--json and --format both ask for standard output. Leave out one.")
    if arguments.format and paths and STANDARD not in paths:
        raise PuzzleError("--format is for -o - only; a file's suffix decides. Leave it out.")
    if arguments.json or arguments.format:
        paths = [*paths, STANDARD]
    standard = ".json" if arguments.json else f".{arguments.format or 'txt'}"
    suffixes = {
        p: standard if p == STANDARD else saving.check_target(p).suffix.lower() for p in paths
    }
    for option in page:
        if option.name in arguments and set(suffixes.values()).isdisjoint(option.uses):
            raise PuzzleError(
                f"{option.flag} is for {listed(option.uses)} files. Save one, or leave it out."
            )
    if suffixes.get(STANDARD) in (".pdf", ".png"):
        refuse_terminal()
    targets = [
        Target(path, suffix, given(arguments, (o for o in page if suffix in o.uses)))
        for path, suffix in suffixes.items()
    ]
    for target in (target for target in targets if target.options):
        from ws_widget.printing.options import read_options

        # A PNG takes every option of the other pictures.
        read_options("PNG", target.options)
    return targets


def write_targets(saved: Saved, targets: Sequence[Target]) -> None:
    for path, suffix, options in targets:
        if saved.progress and suffix in (".json", ".html", ".txt", ".ipuz"):
            options = options | {"progress": saved.progress}
        if path == STANDARD:
            write_bytes(saving.export(saved.document, suffix, **options))
        else:
            console.say(f"Saved {saving.save(saved.document, path, **options)}")


def refuse_terminal() -> None:
    if sys.stdout.isatty():
        raise PuzzleError("A terminal cannot show this format. Name a file, or redirect with >.")


def write_bytes(data: bytes) -> None:
    if sys.stdout.isatty():
        print(data.decode(), end="")
    else:
        sys.stdout.flush()
        sys.stdout.buffer.write(data)


def write_json(data: object) -> None:
    print(json.dumps(data, ensure_ascii=sys.stdout.isatty() and sys.stdout.encoding != "utf-8"))


def _is_file(name: str) -> bool:
    try:
        return name != STANDARD and to_path(name).is_file()
    except (OSError, PuzzleError):
        return False
