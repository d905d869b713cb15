from io import BytesIO

import pytest
from PIL import Image, ImageDraw

from ws_widget import PuzzleError
from ws_widget.core.grid import STEPS
from ws_widget.wordsearch.shapes import SHAPES, natural_size, outside_cells

SIZES = [(side, side) for side in range(9, 22)] + [(20, 10), (9, 16), (100, 100)]
CORNER = ["X..", "XXX"]


def drawn(shape, columns, rows):
    outside = outside_cells(shape, columns, rows)
    return ["".join("X."[(r, c) in outside] for c in range(columns)) for r in range(rows)]


def encoded(image, format="PNG", **options):
    image.save(file := BytesIO(), format, **options)
    return file.getvalue()


def corner(mode, paper, ink):
    image = Image.new(mode, (200, 160), paper)
    image.paste(Image.new(mode, (48, 96), ink), (16, 16))
    image.paste(Image.new(mode, (144, 48), ink), (16, 64))
    return image


@pytest.mark.parametrize("name", SHAPES)
def test_a_built_in_shape_is_one_symmetric_piece_that_fills_its_grid(name):
    for columns, rows in SIZES:
        art = drawn(name, columns, rows)
        assert art == (art[::-1] if name in ("arrow", "moon") else [row[::-1] for row in art])
        inside = {(r, c) for r in range(rows) for c in range(columns) if art[r][c] == "X"}
        assert 0.4 < len(inside) / (columns * rows) < 0.9
        assert ({r for r, _ in inside}, {c for _, c in inside}) == (
            {*range(rows)},
            {*range(columns)},
        )
        reached = [inside.pop()]
        for r, c in reached:
            near = inside & {(r + down, c + right) for down, right in STEPS.values()}
            inside -= near
            reached += near
        assert not inside


@pytest.mark.parametrize("name", SHAPES)
def test_a_tiny_grid_keeps_some_cell(name):
    assert all("X" in "".join(drawn(name, *size)) for size in [(1, 1), (2, 2), (1, 7), (7, 1)])


def test_a_diamond():
    assert drawn(" Diamond", 5, 5) == ["..X..", ".XXX.", "XXXXX", ".XXX.", "..X.."]
    assert natural_size("diamond") is None


@pytest.mark.parametrize(
    "art",
    [
        "#\n###",
        "\n    *\n    ***\n  ",
        "X . .\r\nX X X\r\n",
        "X\t.\t.\nX\tX\tX",
        "1,0,0\n1,1,1",
        "100\n111",
        "\tX\n\tXXX",
        "x;;\nx;x;x\n",
        "⬛⬜⬜\n⬛⬛⬛",
        CORNER,
        "X..\nXXX".encode("utf-16"),
        "X..\nXXX".encode("utf-8-sig"),
    ],
)
def test_text_art(art):
    assert natural_size(art) == (3, 2)
    assert drawn(art, 3, 2) == CORNER
    assert drawn(art, 6, 2) == ["XX....", "XXXXXX"]


@pytest.mark.parametrize(
    "picture",
    [
        corner("L", 255, 0),
        corner("1", 1, 0),
        corner("RGB", "white", "yellow"),
        corner("RGBA", (0, 0, 0, 0), "white"),
        encoded(corner("I;16", 60000, 9000)),
        encoded(corner("RGB", "wheat", "navy"), "JPEG"),
        encoded(corner("P", 0, 1), transparency=0, bits=1),
    ],
    ids=["grey", "bitmap", "yellow", "alpha", "16-bit", "jpeg", "palette"],
)
def test_a_picture_is_cropped_and_keeps_its_proportions(picture):
    assert drawn(picture, 3, 2) == CORNER
    assert drawn(picture, 3, 4) == ["...", *CORNER, "..."]
    assert natural_size(picture) is None


@pytest.mark.parametrize(("width", "centre"), [(3, "X"), (40, ".")])
def test_a_line_drawing_is_filled_but_a_ring_is_not(width, centre):
    image = Image.new("L", (200, 200), 255)
    ImageDraw.Draw(image).ellipse((5, 5, 195, 195), outline=0, width=width)
    assert drawn(image, 11, 11)[5][5] == centre


def test_files_are_read_by_content(tmp_path):
    (tmp_path / "a").write_bytes(encoded(corner("L", 255, 0)))
    (tmp_path / "b").write_text("\n".join(CORNER))
    assert drawn(tmp_path / "a", 3, 2) == drawn(str(tmp_path / "b"), 3, 2) == CORNER


@pytest.mark.parametrize(
    ("shape", "message"),
    [
        ("hart", "built-in shapes: heart, star"),
        (".", "neither a shape nor a file"),
        ("a\0b", "neither a shape nor a file"),
        (7, "neither a shape nor a file"),
        ("..\n..", "text art is empty"),
        (b"", "text art is empty"),
        (["X" * 2000], "Shrink it"),
        (b"<svg></svg>", "Save it again as a PNG"),
        (encoded(corner("L", 255, 0))[:60], "damaged"),
        (Image.new("RGB", (9, 9), "white"), "one flat colour"),
        (encoded(Image.new("1", (6000, 6000))), "Scale it down"),
        (["X" + "." * 40], "too thin"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isprintable() else "",
)
def test_a_bad_shape_is_explained(shape, message):
    with pytest.raises(PuzzleError, match=message):
        outside_cells(shape, 5, 5)
