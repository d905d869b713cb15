"""The searches that the studio itself runs, shown through their observers."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from ws_widget.core.errors import GaveUp, PuzzleError, whole_number
from ws_widget.wordsearch.generator import Event, finish
from ws_widget.wordsearch.generator.encoding import Encoding, lines_of
from ws_widget.wordsearch.generator.engine.shares import LONGEST_WORD, MOST_LETTERS
from ws_widget.wordsearch.generator.engine.spec import EngineEvent
from ws_widget.wordsearch.generator.engine.weights import BeamWeights
from ws_widget.wordsearch.teaching.placing import PlacingBoard

_LOCAL_SEARCH = (
    "for each word, hardest first:",
    "    place it, if it has a free spot",
    "repeat, until the cost is 0 and the directions are well mixed:",
    "    now and then: shift a placed word into a gap",
    "    if no word is out, or by chance: lift a word",
    "    pick a word that is out, and raise its worth",
    "    if its best spot gains, or loses only a little:",
    "        lift the words in its way",
    "        place it there",
    "    otherwise, leave it out for now",
    "take the best layout that it has met",
)
_BUILD, _SHIFT, _LOOSEN, _PUSH_OUT, _MOVE_IN, _REFUSE, _RESTORE = 1, 3, 4, 7, 8, 9, 10
_UNTIL_THE_CAP = 86_400

_BEAM = (
    "begin with one layout, the empty grid",
    "while a word is left, and some layout has room:",
    "    extend each layout by the words that cover its first open cells",
    "    score the most promising, and drop twins",
    "    keep the best few: the beam",
)
_EXTEND, _SCORE, _KEEP = 2, 3, 4
_WIDEST_BEAM = 40


class _Ranked(NamedTuple):
    """A layout as a row of the data panel."""

    rank: int
    score: float
    words: str


def place_by_local_search(board: PlacingBoard) -> bool:
    """The generator behind `generate`: a word that is out pushes out those in its way."""
    recorder = board.recorder
    recorder.pseudocode = _LOCAL_SEARCH
    recorder.drop_choices()
    board.watch("words out", lambda: board.unplaced)

    move: list[Event] = []

    # What a lift was for is only known once its move has ended.
    def show(event: Event) -> None:
        move.append(event)
        if event.kind in ("accept", "reject"):
            _show_move(board, move)
            move.clear()

    try:
        for _ in finish(
            board.draft,
            seed=board.seed,
            time_limit=_UNTIL_THE_CAP,
            observer=show,
            searches=["local"],
        ):
            pass
    except GaveUp:
        return False
    return board.solved


def _show_move(board: PlacingBoard, move: list[Event]) -> None:
    recorder = board.recorder
    arrivals = sum(event.kind == "place" for event in move)
    moved = [event.placement.word for event in move if event.placement]
    shifting = arrivals == 1 and len(moved) == 2 and moved[0] == moved[1]
    leaving, arriving = (_SHIFT, _SHIFT) if shifting else (_PUSH_OUT, _MOVE_IN)
    for kind, spot, cost, *_ in move:
        recorder.cost = cost
        if kind == "reject":
            recorder.lines = [_REFUSE]
            if spot:
                board.refuse(spot, f"{spot.word} stays out: its best spot would lose too much.")
            else:
                recorder.step("clash", "The word that was picked has no spot, and stays out.")
        elif spot and kind == "lift":
            recorder.lines = [_RESTORE if arrivals > 1 else leaving if arrivals else _LOOSEN]
            board.remove(spot)
        elif spot and kind == "place":
            building = recorder.lines in ([], [_BUILD])
            recorder.lines = [_RESTORE if arrivals > 1 else _BUILD if building else arriving]
            board.place(spot)


def place_by_beam_search(board: PlacingBoard, width: int = 4) -> bool:
    """One run of the generator's beam: layouts grow by a word a turn, and `width` live on."""
    from ws_widget.wordsearch.generator.engine.beam.restarts import Restarts  # it loads NumPy

    recorder, draft = board.recorder, board.draft
    encoding = Encoding(draft, lines_of(draft), [])
    spec = encoding.spec(None)
    letters = len({*spec.letter_counts, *spec.light})
    if not 1 < max(map(len, spec.words)) <= LONGEST_WORD or letters > MOST_LETTERS:
        raise PuzzleError(
            f"The beam needs a longest word of 2 to {LONGEST_WORD} letters, and at most "
            f"{MOST_LETTERS} different letters."
        )
    recorder.pseudocode, recorder.cost_name = _BEAM, "words left"
    board.watch("width", whole_number("width", width, 1, _WIDEST_BEAM))

    def show(act: EngineEvent) -> None:
        children = encoding.event(act).layouts
        recorder.cost, recorder.lines = act.cost, [_SCORE, _KEEP]
        best = sorted(children, key=lambda child: -child.score)[:width]
        board.watch(
            "best layouts",
            [
                _Ranked(rank, c.score, " ".join(p.word for p in c.placements))
                for rank, c in enumerate(best, 1)
            ],
        )
        board.show_beam([c.placements for c in children], [c.score for c in children], width)

    # The generator widens its beam for the last words. Here the width is what was asked for.
    weights = BeamWeights(late_width=0)
    for _ in Restarts(spec, width, False, Random(board.seed), weights, show).run(width, []):
        pass
    if not board.solved:
        recorder.lines = [_EXTEND]
        board.note("No layout of the beam can be finished: give up.")
    return board.solved
