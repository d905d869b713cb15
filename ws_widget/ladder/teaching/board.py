"""The board for word ladders."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ws_widget.core.errors import PuzzleError, listed, plural, quoted
from ws_widget.core.grid import BLANK, OUTSIDE
from ws_widget.core.scene import Mark, Scene
from ws_widget.ladder.solver import WordGraph
from ws_widget.tracing.board import Judgement, TeachingBoard
from ws_widget.tracing.diagrams import SearchGraph
from ws_widget.tracing.recorder import Recorder
from ws_widget.tracing.recording import Gesture, HandInput

_MOST_ROWS = 14
_ROWS_WITHOUT_A_LADDER = 8
_MARGIN = 3
_SUSPICIOUS_VISITS = 100


class Reached(NamedTuple):
    """A word that waits: `g` steps from its search's own end, `h` letters from the other."""

    word: str
    g: int
    h: int
    f: int


class _Side:
    """What a search has reached from one end: each word's parent and distance."""

    def __init__(self, root: str, goal: str) -> None:
        self.goal = goal
        self.parent = {root: ""}
        self.distance = {root: 0}
        self.layers = Counter({0: 1})
        self.node: dict[str, int] = {}

    def route(self, word: str) -> list[str]:
        words = [word]
        while word := self.parent[word]:
            words.append(word)
        return words[::-1]

    def reach(self, source: str, words: Iterable[str]) -> list[str]:
        """Returns the words that are new, or that wait and now have a shorter route, as in A*."""
        far, changed = self.distance[source] + 1, []
        for word in words:
            known = self.distance.get(word)
            if known is not None:
                if known <= far or word in self.node:
                    continue
                self.layers[known] -= 1
            changed.append(word)
            self.parent[word], self.distance[word] = source, far
            self.layers[far] += 1
        return changed


class LadderBoard(TeachingBoard):
    """Get from `start` to `end`, one letter at a time; in exactly `steps`, unless that is None.

    Either build `ladder` with `candidates`, `place` and `remove`, or explore with `neighbours`
    and return the list of words.
    """

    def __init__(
        self,
        graph: WordGraph,
        start: str,
        end: str,
        steps: int | None,
        recorder: Recorder,
        seed: int,
    ) -> None:
        super().__init__(recorder, seed)
        self.start, self.end, self.steps = start, end, steps
        self._graph = graph
        self._shortest = graph.shortest(start, end)
        self._ladder = [start]
        self._answer: tuple[str, ...] | None = None
        self._sides = _Side(start, end), _Side(end, start)
        self._letters = len(start)
        needed = max(steps or 0, len(self._shortest or ()) - 1) + 1
        self._shown = [""] * min(needed if needed > 1 else _ROWS_WITHOUT_A_LADDER, _MOST_ROWS)
        self._shown[0], self._shown[-1] = start, end
        self._counts: dict[int, int] = {}
        self._hidden = 0
        self._stood_on: set[str] = set()
        self._waiting = {start: _reached(start, 0, end)}
        self._map = recorder.diagram = SearchGraph(start, end, graph.neighbours)
        self._map.reach(0, start, "")
        self._visits: Counter[str] = Counter()
        # The margin holds the count of words at each distance.
        grid = tuple((*self._tiles(word), *OUTSIDE * _MARGIN) for word in self._shown)
        ends = tuple((row, c) for row in (0, len(grid) - 1) for c in range(self._letters))
        recorder.begin(
            Scene(grid, (Mark("ink", "given", ends),), ruled=True),
            hand=HandInput("vertex", "Pick the word that it goes to next."),
            stack=("word", "letters wrong"),
        )
        recorder.tree.nodes[0] = recorder.tree.nodes[0]._replace(label=start.upper())

    @property
    def ladder(self) -> tuple[str, ...]:
        """The words placed so far, `start` first."""
        return tuple(self._ladder)

    @property
    def solved(self) -> bool:
        return self._ladder[-1] == self.end and self.steps in (None, len(self._ladder) - 1)

    @property
    def frontier(self) -> Collection[Reached]:
        """The words that `neighbours` has given and not been asked about, oldest first."""
        return self._waiting.values()

    @property
    def visited(self) -> Collection[str]:
        """The words that `neighbours` has been asked about, oldest first."""
        return self._visits.keys()

    def distance(self, word: str) -> int:
        """In how many letters `word` differs from `end`: no ladder is shorter. No step."""
        return len(_differences(self._word(word), self.end))

    def candidates(self) -> list[str]:
        """The unused words one letter from the last of `ladder`. No step."""
        return [
            word for word in self._graph.neighbours(self._ladder[-1]) if word not in self._ladder
        ]

    def place(self, word: str) -> None:
        """Add a rung to `ladder`. One step."""
        word, last = self._word(word), self._ladder[-1]
        if word == last == self.start:
            raise PuzzleError(f"board.ladder begins with {word.upper()}: place the next word.")
        if fault := self._rung_fault(self._ladder, word):
            raise PuzzleError(f"{fault}. Take words from board.candidates().")
        self.recorder.allow_step()
        if not self._stood_on:
            self._stand_on(self.start, "", self.recorder.steps)
        self._ladder.append(word)
        self.recorder.choose(word.upper(), word, str(self.distance(word)))
        self._stand_on(word, last, self.recorder.steps + 1)
        row = self._show(self._ladder, [self.end])
        caption = f"Go from {last.upper()} to {word.upper()}."
        self.recorder.step("place", caption, self._capsule("placed", row), gesture=_pick(word))
        self._remember_if_solved()

    def remove(self, word: str | None = None) -> None:
        """Take the last rung off `ladder`. One step, and one backtrack."""
        if len(self._ladder) == 1 or (word is not None and self._word(word) != self._ladder[-1]):
            raise PuzzleError(
                "Only the last word of board.ladder can be removed, and not the start."
            )
        self.recorder.allow_step()
        left = self._ladder.pop()
        self.recorder.take_back()
        self._stand_on(self._ladder[-1], "".join(self._ladder[-2:-1]), self.recorder.steps + 1)
        row = self._show(self._ladder, [self.end])
        caption = f"Back up from {left.upper()} to {self._ladder[-1].upper()}."
        self.recorder.step("undo", caption, self._capsule("undone", row + 1))

    def neighbours(self, word: str) -> list[str]:
        """The words one letter from `word`, in alphabetical order. One step."""
        word = self._word(word)
        words, recorder = list(self._graph.neighbours(word)), self.recorder
        self._visits[word] += 1
        side = next((side for side in self._sides if word in side.parent), None)
        if side is None:
            recorder.step("try", f"{word.upper()} has {plural(len(words), 'neighbour')}.")
            return words
        recorder.allow_step()
        new = [near for near in words if near not in side.parent]
        self._expand(side, word, side.reach(word, words))
        self._grow_tree(side, word)
        if side is self._sides[0]:
            row = self._show(side.route(word), [self.end])
        else:
            self._show([self.start], side.route(word)[::-1])
            row = max(len(self._shown) - 1 - side.distance[word], 1)
        self._show_layers()
        recorder.depth, recorder.cost_name = side.distance[word], "frontier"
        recorder.cost = len(self._waiting)
        reached = listed(map(str.upper, new), 4) or "nothing new"
        recorder.step(
            "try",
            f"From {word.upper()}, reach {reached}.",
            self._capsule("trying", row),
            gesture=_pick(word),
        )
        return words

    def _expand(self, side: _Side, word: str, reached: Iterable[str]) -> None:
        step, backwards = self.recorder.steps + 1, side is self._sides[1]
        self._waiting.pop(word, None)
        self._map.visit(step, word, side.parent[word], backwards)
        for near in reached:
            if near not in self._visits:
                self._waiting[near] = _reached(near, side.distance[near], side.goal)
                self._map.reach(step, near, word, backwards)

    def _stand_on(self, word: str, parent: str, step: int) -> None:
        """On the map, the words next to a ladder's rungs are its frontier."""
        self._map.visit(step, word, parent)
        if self.recorder.keeps_steps and word not in self._stood_on:
            self._stood_on.add(word)
            for near in self._graph.neighbours(word):
                if near not in self._stood_on:
                    self._map.reach(step, near, word)

    def _grow_tree(self, side: _Side, word: str) -> None:
        tree = self.recorder.tree
        if word == self.start:
            side.node[word] = 0
        elif word not in side.node:
            # A search from the far end is a second tree, with a root of its own.
            parent = side.node.get(side.parent[word], -1)
            tree.branch(word.upper(), self.recorder.steps + 1, parent)
            side.node[word] = tree.current
        tree.current = side.node[word] if tree.nodes else -1

    def _show(self, top: Sequence[str], bottom: Sequence[str]) -> int:
        """Draws words down from the start and up from the end; returns the last row of `top`."""
        self.recorder.depth = len(top) - 1
        if top[-1] == self.end and len(top) >= len(self._shown):
            return self._draw(top[:-1], bottom) + 1
        return self._draw(top, bottom)

    def _draw(self, top: Sequence[str], bottom: Sequence[str]) -> int:
        rows = len(self._shown)
        # Where the words outnumber the rows, those next to the far end of each part stay.
        if (extra := len(bottom) - (rows - 1)) > 0:
            bottom = [*bottom[: -extra - 1], bottom[-1]]
        hidden = self._hidden = max(len(top) + len(bottom) - rows, 0)
        top = [top[0], *top[1 + hidden :]]
        words = [*top, *[""] * (rows - len(top) - len(bottom)), *bottom]
        for row, word in enumerate(words):
            if word != self._shown[row]:
                for column, tile in enumerate(self._tiles(word)):
                    self.recorder.write((row, column), tile)
        self._shown = words
        changed = [
            (row + 1, column)
            for row, pair in enumerate(pairwise(words))
            if all(pair) and len(columns := _differences(*pair)) == 1
            for column in columns
        ]
        self.recorder.keep("changed", Mark("fill", "selected", tuple(changed)))
        gap = self._label(0.25, f"+ {plural(hidden, 'rung')}") if hidden else None
        self.recorder.keep("hidden", gap)
        return len(top) - 1

    def _show_layers(self) -> None:
        (forwards, backwards), last = self._sides, len(self._shown) - 1
        for row in range(1, last + 1):
            count = forwards.layers[row] + (backwards.layers[last - row] if row < last else 0)
            # With rungs left out, a row is no longer its distance from the start.
            count = 0 if self._hidden else count
            if count != self._counts.get(row, 0):
                self._counts[row] = count
                self.recorder.keep(row, self._label(row, plural(count, "word")) if count else None)

    def _label(self, row: float, text: str) -> Mark:
        at = (row, self._letters - 0.5 + _MARGIN / 2)
        return Mark("label", "muted", (at,), text=text, size=0.4)

    def _capsule(self, role: str, row: int) -> Mark:
        return Mark("capsule", role, ((row, 0), (row, self._letters - 1)))

    def _tiles(self, word: str) -> list[str]:
        letters = word or BLANK * self._letters
        return [
            letter.upper() if len(letter.upper()) == len(letter) else letter for letter in letters
        ]

    def _word(self, word: object) -> str:
        if isinstance(word, str) and word in self._graph:
            return self._graph.spelling.fold(word)
        raise PuzzleError(f"{quoted(word)} is not in the word list.")

    def _rung_fault(self, above: Sequence[str], word: str) -> str:
        if word not in self._graph:
            return f"{word.upper()} is not in the word list"
        if word in above:
            return f"{word.upper()} is used twice"
        if word not in self._graph.neighbours(above[-1]):
            return f"{above[-1].upper()} to {word.upper()} does not change exactly one letter"
        return ""

    def _fault(self, words: Sequence[str]) -> str:
        if words[0] != self.start or words[-1] != self.end:
            return (
                f"it runs from {words[0].upper()} to {words[-1].upper()}, "
                f"not from {self.start.upper()} to {self.end.upper()}"
            )
        for at in range(1, len(words)):
            if fault := self._rung_fault(words[:at], words[at]):
                return fault
        if self.steps not in (None, len(words) - 1):
            return (
                f"it has {plural(len(words) - 1, 'step')}, and exactly {self.steps} were asked for"
            )
        return ""

    def task(self) -> str:
        length = f" in exactly {plural(self.steps, 'step')}" if self.steps else ""
        return f"Get from {self.start.upper()} to {self.end.upper()}{length}, a letter at a time."

    def result(self) -> tuple[str, ...] | None:
        return self._answer

    def advice(self) -> str:
        for word, visits in self._visits.most_common(1):
            if visits >= _SUSPICIOUS_VISITS and not self._solved_at:
                return (
                    f"It asked for the neighbours of {word.upper()} {visits:,} times. "
                    "Keep a set of the words that it has seen, and skip them."
                )
        return super().advice()

    def judge(self, returned: object) -> Judgement:
        if not returned or returned is True:
            return self._judge_ladder(self._ladder) if self.solved else self._no_ladder(returned)
        if not isinstance(returned, tuple | list) or not all(isinstance(w, str) for w in returned):
            return Judgement("wrong", f"It returned {quoted(returned)}, not a list of words.")
        return self._judge_ladder([self._graph.spelling.fold(word) for word in returned])

    def _judge_ladder(self, words: Sequence[str]) -> Judgement:
        self._answer = tuple(words)
        if fault := self._fault(words):
            return Judgement("wrong", f"Its ladder does not hold: {fault}.")
        self._show(words, [self.end])
        if self._visits:
            self._show_layers()
        route = " → ".join(words if len(words) < 9 else [*words[:3], "…", *words[-3:]]).upper()
        for parent, word in pairwise(["", *words]):
            self._map.visit(self.recorder.steps + 1, word, parent)
            self._waiting.pop(word, None)
        if self._visits:
            self.recorder.cost = len(self._waiting)
        self.recorder.last_step("found", f"The ladder is {route}.")
        shortest = len(self._shortest or ()) - 1
        best = "none is shorter" if len(words) - 1 == shortest else f"the shortest has {shortest}"
        return Judgement("solved", f"A ladder of {plural(len(words) - 1, 'step')}; {best}.")

    def _no_ladder(self, returned: object) -> Judgement:
        if self._shortest is None and returned is not True:
            return Judgement("failed", "It found no ladder, and rightly: none joins these words.")
        lack = f"board.ladder ends at {self._ladder[-1].upper()}"
        if self._solved_at or returned is True:
            return self._unsolved(returned, lack)
        fewest = len(self._shortest or ()) - 1
        shortest = f"The shortest has {plural(fewest, 'step')}."
        if self.steps and (self.trusted or self.steps < fewest):
            none = f"none has exactly {plural(self.steps, 'step')}"
            return Judgement("failed", f"It found no ladder, and rightly: {none}. {shortest}")
        return Judgement("failed", f"It returned no ladder. {shortest}")


def _reached(word: str, steps: int, goal: str) -> Reached:
    wrong = len(_differences(word, goal))
    return Reached(word, steps, wrong, steps + wrong)


def _pick(word: str) -> Gesture:
    return Gesture(text=word.upper())


def _differences(one: str, other: str) -> list[int]:
    pairs = zip(one, other, strict=False)
    return [at for at, (a, b) in enumerate(pairs) if a != b]
