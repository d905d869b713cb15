"""Word ladders on the 5,757 five-letter words, beside networkx.

Both sides start from the list of words, build their graph and all their tables, and answer the
same shortest-ladder queries; they must agree on every length. networkx's graph is built by the
usual buckets, and its `shortest_path` searches from both ends, as ours does. The pairs are drawn
with a fixed seed: from all words, where about two in five have no ladder, and from the largest
component, where all have one. Each figure is the median of five runs.

The designer's work is timed on the shipped dictionary, once its graph is built: picking each rung
of ten ladders with the view and the JSON that follow, the analysis after each, and `via`.
"""

from __future__ import annotations

import statistics
from collections import defaultdict
from functools import partial
from itertools import combinations
from random import Random

import networkx

from benchmarks.measure import SHARED, duration, print_table, seconds
from ws_widget import ladder
from ws_widget.core.budget import to_the_end
from ws_widget.ladder import edits, tools

REPEATS = 5


def peer_shortest(graph: networkx.Graph, start: str, end: str) -> list[str] | None:
    try:
        return networkx.shortest_path(graph, start, end)
    except networkx.NetworkXNoPath:
        return None


def peer_lengths(words: list[str], pairs: list[list[str]]) -> list[int]:
    buckets = defaultdict(list)
    for word in words:
        for place in range(len(word)):
            buckets[place, word[:place] + word[place + 1 :]].append(word)
    graph = networkx.Graph()
    graph.add_nodes_from(words)
    graph.add_edges_from(edge for bucket in buckets.values() for edge in combinations(bucket, 2))
    return [len(peer_shortest(graph, *pair) or ()) for pair in pairs]


def our_lengths(words: list[str], pairs: list[list[str]]) -> list[int]:
    graph = ladder.WordGraph(words)
    return [len(graph.shortest(*pair) or ()) for pair in pairs]


def race(name: str, words: list[str], ends: list[str], queries: int) -> list[str]:
    rng = Random(1)
    pairs = [rng.sample(ends, 2) for _ in range(queries)]
    assert our_lengths(words, pairs) == peer_lengths(words, pairs)
    ours, peer = (seconds(partial(f, words, pairs), REPEATS) for f in (our_lengths, peer_lengths))
    return [name, duration(ours), duration(peer), f"{peer / ours:.1f}×"]


def long_ladder(name: str, words: list[str], **ends: str) -> list[str]:
    def climb() -> None:
        assert len(set(ladder.WordGraph(words).exact(1000, **ends))) == 1001

    return [name, duration(seconds(climb, REPEATS)), "", ""]


def main() -> None:
    words = (SHARED / "words" / "five-letter.txt").read_text().split()
    joined = list(ladder.WordGraph(words).components()[0])
    rows = [
        race("One shortest ladder, joined words", words, joined, 1),
        race("1,000 shortest ladders, any two words", words, words, 1000),
        race("1,000 shortest ladders, joined words", words, joined, 1000),
        long_ladder("Exactly 1,000 steps, free ends", words),
        long_ladder("Exactly 1,000 steps, chaos to order", words, start="chaos", end="order"),
    ]
    print_table(["work", "ws_widget", "networkx", "networkx ÷ ours"], rows)


def confirm(draft: ladder.Draft, row: int, word: str) -> ladder.Draft:
    draft = edits.set_word(draft, row, word).draft
    tools.TOOLS.view(draft)
    draft.to_data()
    return draft


def designing() -> None:
    times = defaultdict(list)
    for seed in range(10):
        puzzle = ladder.generate(5 + seed % 4, letters=4 + seed % 2, seed=seed)
        ends = {"start": puzzle.start, "end": puzzle.end}
        draft = edits.configure(ladder.Draft(), steps=puzzle.steps, **ends).draft
        for row, word in enumerate(puzzle.solution[1:-1], 1):
            times["an edit"].append(seconds(partial(confirm, draft, row, word)))
            draft = confirm(draft, row, word)
            times["the analysis after it"].append(
                seconds(partial(to_the_end, tools.findings(draft)))
            )
        through = partial(ladder.generate, puzzle.steps, via=puzzle.solution[2:5:2], **ends)
        times["generate, via two words"].append(seconds(through))
    print_table(
        ["designing, in Python", "median", "slowest"],
        ([name, duration(statistics.median(t)), duration(max(t))] for name, t in times.items()),
    )


if __name__ == "__main__":
    main()
    designing()
