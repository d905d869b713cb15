from dataclasses import replace

import ws_widget as ws
from tests.wordsearch.brute import drafted
from ws_widget.wordsearch.difficulty import WEIGHTS


def test_the_report_on_the_reference():
    words = ["her", "hi", "hit", "home", "one", "turtle"]
    report = ws.solve(["HIHOME", "IIECNP", "TURTLE"], words).draft.report()
    assert report.density == 21 / 15
    assert report.directions == {"E": 3, "SE": 1, "S": 2}
    assert (report.fair, report.repeated, report.rude) == (False, ("HI", "HIT"), ())
    assert "Density         1.40" in str(report)
    assert repr(report) == "<Report 6×3, density 1.40, unfair, easy>"


def test_rude_and_buried_words_are_named():
    report = ws.solve(["SUNNY", "XPARC"], ["sunny", "sun"]).draft.report()
    assert (report.rude, report.buried) == (("CRAP",), ("SUN",))
    assert ("Rude words", "CRAP (W from row 2, column 5)") in report.lines()


def test_an_empty_draft_has_no_difficulty():
    report = drafted(4, 3, unplaced=["cat"]).report()
    assert (report.difficulty, report.score) == (None, 0)
    assert report.lines()[:2] == [
        ("Grid", "4×3, 12 free cells"),
        ("Words", "0 placed; not yet CAT"),
    ]


def test_each_factor_makes_it_harder():
    plain = drafted(6, 6, ("CAT", (3, 3), "E"))
    harder = {
        "directions": drafted(6, 6, ("CAT", (3, 3), "NW")),
        "size": plain.replace(columns=20, rows=20),
        "false starts": plain.replace(filler=(((2, 2), "A"),)),
        "crossings": drafted(6, 6, ("CAT", (3, 1), "E"), ("TO", (3, 3), "E")),
        "clues": plain.replace(entries=(replace(plain.entries[0], clue="It purrs"),)),
    }
    assert plain.report().score == 0
    assert sum(WEIGHTS.values()) == 100
    for factor in WEIGHTS:
        report = harder[factor].report()
        assert report.score == report.points[factor] > 0


def test_text_stays_text_in_html():
    html = replace(drafted(2, 2).report(), unplaced=("<b>",))._repr_html_()
    assert "&lt;b&gt;" in html
    assert "<b>" not in html
