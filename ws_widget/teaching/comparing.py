"""`compare`: several algorithms, over seeds and ever more words, as a table and a plot."""

from __future__ import annotations

import builtins
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from html import escape
from statistics import median_low
from typing import TYPE_CHECKING, Any, NamedTuple

from ws_widget.core.errors import PuzzleError, plural, quoted, whole_number
from ws_widget.core.words import clean_text
from ws_widget.teaching.lookup import Algorithm, Runnable, choose, read_problem
from ws_widget.teaching.results import Row
from ws_widget.teaching.running import HIGHEST_CAP, PATIENCE, read_patience, run, with_options
from ws_widget.tracing.recorder import Recorder
from ws_widget.tracing.topic import Problem, Topic

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_LEVELS = 5


@dataclass(frozen=True, repr=False)
class Comparison:
    """`rows` of results, and `notes` on errors and wrong answers. A cell shows it with its plot."""

    rows: tuple[Row, ...]
    notes: tuple[str, ...]
    max_steps: int

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def plot(self) -> Figure:
        """Success and steps side by side, as a matplotlib figure."""
        try:
            from ws_widget.teaching.plotting import plot_comparison
        except ModuleNotFoundError as missing:
            if not (missing.name or "").startswith("matplotlib"):
                raise
            raise PuzzleError(
                "The plot needs matplotlib. Install it: pip install matplotlib"
            ) from None
        return plot_comparison(self.rows, self.max_steps)

    def __repr__(self) -> str:
        table = self._table()
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        lines = [
            "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])
            for name, *cells in table
        ]
        return "\n".join([*lines, *self.notes])

    def _repr_html_(self) -> str:
        head, *body = self._table()
        rows = "".join(_html_row("td", cells) for cells in body)
        notes = "".join(f"<p>{escape(note)}</p>" for note in self.notes)
        return f"<table><thead>{_html_row('th', head)}</thead><tbody>{rows}</tbody></table>{notes}"

    def _ipython_display_(self) -> None:
        # IPython lends `display` to the builtins, so the engine need not import it.
        display = vars(builtins)["display"]
        display({"text/plain": repr(self), "text/html": self._repr_html_()}, raw=True)
        try:
            display(self.plot())
        except PuzzleError as missing:
            print(missing)

    def _table(self) -> list[list[str]]:
        table = [
            {
                "algorithm": row.algorithm,
                "words": f"{row.words:,}" if row.words else "",
                "load": f"{row.load:.2f}" if row.load else "",
                "solved": f"{row.solved} of {row.runs}",
                "cut": str(row.cut),
                "median steps": f"{row.steps:,}",
                "median backtracks": f"{row.backtracks:,}",
            }
            for row in self.rows
        ]
        head = [name for name, cell in table[0].items() if cell]
        return [head, *([cells[name] for name in head] for cells in table)]


def compare(
    algorithms: Iterable[Algorithm] | Mapping[str, Algorithm],
    problem: Any = None,
    /,
    *,
    seeds: int | Iterable[int] | None = None,
    counts: Iterable[int] | None = None,
    max_steps: int = 5_000,
    patience: float = PATIENCE,
    **options: Any,
) -> Comparison:
    """Run each algorithm once for each seed and each of `counts`: that many of the first words.

    The problem is given as for `trace`, and a mapping names the algorithms. By default there
    are five counts, from half the words to all, and ten seeds for placing and one otherwise.
    """
    topic, task, spare = read_problem(problem, options)
    if "seed" in spare:
        raise PuzzleError(f"compare takes seeds=, such as seeds=[{quoted(spare['seed'])}].")
    choices = with_options(_choices(algorithms, topic), spare, topic)
    cap, patience = whole_number("max_steps", max_steps, 1, HIGHEST_CAP), read_patience(patience)
    series = _Series(topic, task, _seeds(seeds, topic), cap, patience)
    levels = _counts(counts, task, options)
    rows = [row for choice in choices for row in series.rows(choice, levels)]
    return Comparison(tuple(rows), tuple(series.notes.values()), cap)


class _Series:
    """The runs of one comparison, and each algorithm's first fault in them."""

    def __init__(
        self, topic: Topic, task: Problem, seeds: list[int], cap: int, patience: float
    ) -> None:
        self._task, self._seeds, self._cap, self._patience = task, seeds, cap, patience
        self._topic = topic
        self.notes: dict[str, str] = {}

    def rows(self, choice: Runnable, counts: Iterable[int | None]) -> Iterator[Row]:
        """They end at a run that hangs: each further one would only be another wait."""
        for count in counts:
            runs: list[_Run] = []
            for seed in self._seeds:
                runs.append(self._run(choice, count, seed))
                if runs[-1].hung:
                    break
            yield self._row(choice.name, count, runs)
            if runs[-1].hung:
                return

    def _run(self, choice: Runnable, count: int | None, seed: int) -> _Run:
        recorder = Recorder(self._cap, keeps_steps=False)
        board = self._task.set_up(self._task.entries[:count], recorder, seed)
        outcome, verdict, *_ = run(choice, board, self._patience, self._topic)
        hung = outcome == "stopped" and recorder.steps < self._cap
        if hung or outcome in ("wrong", "error"):
            words = f", {plural(count, 'word')}" if count else ""
            self.notes.setdefault(choice.name, f"{choice.name} (seed {seed}{words}): {verdict}")
        return _Run(outcome, hung, recorder.steps, recorder.backtracks)

    def _row(self, name: str, count: int | None, runs: list[_Run]) -> Row:
        task = self._task
        letters = sum(len(entry.tiles) for entry in task.entries[:count])
        return Row(
            name,
            count,
            load=letters / task.cells if task.cells else None,
            runs=len(runs),
            solved=sum(each.outcome == "solved" for each in runs),
            cut=sum(each.outcome == "stopped" for each in runs),
            steps=median_low(each.steps for each in runs),
            backtracks=median_low(each.backtracks for each in runs),
        )


class _Run(NamedTuple):
    outcome: str
    hung: bool
    steps: int
    backtracks: int


def _choices(algorithms: Any, topic: Topic) -> list[Runnable]:
    if isinstance(algorithms, Mapping):
        choices = [
            choose(algorithm, topic)._replace(name=clean_text("An algorithm's name", name))
            for name, algorithm in algorithms.items()
        ]
    else:
        several = isinstance(algorithms, Iterable) and not isinstance(algorithms, str)
        choices = [choose(each, topic) for each in (algorithms if several else [algorithms])]
    if not choices or len({choice.name for choice in choices}) < len(choices):
        raise PuzzleError(
            "Give one algorithm or more, with different names. "
            'A mapping names them: {"mine": my_placer, "theirs": "backtracking"}.'
        )
    return choices


def _seeds(seeds: object, topic: Topic) -> list[int]:
    if seeds is None:
        seeds = topic.seeds
    if not isinstance(seeds, Iterable):
        seeds = range(whole_number("seeds", seeds, 1))
    if chosen := [whole_number("A seed", seed, 0) for seed in seeds]:
        return chosen
    raise PuzzleError("seeds is empty. Give a number of seeds, or a list of them.")


def _counts(counts: object, task: Problem, options: Mapping[str, Any]) -> list[int | None]:
    most = len(task.entries)
    if counts is None:
        # An exact light is only for the whole list.
        levels = 1 if options.get("light") is not None else _LEVELS
        counts = [most - most * level // (2 * _LEVELS - 2) for level in range(levels)]
    elif not most:
        raise PuzzleError("counts is for lists of words, and this problem has none. Leave it out.")
    if not most:
        return [None]
    if isinstance(counts, Iterable) and (chosen := list(counts)):
        return [*sorted({whole_number("Each of counts", count, 1, most) for count in chosen})]
    raise PuzzleError(
        f"counts must be a list of word counts, such as [5, 10], not {quoted(counts)}."
    )


def _html_row(tag: str, cells: list[str]) -> str:
    name, *figures = map(escape, cells)
    rest = "".join(f"<{tag}>{figure}</{tag}>" for figure in figures)
    return f'<tr><{tag} style="text-align:left">{name}</{tag}>{rest}</tr>'
