"""The engine's main jobs, for comparing one Python with another."""

import re
from hashlib import sha256
from pathlib import Path

import ws_widget as ws
from ws_widget import dictionary, ladder, sudoku, wordpath
from ws_widget.core.budget import to_the_end
from ws_widget.core.words import Spelling, make_entries
from ws_widget.wordsearch.generator import finish

WORDS = ["hit", "turtle", "one", "home", "hi", "her"]
ANIMALS = ["zebra", "lion", "tiger", "otter", "polar bear", "giraffe", "koala"]


def results(folder):
    """Names and texts. Files go into `folder`."""
    tight = [word for word in dictionary.words("common") if len(word) == 6][::40][:55]
    # Its messages are floats, so this shows that they round alike.
    dense = ws.Draft(
        columns=14,
        rows=13,
        entries=tuple(make_entries(tight[:32], Spelling())),
        message="Sweep after sweep it settled",
    )
    puzzles = {
        "reference": ws.generate(WORDS, columns=6, rows=3, light="ICP", seed=1),
        "filler": ws.generate(ANIMALS, columns=10, rows=10, seed=2),
        "beam": ws.generate(tight, columns=17, rows=17, light="Just enough", seed=6),
        "belief": to_the_end(finish(dense, seed=7, searches=["belief"])),
        "wordpath": wordpath.generate(ANIMALS[:4], columns=5, rows=5, seed=3),
        "sudoku": sudoku.generate("medium", seed=4),
        "ladder": ladder.generate(steps=5, seed=5),
    }
    found = {}
    for name, puzzle in puzzles.items():
        for suffix in (".json", ".txt"):
            found[name + suffix] = puzzle.save(Path(folder, name + suffix)).read_text("utf-8")
        assert ws.load(Path(folder, name + ".json")) == puzzle
        found[name + ".html"] = page_data(puzzle.save(Path(folder, name + ".html")))
        for suffix in (".svg", ".pdf"):
            found[name + suffix] = digest(puzzle.save(Path(folder, name + suffix)))
    found["light"] = ws.load(Path(folder, "reference.txt")).light
    trace = ws.trace("backtracking", WORDS, columns=6, rows=6, seed=1)
    found["trace"] = "\n".join(step.caption for step in trace)
    book = ws.Book.class_set(ANIMALS, 3, seed=1, progress=False)
    found["book"] = digest(book.save(Path(folder, "book.pdf")))
    return found


def digest(file):
    return sha256(file.read_bytes()).hexdigest()


def page_data(page):
    """The puzzle and its answer key, without the script around them."""
    (data,) = re.findall(r'<script[^>]* id="data"[^>]*>(.*?)</script>', page.read_text("utf-8"))
    return data
