"""A kernel that runs cells by id, and a hand that works the widget."""

import json

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

import ws_widget as ws
from ws_widget.widgets.editor import widget, workspace


class Notebook:
    def __init__(self):
        config = Config(HistoryManager={"enabled": False})
        self.shell = InteractiveShell.instance(config=config)
        self.restart()

    def __getitem__(self, name):
        return self.shell.user_ns[name]

    def run(self, code, cell="first"):
        """`cell` is its id, which some hosts do not give."""
        self.shell.run_cell(code + "\npass", cell_id=cell).raise_error()
        return self.shell.user_ns.get("editor")

    def restart(self):
        """All that is left is on disk."""
        for editor in list(widget._OPEN.values()):
            editor.close()
        workspace._WITHOUT_FILE.clear()
        self.shell.reset()
        self.shell.user_ns["ws"] = ws

    def close(self):
        self.restart()
        self.shell.restore_sys_module_state()
        InteractiveShell.clear_instance()


def ask(editor, op, upload=b"", **arguments):
    reply = editor._reply({"op": op, **arguments}, upload)
    editor._answered()
    assert "error" not in reply, reply
    return reply


def by_hand(editor, name, **arguments):
    ask(editor, "edit", name=name, arguments=arguments)
    return editor.draft


def snapshot(editor):
    ask(editor, "sync")
    return json.loads(editor._snapshot)


def status(editor):
    return snapshot(editor)["notice"]["text"]


def press_generate(editor, count=1, seed=1):
    ask(editor, "generate", count=count, seed=seed, time_limit=30)
    while ask(editor, "work")["more"]:
        pass
