import re

import pytest
from hypothesis import given, settings

from tests.wordsearch import brute
from tests.wordsearch.brute import drafted
from ws_widget import Draft, PuzzleError
from ws_widget.core.words import Spelling
from ws_widget.wordsearch.candidates import candidates, fitting, why_no_place
from ws_widget.wordsearch.placement import Candidate
from ws_widget.wordsearch.settings import Settings


def buries(draft, offer):
    cells = set(offer.cells)
    others = (set(p.cells) for p in draft.placements if p.word != offer.word)
    return any(cells <= other or other <= cells for other in others)


@settings(max_examples=200)
@given(brute.drafts())
def test_candidates_are_all_the_places_in_rank_order(draft):
    for word in draft.words:
        offers, places = candidates(draft, word), list(brute.places(draft, word))
        assert {(c.direction, c.cells, c.crossings) for c in offers} <= set(places)
        assert {frozenset(c.cells) for c in offers} == {frozenset(p[1]) for p in places}
        assert len(offers) == len({frozenset(c.cells) for c in offers}) or word != word[::-1]
        assert len(offers) == len(places) or word == word[::-1]
        ranks = [(buries(draft, offer), -offer.crossings) for offer in offers]
        assert ranks == sorted(ranks)


def test_a_word_is_not_offered_inside_another_first():
    offers = candidates(drafted(9, 3, ("SUNFLOWER", (0, 0), "E")), "sun")
    assert offers[0].crossings == 1
    assert offers[-1] == Candidate("SUN", (0, 0), "E", 3, 3)


def test_best_places_spread_over_the_directions_and_the_grid():
    draft = drafted(20, 20, unplaced=["ABC", "DEF", "GHI", "JKL", "MNO", "PQR", "STU", "VWX"])
    for word in draft.words:
        draft = draft.replace(placements=(*draft.placements, candidates(draft, word)[0].placement))
    assert len({p.direction for p in draft.placements}) == 8
    assert len({(p.start[0] // 10, p.start[1] // 10) for p in draft.placements}) == 4


def test_a_digraph_takes_one_cell():
    draft = Draft(columns=4, rows=1, spelling=Spelling(digraphs=("ch",)))
    assert [c[1:4] for c in candidates(draft, "chata")] == [((0, 0), "E", 4), ((0, 3), "W", 4)]


@pytest.mark.parametrize("word", ["?!", "", None, ["cat"]])
def test_a_non_word_is_refused(word):
    with pytest.raises(PuzzleError):
        candidates(drafted(3, 3), word)


@settings(max_examples=200)
@given(brute.drafts())
def test_the_advice_on_lifting_works(draft):
    word = draft.words[0]
    reason = why_no_place(draft, word)
    assert bool(reason) != bool(candidates(draft, word))
    if advice := re.search("Lifting (.*) would make room", reason):
        names = re.findall("[ABC]+", advice[1])
        for lifted in [[name] for name in names] if " or " in advice[1] else [names]:
            rest = tuple(p for p in draft.placements if p.word not in lifted)
            assert candidates(draft.replace(placements=rest), word)


@pytest.mark.parametrize(
    ("draft", "reason"),
    [
        (drafted(3, 2), "4 letters, too many for a grid of 3×2. Make the grid 4 cells wide"),
        (
            drafted(4, 2, settings=Settings(directions=("S",))),
            "allowed directions has 2 cells. Allow one of E, W,",
        ),
        (drafted(4, 1, outside=frozenset({(0, 1)})), "inside the shape has 2 cells"),
        (drafted(4, 1, ("OX", (0, 0), "E")), "blocked by other words. Lifting OX would"),
        (drafted(4, 1, ("OX", (0, 0), "E"), ("UP", (0, 2), "E")), "Lifting OX and UP would"),
        (drafted(4, 1, ("BE", (0, 0), "E"), settings=Settings(overlap=False)), "overlap is off"),
    ],
)
def test_no_place_names_the_cause(draft, reason):
    assert reason in why_no_place(draft, "bear")


def test_fitting_reads_the_pool_both_ways_and_skips_listed_words():
    pool = ("T-rex", "boat", "t rex", "toot", "bear", "tea", "tidy", "!")
    draft = drafted(4, 4, ("TIDY", (0, 0), "S"), settings=Settings(pool=pool))
    assert fitting(draft, (0, 0), (0, 3)) == [
        ("T-rex", Candidate("TREX", (0, 0), "E", 4, 1)),
        ("toot", Candidate("TOOT", (0, 0), "E", 4, 1)),
        ("boat", Candidate("BOAT", (0, 3), "W", 4, 1)),
    ]
    backwards = draft.replace(settings=Settings(pool=pool, directions=("W",)))
    assert [text for text, _ in fitting(backwards, (0, 0), (0, 3))] == ["boat", "toot"]


def test_fitting_falls_back_on_the_dictionary():
    draft = drafted(5, 1, ("ZE", (0, 0), "E"))
    texts = [text for text, _ in fitting(draft, (0, 0), (0, 4))]
    assert "zebra" in texts
    assert all(text.startswith("ze") or text.endswith("ez") for text in texts)


@pytest.mark.parametrize("censor", [True, False])
def test_fitting_censors_the_dictionary(censor):
    draft = drafted(4, 1, settings=Settings(pool="full", censor=censor, banned=("Tofu",)))
    texts = {text for text, _ in fitting(draft, (0, 0), (0, 3))}
    assert texts & {"crap", "tofu"} == (set() if censor else {"crap", "tofu"})


def test_nothing_fits_outside_the_shape_or_over_a_word_without_overlap():
    assert fitting(drafted(4, 1, outside=frozenset({(0, 1)})), (0, 0), (0, 3)) == []
    draft = drafted(4, 1, ("BE", (0, 0), "E"), settings=Settings(overlap=False))
    assert fitting(draft, (0, 0), (0, 3)) == []


@pytest.mark.parametrize("end", [(1, 2), (0, 9), "a"])
def test_fitting_refuses_what_is_no_run(end):
    with pytest.raises(PuzzleError):
        fitting(drafted(4, 4), (0, 0), end)
