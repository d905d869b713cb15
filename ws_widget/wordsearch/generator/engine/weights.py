"""What the searches value, in crossings. `scripts/fit_weights.py` fits these on random lists.

They are used with +, ×, ÷ and square roots only, which every machine rounds alike.
"""

from __future__ import annotations

from typing import NamedTuple


class LocalWeights(NamedTuple):
    # A word's lasting worth.
    per_letter: float = 0.58
    per_rare_letter: float = 0.08
    for_spanning: float = 3.0  # for being nearly as long as the grid
    per_period_out: float = 0.01
    # Its passing worth, in a list of 50 words.
    per_try: float = 0.48
    for_arriving: float = 0.18
    fading: float = 0.4  # the share lost at each period
    fading_when_packing: float = 0.3  # the share of that which is kept when packing
    # The price of any word's presence. It rises while the crossings run ahead of the words.
    lowest_price: float = -3.0
    highest_price: float = -0.55
    price_step: float = 0.022
    price_when_packing: float = 1.6
    hoped_share: float = 1.28  # of their share of the crossings, from the words that are out
    hoped_crossings: float = 2.5
    sure_share: float = 0.7  # the same, but safe to count on
    packing_kept: float = 0.85  # from one period to the next
    # A move.
    tolerance: float = 0.55  # the loss that it may make, and 1 more when packing
    noise: float = 0.35
    per_excess_crossing: float = 2.0
    per_obstruction: float = 0.65
    loss_by_shifting: float = 2.5
    random_lift: float = 0.004  # the chance of lifting a word at any step
    lift_when_refused: float = 0.1  # and when the last word out is refused
    # The bonus for a cell that stays empty.
    gap_bonus: float = 0.01
    gap_bonus_when_packing: float = 0.1
    gap_bonus_kept: float = 0.9
    # The bonus for an axis.
    axis_bonus: float = 1.8
    per_missing_word: float = 0.6  # for each word that the mix of directions lacks there


class BeamWeights(NamedTuple):
    """A `late_` weight is added in step with the lateness, which is 1 when no word is left."""

    late_words: float = 6.0  # the words left when the lateness is a half
    late_width: float = 6.0
    threshold: float = 10.0  # how far behind the best a layout may be, and live on
    # The merit of having used a word up.
    per_letter: float = 0.143
    late_per_letter: float = 1.512
    per_rare_letter: float = 0.39
    late_per_rare_letter: float = -0.315
    for_odd_length: float = -0.02
    late_for_odd_length: float = 0.038
    for_spanning: float = 3.0  # for being nearly as long as the grid
    for_required: float = 1.0  # over a word of the pool
    for_required_when_crowded: float = 8.0
    # A crossing costs 1 where the words left need `usual_need` of one for each letter.
    usual_need: float = 0.27
    per_need: float = 10.383
    late_crossing: float = 3.601
    crossings_kept: float = 0.636  # for each of the last words, which can hardly avoid them
    per_crossing_not_kept: float = 1.951
    # A skipped cell costs more, the fewer can be spared.
    skip_scarcity: float = 0.403
    skip_discount: float = 0.558
    late_skip: float = 0.711
    per_cell_overdrawn: float = 4.004  # skipped beyond the number that may stay free
    free_cells_saved: float = 30.0
    free_cells_spent: float = 12.0
    # The patterns on a line: x is a letter, . an open cell, - a skipped one, # a wall, o not open.
    letter_open: float = -0.14  # x.
    wall_open: float = -0.121  # #.
    skipped_open: float = -0.044  # -.
    gap_of_one: float = 0.026  # o.o
    gap_of_two: float = -0.014  # o..o
    letter_two_open: float = 0.001  # x..
    letter_three_open: float = 0.008  # x...
    bridge_from_edge: float = 0.03  # o.x.
    bridge: float = 0.01  # .x.
    long_bridge: float = 0.077  # .x..
    two_letters_open: float = -0.032  # .xx
    double_bridge: float = 0.061  # .xx.
    legible_light: float = -0.3  # ----
    gap_between_letters: float = 0.012  # x.x
    gap_by_the_wall: float = -0.001  # #.x
    wide_gap_between_letters: float = -0.01  # x..x
    diagonal_pattern: float = 0.696  # what a pattern on a diagonal counts for
    late_pattern: float = -0.99
    exposure: float = 0.042  # of a common letter, to each open cell in line with it
    late_exposure: float = 0.01
    # Forward checking, for the last words.
    lookahead_words: float = 14
    dead_word: float = 20.0  # one with no spot left
    scarce_word: float = 3.0  # one with spots in one stretch of the lines only; half for two
    crossing_in_view: float = 0.4  # that a word could make now, as a share of one that is made
    crossings_to_come: float = 0.5  # between the words that are out, for each of them
    per_crossing_out_of_view: float = 2.0  # needed beyond those two kinds
    dead_cell: float = 0.5  # that no word can cover, as a share of a skipped cell's price
    dead_cell_overdrawn: float = 4.0
    # A layout's later children are marked down, now and for a while, to keep the beam varied.
    sibling: float = 0.688
    lasting_sibling: float = 0.313
    fading: float = 0.87
    # A first guess at the patterns, by which moves are shortlisted.
    guess_per_neighbour: float = 0.122
    guess_per_cell: float = -0.424
    guess_per_skip: float = 0.143
    # The mix of directions, and the pace that a given number of words must keep.
    axis_bonus: float = 1.5
    per_missing_word: float = 1.5
    off_pace: float = 0.3


class BeliefWeights(NamedTuple):
    """These are odds and shares, not crossings."""

    # A claim, from one sweep to the next.
    least_kept: float = 0.04
    most_growth: float = 5.5
    most_gain: float = 250.0
    doubt: float = 0.003  # the chance that even a sure word gives way
    # Reinforcement rises until the words are, on average, so certain of their spots.
    certainty: float = 0.66
    first_reinforcement: float = 0.29
    reinforcement_step: float = 0.007
    sure_claim: float = 0.058  # the claim that gets half of it, as a share of the emptiness
    # Emptiness is the weight of a cell with no word. It moves until the light has its cells.
    first_emptiness: float = 6.0
    emptiness_step: float = 0.14
    spare_per_crossing: float = 0.47  # more free cells to aim for, while nothing is certain
    trusted_certainty: float = 0.7  # from here on, the free cells are counted in the guess
    # A cell that stays empty loses weight, so that the gaps move about.
    gap_step: float = 0.125
    gap_recovery: float = 0.027
    # An axis gains or loses weight for each word that the mix of directions lacks.
    axis_step: float = 0.03
    patience: float = 5  # sweeps for each word with no better guess, before a fresh start


class Weights(NamedTuple):
    local: LocalWeights = LocalWeights()
    belief: BeliefWeights = BeliefWeights()
    beam: BeamWeights = BeamWeights()
