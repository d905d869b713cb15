"""The shape in a picture: what is opaque, or else what is darker than the paper."""

from __future__ import annotations

import warnings
from io import BytesIO

from PIL import Image, ImageChops, ImageDraw, ImageOps

from ws_widget.core.errors import PuzzleError

MOST_PIXELS = 25_000_000
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
_WORKING_SIZE = (400, 400)
_LEAST_CONTRAST = 24
# Ink on less than this share of what it encloses is a line drawing, not a ring.
_OUTLINE_SHARE = 0.3


def open_image(data: bytes) -> Image.Image:
    too_big = f"The picture has over {MOST_PIXELS:,} pixels. Scale it down; 400×400 is plenty."
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = Image.open(BytesIO(data), formats=_FORMATS)
            if image.width * image.height <= MOST_PIXELS:
                image.load()
                return ImageOps.exif_transpose(image) or image
    except Image.DecompressionBombError:
        raise PuzzleError(too_big) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise PuzzleError(
            "The picture is damaged, or is not a PNG, JPEG, GIF, BMP, WebP or TIFF. "
            "Save it again as a PNG."
        ) from None
    raise PuzzleError(too_big)


def coverage(image: Image.Image, columns: int, rows: int) -> list[list[float]]:
    """The share of each cell that the shape covers, centred and as large as its proportions let.

    A picture with just one pixel for each cell is taken as it is.
    """
    ink = _ink(image)
    if image.size != (columns, rows):
        ink = _filled(ink.crop(ink.getbbox()))
        scale = min(columns / ink.width, rows / ink.height)
        width, height = max(round(ink.width * scale), 1), max(round(ink.height * scale), 1)
        fitted = ink.resize((width, height), Image.Resampling.BOX)
        ink = Image.new("L", (columns, rows))
        ink.paste(fitted, ((columns - width) // 2, (rows - height) // 2))
    shares = [value / 255 for value in ink.tobytes()]
    return [shares[row * columns : (row + 1) * columns] for row in range(rows)]


def _ink(image: Image.Image) -> Image.Image:
    """White where the shape is, black elsewhere."""
    if not (image.width and image.height):
        raise PuzzleError("The picture has no pixels. Choose another.")
    if image.mode.startswith("I;16"):
        image = image.convert("I").point(lambda value: value / 256)
    image = image.convert("RGBA")
    image.thumbnail(_WORKING_SIZE, Image.Resampling.BOX)
    red, green, blue, alpha = image.split()
    if min(alpha.tobytes()) < 128:
        darkness = alpha
    else:
        # The darkest channel tells yellow from white, which brightness hardly does.
        darkness = ImageChops.invert(ImageChops.darker(red, ImageChops.darker(green, blue)))
    paper, darkest = min(darkness.tobytes()), max(darkness.tobytes())
    if darkest - paper < _LEAST_CONTRAST:
        raise PuzzleError(
            "The picture is one flat colour, so shows no shape. "
            "Use a dark shape on a light or transparent background."
        )
    return darkness.point(lambda value: 255 * (value - paper > (darkest - paper) / 3))


def _filled(ink: Image.Image) -> Image.Image:
    """A line drawing with its inside filled; any other shape as it is."""
    inked = ink.histogram()[255]
    if inked >= _OUTLINE_SHARE * ink.width * ink.height:
        return ink
    flooded = ImageOps.expand(ink, 1)
    ImageDraw.floodfill(flooded, (0, 0), 128)
    solid = ImageOps.crop(flooded, 1).point(lambda value: 255 * (value != 128))
    return solid if inked < _OUTLINE_SHARE * solid.histogram()[255] else ink
