"""The editor: one frame for every kind of puzzle. Each kind's own part is its `tools.py`."""

from ws_widget.widgets.editor.widget import Editor

__all__ = ["Editor"]
