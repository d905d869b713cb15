import builtins
import sys
from statistics import median_low

import pytest

import ws_widget as ws
from tests.teaching.examples import ENDS, RUNGS, WORDS

SIZE = {"columns": 8, "rows": 8}


@pytest.fixture(scope="module")
def comparison():
    return ws.compare(["random", "backtracking"], WORDS, seeds=4, max_steps=300, **SIZE)


def test_each_row_sums_up_the_traces_of_its_seeds(comparison):
    assert [row.words for row in comparison] == [5, 7, 8, 9, 10] * 2
    for row in comparison:
        words = WORDS[: row.words]
        traces = [ws.trace(row.algorithm, words, seed=n, max_steps=300, **SIZE) for n in range(4)]
        assert row.load == len("".join(words)) / 64
        assert row.success == sum(trace.solved for trace in traces) / 4
        assert row.cut == sum(trace.outcome == "stopped" for trace in traces)
        assert row.steps == median_low(trace.steps for trace in traces)
        assert row.backtracks == median_low(trace.backtracks for trace in traces)


def test_the_plot_draws_the_table(comparison):
    success, steps = comparison.plot().axes
    assert list(success.lines[0].get_ydata()) == [row.success for row in comparison.rows[:5]]
    assert list(steps.lines[1].get_ydata()) == [row.steps for row in comparison.rows[5:]]


def test_a_problem_with_one_level_is_drawn_as_bars():
    comparison = ws.compare({r"$\x$": "breadth-first", "A*": "a-star"}, RUNGS, **ENDS)
    figure = comparison.plot()
    assert [bar.get_height() for bar in figure.axes[1].patches] == [r.steps for r in comparison]
    assert figure._repr_png_().startswith(b"\x89PNG")
    assert "load" not in repr(comparison)


def test_a_missing_matplotlib_is_named_and_the_table_still_shows(comparison, monkeypatch, capsys):
    monkeypatch.delitem(sys.modules, "ws_widget.teaching.plotting", raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib.axes", None)
    with pytest.raises(ws.PuzzleError, match="pip install matplotlib"):
        comparison.plot()
    shown = []
    monkeypatch.setattr(builtins, "display", lambda it, raw: shown.append(it), raising=False)
    comparison._ipython_display_()
    assert [each["text/plain"] for each in shown] == [repr(comparison)]
    assert "needs matplotlib" in capsys.readouterr().out


def test_a_students_error_is_reported_as_text():
    def broken(board):
        raise ValueError("<b>oops")

    comparison = ws.compare({"<i>": broken}, WORDS, seeds=[7], counts=[3], **SIZE)
    assert comparison.notes[0].startswith("<i> (seed 7, 3 words): ValueError in broken")
    assert "&lt;b&gt;oops" in comparison._repr_html_()
    assert "<i>" not in comparison._repr_html_()


def test_a_function_that_hangs_is_waited_for_once():
    calls = []

    def hangs(board):
        calls.append(board)
        while True:
            pass

    comparison = ws.compare(hangs, WORDS, patience=0.05, **SIZE)
    assert len(calls) == 1
    assert "without a step" in comparison.notes[0]


def test_a_keyword_goes_only_to_the_algorithms_that_take_it():
    small, large = (
        ws.compare(["random", "greedy"], WORDS, counts=[10], budget=budget, **SIZE).rows
        for budget in (1, 50)
    )
    assert small[0].steps < large[0].steps
    assert small[1] == large[1]


@pytest.mark.parametrize(
    ("algorithms", "options", "reason"),
    [
        ([], {}, "one algorithm or more"),
        (["greedy", "greedy"], {}, "different names"),
        (["greedy"], {"seeds": []}, "seeds is empty"),
        (["greedy"], {"counts": [11]}, "from 1 to 10"),
        (["greedy"], {"counts": 3}, "list of word counts"),
        (["greedy"], {"seed": 1}, "takes seeds="),
    ],
)
def test_bad_calls_name_the_way_out(algorithms, options, reason):
    with pytest.raises(ws.PuzzleError, match=reason):
        ws.compare(algorithms, WORDS, **SIZE, **options)
