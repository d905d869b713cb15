from itertools import accumulate

import pytest

from tests.printing.samples import every_mark, word_search
from ws_widget.core.scene import Mark, Scene
from ws_widget.printing.painter import paint


def outlines(painting):
    return [s for s in painting.shapes if any(len(point) == 6 for point in s.lines[0])]


def test_a_capsule_goes_around_its_word():
    scene = Scene((tuple("CAT"),), (Mark("capsule", "found", ((0, 0), (0, 2))),))
    ((line,),) = (shape.lines for shape in outlines(paint(scene)))
    xs, ys = (list(accumulate(step[axis] for step in line)) for axis in (-2, -1))
    assert (min(xs), max(xs), min(ys), max(ys)) == pytest.approx((0.12, 2.88, 0.12, 0.88))


def test_a_dense_key_has_one_colour():
    few, many = (paint(word_search(12, 12, count).sheet(True).scene) for count in (5, 25))
    assert [len({shape.colour for shape in outlines(each)}) for each in (few, many)] == [5, 1]


def test_the_outline_follows_a_shape():
    painting = paint(Scene((("A", "#"), ("B", "C"))))
    assert not painting.rectangular
    assert set(painting.outline) == {
        *(((0, 0), (1, 0)), ((1, 1), (1, 0)), ((0, 2), (2, 0))),
        *(((0, 0), (0, 2)), ((1, 0), (0, 1)), ((2, 1), (0, 1))),
    }


def test_a_label_outside_the_grid_is_given_room():
    left, top, width, height = paint(every_mark().sheet().scene).box
    assert left < -1.2 and (top, left + width, height) == pytest.approx((0, 5, 4))
