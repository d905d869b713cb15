"""What the lessons share: the checks of their exercises, a table and a plot."""

from . import lesson1, lesson2, lesson3, lesson4, lesson5, lesson6, lesson7
from .checking import Feedback, judge
from .showing import plot, table

__all__ = ["check", "plot", "table"]

_LESSONS = lesson1, lesson2, lesson3, lesson4, lesson5, lesson6, lesson7
CHECKS = {exercise: each for lesson in _LESSONS for exercise, each in lesson.CHECKS.items()}


def check(exercise: str, answer: object, *more_cases: object) -> Feedback:
    """Try `answer`, a function, on the cases of an exercise such as "1.2", and say how it did."""
    if (number := str(exercise)) not in CHECKS:
        raise ValueError(f"There is no exercise {exercise!r}. They are {', '.join(CHECKS)}.")
    return judge(number, lambda function: CHECKS[number](function, *more_cases), answer)
