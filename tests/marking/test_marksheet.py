import csv

from ws_widget.marking.marksheet import ExerciseResult, MarkedFile, to_csv


def rows(*files):
    return list(csv.reader(to_csv(files).decode("utf-8-sig").splitlines(True)))


def test_each_exercise_has_a_column_and_each_file_a_row():
    assert rows(
        MarkedFile(
            "b.ipynb", "two", {"2.1": ExerciseResult(1, ""), "2.2": ExerciseResult(0, "Too\nhigh.")}
        ),
        MarkedFile("a.ipynb", "one", {"1.1": ExerciseResult(1, "")}),
        MarkedFile("c.ipynb", fault="Damaged."),
    )[1:] == [
        ["b.ipynb", "two", "1", "2", "", "1", "0", "Exercise 2.2: Too high."],
        ["a.ipynb", "one", "1", "1", "1", "", "", ""],
        ["c.ipynb", "", "", "", "", "", "", "Damaged."],
    ]


def test_names_stay_text():
    plain = ["007.ipynb", 'Zoë "Z", Ng.ipynb', "李/1.ipynb"]
    risky = ["=1+1.ipynb", "@a.ipynb", "-2.ipynb", "\t=1.ipynb", "007", "1/2", "TRUE"]
    names = [row[0] for row in rows(*map(MarkedFile, plain + risky))[1:]]
    assert names == plain + [f"./{name}" for name in risky]
