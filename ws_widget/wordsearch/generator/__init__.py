"""Sets word searches: `generate` from a list, or `propose` and `finish` for a draft, in steps.

`engine/` searches for layouts, in integers. Everything else here is above that seam.
"""

from ws_widget.wordsearch.generator.advice import Remedy
from ws_widget.wordsearch.generator.api import generate
from ws_widget.wordsearch.generator.encoding import BeamLayout, Event, Observer
from ws_widget.wordsearch.generator.proposing import SearchResult, finish, propose
from ws_widget.wordsearch.generator.running import Progress

__all__ = [
    "BeamLayout",
    "Event",
    "Observer",
    "Progress",
    "Remedy",
    "SearchResult",
    "finish",
    "generate",
    "propose",
]
