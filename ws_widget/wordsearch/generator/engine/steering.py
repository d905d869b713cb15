"""What the local search values from moment to moment. Every figure is in crossings."""

from __future__ import annotations

from itertools import accumulate
from math import inf, sqrt

from ws_widget.wordsearch.generator.engine.board import MANY, WorkingGrid
from ws_widget.wordsearch.generator.engine.mix import Mix
from ws_widget.wordsearch.generator.engine.weights import LocalWeights

BEAT = 16  # steps between revisions
_BEATS_A_SURVEY = 4
# Most layouts only need packing, so that comes first, and for longer if few cells stay free.
_STEPS_OF_PACKING, _STEPS_OF_TIGHT_PACKING, _TIGHT = 2000, 10_000, 0.94
_DENSE = 1.4  # so many crossings never come by the way
_USUAL_LIST, _SHORT_LIST = 50, 12  # words
_MOST_MISSING = 3  # words that an axis lacks, beyond which it grows no more appealing


class Steering:
    """A layout may be short of crossings or short of space, and the two need different tactics.

    `worth` is what each word's presence counts for, and `price` is added to all of them: a low
    price waits for good crossings, a high one gets words in. `pressure` is near 1 while there are
    crossings enough, so that packing is all that is left. `appeal` is the running total, along the
    lines, of what covering each cell counts for, and `leaning` is what each axis counts for while
    the search is `mixing`. A move may lose up to `tolerance`.
    """

    def __init__(self, board: WorkingGrid, mix: Mix, weights: LocalWeights) -> None:
        self.spec, self.board, self.mix, self.weights = board.spec, board, mix, weights
        self.worth: dict[int, float] = {}
        self.appeal = [0.0] * (len(board.lines.cell_at) + 1)
        self.leaning = [0.0] * len(board.on_axis)
        self.mixing = True
        self._lasting: dict[int, float] = {}
        self._neglect = [0.0] * board.lines.size
        self._base_price = weights.highest_price
        self._mean_length = self.spec.letters / max(self.spec.word_count, 1)
        # A short list has few layouts, and needs bolder jumps to get from one to the next.
        self._pace = sqrt(_USUAL_LIST / max(self.spec.word_count, _SHORT_LIST))
        self._set_pressure(1.0)
        for word in board.in_play:
            self.appraise(word)

    def appraise(self, word: int) -> None:
        """Give a word that comes into play its worth: the hard ones start with a lead."""
        weights, length = self.weights, self.board.length(word)
        worth = weights.per_letter * (length - self._mean_length)
        worth += weights.per_rare_letter * self.spec.rarity(word)
        worth += weights.for_spanning / (2 + max(self.board.lines.longest - length, 0))
        self._lasting[word] = self.worth[word] = worth

    def tried(self, word: int) -> None:
        self.worth[word] += self.weights.per_try * self._pace

    def arrived(self, word: int) -> None:
        self.worth[word] += self.weights.for_arriving

    def aim(self, word: int) -> tuple[int, float, float]:
        """The crossings to look for first, the most that a move should net, and an allowance.

        Each letter that is out is expected to bring the allowance with it when it comes back.
        """
        if not self.spec.exact:
            return MANY, inf, 0
        board, short = self.board, self.board.short
        needed = max(board.letters - self.spec.room, 0)
        allowance = self.weights.sure_share * needed / board.letters
        # A crossing has two words, so between them they make twice as many as are needed.
        wanted = min(max(round(short + 2 * needed / len(board.in_play)), 0), MANY)
        return wanted, short - allowance * (board.letters_out - board.length(word)), allowance

    def revise(self, steps: int) -> None:
        """Once a beat: steer the price so that the crossings and the last word arrive together."""
        board, weights, short = self.board, self.weights, self.board.short
        room = self.spec.room_for(board.letters)
        share = board.letters_out * (1 - room / max(board.letters, 1))
        ahead = weights.hoped_share * share + weights.hoped_crossings > short
        price = self._base_price + (weights.price_step if ahead else -weights.price_step)
        self._base_price = min(max(price, weights.lowest_price), weights.highest_price)
        tight = room > _TIGHT * len(board.lines.cells) and board.letters < _DENSE * room
        early = steps < (_STEPS_OF_TIGHT_PACKING if tight else _STEPS_OF_PACKING)
        packing = early or weights.sure_share * share >= short - 1
        kept = weights.pressure_kept
        self._set_pressure(kept * self.pressure + (1 - kept) * packing)
        self._fade()
        if steps % (_BEATS_A_SURVEY * BEAT) == 0:
            self._survey()

    def lean(self) -> None:
        """Favour the little-used axes, and above all those where the mix lacks words."""
        used, weights = self.board.on_axis, self.weights
        if not self.mixing:
            self.leaning = [0.0] * len(used)
            return
        evenness = weights.leaning / max(sum(used), 1)
        usual = sum(count * count for count in used) / max(sum(used), 1)
        self.leaning = [
            evenness * (usual - count) + weights.per_missing_word * min(missing, _MOST_MISSING)
            for count, missing in zip(used, self.mix.missing(self.board), strict=True)
        ]

    def _set_pressure(self, pressure: float) -> None:
        self.pressure = pressure
        self.price = self._base_price + self.weights.price_of_pressure * pressure
        self.tolerance = self.weights.tolerance + pressure

    def _fade(self) -> None:
        board, weights, worth, lasting = self.board, self.weights, self.worth, self._lasting
        kept = 1 - weights.fading * self._pace * (1 - weights.fading_under_pressure * self.pressure)
        mean = weights.per_beat_out * len(board.out) / max(len(board.in_play), 1)
        for word in board.in_play:
            base = lasting[word]
            worth[word] = base - mean + (worth[word] - base) * kept
            lasting[word] = base - mean
        for word in board.out:
            lasting[word] += weights.per_beat_out
            worth[word] += weights.per_beat_out

    def _survey(self) -> None:
        """Make cells that stay empty more appealing, so that the gaps move about and merge."""
        board, kept = self.board, self.weights.neglect_kept
        rise = self.weights.neglect + self.weights.neglect_under_pressure * self.pressure
        mean = rise * (1 - board.covered / len(board.lines.cells))
        self._neglect = [
            kept * old - mean if owners else kept * old - mean + rise
            for old, owners in zip(self._neglect, board.owners, strict=True)
        ]
        along = map(self._neglect.__getitem__, board.lines.cell_at)
        self.appeal = list(accumulate(along, initial=0.0))
