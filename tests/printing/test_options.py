import pytest

from tests.printing.samples import every_mark, write_font
from ws_widget import PuzzleError
from ws_widget.printing.sheets import to_pdf, to_png, to_svg

EXPORTS = [to_pdf, to_svg, to_png]


@pytest.mark.parametrize("export", EXPORTS)
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"largeprint": True}, "Did you mean large_print"),
        ({"zoom": 2}, "It takes solution, paper"),
        ({"paper": "quarto"}, "one of a4, letter"),
        ({"paper": 6}, "such as '6x9'"),
        ({"paper": "210x297"}, "without a unit is in inches"),
        ({"paper": "0x9"}, "from 4 to 60 inches"),
        ({"solution": "yes"}, "solution must be True or False"),
        ({"title": 3}, "title must be text"),
        ({"labels": {"answer": "x"}}, "'solution'"),
        ({"labels": {"page": "x" * 31}}, "30 characters"),
        ({"theme": "gothic"}, "classroom, magazine, large-print or the path"),
        ({"theme": "absent.typ"}, "no theme to read"),
        ({"paper": "50x50mm"}, "from 50 mm with grid_only"),
        ({"font": 12}, "path of a .ttf"),
        ({"font": "Comic Sans"}, "no font file"),
        ({"font": "a\0b"}, "no font file"),
        ({"font": __file__}, "not a font"),
    ],
)
def test_bad_options_are_named(export, options, message):
    with pytest.raises(PuzzleError, match=message):
        export(every_mark(), **options)


def test_an_option_of_another_format_is_refused():
    with pytest.raises(PuzzleError, match="'dpi' is not an option for PDF"):
        to_pdf(every_mark(), dpi=300)


def test_a_font_whose_licence_forbids_embedding_is_refused(tmp_path):
    with pytest.raises(PuzzleError, match="forbids embedding"):
        to_pdf(every_mark(), font=write_font(tmp_path / "a.ttf", "A", restricted=True))


@pytest.mark.parametrize("export", EXPORTS)
def test_a_damaged_font_works_or_is_refused_plainly(export, tmp_path):
    whole = write_font(tmp_path / "a.ttf", "AB").read_bytes()
    options = {"dpi": 36} if export is to_png else {}
    refused, places = 0, range(0, len(whole), 47)
    for at in places:
        (tmp_path / "b.ttf").write_bytes(whole[:at] + b"\xff" * 4 + whole[at + 4 :])
        try:
            export(every_mark(), font=tmp_path / "b.ttf", **options)
        except PuzzleError:
            refused += 1
    assert 0 < refused < len(places)
