"""No wrong sheet: drafts are refused, and flaws are reported."""

import pytest

import ws_widget as ws
from tests.printing.reading import has_colour, reader, texts
from ws_widget import PuzzleError, PuzzleWarning
from ws_widget.files.saving import export


@pytest.fixture(scope="module")
def draft():
    editor = ws.Editor(words=["lion", "zebra"], columns=6, rows=4, light="Hi")
    editor.place("lion", (0, 0), "E")
    return editor.draft


@pytest.mark.parametrize("suffix", ["pdf", "svg", "png", "docx", "html"])
def test_a_draft_is_refused_with_what_is_missing(draft, suffix, tmp_path):
    with pytest.raises(PuzzleError, match="ZEBRA"):
        draft.save(tmp_path / f"a.{suffix}")
    assert not list(tmp_path.iterdir())


def test_a_draft_does_not_go_into_a_book(draft):
    with pytest.raises(PuzzleError, match="ZEBRA"):
        ws.Book([draft]).to_pdf()


@pytest.mark.parametrize("grid_only", [False, True])
def test_a_picture_of_a_draft_is_marked_and_keeps_the_answers_back(draft, grid_only):
    pdf = export(draft, "pdf", draft=True, grid_only=grid_only)
    assert all("DRAFT" in text for text in texts(pdf))
    plain = export(draft, "pdf", draft=True, solution=False, theme="large-print")
    assert has_colour(reader(pdf).pages[1]) and not has_colour(reader(plain).pages[0])


@pytest.mark.parametrize("suffix", ["pdf", "svg", "docx", "html", "book"])
@pytest.mark.parametrize(("light", "message"), [("QQQ TEAQQQ", "TEA"), ("SHI QQQQQQ", "SHIT|rude")])
def test_a_flawed_puzzle_is_reported_where_it_is_saved(suffix, light, message, tmp_path):
    editor = ws.Editor(words=["tea"], columns=6, rows=2, light=light)
    editor.place("tea", (0, 3), "E")
    with pytest.warns(PuzzleWarning, match=message):
        if suffix == "book":
            ws.Book([editor.puzzle]).to_pdf()
        else:
            editor.puzzle.save(tmp_path / f"a.{suffix}")


def test_an_image_of_a_draft_shows_the_answers_only_when_asked(draft):
    usual, without, solved = (
        export(draft, "svg", draft=True, solution=each) for each in (None, False, True)
    )
    assert usual == without != solved
