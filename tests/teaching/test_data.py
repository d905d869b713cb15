"""The data panel: a student's locals, watched values and the stack."""

import dataclasses
import heapq
from collections import deque
from queue import PriorityQueue
from typing import NamedTuple

import numpy as np
import pytest

import ws_widget as ws
from tests.teaching.examples import SUDOKU
from ws_widget.tracing import variables


def run(function, **options):
    return ws.trace(function, ["sun", "moon"], columns=4, rows=4, **options)


def shown(value):
    def mine(board, value):
        board.note("now")

    return run(mine, value=value).data(1).get("value")


def test_locals_show_with_no_code_and_follow_each_step():
    def report(board, cost):
        board.note(cost)

    def mine(board):
        temperature, tried = 2.0, []
        for turn in range(3):
            temperature /= 3
            tried.append(turn)
            report(board, -turn)
        board.note("done")

    trace = run(mine)
    assert trace.data(2) == {
        "cost": ("-1", (), ()),
        "temperature": ("0.22222", (), ()),
        "tried": ("2", ("",), (("0",), ("1",))),
        "turn": ("1", (), ()),
    }
    assert "cost" not in trace.data(4)


def test_a_watched_value_is_read_at_each_step():
    def mine(board):
        board.watch("free", lambda: board.free_count)
        board.watch("best", 3)
        board.place(("SUN", (0, 0), "E"))
        board.watch("best", 4)
        board.place(("MOON", (1, 0), "E"))

    trace = run(mine)
    assert [(trace.data(n)["free"].text, trace.data(n)["best"].text) for n in (1, 2)] == [
        ("13", "3"),
        ("9", "4"),
    ]


def test_a_watched_function_may_make_a_step_or_raise():
    def mine(board):
        board.watch("spots", lambda: len(board.candidates("sun")))
        board.note("first")
        board.watch("half", lambda: 1 / 0)
        board.note("second")

    trace = run(mine)
    assert trace.data(2)["spots"].text == "48"
    assert trace.stopped_at.text.startswith('board.watch("half"')


def test_an_error_shows_the_locals_as_they_were_then():
    def mine(board):
        index = 0
        board.note("start")
        index = 7
        return board.words[index]

    assert [run(mine).data(n)["index"].text for n in (1, 2)] == ["0", "7"]


class Entry(NamedTuple):
    f: int
    word: str


@dataclasses.dataclass(slots=True)
class Node:
    word: str
    parent: object = None


class Unprintable:
    def __repr__(self):
        raise AssertionError


class HalfWritten(list):
    def __len__(self):
        raise AssertionError


def priority_queue():
    waiting = PriorityQueue()
    waiting.put((1, "a"))
    return waiting


def circular():
    items = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    ("value", "text", "rows"),
    [
        ((1, 2), "(1, 2)", []),
        ("a\tb", r"'a\tb'", []),
        (2**20_000, "a number of 20,001 bits", []),
        (np.float32(0.5), "0.5", []),
        (Node("a", Node("b")), "Node(word='a', parent=Node(word='b', parent=None))", []),
        (Unprintable(), "Unprintable()", []),
        (HalfWritten(), "HalfWritten(…)", []),
        ([1, 1.0, True], "3", ["1", "1.0", "True"]),
        (["a\tb", ""], "2", [r"'a\tb'", "''"]),
        ({"pear", "fig", 3}, "3", ["fig", "pear", "3"]),
        (deque(range(5000)), "5,000", [*"01234567⋮", "4997", "4998", "4999"]),
        ([Entry(4, "cold")], "1", ["4|cold"]),
        ({"a": [1, 2]}, "1", ["a|2|[1, 2]"]),
        (priority_queue(), "1", ["(1, 'a')"]),
        (np.arange(2), "2", ["0", "1"]),
        (circular(), "1", ["[[[…]]]"]),
    ],
    ids=lambda _: "",
)
def test_values_are_shown_briefly_and_safely(value, text, rows):
    seen = shown(value)
    assert (seen.text, ["|".join(row) for row in seen.rows]) == (text, rows)


def test_showing_uses_nothing_up():
    numbers = iter([1])
    assert shown(numbers) is shown(heapq) is shown(len) is None
    assert list(numbers) == [1]


def test_a_row_that_changes_in_place_is_shown_anew():
    def mine(board):
        routes = [(0, ["a"])]
        board.note("one")
        routes[0][1].append("b")
        board.note("two")

    assert run(mine).data(2)["routes"].rows == (("(0, ['a', 'b'])",),)


def test_the_stack_holds_the_choices_that_stand():
    trace = ws.trace("backtracking", SUDOKU, max_steps=300)
    for number in (1, 40, 299):
        stack, grid = trace.data(number)["stack of choices"], trace.recording.scene(number).grid
        assert len(stack.rows) == int(stack.text) == trace.step(number).depth
        assert all(grid[int(at[1]) - 1][int(at[3]) - 1] == digit for at, digit, _ in stack.rows)


def test_locals_that_never_repeat_keep_to_a_budget(monkeypatch):
    def mine(board):
        for _ in range(1000):
            scores = [board.random.random() for _ in range(12)]
            best = max(scores)
            board.note("again")
        return scores[best]

    monkeypatch.setattr(variables, "_BUDGET_FOR_ROWS", 5000)
    monkeypatch.setattr(variables, "_BUDGET", 10_000)
    trace = run(mine)
    assert [len(trace.data(n)["scores"].rows) for n in (1, 100, 1001)] == [12, 0, 12]
    assert trace.data(1000) == {"variables": ("too many changes to record", (), ())}
    assert sum(map(len, trace.recording.lines)) < 10_000


def test_a_list_of_dataclasses_has_their_fields_as_columns():
    entry = dataclasses.make_dataclass("Entry", ["f", "word"])

    def mine(board):
        heap = [entry(4, "cord"), entry(5, "bold")]
        board.note(len(heap))

    shown = ws.trace(mine, ["sun"], columns=3, rows=3).data(1)["heap"]
    assert shown == ("2", ("f", "word"), (("4", "cord"), ("5", "bold")))
