from dataclasses import dataclass
from typing import Literal

import pytest

from ws_widget import PuzzleError
from ws_widget.core.records import convert


@dataclass
class Word:
    text: str
    start: tuple[int, int] | None = None
    way: Literal["E", "S"] = "E"

    def __post_init__(self):
        if not self.text:
            raise PuzzleError("A word needs letters.")


def test_absent_fields_take_their_defaults_and_unknown_ones_are_ignored():
    assert convert({"text": "a", "start": [0, 1], "later": 1}, Word) == Word("a", (0, 1))


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ({}, "'words[0].text' is missing."),
        ({"text": 5}, "'words[0].text' must be text, not a whole number."),
        ({"text": "a", "start": [0, True]}, "'words[0].start[1]' must be a whole number, not true"),
        ({"text": "a", "start": [0]}, "'words[0].start' must be a list of length 2"),
        ({"text": "a", "way": "up"}, "'words[0].way' cannot be 'up'."),
        ({"text": ""}, "A word needs letters."),
    ],
)
def test_a_fault_is_named_by_its_path(word, message):
    with pytest.raises(PuzzleError) as caught:
        convert([word], list[Word], "words")
    assert str(caught.value).startswith(message)


@pytest.mark.parametrize(
    ("data", "shape", "message"),
    [("yes", bool, "'x' must be true or false, not text."), ({}, Word, "'x.text' is missing.")],
)
def test_a_fault_at_the_top_has_no_path(data, shape, message):
    with pytest.raises(PuzzleError) as caught:
        convert(data, shape, "x")
    assert str(caught.value) == message
