"""What independent readers find in a PDF: pypdf for its structure, and poppler for its words."""

import io
import math
import subprocess
from itertools import combinations
from typing import NamedTuple
from xml.etree import ElementTree

from pypdf import PdfReader


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


def reader(pdf):
    return PdfReader(io.BytesIO(pdf), strict=True)


def words(pdf):
    """Each page's words, with their boxes in points from its top left corner."""
    page = subprocess.check_output(["pdftotext", "-raw", "-bbox", "-", "-"], input=pdf)
    sides = ("xMin", "yMin", "xMax", "yMax")
    return [
        [Word(word.text, *(float(word.get(side)) for side in sides)) for word in each]
        for each in ElementTree.fromstring(page).findall(".//{*}page")
    ]


def texts(pdf):
    """Each page's text without its spaces, which readers guess at in grids and spaced capitals."""
    return [squeezed(*(word.text for word in page)) for page in words(pdf)]


def squeezed(*parts):
    return "".join(c for c in "".join(parts) if c.isprintable() and not c.isspace())


def operands(page, *operators):
    return [given for given, name in page.get_contents().operations if name.decode() in operators]


def text_sizes(page):
    return {round(float(size), 1) for _, size in operands(page, "Tf")}


def thinnest_line(page):
    return min((float(width) for (width,) in operands(page, "w")), default=math.inf)


def has_colour(page):
    inks = operands(page, "rg", "RG", "sc", "SC", "scn", "SCN")
    return any(len(set(ink)) > 1 for ink in inks)


def is_transparent(page):
    states = page["/Resources"].get("/ExtGState", {})
    return any(states[name].get(key, 1) != 1 for name in states for key in ("/ca", "/CA"))


def fonts(pdf):
    """Each font's descriptor, by its name."""
    used = (page["/Resources"].get("/Font", {}) for page in reader(pdf).pages)
    found = (each[name]["/DescendantFonts"][0].get_object() for each in used for name in each)
    return {font["/BaseFont"].partition("+")[2]: font["/FontDescriptor"] for font in found}


def assert_tidy(pdf, margin=18):
    """No word leaves its page or lies on another."""
    for number, (page, found) in enumerate(zip(reader(pdf).pages, words(pdf), strict=True), 1):
        width, height = page.mediabox.width, page.mediabox.height
        # A font's box is much higher than its letters.
        cores = [
            w._replace(top=w.top * 0.6 + w.bottom * 0.4, bottom=w.top * 0.3 + w.bottom * 0.7)
            for w in found
        ]
        for word in cores:
            assert margin <= word.left and word.right <= width - margin, (number, word)
            assert margin <= word.top and word.bottom <= height - margin, (number, word)
        for a, b in combinations(cores, 2):
            across = min(a.right, b.right) - max(a.left, b.left)
            assert across < 1 or min(a.bottom, b.bottom) <= max(a.top, b.top), (number, a, b)
