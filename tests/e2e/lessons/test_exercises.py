"""Each exercise: right answers pass, its stub is open, and a likely mistake is told why."""

from importlib import import_module

import pytest
from IPython.core.error import StdinNotImplementedError

from notebooks.lessons.course import CHECKS, check, checking
from notebooks.lessons.solutions.hidden import HIDDEN
from tests.e2e.lessons.answers import RIGHT, WRONG

each_exercise = pytest.mark.parametrize("exercise", CHECKS)
# Advice for other uses of ws.trace, which would mislead here.
NEVER_SAID = "max_steps", "patience", "Return True", "of <lambda>"


def solution(exercise):
    module = import_module(f"notebooks.lessons.solutions.lesson{exercise[0]}")
    return getattr(module, CHECKS[exercise].__name__)


def reason(exercise, answer):
    feedback = check(exercise, answer)
    assert feedback.state == "wrong", feedback
    assert not any(words in feedback.reason for words in NEVER_SAID), feedback
    return feedback.reason


@each_exercise
def test_the_solution_passes_with_the_hidden_cases(exercise):
    feedback = check(exercise, solution(exercise), *HIDDEN[exercise])
    assert feedback.state == "right", feedback


@pytest.mark.parametrize(("exercise", "answer"), RIGHT)
def test_another_right_answer_passes_with_the_hidden_cases(exercise, answer):
    feedback = check(exercise, answer, *HIDDEN[exercise])
    assert feedback.state == "right", feedback


@pytest.mark.parametrize(("exercise", "answer", "why"), WRONG)
def test_a_likely_mistake_is_told_why(exercise, answer, why):
    assert why in reason(exercise, answer)


def test_every_exercise_has_mistakes_and_hidden_cases():
    assert {exercise for exercise, *_ in WRONG} == set(HIDDEN) == set(CHECKS)


def raises(*arguments):
    return arguments[99]


def loops(*arguments):
    while arguments:
        pass


@each_exercise
def test_an_error_is_blamed_on_the_students_line(exercise):
    line = raises.__code__.co_firstlineno + 1
    told = f"IndexError at line {line} of raises (`return arguments[99]`): tuple index out of"
    assert told in reason(exercise, raises)


@each_exercise
def test_an_endless_loop_is_stopped_at_the_students_line(exercise, monkeypatch):
    monkeypatch.setattr(checking, "PATIENCE", 0.3)
    line = loops.__code__.co_firstlineno + 1
    assert f"stopped at line {line} of loops (`while arguments:`)" in reason(exercise, loops)


@each_exercise
def test_no_answer_makes_a_check_raise(exercise):
    def stub(*_):
        raise NotImplementedError

    assert check(exercise, stub).state == "open"
    for value in None, "text", {None, "a"}, [[]], ({}, {}), 10**400, True:
        assert check(exercise, lambda *_, value=value: value).state == "wrong"
    for answer in 42, lambda: 0:
        assert check(exercise, answer).state == "wrong"


def test_feedback_shows_a_students_text_as_text():
    page = check("2.2", lambda n: "<script>")._repr_html_()
    assert "&lt;script&gt;" in page
    assert "<script>" not in page


def test_an_unknown_exercise_is_named():
    with pytest.raises(ValueError, match=r"no exercise '9\.9'"):
        check("9.9", print)


def test_an_answer_that_asks_for_input_does_not_count_as_unanswered():
    def asks(n):
        raise StdinNotImplementedError("This frontend does not support input requests.")

    assert "input requests" in reason("2.2", asks)
