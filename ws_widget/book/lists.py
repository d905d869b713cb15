"""A book's word lists and their lights, from files or from Python."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping

from ws_widget.core.errors import PuzzleError, listed, plural, quoted
from ws_widget.core.words import WordList, Words, clean_text, text_items
from ws_widget.files.disk import PathLike
from ws_widget.files.lights import has_lights, read_lights
from ws_widget.files.titled_lists import read_titled_lists

Lists = PathLike | Mapping[str, Words]
Lights = PathLike | Mapping[str, str | None] | Iterable[str | None]


def word_list(words: Words) -> WordList:
    """A copy that can be read many times and sent to another process."""
    clues = words if isinstance(words, Mapping) else getattr(words, "clues", {})
    items = text_items("words", words)
    return WordList(sorted(items) if isinstance(words, set | frozenset) else items, clues)


def read_lists(lists: Lists, **reading: object) -> dict[str, WordList]:
    if isinstance(lists, str | os.PathLike):
        return read_titled_lists(lists, **reading)
    if not isinstance(lists, Mapping) or not lists:
        raise PuzzleError(
            "Expected a folder of word lists, a sheet with a column for each theme, or a mapping "
            f"of title to words, not {quoted(lists)}."
        )
    for title in lists:
        clean_text("A list's title", title)
    return {title: word_list(words) for title, words in lists.items()}


def own_lights(lists: Lists, sheet: str | int | None) -> PathLike | None:
    """The workbook itself, where all of it is read and it has a sheet named Lights."""
    if isinstance(lists, str | os.PathLike) and sheet is None and has_lights(lists):
        return lists
    return None


def lights_by_title(lights: Lights, titles: list[str]) -> Mapping[str, str | None]:
    """From a mapping, a sequence, or a file with a title and a light in each row."""
    if isinstance(lights, str | os.PathLike):
        # A title made from a file's name has capitals that its author never typed.
        spelt = {title.casefold(): title for title in titles}
        rows = read_lights(lights).items()
        lights = {t if t in titles else spelt.get(t.casefold(), t): light for t, light in rows}
    if isinstance(lights, Mapping):
        if unknown := [quoted(title) for title in lights if title not in titles]:
            raise PuzzleError(
                f"There is a light for {listed(unknown)}, but no such list. "
                f"The lists are {listed(map(quoted, titles))}."
            )
        return lights
    in_order = list(lights) if isinstance(lights, Iterable) else []
    if len(in_order) != len(titles):
        raise PuzzleError(
            f"There are {plural(len(titles), 'list')} and {plural(len(in_order), 'light')}. Give "
            "one for each, with None for no light, or a mapping of title to light."
        )
    return dict(zip(titles, in_order, strict=True))
