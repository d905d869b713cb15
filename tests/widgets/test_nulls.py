"""tests/e2e/browser/test_site.py meets Pyodide's real null."""

from unittest import mock

import traitlets

from ws_widget.widgets import nulls

NULL = object()


class Sample(nulls.NullSafeWidget):
    light = traitlets.Dict({"text": None}).tag(sync=True)


def test_none_leaves_as_the_hosts_null_and_comes_back(monkeypatch):
    widget, heard = Sample(), []
    monkeypatch.setattr(nulls, "NULL", NULL)
    assert widget.get_state("light") == {"light": {"text": NULL}}
    with mock.patch.object(widget, "_send") as send:
        widget.send({"replies": ({"steps": None}, 0)})
    assert send.call_args.args[0]["content"] == {"replies": [{"steps": NULL}, 0]}
    widget.on_msg(lambda _, content, buffers: heard.append(content))
    data = {"method": "custom", "content": {"requests": [{"seed": NULL}]}}
    widget.comm.handle_msg({"content": {"data": data}, "buffers": []})
    assert heard == [{"requests": [{"seed": None}]}]
