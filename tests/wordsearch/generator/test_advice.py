import itertools
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ws_widget as ws
from tests.wordsearch.generator.brute import check
from tests.wordsearch.generator.test_guarantees import drawn


@pytest.fixture(autouse=True)
def patient_advice(monkeypatch):
    """The clock counts pauses, so that on a busy machine too every remedy gets its trial."""
    ticks = itertools.count(step=0.002)
    monkeypatch.setattr("ws_widget.wordsearch.generator.running.perf_counter", ticks.__next__)
    monkeypatch.setattr("ws_widget.wordsearch.generator.advice._SECONDS", 4)


def followed(advice, call):
    """The arguments of `generate` after one piece of advice is taken."""
    numbers = [int(number) for number in re.findall(r"\d+", advice)]
    if advice.startswith("use "):
        padded = {"pad": True} if "pad=True" in advice else {}
        return call | {"columns": numbers[0], "rows": numbers[1]} | padded
    if advice.startswith("add ") and numbers:
        return call | {"light": call["light"] + "".join(drawn(9, 200))[: numbers[0]]}
    if advice.startswith("drop "):
        return call | {"light": call["light"][: -numbers[0]]}
    if advice.startswith("remove "):
        return call | {"words": [w for w in call["words"] if w not in re.findall(r"\w+", advice)]}
    name, value = re.search(r"\((\w+)=(.*)\)", advice).groups()
    return call | {
        name: {"True": True, "False": False, "'all'": "all", "()": (), "'common'": "common"}[value]
    }


def follow_all(error, call):
    pieces = re.search(r"(?:of these works:|It works if you) (.*)\.$", str(error))[1].split("; ")
    for advice in pieces:
        changed = followed(advice, call)
        check(ws.generate(**changed, seed=1), changed["words"], changed.get("light"))
    return pieces


@pytest.mark.parametrize(
    ("call", "cause", "remedy"),
    [
        ({"words": ["ELEPHANT", "CAT"], "columns": 5, "rows": 4}, "ELEPHANT is too", "remove ELE"),
        ({"words": ["CAT", "DOG"], "columns": 4, "rows": 4, "light": "HI"}, "too short", "pad="),
        ({"words": ["CAT"], "columns": 3, "rows": 2, "light": "WELLDONE"}, "no word fits", "drop"),
        ({"words": ["CAT", "DOG", "PIG", "HEN"], "columns": 3, "rows": 3}, "at least 11", "use"),
        ({"words": ["A", "CAT"], "columns": 3, "rows": 2, "light": "BAD"}, "word A is", "fair="),
        (
            {"words": ["ABC", "DEF", "GHA"], "light": "Z", "columns": 3, "rows": 3},
            "Every layout",
            "use",
        ),
        (
            {"words": ["CAT", "COW", "TOW"], "columns": 3, "rows": 2, "overlap": False},
            "at least 9 cells",
            "use",
        ),
        (
            {"words": ["HORSE", "CAT"], "columns": 5, "rows": 3, "directions": "S"},
            "in the allowed directions",
            "directions='all'",
        ),
        (
            {"words": ["STURDIEST", "NUCLEUS", "UPHEAVAL"], "light": "WELLDONE", "columns": 13},
            "All 2 likely sizes",
            "pad=True",
        ),
        ({"words": ["TRUMPET"], "light": "ROAR", "shape": "heart"}, "too", "pool="),
        (
            {"words": ["ELEPHANT", "CROCODILE"], "columns": 4, "rows": 4, "light": "HI"},
            "too long",
            "rows, and put filler",
        ),
        ({"words": drawn(1, 900), "columns": 9, "rows": 9}, "need at least", "use"),
        (
            {"words": drawn(1, 60), "columns": 15, "rows": 15, "shape": "heart", "light": "HI"},
            "shape",
            "add",
        ),
    ],
)
def test_impossible_names_the_cause_and_its_advice_works(call, cause, remedy):
    with pytest.raises(ws.Impossible, match=cause) as caught:
        ws.generate(**call, seed=1)
    assert remedy in "; ".join(follow_all(caught.value, call))


@settings(max_examples=3)
@given(st.integers(0, 999), st.integers(20, 70), st.integers(10, 13))
def test_advice_on_a_short_light_works(seed, letters, side):
    call = {"words": drawn(seed, letters), "columns": side, "rows": side, "light": "BRAVO"}
    with pytest.raises(ws.Impossible, match="too short") as caught:
        ws.generate(**call, seed=1)
    assert len(follow_all(caught.value, call)) >= 2
    assert str(caught.value).count("pad=True") == 1


def test_padding_is_not_suggested_for_a_light_that_no_grid_holds():
    with pytest.raises(ws.Impossible, match=r"100×100 grid.*the light\.$") as caught:
        ws.generate(["CAT"], light="X" * 20_000)
    assert "pad=" not in str(caught.value)


def test_giving_up_carries_the_best_draft_and_advice_that_works():
    call = {"words": drawn(2, 170), "columns": 11, "rows": 11, "light": "".join(drawn(3, 20))}
    with pytest.raises(ws.GaveUp, match=r"Gave up after 0\.3 s") as caught:
        ws.generate(**call, seed=1, time_limit=0.3)
    assert not isinstance(caught.value, ws.Impossible)
    draft = caught.value.draft
    assert draft.words == tuple(call["words"])
    assert len(draft.placements) > len(draft.words) / 2
    assert any(piece.startswith("use") for piece in follow_all(caught.value, call))
