from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.ladder.brute import assert_legal, every_ladder
from ws_widget import GaveUp, PuzzleError, PuzzleWarning, ladder
from ws_widget.ladder import exact

TINY_WORDS = ["".join(letters) for letters in product("abc", "abc", "ab")]
tiny_lists = st.sets(st.sampled_from(TINY_WORDS), min_size=2, max_size=10).map(sorted)


@pytest.fixture(scope="module")
def knuth(shared):
    return ladder.WordGraph((shared / "words" / "five-letter.txt").read_text().split())


def test_the_five_letter_graph_has_its_known_shape(knuth):
    assert len(knuth) == 5757
    assert sum(len(knuth.neighbours(word)) for word in knuth) == 2 * 14_135
    assert len(knuth.components()) == 853


def test_the_known_shortest_ladders(knuth):
    assert_legal(knuth.shortest("chaos", "order"), knuth, 12)
    assert_legal(knuth.shortest("nodes", "graph"), knuth, 9)
    assert knuth.distances("chaos")["order"] == 12
    assert knuth.shortest("pound", "marks") is None
    assert knuth.all_shortest("pound", "marks") == []


@pytest.mark.parametrize("largest", [8000, 0])
def test_far_ends_agree_with_a_plain_breadth_first_search(monkeypatch, largest):
    monkeypatch.setattr("ws_widget.ladder.graph.LARGEST_COMPONENT", largest)
    graph = ladder.WordGraph("common", letters=5)
    words = set(graph)
    for start in ("other", "black"):
        far = list(graph.distances(start).items())
        assert far[-1][1] > 15
        for end, steps in far[::9]:
            found = graph.shortest(start, end)
            assert_legal(found, words, steps)
            assert (found[0], found[-1]) == (start, end)


@pytest.mark.parametrize("steps", [12, 13, 1000])
@pytest.mark.parametrize("start, end", list(product(["chaos", None], ["order", None])))
def test_exact_ladders_of_any_length(knuth, steps, start, end):
    found = knuth.exact(steps=steps, start=start, end=end)
    assert_legal(found, knuth, steps)
    assert start in (None, found[0]) and end in (None, found[-1])


@pytest.mark.parametrize(
    "request_",
    [
        {"steps": 11, "start": "chaos", "end": "order"},
        {"steps": 4400, "start": "chaos", "end": "order"},
        {"steps": 4400},
        {"steps": 10**9},
        {"steps": 20, "start": "pound", "end": "marks"},
    ],
)
def test_hopeless_requests_are_proved_so(knuth, request_):
    assert knuth.exact(**request_) is None


def test_an_unsettled_search_gives_up_and_does_not_say_none(knuth):
    with pytest.raises(GaveUp, match="may still exist"):
        knuth.exact(3900, time_limit=1e-9)


def test_parity_is_proved_without_listing_routes():
    cube = ladder.WordGraph("".join(letters) for letters in product("ab", repeat=8))
    assert cube.exact(101, start="a" * 8, end="b" * 8) is None
    assert_legal(cube.exact(100, start="a" * 8, end="b" * 8), cube, 100)


def test_free_ends_try_every_start():
    chain = ["aaa", "aab", "abb", "bbb", "bbc", "bcc"]
    graph = ladder.WordGraph([*chain, "xyz", "xyy", "qqq"])
    for seed in range(20):
        assert list(graph.exact(5, seed=seed)) in (chain, chain[::-1])


@given(tiny_lists)
def test_shortest_ladders_match_brute_force(words):
    graph, ladders = ladder.WordGraph(words), every_ladder(words)
    for start, end in product(words[:3], words):
        joining = [each for each in ladders if (each[0], each[-1]) == (start, end)]
        best = sorted(each for each in joining if len(each) == len(joining[0]))
        assert graph.all_shortest(start, end) == best
        assert graph.shortest(start, end) in (best or [None])


@pytest.mark.parametrize("quick_tries", [True, False])
@settings(max_examples=80)
@given(words=tiny_lists)
def test_exact_ladders_match_brute_force(quick_tries, words):
    graph, ladders = ladder.WordGraph(words), every_ladder(words)
    with pytest.MonkeyPatch.context() as patch:
        if not quick_tries:
            patch.setattr(exact, "lengthen", lambda *_: None)
        for start, end in product([None, words[0]], [None, *words[:4]]):
            fitting = {e for e in ladders if start in (None, e[0]) and end in (None, e[-1])}
            for steps in range(len(words) + 1):
                wanted = {each for each in fitting if len(each) == steps + 1}
                assert graph.exact(steps, start=start, end=end) in (wanted or {None})


def test_lengths_may_mix_and_four_is_the_default():
    graph = ladder.WordGraph(["cat", "cot", "cog", "COLD ", "Cord"])
    assert graph.exact(1) in [("cold", "cord"), ("cord", "cold")]
    assert len(graph.exact(2, letters=3)) == 3
    assert graph.shortest("Cold", "CORD") == ("cold", "cord")
    assert list(ladder.WordGraph(graph, letters=4)) == ["cold", "cord"]


def test_words_come_from_a_file_or_the_dictionary(tmp_path):
    path = tmp_path / "words.txt"
    path.write_bytes("\ufeffcat\r\ncot\r\n\r\ncôt\r\n".encode())
    for source in (path, str(path)):
        assert ladder.WordGraph(source).neighbours("co\u0302t") == ("cat", "cot")
    assert len(ladder.WordGraph().shortest("cold", "warm")) == 5


def test_what_cannot_be_a_rung_is_reported():
    with pytest.warns(PuzzleWarning, match="it's"):
        assert list(ladder.WordGraph(["cats", "it's", ""])) == ["cats"]


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda graph: graph.shortest("cat", "cow"), "'cow' is not in the word list"),
        (lambda graph: graph.shortest("cat", "cold"), "differ in length"),
        (lambda graph: graph.shortest("cat", 3), "must be text"),
        (lambda graph: graph.exact(-1), "steps must be"),
        (lambda graph: graph.exact(2, letters=9), "no words of 9 letters"),
        (lambda graph: graph.exact(2, start="cat", letters=4), "does not have 4 letters"),
        (lambda graph: graph.exact(2, time_limit=float("nan")), "time_limit must be"),
        (lambda graph: graph.all_shortest("cat", "bot", limit=1), "more than 1 shortest"),
        (lambda _: ladder.WordGraph([]).exact(2), "list is empty"),
        (lambda _: ladder.WordGraph(["cat", None]), "must be text"),
        (lambda _: ladder.WordGraph("no-such-list.txt"), "no-such-list.txt"),
    ],
)
def test_bad_requests_name_their_cause(call, message):
    with pytest.raises(PuzzleError, match=message):
        call(ladder.WordGraph(["cat", "cot", "bat", "bot", "cold"]))
