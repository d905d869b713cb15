"""A program written against a release keeps working."""

import json

import pytest

from tests.promises.surface import SNAPSHOT, breaks, documented, parameters, surface

PROMISED = json.loads(SNAPSHOT.read_text(encoding="utf-8"))


def test_every_promised_name_still_takes_the_same_calls():
    now = surface()
    faults = {n: breaks(old, now[n]) if n in now else ["is gone"] for n, old in PROMISED.items()}
    assert {name: fault for name, fault in faults.items() if fault} == {}


def test_every_public_name_is_promised():
    new = {name for name, shape in surface().items() if PROMISED.get(name, "absent") != shape}
    assert not set(filter(documented, new)), "Record them: python -m tests.promises.surface"


@pytest.mark.parametrize(
    ("changed", "is_break"),
    [
        (lambda a, b=1, *, c=2, d=3: None, False),
        (lambda a=0, b=1, *, c=2: None, False),
        (lambda a, b=1: None, True),
        (lambda a, b=5, *, c=2: None, True),
        (lambda a, x=0, b=1, *, c=2: None, True),
        (lambda a, *, b=1, c=2: None, True),
        (lambda a, b=1, *, c=2, d: None, True),
    ],
)
def test_what_counts_as_a_break(changed, is_break):
    assert bool(breaks(parameters(lambda a, b=1, *, c=2: None), parameters(changed))) == is_break
