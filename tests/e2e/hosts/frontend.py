"""Drives the widgets through their messages, as a browser would. Pyodide runs this file too."""

import json

import ws_widget as ws

WORDS = ["hit", "turtle", "one", "home", "hi", "her"]


class Frontend:
    """Takes the browser's place on a widget's comm. `state` is what has been synced to it."""

    def __init__(self, widget):
        self.widget, self.state = widget, widget.get_state()
        widget.comm.send = self._receive
        # Without a kernel ipywidgets sends nothing, and version 7 takes only a real one as a value.
        widget.comm.__class__ = type("Connected", (type(widget.comm),), {"kernel": self})

    def ask(self, op, **details):
        requests = [{"op": op, **details}]
        data = {"method": "custom", "content": {"batch": "1", "requests": requests}}
        self.widget.comm.handle_msg({"content": {"data": data}, "buffers": []})
        assert "error" not in self._reply, self._reply
        return self._reply

    def _receive(self, data, **_):
        if data["method"] == "custom":
            (self._reply,) = data["content"]["replies"]
        else:
            self.state |= data["state"]


def edit_and_generate():
    editor = ws.Editor(columns=6, rows=3)
    page = Frontend(editor)
    page.ask("edit", name="add_words", arguments={"words": ", ".join(WORDS)})
    page.ask("edit", name="configure", arguments={"light": "ICP"})
    page.ask("generate", count=1, seed=1, time_limit=30)
    while page.ask("work")["more"]:
        pass
    rows = json.loads(page.state["_snapshot"])["view"]["rows"]
    assert editor.puzzle.light == "ICP" and len(rows) == 3 and "." not in "".join(rows)
    assert page.ask("download", suffix=".txt", options={})["file"].endswith(".txt")


def cancel_generating():
    words = ws.ladder.WordGraph("common", letters=7)
    editor = ws.Editor(columns=30, rows=30, words=list(words)[::20][:230])
    page, before = Frontend(editor), editor.draft
    page.ask("generate", count=1, seed=1, time_limit=30)
    assert page.ask("work")["more"] and page.state["_progress"]["counts"][1] == 230
    page.ask("cancel")
    assert not page.ask("work")["more"] and not page.state["_progress"]
    assert editor.draft == before


def play():
    puzzle = ws.generate(WORDS, columns=6, rows=3, light="ICP", seed=1)
    game = ws.Game(puzzle)
    page = Frontend(game)
    for placement in puzzle.placements:
        game.play(placement)
    moves = page.state["_log"]["waiting"]
    log = {"round": 1, "handled": len(moves), "seconds": 9}
    page.ask("report", **log, serial=1, moves=moves[:2])
    assert len(game.found) == 2 and not game.solved
    page.ask("report", **log, serial=2, moves=moves)
    assert game.solved and game.seconds == 9


def step():
    stepper = ws.Stepper(ws.trace("backtracking", WORDS, columns=6, rows=6, seed=1))
    page = Frontend(stepper)
    stepper.play()
    command = page.state["_commands"]["playing"]
    assert command["value"] is True
    page.ask("report", step=3, speed=5, playing=False, applied=command["number"])
    assert (stepper.step, stepper.playing) == (3, False)


JOBS = [edit_and_generate, cancel_generating, play, step]
