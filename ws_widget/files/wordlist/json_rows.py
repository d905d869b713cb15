"""JSON to rows: a list of words or of records, an object of clues, or a saved puzzle."""

from __future__ import annotations

from itertools import zip_longest
from typing import Any

from ws_widget.core.errors import PuzzleError
from ws_widget.core.records import Record
from ws_widget.files.wordlist.marks import without_markup
from ws_widget.files.wordlist.table import ListRow, Table, check_extent


def json_table(data: Any) -> Table:
    """Keys become headings, so that `column=` and `clues=` name them as in a sheet."""
    table = Table(form="sheet", unit="Item")
    is_saved = isinstance(data, dict) and "kind" in data and bool({"format", "version"} & {*data})
    if is_saved:
        table.note(0, "This is a saved puzzle; only its words were read.")
        data = _puzzle_words(data)
    headings, records = _records(data)
    check_extent(len(records), sum(map(len, records)))
    for number, record in enumerate(records, 1):
        texts = map(_text, record) if is_saved else (without_markup(_text(v)) for v in record)
        if any(cells := tuple(texts)):
            table.rows.append(ListRow(number, cells, ", ".join(filter(None, cells))))
    table.header = ListRow(0, tuple(headings), "")
    return table


def _records(data: Any) -> tuple[list[str], list[list[Any]]]:
    if isinstance(data, list):
        if not all(isinstance(item, dict) for item in data):
            return [], [_listed(item) for item in data]
        if all(isinstance(item.get("words"), list) for item in data) and data:
            return _records([word for item in data for word in item["words"]])
        keys = list(dict.fromkeys(key for item in data for key in item))
        check_extent(0, len(keys) * len(data))
        return keys, [[item.get(key) for key in keys] for item in data]
    nested = {key: value for key, value in data.items() if isinstance(value, list | dict)}
    if all(key in (str(at), str(at + 1)) for at, key in enumerate(data)):
        return _records(list(data.values()))
    if not nested:
        return ["word", "clue"], [[k, v if isinstance(v, str) else ""] for k, v in data.items()]
    if len(nested) == 1 or "words" in nested:
        return _records(nested.get("words", next(iter(nested.values()))))
    if all(isinstance(value, dict) for value in nested.values()):
        return _records([{"word": key, **data[key]} for key in nested])
    lists = {key: value for key, value in nested.items() if isinstance(value, list)}
    check_extent(0, len(lists) * max(map(len, lists.values())))
    return list(lists), [list(row) for row in zip_longest(*lists.values())]


def _listed(item: Any) -> list[Any]:
    if isinstance(item, dict):
        return [item.get("word"), item.get("clue")]
    return item if isinstance(item, list) else [item]


def _text(value: Any) -> str:
    return str(value).strip() if type(value) in (str, int) else ""


def _puzzle_words(data: Record) -> Any:
    """The listed words in this package's envelope, or in an ipuz file."""
    match data:
        case {"puzzle": {"words": [dict(), *_] as words}}:
            entries = (word for word in words if isinstance(word, dict) and not word.get("bonus"))
            return [{"word": word.get("text"), "clue": word.get("clue")} for word in entries]
        case {"solution": dict() | [str(), *_] as words}:
            return [{"word": word} for word in words]
    raise PuzzleError("This is a saved puzzle with no word list. Open it as a puzzle.")
