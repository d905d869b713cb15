import pytest

import ws_widget as ws
from tests.files.helpers import workbook
from ws_widget.files.lights import read_lights
from ws_widget.files.titled_lists import read_titled_lists

pytestmark = pytest.mark.filterwarnings("ignore::ws_widget.PuzzleWarning")

THEMES = {"Pets": ["cat", "dog", "fish"], "Farm": ["cow", "pig"]}


@pytest.fixture
def saved(tmp_path):
    def save(content, name="themes.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.mark.parametrize(
    "content",
    [
        "Pets,Farm\ncat,cow\ndog,pig\nfish,\n",
        "My book;;\n\nNo;Pets;Farm\n1;cat;cow\n\n2;dog;pig\n3;fish\n",
        "Pets,Farm,Notes\ncat,cow,checked\ndog,pig,\nfish,,\n",
        "Theme,Word\nPets,cat\nFarm,cow\nPets,dog\nFarm,pig\nPets,fish\n",
        "Theme,Word\nPets,cat\n,dog\n,fish\nFarm,cow\n,pig\n",
        workbook(
            ["Book"], ["Pets", None, "Farm"], ["cat", None, "cow"], ["dog", None, "pig"], ["fish"]
        ),
        workbook(Pets=[["cat"], ["dog"], ["fish"]], Farm=[["Word"], ["cow"], ["pig"]], Empty=[]),
    ],
    ids=range(7),
)
def test_layouts(saved, content):
    assert list(read_titled_lists(saved(content)).items()) == list(THEMES.items())


def test_clues_beside_their_theme(saved):
    themes = read_titled_lists(saved("Pets,Clue,Farm,Clue\ncat,Purrs,cow,Moos\n"))
    assert [words.clues for words in themes.values()] == [{"cat": "Purrs"}, {"cow": "Moos"}]


def test_one_list_takes_the_files_name(saved):
    assert read_titled_lists(saved("Word,Clue\ncat,pet", "my_pets.csv")) == {"My pets": ["cat"]}


def test_a_folder_in_natural_order(saved, tmp_path):
    for name in ("10 sea life.txt", "2_farm-animals.csv", "cover.png", ".hidden.txt", "~$a.xlsx"):
        saved("cat\ndog", name)
    with pytest.warns(ws.PuzzleWarning, match="Skipped cover.png"):
        assert list(read_titled_lists(tmp_path)) == ["Farm animals", "Sea life"]


def test_an_empty_theme_is_reported(saved):
    with pytest.warns(ws.PuzzleWarning, match="column C .'Zoo'"):
        assert list(read_titled_lists(saved("Pets,Farm,Zoo\ncat,cow,\n"))) == ["Pets", "Farm"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Pets,Pets\ncat,dog", "Column B repeats the title"),
        ("Pets,,Zoo\ncat,cow,lion", "Column B has words but no title"),
        ("Pets,Farm", "no words"),
    ],
)
def test_faults(saved, content, cause):
    with pytest.raises(ws.PuzzleError, match=cause):
        read_titled_lists(saved(content))


def test_an_empty_folder(tmp_path):
    with pytest.raises(ws.PuzzleError, match="no word lists"):
        read_titled_lists(tmp_path)


@pytest.mark.parametrize(
    "content",
    [
        "Theme,Light\nPets,Yes, well done\nFarm,Moo",
        'Light,Theme,Remarks\n"Yes, well done",Pets,checked\nMoo,Farm,',
        "Pets: Yes, well done\nFarm: Moo",
        workbook(["Pets", "Yes, well done"], ["Farm", "Moo"]),
    ],
    ids=range(4),
)
def test_lights(saved, content):
    assert read_lights(saved(content)) == {"Pets": "Yes, well done", "Farm": "Moo"}


def test_one_workbook_holds_themes_and_lights(saved):
    path = saved(workbook(Lists=[["Pets", "Farm"], ["cat", "cow"]], Lights=[["Pets", "Hi"]]))
    assert read_titled_lists(path) == {"Pets": ["cat"], "Farm": ["cow"]}
    assert read_lights(path) == {"Pets": "Hi"}
