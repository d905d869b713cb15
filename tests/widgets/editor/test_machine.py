"""Every editor operation against a plain model: a size, a dict of words and a light."""

import copy
import tempfile
import warnings
from dataclasses import dataclass, field
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

import ws_widget as ws

STEPS = {
    "N": (-1, 0), "NE": (-1, 1), "E": (0, 1), "SE": (1, 1),
    "S": (1, 0), "SW": (1, -1), "W": (0, -1), "NW": (-1, -1),
}  # fmt: skip
words = st.sampled_from(["AB", "BAD", "CAB", "DAD", "ACE", "BEAD", "DECADE"])
cells = st.tuples(st.integers(0, 3), st.integers(0, 3))
directions = st.sampled_from(list(STEPS))
picks = st.integers(0, 50)


def cells_of(word, place):
    (row, column), (down, right) = place[0], STEPS[place[1]]
    return [(row + i * down, column + i * right) for i in range(len(word))]


@dataclass
class Model:
    size: tuple = (4, 4)
    places: dict = field(default_factory=dict)
    locked: set = field(default_factory=set)
    clues: dict = field(default_factory=dict)
    bonus: set = field(default_factory=set)
    outside: set = field(default_factory=set)
    filler: dict = field(default_factory=dict)
    light: str | None = None
    title: str = ""
    shape: str | None = None

    def inside(self):
        every = [(r, c) for r in range(self.size[1]) for c in range(self.size[0])]
        return [cell for cell in every if cell not in self.outside]

    def letters(self, but=None):
        placed = ((w, p) for w, p in self.places.items() if p and w != but)
        return {c: letter for w, p in placed for c, letter in zip(cells_of(w, p), w, strict=True)}

    def free(self):
        return [cell for cell in self.inside() if cell not in self.letters()]

    def fits(self, word, place):
        others, inside = self.letters(but=word), self.inside()
        pairs = zip(cells_of(word, place), word, strict=True)
        return all(c in inside and others.get(c, letter) == letter for c, letter in pairs)

    def movable(self, word):
        return bool(self.places.get(word)) and word not in self.locked

    def tidy(self):
        self.outside = {(r, c) for r, c in self.outside if r < self.size[1] and c < self.size[0]}
        for word, place in self.places.items():
            if place and not self.fits(word, place):
                self.places[word] = None
        self.locked = {word for word in self.locked if self.places.get(word)}
        self.bonus &= self.places.keys()
        self.clues = {w: clue for w, clue in self.clues.items() if clue and w in self.places}
        self.filler = {c: letter for c, letter in self.filler.items() if c in self.free()}

    def grid(self):
        shown = dict.fromkeys(self.outside, "#") | self.letters()
        if self.light is None:
            shown |= self.filler
        elif len(self.light) == len(self.free()):
            shown |= dict(zip(self.free(), self.light, strict=True))
        columns, rows = self.size
        return tuple(tuple(shown.get((r, c), ".") for c in range(columns)) for r in range(rows))


class EditorMachine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name) / "auto.json"
        self.editor = ws.Editor(columns=4, rows=4, censor=False, fair=False, path=self.path)
        self.model, self.past, self.future, self.saved = Model(), [], [], None

    def teardown(self):
        self.editor.close()
        self.folder.cleanup()

    def step(self, act, change, allowed=True):
        """`act` on the editor must do what `change` does to the model, or be refused."""
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ws.PuzzleWarning)
            if not allowed:
                with pytest.raises(ws.PuzzleError):
                    act()
                return
            act()
        after = copy.deepcopy(self.model)
        change(after)
        after.tidy()
        if after != self.model or list(after.places) != list(self.model.places):
            self.past.append(self.model)
            self.model, self.future = after, []

    def listed(self, pick):
        return [*self.model.places, "ZED"][pick % (len(self.model.places) + 1)]

    def put(self, act, word, place, allowed=True):
        allowed = allowed and word not in self.model.locked and self.model.fits(word, place)
        allowed |= self.model.places.get(word) == place
        self.step(act, lambda m: m.places.update({word: place}), allowed)

    @rule(word=words)
    def add(self, word):
        self.step(
            lambda: self.editor.add_words([word.lower()]), lambda m: m.places.setdefault(word)
        )

    @rule(word=words)
    def import_words(self, word):
        path = self.path.with_name("words.txt")
        path.write_text(word)
        self.step(lambda: self.editor.import_words(path), lambda m: m.places.setdefault(word))

    @rule(pick=picks)
    def remove(self, pick):
        word = self.listed(pick)
        self.step(lambda: self.editor.remove(word), lambda m: m.places.pop(word, None))

    @rule(pick=picks, new=words)
    def rename(self, pick, new):
        word = self.listed(pick)

        def change(m):
            def renamed(name):
                return new if name == word else name

            place = m.places[word]
            m.places = {renamed(w): None if w == word else p for w, p in m.places.items()}
            m.places[new] = place if place and m.fits(new, place) else None
            m.clues = {renamed(w): clue for w, clue in m.clues.items()}
            m.locked, m.bonus = set(map(renamed, m.locked)), set(map(renamed, m.bonus))

        if word not in self.model.places and new in self.model.places:
            self.step(lambda: self.editor.rename(word, new), lambda _: None)
        elif new != word:
            allowed = word in self.model.places and new not in self.model.places
            self.step(lambda: self.editor.rename(word, new), change, allowed)

    @rule(pick=picks, clue=st.sampled_from(["", "A clue"]), bonus=st.booleans())
    def annotate(self, pick, clue, bonus):
        word, editor = self.listed(pick), self.editor
        known = word in self.model.places
        self.step(
            lambda: editor.set_clue(word, clue), lambda m: m.clues.update({word: clue}), known
        )
        self.step(
            lambda: editor.set_bonus(word, bonus),
            lambda m: (m.bonus.add if bonus else m.bonus.discard)(word),
            known,
        )

    @rule(word=words, start=cells, direction=directions)
    def place(self, word, start, direction):
        self.put(lambda: self.editor.place(word, start, direction), word, (start, direction))

    @rule(word=words)
    def place_best(self, word):
        model, offers = self.model, self.editor.candidates(word)
        legal = [(c, d) for c in model.inside() for d in STEPS if model.fits(word, (c, d))]
        assert {frozenset(o.cells) for o in offers} == {frozenset(cells_of(word, p)) for p in legal}
        best = (offers[0].start, offers[0].direction) if offers else ((0, 0), "N")
        best = model.places[word] if word in model.locked else best
        self.put(lambda: self.editor.place(word), word, best)

    @rule(pick=picks, start=cells)
    def move(self, pick, start):
        word = self.listed(pick)
        _, direction = self.model.places.get(word) or (None, "E")
        movable = self.model.movable(word)
        self.put(lambda: self.editor.move(word, start), word, (start, direction), movable)

    @rule(pick=picks, direction=directions)
    def turn(self, pick, direction):
        word = self.listed(pick)
        start, _ = self.model.places.get(word) or ((0, 0), None)
        movable = self.model.movable(word)
        self.put(lambda: self.editor.turn(word, direction), word, (start, direction), movable)

    @rule(pick=picks)
    def lift(self, pick):
        word = self.listed(pick)
        movable = word in self.model.places.keys() - self.model.locked
        self.step(lambda: self.editor.lift(word), lambda m: m.places.update({word: None}), movable)

    @rule(pick=picks, locked=st.booleans())
    def lock(self, pick, locked):
        word = self.listed(pick)
        self.step(
            lambda: (self.editor.lock if locked else self.editor.unlock)(word),
            lambda m: (m.locked.add if locked else m.locked.discard)(word),
            bool(self.model.places.get(word)) if locked else word in self.model.places,
        )

    @rule()
    def clear(self):
        def change(m):
            m.places = {w: p if w in m.locked else None for w, p in m.places.items()}
            m.filler = {}

        self.step(self.editor.clear, change)

    @rule(columns=st.integers(0, 6), rows=st.integers(2, 6))
    def resize(self, columns, rows):
        after = copy.deepcopy(self.model)
        after.size = (columns, rows)
        if columns and after.shape:
            after.outside = set(ws.Editor(columns=columns, rows=rows, shape="circle").draft.outside)
        allowed = bool(after.inside())
        self.step(
            lambda: self.editor.resize(columns, rows),
            lambda m: vars(m).update(vars(after)),
            allowed,
        )

    @rule(shape=st.sampled_from([None, "circle"]))
    def set_shape(self, shape):
        def change(m):
            m.shape, m.outside = shape, set(self.editor.draft.outside if shape else ())

        self.step(lambda: self.editor.set_shape(shape), change)

    @rule(cell=cells, inside=st.booleans())
    def paint(self, cell, inside):
        def change(m):
            m.shape = None
            (m.outside.discard if inside else m.outside.add)(cell)

        (columns, rows), last = self.model.size, self.model.inside() == [cell]
        allowed = cell[0] < rows and cell[1] < columns and (inside or not last)
        self.step(lambda: self.editor.paint([cell], inside=inside), change, allowed)

    @rule(spare=st.sampled_from([None, -1, 0, 0, 1]))
    def set_light(self, spare):
        light = None if spare is None else ("XY" * 20)[: max(0, len(self.model.free()) + spare)]
        self.step(
            lambda: setattr(self.editor, "light", light), lambda m: setattr(m, "light", light)
        )

    @rule(title=st.sampled_from(["", "Zoo"]))
    def configure(self, title):
        self.step(lambda: self.editor.configure(title=title), lambda m: setattr(m, "title", title))

    @precondition(lambda self: self.model.light is None)
    @rule(seed=picks)
    def fill(self, seed):
        def change(m):
            m.filler = {(r, c): self.editor.grid[r][c] for r, c in m.free()}
            assert "." not in m.filler.values()

        self.step(lambda: self.editor.fill(seed=seed), change)

    @precondition(lambda self: self.model.places.keys() - self.model.bonus)
    @rule(seed=picks)
    def generate(self, seed):
        def change(m):
            places = {p.word: (p.start, p.direction) for p in self.editor.placements}
            assert places.keys() == m.places.keys()
            assert all(places[word] == m.places[word] for word in m.locked)
            m.places.update(places)
            m.filler = dict(self.editor.draft.filler)
            assert "." not in sum(m.grid(), ())

        try:
            self.editor.generate(seed=seed, time_limit=0.05)
        except (ws.GaveUp, ws.Impossible):
            return
        self.step(lambda: None, change)

    @rule()
    def undo(self):
        assert self.editor.undo() == bool(self.past)
        if self.past:
            self.future.append(self.model)
            self.model = self.past.pop()

    @rule()
    def redo(self):
        assert self.editor.redo() == bool(self.future)
        if self.future:
            self.past.append(self.model)
            self.model = self.future.pop()

    @rule()
    def save(self):
        self.saved = self.editor.save(self.path.with_name("kept.json")), self.model

    @precondition(lambda self: self.saved)
    @rule()
    def load(self):
        path, model = self.saved
        self.step(
            lambda: self.editor.load(path), lambda m: vars(m).update(copy.deepcopy(vars(model)))
        )

    @invariant()
    def the_editor_matches_the_model(self):
        editor, model, draft = self.editor, self.model, self.editor.draft
        assert editor.grid == model.grid()
        assert (editor.columns, editor.rows) == model.size
        assert (editor.light, editor.title) == (model.light, model.title)
        assert editor.free_count == len(model.free())
        assert editor.words == tuple(word for word in model.places if word not in model.bonus)
        placed = {p.word: (p.start, p.direction) for p in editor.placements}
        assert placed == {word: place for word, place in model.places.items() if place}
        assert (draft.locked, draft.clues) == (model.locked, model.clues)
        assert ws.load(self.path) == draft


TestEditorMachine = EditorMachine.TestCase
TestEditorMachine.settings = settings(max_examples=40, stateful_step_count=40)
