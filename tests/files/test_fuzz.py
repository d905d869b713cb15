"""Whatever a reader is given, it answers or raises PuzzleError.

Each test also holds the reader to input that it must accept, so refusing everything fails.
"""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ws_widget as ws
from tests.files.helpers import REFERENCE, SUDOKU, workbook
from ws_widget import ladder, loading, sudoku, wordpath
from ws_widget.core.puzzle import Document
from ws_widget.core.words import Spelling
from ws_widget.files import lists, saving, titled_lists
from ws_widget.files.wordlist import words_from_text

pytestmark = pytest.mark.filterwarnings("ignore::ws_widget.PuzzleWarning")
many = settings(max_examples=150)

PIECES = [
    *'\n\n\n\n,,;\t|""“”\'()#.-:*•=?[]{}1é',
    *(" ", "  ", " - ", ": ", "1. ", "2. ", "a) ", "\n\n", "---", "sep=;\n", "12", "Total 3"),
    *("cat", "CAT", "TAC", "dog", "Ice cream", "it is a pet", "Word", "Clue", "Theme", "No", "ß"),
]
texts = st.lists(st.sampled_from(PIECES), max_size=30).map("".join)
cells = st.sampled_from([p for p in PIECES if "\n" not in p] + [""] * 10)
tables = st.builds(
    lambda rows, mark: "\n".join(map(mark.join, rows)),
    st.lists(st.lists(cells, max_size=4), max_size=6),
    st.sampled_from([",", ";", "\t", " - ", "   "]),
)
contents = (texts | tables | st.text()).map(str.encode) | st.binary()
values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 101) | st.floats(allow_nan=False) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=5,
)


def check_list(words):
    tiles = [Spelling().tiles(word) for word in words]
    assert all(tiles)
    assert len(set(tiles)) == len(tiles)
    assert words.clues.keys() <= set(words)


def check_puzzle(data):
    try:
        document = loading.load_bytes(data, "a").document
    except ws.PuzzleError:
        return
    assert isinstance(document, Document)
    assert loading.load_bytes(saving.export(document, ".json"), "a").document == document


@many
@given(contents, st.sampled_from(["a.txt", "a.csv"]), st.sampled_from([None, 1, "B", "all", "cat"]))
def test_word_lists(data, name, column):
    with suppress(ws.PuzzleError):
        check_list(lists.words_from_bytes(data, name, column=column))
    with suppress(ws.PuzzleError):
        for words in titled_lists.titled_lists_from_bytes(data, name).values():
            check_list(words)
    noise = "".join(filter(str.isalnum, data.decode("ascii", "ignore")))
    table = f"Word,Clue\notter,a {noise}\nheron,a bird\n".encode()
    assert lists.words_from_bytes(table, name) == ["otter", "heron"]


@many
@given(texts | tables)
def test_the_picks_of_a_preview_settle_a_list(text):
    try:
        lists.words_from_bytes(text.encode(), "a.csv")
    except lists.Ambiguous as error:
        picks = {name: error.preview[name] for name in ("sheet", "header", "column", "clues")}
        if error.preview["count"] and picks["column"] != "all":
            assert lists.words_from_bytes(text.encode(), "a.csv", **picks)
    except ws.PuzzleError:
        pass


@many
@given(texts | tables | st.text())
def test_typed_text_never_stops(text):
    check_list(words_from_text(text))


@given(
    st.lists(st.from_regex("[a-z]{2,5}x", fullmatch=True), min_size=2, max_size=8, unique=True),
    st.sampled_from(["\n", "\r\n", "\n\n", ", ", ",", ";", "\t", ",\n"]),
)
def test_plain_words_always_come_back(words, separator):
    text = separator.join(f"q{word}" for word in words)
    assert lists.words_from_bytes(text.encode(), "a.txt") == [f"q{word}" for word in words]


@many
@given(
    st.sampled_from([REFERENCE, SUDOKU, "cold\ncord\ncard"]),
    st.integers(0, 50),
    contents,
    st.sampled_from(["\n", "\r\n", "  \n", "\r"]),
)
def test_puzzle_text(sample, at, noise, line_end):
    check_puzzle(noise)
    check_puzzle(sample[:at].encode() + noise + sample[at + 1 :].encode())
    retyped = ("\n" * (at % 3) + sample + "\n").replace("\n", line_end)
    assert loading.load_bytes(retyped.encode(), "a") == loading.load_bytes(sample.encode(), "a")


@pytest.fixture(scope="module")
def records():
    search = loading.load_bytes(REFERENCE.encode(), "a").document
    rungs = ladder.generate(2, words=["cold", "cord", "card"], seed=1)
    games = [search, sudoku.Puzzle(SUDOKU), rungs, wordpath.generate(["cat", "dog"], seed=1)]
    return [saving.export(search, ".ipuz"), *(saving.export(game, ".json") for game in games)]


def places(node):
    for key in node if isinstance(node, dict) else range(min(len(node), 2)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


@many
@given(st.data(), values)
def test_json_with_one_value_changed(records, data, value):
    record = json.loads(data.draw(st.sampled_from(records)))
    unchanged = loading.load_bytes(json.dumps(record).encode(), "a")
    assert loading.load_bytes(json.dumps(record | {"later": 1}).encode(), "a") == unchanged
    spots = list(places(record))
    node, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    node[key] = value
    check_puzzle(json.dumps(record).encode())
    with suppress(ws.PuzzleError):
        check_list(lists.words_from_bytes(json.dumps(record).encode(), "a.json"))


SHEET = workbook(["Word", "Clue"], ["cat", "a pet"])


@given(st.integers(0, len(SHEET)), st.binary(max_size=4))
def test_damaged_workbooks(at, noise):
    # A zip archive allows bytes after its end, as a download may leave.
    assert lists.words_from_bytes(SHEET + noise.replace(b"P", b""), "a.xlsx") == ["cat"]
    with suppress(ws.PuzzleError):
        check_list(lists.words_from_bytes(SHEET[:at] + noise + SHEET[at + 2 :], "a.xlsx"))
