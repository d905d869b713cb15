from hypothesis import given, settings

from tests.wordsearch import brute
from tests.wordsearch.brute import drafted
from ws_widget import Placement
from ws_widget.core.words import Spelling, make_entries
from ws_widget.wordsearch.fairness import rude_occurrences, stray_words, strays
from ws_widget.wordsearch.occurrences import occurrences
from ws_widget.wordsearch.settings import Settings


@settings(max_examples=200)
@given(brute.grids("AABBC.#"), brute.words)
def test_occurrences_are_those_of_a_plain_scan_once_each(grid, word):
    found = occurrences(tuple(map(tuple, grid)), make_entries([word], Spelling()))[word]
    assert {frozenset(p.cells) for p in found} == brute.found(grid, word)
    assert len(found) == len(brute.found(grid, word))
    assert all("".join(grid[r][c] for r, c in p.cells) == word for p in found)


def test_a_palindrome_occurs_once_and_forwards():
    found = occurrences((tuple("XLEVEL"),), make_entries(["level"], Spelling()))
    assert found == {"LEVEL": [Placement("LEVEL", (0, 1), "E", 5)]}


@settings(max_examples=200)
@given(brute.drafts())
def test_strays_follow_the_rule(draft):
    expected = {
        (word, cells)
        for word in draft.words
        for cells in brute.found(draft.grid, word)
        if not any(cells <= set(p.cells) for p in draft.placements)
    }
    assert {(p.word, frozenset(p.cells)) for p in strays(draft)} == expected
    assert set(stray_words(draft, draft.words)) == {word for word, _ in expected}


def test_words_inside_other_words_are_fair():
    placed = [("SUNFLOWER", (0, 0), "E"), ("SUN", (2, 0), "E")]
    assert not strays(drafted(9, 7, *placed, ("STAR", (4, 0), "E"), ("RATS", (6, 0), "E")))


def test_a_word_across_two_others_is_a_stray():
    draft = drafted(6, 3, ("BUS", (0, 0), "E"), ("UNO", (0, 3), "E"), ("SUN", (2, 0), "E"))
    assert strays(draft) == [Placement("SUN", (0, 2), "E", 3)]


def rude(draft):
    return [place.word for place in rude_occurrences(draft)]


def test_rude_words_are_found_backwards_and_across_words():
    assert rude(drafted(6, 1, ("SIT", (0, 0), "E"), ("IHS", (0, 3), "E"))) == ["SHIT"]


def test_own_words_and_a_typed_light_are_never_rude():
    assert rude(drafted(5, 1, ("GRASS", (0, 0), "E"))) == []
    assert rude(drafted(4, 1, message="Damn!")) == []
    assert rude(drafted(4, 1, message="DAMN", leftover=True)) == ["DAMN"]


def test_banned_words_count_as_rude():
    placed = ("TO", (0, 0), "E"), ("FU", (0, 2), "E")
    assert rude(drafted(4, 1, *placed, settings=Settings(banned=("tofu", "?")))) == ["TOFU"]
