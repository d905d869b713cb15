"""Fit the word search engine's weights on random lists of common words.

    python -m scripts.fit_weights beam --rounds 4 --pairs 200 --write

An evolution strategy. Each pair of trials sets one fresh list twice, with every weight nudged one
way and then the other. After a round, each weight moves towards the side that did better, by as
much as the evidence for it allows. The beam's loss is how far one run ends from a finished layout,
and the local search's is the log of the steps that it takes. That of belief propagation is the
log of its sweeps, plus how far it ends from a finished layout. A last round compares
the old weights with the new, on lists that neither has seen.
"""

from __future__ import annotations

import argparse
import re
from collections.abc import Callable
from math import log, sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from typing import Any

from benchmarks.word_sets import draft_of, draw_light, draw_words
from ws_widget.core.budget import to_the_end
from ws_widget.wordsearch.generator.encoding import Encoding, lines_of
from ws_widget.wordsearch.generator.engine import weights as shipped
from ws_widget.wordsearch.generator.engine.accidents import AccidentFinder
from ws_widget.wordsearch.generator.engine.beam.restarts import Restarts
from ws_widget.wordsearch.generator.engine.belief.search import BeliefSearch
from ws_widget.wordsearch.generator.engine.board import WorkingGrid
from ws_widget.wordsearch.generator.engine.mix import Mix
from ws_widget.wordsearch.generator.engine.portfolio import Engine
from ws_widget.wordsearch.generator.engine.spec import Spec

# (side, the light's share of the cells, density), each a little too hard for one trial.
BEAM_GRIDS = [(9, 0.07, 1.12), (11, 0.04, 1.14), (10, 0.1, 1.24), (13, 0.08, 1.3), (15, 0.1, 1.35)]
LOCAL_GRIDS = [(8, 0.1, 1.1), (10, 0.1, 1.15), (12, 0.2, 1.2), (15, 0.1, 1.2)]
BELIEF_GRIDS = [(10, 0.1, 1.24), (12, 0.1, 1.3), (15, 0.1, 1.35), (20, 0.1, 1.42)]
WIDTH, MOST_STEPS, MOST_SWEEPS, MIX_WEIGHT = 30, 5000, 400, 0.15
EASY = 1.2  # below this density the mix of directions counts in full
NUDGE, LEAST_NUDGE, LONGEST_STEP = 0.35, 0.02, 1.2
# These serve pools, the mix of directions or a spread light, set the work done, or repeat another.
FIXED = {
    *("for_required", "for_required_when_crowded", "off_pace", "axis_bonus", "per_missing_word"),
    *("free_cells_saved", "free_cells_spent", "legible_light"),
    *("late_width", "threshold", "lookahead_words", "patience", "axis_step"),
    *("certainty", "trusted_certainty"),
    *("usual_need", "fading", "late_words", "packing_kept", "gap_bonus_kept", "random_lift"),
}


def random_spec(rng: Random, grids: list[tuple[int, float, float]]) -> Spec:
    side, share, density = rng.choice(grids)
    light = round(share * side * side)
    words = draw_words(rng, letters=round(density * (side * side - light)))
    draft = draft_of(side, side, words, draw_light(rng, light))
    return Encoding(draft, lines_of(draft), []).spec(None)


def beam_loss(spec: Spec, seed: int, weights: shipped.BeamWeights) -> float:
    easy = spec.letters < EASY * spec.room
    restarts = Restarts(spec, WIDTH, False, Random(seed), weights, None, 1 if easy else MIX_WEIGHT)
    board = WorkingGrid(spec, {m.word: m.spot for m in to_the_end(restarts.run(WIDTH, []))[0]})
    missing = max(map(abs, Mix(spec).missing(board))) * easy
    return sqrt(abs(board.short) + board.letters_out / 2 + missing)


def local_loss(spec: Spec, seed: int, weights: shipped.LocalWeights) -> float:
    engine = Engine(spec, seed, None, ["local"], shipped.Weights(local=weights))
    while not engine.solution and engine.steps < MOST_STEPS:
        engine.advance(16)
    return log(engine.steps)


def belief_loss(spec: Spec, seed: int, weights: shipped.BeliefWeights) -> float:
    words, sweeps = range(len(spec.words)), 0
    search = BeliefSearch(spec, words, False, AccidentFinder(spec), Random(seed), weights)
    while search.least_cost and sweeps < MOST_SWEEPS:
        search.sweep(mixing=False)
        sweeps += 1
    return log(sweeps) + log(1 + search.least_cost)


TRIALS: dict[str, tuple[Callable[..., float], list[tuple[int, float, float]]]] = {
    "beam": (beam_loss, BEAM_GRIDS),
    "local": (local_loss, LOCAL_GRIDS),
    "belief": (belief_loss, BELIEF_GRIDS),
}


def differences(
    loss: Callable[..., float], grids: Any, rng: Random, pairs: list[tuple[Any, Any]]
) -> list[float]:
    """For each pair of weights, how much more the first loses on a fresh list."""
    lists = [(random_spec(rng, grids), rng.getrandbits(32)) for _ in pairs]
    return [loss(*case, a) - loss(*case, b) for case, (a, b) in zip(lists, pairs, strict=True)]


def improved(weights: Any, loss: Callable[..., float], grids: Any, rng: Random, pairs: int) -> Any:
    values = {name: value for name, value in weights._asdict().items() if name not in FIXED}
    # Odds and shares must stay above 0, so their nudges are all in proportion.
    least = 0 if isinstance(weights, shipped.BeliefWeights) else LEAST_NUDGE
    nudges = {name: max(NUDGE * abs(value), least) for name, value in values.items()}
    signs = [{name: rng.choice((-1, 1)) for name in values} for _ in range(pairs)]

    def nudged(by: dict[str, Any], way: int) -> Any:
        return weights._replace(**{n: v + way * by[n] * nudges[n] for n, v in values.items()})

    losses = differences(loss, grids, rng, [(nudged(by, 1), nudged(by, -1)) for by in signs])
    error, steps = stdev(losses) / sqrt(pairs), {}
    for name in values:
        evidence = fmean(by[name] * each for by, each in zip(signs, losses, strict=True)) / error
        step = 0.5 * evidence * evidence**2 / (evidence**2 + 2)  # weak evidence counts for less
        steps[name] = min(max(step, -LONGEST_STEP), LONGEST_STEP)
    return nudged(steps, -1)


def write(weights: Any) -> None:
    path = Path(shipped.__file__)
    head, name, text = path.read_text("utf-8").partition(f"class {type(weights).__name__}")
    for field, value in weights._asdict().items():
        text = re.sub(rf"(?<= {field}: float = )\S+", str(round(value, 3)), text, count=1)
    path.write_text(head + name + text, "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("search", choices=TRIALS)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--pairs", type=int, default=200, help="of trials, in each round")
    parser.add_argument("--checks", type=int, default=100, help="pairs in the last comparison")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--write", action="store_true", help="rewrite engine/weights.py")
    options = parser.parse_args()
    (loss, grids), rng = TRIALS[options.search], Random(options.seed)
    weights = first = getattr(shipped.Weights(), options.search)
    for _ in range(options.rounds):
        weights = improved(weights, loss, grids, rng, options.pairs)
        print({name: round(value, 3) for name, value in weights._asdict().items()}, flush=True)
        if options.write:
            write(weights)
    if options.checks > 1:
        change = differences(loss, grids, rng, [(weights, first)] * options.checks)
        print(
            f"The loss changed by {fmean(change):+.3f} ± {stdev(change) / sqrt(len(change)):.3f}."
        )


if __name__ == "__main__":
    main()
