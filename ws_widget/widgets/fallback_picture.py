"""Shows a saved notebook's picture in JupyterLab, in place of a widget whose kernel is gone.

Other viewers fall back on the PNG that is saved beside the widget. JupyterLab does so only in an
untrusted notebook; in a trusted one it writes "Loading widget..." or "model not found". So a style
sheet goes in an output just before the widget's, and paints the picture while the widget's output
holds bare text. Where the rules match nothing, or are stripped, nothing shows.
"""

from __future__ import annotations

import os
import uuid
from collections import Counter

from IPython.core.getipython import get_ipython
from IPython.display import display

# JupyterLab folds away a cell's outputs past the 50th, and live widgets matter more than pictures.
_MOST_PER_CELL = 10
_shown_by_cell: Counter[int] = Counter()

_STYLE = """<style class="{name}">
{output} {{ display: none; }}
{dead}::before {{
  content: url(data:image/png;base64,{picture}) / "A picture of the widget";
  display: block;
}}
{dead} {{ font-size: 0; }}
{dead}::after {{
  content: "A picture, until the widget loads. If it stays, run the cell.";
  font-size: var(--jp-ui-font-size1);
}}
</style>"""


class Still:
    """One widget's style sheets. A `picture` is a PNG in base 64."""

    def __init__(self) -> None:
        self._name = f"ws-still-{uuid.uuid4().hex}"
        self.shown = False

    def show(self, picture: str) -> None:
        """Call this just before the widget is displayed."""
        # Jupyter Server sets this for its kernels; other hosts are spared an output of no use.
        if "JPY_SESSION_NAME" not in os.environ or not (shell := get_ipython()):
            return
        _shown_by_cell[shell.execution_count] += 1
        if _shown_by_cell[shell.execution_count] <= _MOST_PER_CELL:
            self._publish(picture, update=False)
            self.shown = True

    def update(self, picture: str) -> None:
        self._publish(picture, update=True)

    def _publish(self, picture: str, update: bool) -> None:
        output = f".jp-OutputArea-child:has(> * > .{self._name})"
        dead = f"{output} + * > .lm-Panel.jp-OutputArea-output:not(:has(*))"
        style = _STYLE.format(name=self._name, output=output, dead=dead, picture=picture)
        display(  # type: ignore[no-untyped-call]
            {"text/html": style}, raw=True, display_id=self._name, update=update
        )
