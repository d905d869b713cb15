"""The text shown beside a trace, read from the source of the code that ran.

A comment that starts with `#:` is its line's pseudocode, so the two cannot drift apart.
"""

from __future__ import annotations

import inspect
import linecache
import re
import textwrap
import tokenize
from collections.abc import Iterable, Sequence
from types import CodeType
from typing import NamedTuple

Place = tuple[CodeType, int] | int
"""A function and a line of its file, or a line of pseudocode that was given whole."""

_FileLine = tuple[str, int]
# Any quote but an apostrophe may be the end of a string that holds the "#:".
_PSEUDOCODE = re.compile(r"(?P<indent>\s*)(?P<code>.*?)\s*#: (?P<words>([^\"']|\b'\b)*)$")
_UNNAMED = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<locals>"}


class Listing(NamedTuple):
    """The algorithm's text. Each of `places` is (line of `source`, line of `pseudocode`)."""

    source: tuple[str, ...] = ()
    pseudocode: tuple[str, ...] = ()
    places: tuple[tuple[int, int], ...] = ()


class SourceLine(NamedTuple):
    function: str
    line: int
    text: str


def source_line(code: CodeType, line: int) -> SourceLine:
    """A comprehension goes by the name of the function around it."""
    names = getattr(code, "co_qualname", code.co_name).split(".")  # Python 3.10 has none.
    function = next((name for name in reversed(names) if name not in _UNNAMED), code.co_name)
    return SourceLine(function, line, linecache.getline(code.co_filename, line).strip())


def make_listing(
    entry: CodeType | None, places: Sequence[Place], pseudocode: tuple[str, ...]
) -> Listing:
    if pseudocode:
        return Listing((), pseudocode, tuple((-1, p if isinstance(p, int) else -1) for p in places))
    called = [place[0] for place in places if not isinstance(place, int)]
    source: list[str] = []
    words: list[str] = []
    shown: dict[_FileLine, tuple[int, int]] = {}
    for lines in _functions(filter(None, [entry, *called])):
        source += [""] * bool(source)
        # A function's pseudocode is indented only under a heading of its own.
        margin = "" if _PSEUDOCODE.match(next(iter(lines.values()))) else "    "
        told_at = -1
        for file_line, text in lines.items():
            if told := _PSEUDOCODE.match(text):
                told_at = len(words)
                words.append(told["indent"].removeprefix(margin) + told["words"])
                text = told["indent"] + told["code"]
            source.append(text)
            shown[file_line] = (len(source) - 1, told_at)
    file_lines = [("", 0) if isinstance(p, int) else (p[0].co_filename, p[1]) for p in places]
    found = tuple(shown.get(file_line, (-1, -1)) for file_line in file_lines)
    return Listing(tuple(source), tuple(words), found)


def _functions(codes: Iterable[CodeType]) -> list[dict[_FileLine, str]]:
    """The lines of each function, but for those that lie inside another."""
    functions = [lines for code in dict.fromkeys(codes) if (lines := _lines(code))]
    return [
        lines
        for at, lines in enumerate(functions)
        if not any(lines.keys() < other.keys() for other in functions)
        and lines not in functions[:at]
    ]


def _lines(code: CodeType) -> dict[_FileLine, str]:
    try:
        lines, first = inspect.getsourcelines(code)
    except (OSError, TypeError, SyntaxError, tokenize.TokenError):
        return {}
    texts = textwrap.dedent("".join(lines).expandtabs(4)).splitlines()
    docstring = _docstring_lines(texts)
    return {
        (code.co_filename, first + at): text.rstrip()
        for at, text in enumerate(texts)
        if at not in docstring
    }


def _docstring_lines(texts: Sequence[str]) -> range:
    """A docstring under the first line takes room that the code needs on a projector."""
    if len(texts) > 2 and texts[1].lstrip().startswith('"""'):
        for at in range(1, len(texts)):
            if "".join(texts[1 : at + 1]).count('"""') >= 2:
                return range(1, at + 1)
    return range(0)
