"""A checker and a solver by brute force, which share no code with the generator."""

import ws_widget as ws
from ws_widget import dictionary

STEPS = {
    "N": (-1, 0),
    "NE": (-1, 1),
    "E": (0, 1),
    "SE": (1, 1),
    "S": (1, 0),
    "SW": (1, -1),
    "W": (0, -1),
    "NW": (-1, -1),
}


def runs(cells, length, directions=STEPS):
    for row, column in sorted(cells):
        for down, right in map(STEPS.get, directions):
            run = [(row + i * down, column + i * right) for i in range(length)]
            if all(cell in cells for cell in run):
                yield run


def accidents(letters, laid, words):
    """(word, cells) for each reading of one of `words` that is in no run of `laid`."""
    words = set(map(tuple, words))
    return [
        ("".join(reading), run)
        for length in sorted({len(word) for word in words})
        for run in runs(letters, length)
        if (reading := tuple(letters[cell] for cell in run)) in words
        and not any(set(run) <= set(host) for host in laid)
    ]


def letters_of(puzzle):
    rows = enumerate(puzzle.grid)
    return {(r, c): tile for r, row in rows for c, tile in enumerate(row) if tile != "#"}


def rude_accidents(puzzle, rude):
    letters, laid = letters_of(puzzle), [p.cells for p in puzzle.placements]
    free = sorted(letters.keys() - {cell for run in laid for cell in run})
    light = free[: len(puzzle.spelling.tiles(puzzle.message or ""))]
    stretches = [light[i : i + n] for i in range(len(light)) for n in range(1, 30)]
    return [
        word
        for word, run in accidents(letters, laid, set(rude) - {*puzzle.words, *puzzle.bonus})
        if sorted(run) not in stretches
    ]


def check(puzzle, words, light=None):
    """Assert every guarantee. `words` and `light` are as they should stand in the grid."""
    assert isinstance(puzzle, ws.Puzzle)
    settings, letters = puzzle.settings, letters_of(puzzle)
    assert "." not in letters.values()
    laid = {p.word: p.cells for p in puzzle.placements}
    assert laid.keys() - puzzle.picked == set(words)
    for placement in puzzle.placements:
        assert "".join(letters[cell] for cell in placement.cells) == placement.word
        assert placement.direction in settings.directions or placement.word in puzzle.locked
    covered = [cell for run in laid.values() for cell in run]
    assert settings.overlap or len(covered) == len(set(covered))
    free = "".join(letters[cell] for cell in sorted(letters.keys() - set(covered)))
    assert puzzle.light == light
    if light is not None:
        assert free.startswith(light) if settings.pad else free == light
    if settings.fair:
        spelt = [[letters[cell] for cell in run] for run in laid.values()]
        assert accidents(letters, laid.values(), spelt) == []
    banned = {word.upper() for word in settings.banned}
    assert (
        rude_accidents(puzzle, banned.union(dictionary.rude_words() if settings.censor else ()))
        == []
    )


def buried(puzzle):
    cells = {p.word: set(p.cells) for p in puzzle.placements}
    return {a for a in cells for b in cells if a != b and cells[a] <= cells[b]}


def layouts(words, columns, rows, light, directions=STEPS, overlap=True):
    """(fair, some word is buried) for every layout that leaves exactly the light's cells."""
    cells = {(row, column) for row in range(rows) for column in range(columns)}
    places = {word: list(runs(cells, len(word), directions)) for word in words}

    def extend(letters, laid):
        if len(letters) > len(cells) - len(light):
            return
        if len(laid) < len(words):
            word = words[len(laid)]
            for run in places[word]:
                new = dict(zip(run, word, strict=True))
                if all(c not in letters or (overlap and letters[c] == new[c]) for c in run):
                    yield from extend(letters | new, [*laid, run])
        elif len(free := sorted(cells - letters.keys())) == len(light):
            full = letters | dict(zip(free, light, strict=True))
            inside = any(a is not b and set(a) <= set(b) for a in laid for b in laid)
            yield not accidents(full, laid, words), inside

    return extend({}, [])
