import json

import pytest

from ws_widget.core.errors import PuzzleError
from ws_widget.marking.submissions import Lesson, handed_in, read_submission

LESSONS = [Lesson("one", {"1.1": "spots", "1.2": "budget"}), Lesson("two", {"2.1": "count"})]


@pytest.fixture
def read(tmp_path):
    def read(*sources, encoding="utf-8"):
        cells = [{"cell_type": "code", "source": each.splitlines(True)} for each in sources]
        (tmp_path / "work").write_text(json.dumps({"cells": cells}), encoding)
        return read_submission(tmp_path / "work", LESSONS)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_code_says_which_lesson_it_is(read, encoding):
    assert read("def count(board): ...", encoding=encoding).lesson.name == "two"
    assert read("count = 0", "def spots(): ...\ncheck('1.1', spots)").lesson.name == "one"


def test_a_function_may_be_checked_under_another_name(read):
    submission = read('check("1.1", first)', 'check("1.1", second)')
    assert submission.names_for("1.1") == ["spots", "second"]
    assert submission.names_for("1.2") == ["budget"]


def test_nothing_is_installed_and_the_lines_keep_their_numbers(read):
    cells = read("%pip install -q x", "if x:\n    !pip install y\nspots = 7 % pip").cells
    assert cells == ("pass", "if x:\n    pass\nspots = 7 % pip")


@pytest.mark.parametrize("data", [b"", b"[]", b'{"cells": [1]}', b"\xff\xd8", b'{"cells": []}'])
def test_a_file_that_is_no_lesson_is_refused(tmp_path, data):
    (tmp_path / "work.ipynb").write_bytes(data)
    with pytest.raises(PuzzleError, match=r"not a notebook|none of the lessons"):
        read_submission(tmp_path / "work.ipynb", LESSONS)


def test_every_file_counts_but_for_litter(tmp_path):
    work = ["a/1.IPYNB", "b.ipynb.txt", "c.zip"]
    for name in *work, "a/.ipynb_checkpoints/1.ipynb", "a/course/lesson1.py", "__MACOSX/._b":
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    assert list(handed_in(tmp_path)) == [tmp_path / name for name in work]
