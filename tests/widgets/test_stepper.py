"""The Stepper's Python side. tests/e2e/browser/test_stepper.py drives the rest."""

import base64
import io
import time
from unittest import mock

import pytest
from PIL import Image

import ws_widget as ws
from tests.teaching.examples import GRID, STUBBORN_SUDOKU, SUDOKU, WORDS
from ws_widget.widgets.fallback_picture import FallbackPicture


@pytest.fixture(scope="module")
def trace():
    return ws.trace("backtracking", WORDS, **GRID)


def report(stepper, **clock):
    """As the browser does, once it has applied every command."""
    applied = max(command["number"] for command in stepper._commands.values())
    stepper._on_report(**{"step": 0, "speed": 5, "playing": False, "applied": applied} | clock)


def test_it_steps_from_python_with_no_browser(trace):
    stepper = ws.Stepper(trace)
    stepper.forward(3)
    stepper.back()
    assert stepper.step == 2
    assert stepper.next_backtrack()
    assert stepper.step == 1 + [step.kind for step in trace].index("undo")
    stepper.forward(10**9)
    assert stepper.step == stepper.steps == trace.steps
    assert not stepper.next_backtrack()


def test_what_the_browser_reports_is_not_sent_back(trace):
    stepper = ws.Stepper(trace)
    commands, seen = stepper._commands, []
    stepper.observe(lambda change: seen.append(change.new), "step")
    report(stepper, step=40, playing=True)
    assert (seen, stepper.playing, stepper._commands) == ([40], True, commands)


def test_a_command_outranks_a_report_that_crossed_it(trace):
    stepper = ws.Stepper(trace)
    before = stepper._last_command
    stepper.step = 0
    report(stepper, step=40, speed=30, applied=before)
    assert (stepper.step, stepper.speed) == (0, 30)


def test_a_long_loop_of_commands_sends_few_messages_and_loses_none():
    stepper = ws.Stepper(ws.trace("backtracking", SUDOKU))
    messages, seen = [], []
    stepper.observe(messages.append, "_commands")
    stepper.observe(lambda change: seen.append(change.new), "step")
    began = time.monotonic()
    for _ in range(8000):
        stepper.forward()
    assert len(messages) <= 100 + 50 * (time.monotonic() - began)
    assert seen == list(range(1, 8001))
    report(stepper, step=stepper._commands["step"]["value"])
    assert stepper.step == stepper._commands["step"]["value"] == 8000


def test_it_opens_at_an_error_unless_told_otherwise(trace):
    faulty = ws.trace(lambda board: [board.note(1 / n) for n in (2, 1, 0)], WORDS, **GRID)
    assert ws.Stepper(faulty).step == ws.Stepper(trace, faulty).step == 3
    assert ws.Stepper(faulty, step=0).step == ws.Stepper(trace).step == 0


def test_a_race_opens_at_a_speed_that_ends_within_a_minute(trace):
    assert trace.steps > 60 * 5
    race = ws.Stepper(trace, trace)
    assert 10 < race.steps / race.speed < 60
    assert ws.Stepper(trace).speed == ws.Stepper(trace, trace, speed=5).speed == 5


def test_an_observer_can_give_a_command(trace):
    stepper = ws.Stepper(trace)
    stepper.observe(lambda _: stepper.pause(), "step")
    report(stepper, step=40, playing=True)
    assert stepper.playing is stepper._commands["playing"]["value"] is False


@pytest.mark.parametrize(
    ("name", "value"), [("step", -1), ("step", 10**6), ("speed", 0), ("speed", "x"), ("playing", 1)]
)
def test_a_bad_value_is_refused(trace, name, value):
    with pytest.raises(ws.PuzzleError, match=f"{name} must be"):
        setattr(ws.Stepper(trace), name, value)


def test_bad_arguments_name_the_way_out(trace, tmp_path):
    for given in ([], ["backtracking"], [[trace, None]]):
        with pytest.raises(ws.PuzzleError, match="needs a trace"):
            ws.Stepper(*given)
    with pytest.raises(ws.PuzzleError, match="room for 8"):
        ws.Stepper([trace] * 9)
    with pytest.raises(ws.PuzzleError, match=r"with \.html"):
        ws.Stepper(trace).save(tmp_path / "race.pdf")


def test_a_saved_notebook_keeps_a_picture_of_each_trace(trace):
    def width(*traces):
        stepper = ws.Stepper(*traces)
        with mock.patch.object(FallbackPicture, "show") as show:
            data, _ = stepper._repr_mimebundle_()
        show.assert_called_once_with(data["image/png"])
        return Image.open(io.BytesIO(base64.b64decode(data["image/png"]))).width

    assert width(trace, trace) == 2 * width(trace)
    assert repr(ws.Stepper(trace)) == f"<Stepper of backtracking, {trace.steps:,} steps>"
    assert "backtracks" in trace._repr_svg_()


def test_a_hundred_thousand_steps_fit_in_one_small_message():
    trace = ws.trace("backtracking", STUBBORN_SUDOKU)
    assert (trace.steps, trace.outcome) == (100_000, "stopped")
    assert len(trace.packed) < 2 * 2**20
