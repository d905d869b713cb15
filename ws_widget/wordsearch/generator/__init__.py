"""Sets word searches: `generate` from a list, or `propose` and `finish` for a draft, in steps.

`engine/` searches for layouts, in integers. Everything else here is above that seam.
"""

from ws_widget.wordsearch.generator.advice import Remedy
from ws_widget.wordsearch.generator.api import generate
from ws_widget.wordsearch.generator.events import Contender, Event, Observer, Progress
from ws_widget.wordsearch.generator.proposing import Outcome, finish, propose

__all__ = [
    "Contender",
    "Event",
    "Observer",
    "Outcome",
    "Progress",
    "Remedy",
    "finish",
    "generate",
    "propose",
]
