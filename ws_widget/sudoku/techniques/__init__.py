"""The techniques people use, easiest first, rated as Sudoku Explainer rates them.

Each one looks at a Position and yields what it can deduce, without changing it.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from ws_widget.core.wording import translatable
from ws_widget.sudoku.position import Deduction, Position
from ws_widget.sudoku.techniques import chains, fish, forcing, singles, subsets, uniqueness, wings

Technique = Callable[[Position], Iterator[Deduction]]

TECHNIQUES: tuple[tuple[float, Technique], ...] = (
    (1.0, singles.full_houses),
    (1.2, partial(singles.hidden_singles, in_boxes=True)),
    (1.5, partial(singles.hidden_singles, in_boxes=False)),
    (1.7, subsets.direct_pointing),
    (2.0, partial(subsets.direct_hidden_subsets, count=2)),
    (2.3, singles.naked_singles),
    (2.5, partial(subsets.direct_hidden_subsets, count=3)),
    (2.6, partial(subsets.intersections, pointing=True)),
    (2.8, partial(subsets.intersections, pointing=False)),
    (3.0, partial(subsets.naked_subsets, count=2)),
    (3.2, partial(fish.fish, count=2)),
    (3.4, partial(subsets.hidden_subsets, count=2)),
    (3.6, partial(subsets.naked_subsets, count=3)),
    (3.8, partial(fish.fish, count=3)),
    (4.0, partial(subsets.hidden_subsets, count=3)),
    (4.0, fish.turbot_fish),
    (4.2, partial(wings.wings, pivot_size=2)),
    (4.3, partial(fish.turbot_fish, grouped=True)),
    (4.4, partial(wings.wings, pivot_size=3)),
    (4.5, uniqueness.unique_loops),
    (5.0, partial(subsets.naked_subsets, count=4)),
    (5.2, partial(fish.fish, count=4)),
    (5.4, partial(subsets.hidden_subsets, count=4)),
    (5.4, partial(chains.x_chains, longest=6)),
    (5.5, partial(wings.large_wings, count=3)),
    (5.6, uniqueness.bivalue_graves),
    (6.3, partial(wings.large_wings, count=4)),
    (6.6, chains.x_chains),
    (7.0, chains.alternating_chains),
    (7.5, forcing.nishio),
    (8.0, forcing.forcing_chains),
    (8.5, forcing.forcing_nets),
    (10.0, forcing.trial),
)
"""(least rating, technique). A deduction's own `extra` is added for its length or its variant."""

RATINGS: dict[str, tuple[float, float]] = {
    translatable("Full house"): (1.0, 1.0),
    translatable("Hidden single"): (1.2, 1.5),
    translatable("Direct pointing"): (1.7, 1.7),
    translatable("Direct hidden pair"): (2.0, 2.0),
    translatable("Naked single"): (2.3, 2.3),
    translatable("Direct hidden triple"): (2.5, 2.5),
    translatable("Pointing"): (2.6, 2.6),
    translatable("Claiming"): (2.8, 2.8),
    translatable("Naked pair"): (3.0, 3.0),
    translatable("X-Wing"): (3.2, 3.2),
    translatable("Hidden pair"): (3.4, 3.4),
    translatable("Naked triple"): (3.6, 3.6),
    translatable("Swordfish"): (3.8, 3.8),
    translatable("Hidden triple"): (4.0, 4.0),
    translatable("Skyscraper"): (4.0, 4.0),
    translatable("Two-string kite"): (4.1, 4.1),
    translatable("Turbot fish"): (4.2, 4.2),
    translatable("XY-Wing"): (4.2, 4.2),
    translatable("Empty rectangle"): (4.3, 4.3),
    translatable("Grouped turbot fish"): (4.3, 4.3),
    translatable("XYZ-Wing"): (4.4, 4.4),
    translatable("Unique rectangle"): (4.5, 4.8),
    translatable("Unique loop"): (4.6, 5.3),
    translatable("Naked quad"): (5.0, 5.0),
    translatable("Jellyfish"): (5.2, 5.2),
    translatable("Hidden quad"): (5.4, 5.4),
    translatable("X-Chain"): (5.4, 7.1),
    translatable("WXYZ-Wing"): (5.5, 5.5),
    translatable("Bivalue universal grave"): (5.6, 5.6),
    translatable("VWXYZ-Wing"): (6.3, 6.3),
    translatable("XY-Chain"): (7.0, 7.6),
    translatable("Alternating chain"): (7.0, 7.6),
    translatable("Nishio"): (7.5, 8.2),
    translatable("Forcing chains"): (8.0, 8.7),
    translatable("Forcing net"): (8.5, 9.9),
    translatable("Trial and error"): (10.0, 10.0),
}
"""The name of each technique, with the least and the most that a puzzle set for it rates."""
