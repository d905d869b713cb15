import io
import zipfile

import docx
import pytest

import ws_widget as ws
from tests.printing.samples import word_search
from ws_widget import PuzzleError, ladder, sudoku
from ws_widget.printing.docx import to_docx

PUZZLE = ws.generate(["lion", "zebra"], light="Well done", pad=True, title="<Zoo> & co", seed=1)


def opened(document, **options):
    return docx.Document(io.BytesIO(to_docx(document, **options)))


def cells(table):
    return tuple(tuple(cell.text for cell in row.cells) for row in table.rows)


def test_the_grid_is_a_table_and_the_solution_follows():
    file = opened(PUZZLE)
    grid, listed, key, _ = file.tables
    assert cells(grid) == cells(key) == PUZZLE.grid
    assert {"LION", "ZEBRA"} <= {text for row in cells(listed) for text in row}
    lines = [paragraph.text for paragraph in file.paragraphs]
    assert lines[0] == "<Zoo> & co" and lines[-1] == "WELL DONE"


def test_the_puzzle_alone_holds_no_answer():
    whole, alone = (opened(PUZZLE, solution=each).element.xml for each in (None, False))
    assert "WELL" in whole and "w:shd" in whole
    assert "WELL" not in alone and "w:shd" not in alone


def test_a_sudokus_boxes_have_heavy_borders():
    puzzle = sudoku.generate(size=4, seed=1)
    xml = opened(puzzle, solution=False).element.xml
    assert xml.count('w:sz="14"') == xml.count('w:sz="6"') == 32


def test_it_holds_no_time_so_its_bytes_stay_the_same():
    archive = zipfile.ZipFile(io.BytesIO(to_docx(PUZZLE)))
    assert {member.date_time[0] for member in archive.infolist()} == {1980}
    assert opened(PUZZLE).core_properties.modified.year == 2000


def test_a_grid_too_wide_for_word_is_refused():
    with pytest.raises(PuzzleError, match="at most 63 columns"):
        to_docx(word_search(64, 2, 1))


def test_a_ladders_clues_stand_beside_their_rungs():
    clued = ladder.generate(start="cold", end="warm", via=["card"], clues={"card": "Ace"}, seed=1)
    (grid,) = opened(clued, solution=False).tables
    assert [row[-1] for row in cells(grid)] == ["Ace" * (w == "card") for w in clued.solution]


def test_a_hidden_list_gives_a_count_and_no_word():
    file = opened(PUZZLE.replace(show_words=False), solution=False)
    assert "Words to find: 2" in file.element.xml and "ZEBRA" not in file.element.xml


@pytest.mark.parametrize("options", [{}, {"paper": "letter", "large_print": True}])
def test_the_grid_leaves_room_for_the_text_on_its_page(options):
    file = opened(word_search(15, 15, 24), solution=False, name_line=True, **options)
    section, (grid, listed) = file.sections[0], file.tables
    line = file.styles["Normal"].paragraph_format.line_spacing
    used = sum(row.height for row in grid.rows) + line * len(listed.rows)
    for paragraph in file.paragraphs:
        own = paragraph.paragraph_format
        used += own.line_spacing or paragraph.style.paragraph_format.line_spacing
        used += own.space_before or 0
    assert used < section.page_height - section.top_margin - section.bottom_margin
