"""Shows a widget's picture where it cannot load: in a saved notebook, or in its HTML offline.

Most viewers fall back on the PNG that is saved beside the widget. A trusted notebook in JupyterLab
says "model not found" instead, and the HTML from `nbconvert --execute` waits for a script from the
network. So a style sheet goes in an output just before the widget's, and paints the picture while
that output holds no widget. Where the rules match nothing, or are stripped, nothing shows.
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
{dead}::before, {offline}::before {{
  content: url(data:image/png;base64,{picture}) / "A picture of the widget";
  display: block;
}}
{dead} {{ font-size: 0; }}
{dead}::after {{
  content: "A picture, until the widget loads. If it stays, run the cell.";
  font-size: var(--jp-ui-font-size1);
}}
</style>"""


class FallbackPicture:
    """One widget's style sheets. A `picture` is a PNG in base 64."""

    def __init__(self) -> None:
        self._name = f"ws-picture-{uuid.uuid4().hex}"
        self.shown = False

    def show(self, picture: str) -> None:
        """Call this just before the widget is displayed."""
        if not (shell := get_ipython()):
            return
        # nbconvert takes no input, and Jupyter Server names its sessions. Other hosts are spared
        # an output of no use.
        cell = getattr(shell, "parent_header", {}).get("content", {})
        _shown_by_cell[shell.execution_count] += 1
        has_room = _shown_by_cell[shell.execution_count] <= _MOST_PER_CELL
        if cell.get("allow_stdin") is False or ("JPY_SESSION_NAME" in os.environ and has_room):
            self._publish(picture, update=False)
            self.shown = True

    def update(self, picture: str) -> None:
        self._publish(picture, update=True)

    def _publish(self, picture: str, update: bool) -> None:
        output = f".jp-OutputArea-child:has(> * > .{self._name})"
        dead = f"{output} + * > .lm-Panel.jp-OutputArea-output:not(:has(*))"
        offline = f"{output} + * > .jupyter-widgets:has(> script):not(:has(> :not(script)))"
        style = _STYLE.format(
            name=self._name, output=output, dead=dead, offline=offline, picture=picture
        )
        display({"text/html": style}, raw=True, display_id=self._name, update=update)
