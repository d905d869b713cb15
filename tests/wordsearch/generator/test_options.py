import unicodedata
from collections import Counter

import pytest

import ws_widget as ws
from tests.wordsearch.generator.brute import accidents, buried, check, letters_of
from tests.wordsearch.generator.test_guarantees import drawn
from ws_widget import dictionary
from ws_widget.core.words import WordList
from ws_widget.wordsearch.shapes import outside_cells

ZOO = ["TIGER", "ZEBRA", "MONKEY", "GIRAFFE", "PANDA", "OTTER", "LLAMA", "RABBIT", "CAMEL"]


def filler(puzzle):
    return Counter(tile for _, tile in puzzle.filler)


def test_ordinary_input():
    typed = ["ice cream", "T-shirt", "level", "a", "sun", "sunflower", "star", "rats", "R2D2"]
    words = ["ICECREAM", "TSHIRT", "LEVEL", "A", "SUN", "SUNFLOWER", "STAR", "RATS", "R2D2"]
    for seed in range(10):
        puzzle = ws.generate(typed, columns=9, rows=7, seed=seed, title="Mix", author="Me")
        check(puzzle, words)
        assert not buried(puzzle)
    assert (puzzle.title, puzzle.author, puzzle.entries[0].text) == ("Mix", "Me", "ice cream")


def test_repeats_are_merged_with_a_warning():
    with pytest.warns(ws.PuzzleWarning, match="CAT is in the list more than once") as caught:
        puzzle = ws.generate({"cat": "", "dog": "Barks", "Cat!": "Purrs"}, bonus=["cat"], seed=1)
    assert caught[0].filename == __file__
    assert (puzzle.words, puzzle.clues) == (("CAT", "DOG"), {"CAT": "Purrs", "DOG": "Barks"})


def test_bonus_words_are_hidden_but_not_listed():
    puzzle = ws.generate(WordList(ZOO, {"TIGER": "Striped"}), bonus=["yak"], light="Roar", seed=1)
    check(puzzle, [*ZOO, "YAK"], "ROAR")
    assert (puzzle.words, puzzle.bonus, puzzle.clues) == (
        tuple(ZOO),
        ("YAK",),
        {"TIGER": "Striped"},
    )


@pytest.mark.parametrize("light", [None, "", "WELLDONE"])
def test_the_automatic_size_is_tight(light):
    words = [*ZOO, "EMU", "YAK", "LION", "BEAR", "WOLF", "DEER", "MOLE", "OWL", "GOAT"]
    puzzle = ws.generate(words, light=light, seed=1)
    check(puzzle, words, light)
    assert puzzle.rows <= puzzle.columns <= 1.5 * puzzle.rows
    assert puzzle.columns * puzzle.rows - len(light or "") <= len("".join(words))
    assert puzzle.auto_columns and puzzle.auto_rows


@pytest.mark.parametrize(
    ("words", "options", "size"),
    [
        (["CAT", "DOG"], {"rows": 1}, (6, 1)),
        (["CAT", "TOY"], {"columns": 1}, (1, 5)),
        (["CAT", "DOG", "HEN"], {}, (3, 3)),
        (["A"], {}, (1, 1)),
        (["CAT", "DOG"], {"shape": "heart"}, (9, 9)),
        (["CAT"], {"shape": ["XXX", "X.X"]}, (3, 2)),
    ],
)
def test_sides_left_out_are_the_least_that_work(words, options, size):
    puzzle = ws.generate(words, seed=1, **options)
    check(puzzle, words, options.get("light"))
    assert (puzzle.columns, puzzle.rows) == size


@pytest.mark.parametrize(
    ("words", "options", "size"),
    [
        (["ELEPHANT"], {"light": "HI"}, (10, 1)),
        (["ABCDEFGH", "IJKLMN", "OPQ"], {"light": "WELLDONE"}, (25, 1)),
        (
            ["BOBCATS", "ANNULLING", "IMPORTING"],
            {"light": "MERRYCHRISTMASTOYOUALL", "overlap": False},
            (47, 1),
        ),
    ],
)
def test_a_strip_is_taken_with_a_warning_when_nothing_squarer_fits(words, options, size):
    with pytest.warns(ws.PuzzleWarning, match=f"squarer than {size[0]}×{size[1]}.*pad=True"):
        puzzle = ws.generate(words, seed=1, **options)
    check(puzzle, words, options["light"])
    assert (puzzle.columns, puzzle.rows) == size


def test_a_shape_is_stretched_to_fit_an_exact_light():
    words = drawn(5, 60)
    cells = 11 * 9 - len(outside_cells("circle", 11, 9))
    light = "".join(drawn(6, 60))[: cells - len("".join(words))]
    puzzle = ws.generate(words, light=light, shape="circle", overlap=False, seed=1)
    check(puzzle, words, light)
    assert puzzle.columns - puzzle.rows not in (0, 1)


def test_a_padded_light_is_seldom_legible_along_the_top():
    light, legible = "HAPPYBIRTHDAY", 0
    for seed in range(30):
        puzzle = ws.generate(ZOO, columns=14, rows=14, light=light, pad=True, seed=seed)
        lit = set(puzzle.free_cells[: len(light)])
        legible += any({(row, column + i) for i in range(5)} <= lit for row, column in lit)
    assert legible <= 2


@pytest.mark.parametrize(
    ("call", "way_out"),
    [
        ({"words": "animals.txt"}, "read_words"),
        ({"words": ZOO, "pool": "More.CSV"}, "read_words"),
        ({"words": ZOO, "pool": "comon"}, "pool='common'"),
    ],
)
def test_a_name_is_not_hidden_as_a_word(call, way_out):
    with pytest.raises(ws.PuzzleError, match=way_out):
        ws.generate(**call)


@pytest.mark.parametrize("shape", ["heart", "star", "diamond"])
@pytest.mark.parametrize("options", [{}, {"light": "WELLDONEYOUALL"}, {"columns": 16, "rows": 16}])
def test_shapes(shape, options):
    puzzle = ws.generate(ZOO, shape=shape, seed=1, **options)
    check(puzzle, ZOO, options.get("light"))
    assert puzzle.shape == shape
    assert puzzle.outside == outside_cells(shape, puzzle.columns, puzzle.rows) != frozenset()


@pytest.mark.parametrize(
    ("pool", "light"),
    [("common", "WELLDONE"), ("common", ""), ("full", ""), (drawn(7, 300), "WELLDONE")],
)
def test_a_pool_makes_the_light_exact(pool, light):
    puzzle = ws.generate(ZOO, columns=11, rows=11, light=light, pool=pool, seed=1)
    check(puzzle, ZOO, light)
    source = dictionary.words(pool) if isinstance(pool, str) else pool
    assert puzzle.picked and puzzle.picked <= set(map(str.upper, source))
    assert not buried(puzzle)


def test_a_pool_is_left_alone_when_it_is_not_needed():
    assert not ws.generate(["CAT"], columns=3, rows=2, light="YES", pool=["ON"], seed=1).picked


def test_a_small_pool_is_searched_in_full_and_keeps_its_clues():
    options = {"columns": 9, "rows": 1, "light": "HI", "seed": 1}
    pool = {"horse": "Neighs", "wolf": "Howls", "ox": "Pulls"}
    assert ws.generate(["CAT"], pool=pool, **options).clues == {"WOLF": "Howls"}
    with pytest.raises(ws.Impossible, match="Every layout"):
        ws.generate(["CAT"], pool=["horse", "ox"], **options)


def test_a_pool_alone_fills_a_grid():
    puzzle = ws.generate(pool="common", columns=10, rows=10, seed=1)
    check(puzzle, [])
    assert 10 <= puzzle.free_count <= 40


@pytest.mark.parametrize(("directions", "count"), [("all", 8), ("forwards", 4), ("E, S", 2)])
def test_words_are_spread_over_the_directions(directions, count):
    for seed in range(5):
        puzzle = ws.generate(
            drawn(seed, 150), columns=16, rows=16, directions=directions, seed=seed
        )
        used = Counter(placement.direction for placement in puzzle.placements)
        assert len(used) == count
        assert max(used.values()) <= 1.7 * used.total() / count


def test_a_word_is_buried_when_nothing_else_works(monkeypatch):
    assert buried(ws.generate(["sun", "sunflower"], columns=9, rows=1, seed=1)) == {"SUN"}
    monkeypatch.setattr(
        "ws_widget.wordsearch.generator.engine.portfolio._STEPS_BEFORE_BURYING", 256
    )
    words = [*drawn(1, 40), "WOLFHOUND", "WOLF", "HOUND", "OLFHOUN", "WOLFHO", "LFHOUND"]
    puzzle = ws.generate(words, columns=9, rows=9, light="Z" * 33, seed=1)
    check(puzzle, words, "Z" * 33)
    assert buried(puzzle)


@pytest.mark.parametrize(
    ("typed", "options", "words", "alphabet"),
    [
        (["cat", "dog"], {}, ["CAT", "DOG"], "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
        (["γάτα", "σκύλος"], {"accents": "strip"}, ["ΓΑΤΑ", "ΣΚΥΛΟΣ"], "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"),
        (["кот", "собака"], {}, ["КОТ", "СОБАКА"], "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"),
        (["Straße"], {}, ["STRAẞE"], "ABCDEFGHIJKLMNOPQRSTUVWXYZẞ"),
        (["ışık", "inek"], {}, ["IŞIK", "İNEK"], "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"),
        (["kedi"], {"language": "tr"}, ["KEDİ"], "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ"),
        (["R2D2"], {}, ["R2D2"], "ABCDEFGHIJKLMNOPQRSTUVWXYZ2"),
        (["2468", "1357"], {}, ["2468", "1357"], "0123456789"),
        (
            [unicodedata.normalize("NFD", "řeka"), "chata"],
            {"digraphs": "ch"},
            ["ŘEKA", "CHATA"],
            ["CH", *"ABCDEFGHIJKLMNOPQRSTUVWXYZČŘŠŽ"],
        ),
    ],
)
def test_filler_comes_from_the_whole_alphabet(typed, options, words, alphabet):
    puzzle = ws.generate(typed, columns=50, rows=50, seed=1, **options)
    assert puzzle.words == tuple(words)
    assert filler(puzzle).keys() == set(alphabet)
    spelt = [entry.tiles for entry in puzzle.entries]
    assert not accidents(letters_of(puzzle), [p.cells for p in puzzle.placements], spelt)


def test_filler_leans_towards_the_lists_letters():
    counts = filler(ws.generate(ZOO, columns=40, rows=40, seed=1))
    assert counts["A"] > 3 * counts["Q"] > 0


def test_decoys_are_near_misses():
    def misses(decoys):
        puzzle = ws.generate(ZOO, columns=16, rows=16, seed=1, decoys=decoys)
        check(puzzle, ZOO)
        laid = [p.cells for p in puzzle.placements]
        return {word for word, _ in accidents(letters_of(puzzle), laid, [w[:-1] for w in ZOO])}

    assert len(misses(True)) > len(ZOO) // 2 > len(misses(False))


def test_refilling_moves_no_word():
    puzzle = ws.generate(ZOO, columns=10, rows=10, light="Roar", pad=True, seed=1)
    fresh = puzzle.refill(2)
    check(fresh, ZOO, "ROAR")
    assert fresh.placements == puzzle.placements
    assert fresh == puzzle.refill(2) != puzzle
    with pytest.raises(ws.PuzzleError, match="no filler"):
        ws.generate(ZOO, light="Roar", seed=1).refill()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"words": []}, "no words"),
        ({"words": [], "bonus": ["cat"]}, "no words"),
        ({"words": ["?!"]}, "no letters"),
        ({"words": None}, "list of strings"),
        ({"words": [3]}, "must be text"),
        ({"words": ["x" * 101]}, "too long"),
        ({"words": [], "pool": "common"}, "sets no size"),
        ({"columns": 0}, "columns must be"),
        ({"rows": 101}, "rows must be"),
        ({"rows": 2.5}, "rows must be"),
        ({"light": 5}, "must be text"),
        ({"seed": "one"}, "seed must be"),
        ({"time_limit": 0}, "time_limit must be"),
        ({"time_limit": float("nan")}, "time_limit must be"),
        ({"time_limit": "5"}, "time_limit must be"),
        ({"directions": "up"}, "directions must be"),
        ({"shape": "blob"}, "neither a shape"),
        ({"pad": "yes"}, "True or False"),
        ({"pool": ["..."]}, "no letters"),
        ({"pool": 3}, "list of strings"),
        ({"accents": "drop"}, "accents must be"),
    ],
)
def test_bad_input_is_named(options, message):
    with pytest.raises(ws.PuzzleError, match=message):
        ws.generate(**{"words": ["cat"]} | options)
