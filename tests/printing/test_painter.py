import pytest

from tests.printing.geometry import ink, words_on
from tests.printing.samples import every_mark
from ws_widget.core.scene import Mark, Scene, palette
from ws_widget.printing.drawing import Boxes, Capsule, Lines, Text
from ws_widget.printing.fonts import shipped_font
from ws_widget.printing.painter import paint
from ws_widget.printing.style import Style

STYLE = Style(shipped_font())


def painted(rows, *marks, ruled=False):
    return paint(Scene(tuple(tuple(row.split()) for row in rows), marks, ruled), 100, STYLE)


def only(block, kind):
    return [shape for shape in block.shapes if isinstance(shape, kind)]


def test_the_frame_follows_the_shape_and_the_ruling_stays_inside_it():
    block = painted(["A #", ". B"], ruled=True)
    ruling, frame = only(block, Lines)
    assert set(frame.lines) == {
        ((0, 0), (100, 0)),
        ((100, 0), (100, 100)),
        ((100, 100), (200, 100)),
        ((200, 100), (200, 200)),
        ((0, 200), (200, 200)),
        ((0, 0), (0, 200)),
    }
    assert set(ruling.lines) == {((0, 100), (100, 100)), ((100, 100), (100, 200))}
    assert words_on(block) == ["A", "B"]


def test_a_tile_is_centred_in_its_cell():
    (text,) = only(painted(["H"]), Text)
    left, top, right, bottom = ink(text, STYLE.font)
    assert text.size == pytest.approx(56)
    assert (left + right, top + bottom) == pytest.approx((100, 100), abs=0.1)


def test_only_a_wide_tile_shrinks():
    plain, wide = only(painted(["A SCH"]), Text)
    assert plain.size == pytest.approx(56)
    assert STYLE.font.width("SCH", wide.size) == pytest.approx(84)


def test_a_capsule_is_tinted_and_takes_its_hue():
    block = painted(["A B C"], Mark("capsule", "found", ((0, 0), (0, 2)), hue=7))
    colour = palette()["hues"][1]["light"]
    width = palette()["sizes"]["capsule"] * 100
    assert only(block, Capsule) == [Capsule((50, 50), (250, 50), width / 2, 4.5, colour)]
    assert only(block, Lines)[-1] == Lines((((50, 50), (250, 50)),), width, colour, 0.2, 0, True)


def test_roles_set_dashes_and_weight_and_size_scales_a_tint():
    cell = ((0, 0),)
    marks = (
        Mark("ring", "clash", cell),
        Mark("ink", "given", cell),
        Mark("fill", "hint", cell, size=2),
    )
    block = painted(["A"], *marks)
    assert only(block, Capsule)[0].dash == 16
    assert only(block, Text)[0].bold
    assert only(block, Boxes)[0].alpha == 0.4


def test_kinds_are_painted_in_their_own_order_whatever_the_scene_lists_first():
    block = paint(every_mark().sheet().scene, 30, STYLE)
    assert isinstance(block.shapes[0], Boxes)
    assert words_on(block)[-2:] == ["7", "start"]


def test_room_is_made_for_a_label_outside_the_grid():
    block = painted(["A"], Mark("label", "muted", ((0, -1),), text="12", size=0.4))
    assert ink(only(block, Text)[-1], STYLE.font)[0] >= 0
    assert block.width == pytest.approx(150 + STYLE.font.width("12", 40) / 2)


def test_marks_without_points_draw_nothing():
    kinds = ("fill", "capsule", "path", "ring", "rule", "link", "ink", "label")
    assert painted(["A"], *(Mark(kind, "found", ()) for kind in kinds)) == painted(["A"])


def test_in_black_and_white_a_path_is_strokes_between_its_letters():
    scene = Scene((("A", "B"), ("C", "D")), (Mark("path", "found", ((0, 0), (0, 1), (1, 1))),))
    _, strokes = only(paint(scene, 100, Style(shipped_font(), monochrome=True)), Lines)
    ring = palette()["sizes"]["ring"] * 50
    assert strokes.lines == (((50 + ring, 50), (116, 50)), ((150, 84), (150, 116)))
