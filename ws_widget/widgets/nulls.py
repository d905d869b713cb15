"""Keeps None and null the same thing in JupyterLite, whose messages do not pass through JSON.

Pyodide turns None into undefined, which is then left out, and null into a value of its own.
"""

from __future__ import annotations

import sys
from typing import Any

import anywidget

NULL = getattr(sys.modules.get("pyodide.ffi"), "jsnull", None)


class NullSafeWidget(anywidget.AnyWidget):
    def get_state(self, *arguments: Any, **options: Any) -> Any:
        return _replaced(super().get_state(*arguments, **options), None, NULL)

    def send(self, content: Any, buffers: Any = None) -> None:
        super().send(_replaced(content, None, NULL), buffers)

    def _handle_custom_msg(self, content: Any, buffers: Any) -> None:
        super()._handle_custom_msg(_replaced(content, NULL, None), buffers)


def _replaced(value: Any, old: object, new: object) -> Any:
    if old is new:
        return value
    if isinstance(value, dict):
        return {key: _replaced(each, old, new) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_replaced(each, old, new) for each in value]
    return new if value is old else value
