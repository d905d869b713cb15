import pytest

import ws_widget as ws
from tests.wordsearch.generator.brute import check
from tests.wordsearch.generator.test_guarantees import REFERENCE, drawn
from ws_widget.core.budget import to_the_end
from ws_widget.core.words import Spelling, make_entries
from ws_widget.wordsearch.generator import finish
from ws_widget.wordsearch.settings import Settings

CLOCK = "ws_widget.wordsearch.generator.running.perf_counter"


def draft_of(words, columns, rows, *laid, **fields):
    placements = tuple(ws.Placement(word, start, way, len(word)) for word, start, way in laid)
    entries = tuple(make_entries(words, Spelling()))
    return ws.Draft(columns=columns, rows=rows, entries=entries, placements=placements, **fields)


def test_locked_words_stay_even_in_a_direction_not_allowed():
    words = ["ZEBRA", *drawn(1, 115)]
    fields = {"message": "A" * 30, "settings": Settings(directions=("E", "S", "SE"))}
    draft = draft_of(words, 12, 12, ("ZEBRA", (6, 6), "NW"), locked=frozenset({"ZEBRA"}), **fields)
    puzzle = to_the_end(finish(draft, seed=1))
    check(puzzle, words, "A" * 30)
    assert puzzle.placements[0] == draft.placements[0]
    assert puzzle.locked == {"ZEBRA"}


def test_unlocked_words_stay_if_that_works_and_move_if_not():
    roomy = draft_of(REFERENCE, 12, 12, ("TURTLE", (3, 3), "SE"))
    assert to_the_end(finish(roomy, seed=1)).placements[0] == roomy.placements[0]
    blocked = draft_of(REFERENCE, 6, 3, ("HOME", (1, 1), "E"), ("HI", (0, 0), "E"), message="ICP")
    check(to_the_end(finish(blocked, seed=1)), REFERENCE, "ICP")


def test_unlocked_picks_are_replaced():
    first = ws.generate(["ZEBRA"], columns=8, rows=8, light="WELLDONE", pool="common", seed=1)
    kept = min(first.picked)
    second = to_the_end(finish(first.replace(locked=frozenset({kept})), seed=2))
    check(second, ["ZEBRA"], "WELLDONE")
    assert first.picked & second.picked == {kept}


def test_locked_words_that_are_in_the_way_are_named():
    locked = {"locked": frozenset({"CAT"})}
    with pytest.raises(ws.Impossible, match=r"no place for DOG.*unlock CAT"):
        to_the_end(finish(draft_of(["CAT", "DOG"], 7, 1, ("CAT", (0, 2), "E"), **locked), seed=1))
    laid = ("CAT", (0, 0), "E"), ("OWL", (0, 3), "E"), ("TO", (9, 0), "E")
    draft = draft_of(["CAT", "OWL", "TO"], 10, 10, *laid, locked=frozenset({"CAT", "OWL", "TO"}))
    with pytest.raises(ws.Impossible, match="CAT and OWL spell TO again"):
        to_the_end(finish(draft, seed=1))


def test_fit_chooses_the_size():
    draft = draft_of(REFERENCE, 30, 30, ("HOME", (20, 20), "E"), message="ICP")
    puzzle = to_the_end(finish(draft, seed=1, fit=True))
    check(puzzle, REFERENCE, "ICP")
    with pytest.raises(ws.PuzzleError, match="Unlock"):
        next(finish(draft.replace(locked=frozenset({"HOME"})), fit=True))


@pytest.mark.parametrize(
    ("words", "columns", "rows", "light"),
    [(REFERENCE, 6, 3, "ICP"), (drawn(1, 155), 12, 12, "ALLDONEATLAST")],
)
def test_the_observer_can_replay_the_search(words, columns, rows, light):
    draft, events = draft_of(words, columns, rows, message=light), []
    puzzle = to_the_end(finish(draft, seed=1, observer=events.append))
    assert puzzle == to_the_end(finish(draft, seed=1))
    board = set()
    for event in events:
        if event.kind == "place":
            board.add(event.placement)
            draft.replace(placements=tuple(board))  # raises on a clash
        elif event.kind == "lift":
            board.remove(event.placement)
    assert board == set(puzzle.placements)
    assert events[0].cost > events[-1].cost == 0
    assert {event.kind for event in events} >= {"place", "lift", "accept"}


def test_it_reports_progress_and_counts_only_running_time(monkeypatch):
    now = [0.0]

    def clock():
        now[0] += 0.001
        return now[0]

    monkeypatch.setattr(CLOCK, clock)
    monkeypatch.setattr("ws_widget.wordsearch.generator.advice._SECONDS", 0.02)
    monkeypatch.setattr("ws_widget.wordsearch.generator.advice._SECONDS_FOR_THE_FIRST", 0.02)
    draft = draft_of(drawn(2, 190), 11, 11, message="HELLO")
    reports = []
    with pytest.raises(ws.GaveUp):
        for progress in finish(draft, seed=1, time_limit=0.2):
            now[0] += 3600
            reports.append(progress)
    assert len(reports) > 30
    assert 0 < reports[-1].placed < reports[-1].total == len(draft.words)
    assert [p.steps for p in reports] == sorted(p.steps for p in reports)


def test_closing_cancels_and_leaves_the_draft_as_it_was():
    draft = draft_of(drawn(2, 190), 11, 11, message="HELLO")
    steps = finish(draft, seed=1)
    for _ in range(5):
        next(steps)
    steps.close()
    assert list(steps) == []
    assert draft == draft_of(drawn(2, 190), 11, 11, message="HELLO")
