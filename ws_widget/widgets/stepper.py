"""The widget that plays traces back, one alone or several as a race."""

from __future__ import annotations

import base64
import os
import time
from collections.abc import Iterable
from io import BytesIO
from numbers import Real
from pathlib import Path
from typing import Any

import traitlets

from ws_widget.core.errors import PuzzleError, listed, plural, quoted, whole_number
from ws_widget.core.records import Record
from ws_widget.core.scene import Sheet
from ws_widget.files import disk
from ws_widget.printing.html import packed, page
from ws_widget.printing.preview import preview_png
from ws_widget.tracing import Trace
from ws_widget.widgets.base import BundledWidget, request

MOST_TRACES = 8
SLOWEST, FASTEST = 0.1, 100_000
_USUAL_SPEEDS = (5, 10, 30, 100, 300, 1000, 10_000, FASTEST)
_LONGEST_RACE = 60  # seconds
# Jupyter drops a kernel's messages past 1,000 a second.
_MESSAGES_A_SECOND, _MESSAGES_AT_ONCE = 50, 100


class Stepper(BundledWidget):
    """Step through a trace. Several, as arguments or in a list, race on one clock.

    `step` (0 is the start), `speed` (steps a second) and `playing` are traits: set them, or
    `observe` them. Unless told otherwise, it opens at an error if there is one, and a race
    runs fast enough to end within a minute.
    """

    step: Any = traitlets.Any(0)
    speed: Any = traitlets.Any(5)
    playing: Any = traitlets.Any(False)

    _recordings: traitlets.List[str] = traitlets.List().tag(sync=True)
    # Each command is a numbered value, so that setting `speed` never drags a running clock back to
    # the last step that Python heard of.
    _commands: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)
    # The browser's last report, for a page that is reloaded.
    _clock: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)
    # The page and its name, with no traces in it, so that the browser can save with no kernel.
    _download: traitlets.Dict[str, str] = traitlets.Dict().tag(sync=True)

    def __init__(
        self, *traces: Trace | Iterable[Trace], step: int | None = None, speed: float | None = None
    ) -> None:
        self._traces = _read_traces(traces)
        self._given: Record = {}
        self._last_command = 0
        self._heard = ""
        self._allowance, self._allowed_at = float(_MESSAGES_AT_ONCE), time.monotonic()
        step = self._checked("step", self._first_error() if step is None else step)
        speed = self._checked("speed", self._usual_speed() if speed is None else speed)
        download = {
            "name": disk.file_name(self._title, ".html"),
            "page": packed(page("stepper", self._title, {})),
        }
        recordings = [trace.packed for trace in self._traces]
        super().__init__("stepper", _recordings=recordings, _download=download)
        self.step, self.speed = step, speed

    @property
    def traces(self) -> tuple[Trace, ...]:
        return self._traces

    @property
    def steps(self) -> int:
        """The last step of the longest trace."""
        return max(trace.steps for trace in self._traces)

    def play(self) -> None:
        """Start the clock; from the beginning, if it stands at the end."""
        self.playing = True

    def pause(self) -> None:
        self.playing = False

    def forward(self, count: int = 1) -> None:
        self._stop_at(min(self.step + whole_number("count", count, 0), self.steps))

    def back(self, count: int = 1) -> None:
        self._stop_at(max(self.step - whole_number("count", count, 0), 0))

    def next_backtrack(self) -> bool:
        """Go to the next step on which any trace takes something back, if there is one."""
        ahead = [trace.recording.next_backtrack(self.step) for trace in self._traces]
        if any(ahead):
            self._stop_at(min(filter(None, ahead)))
        return any(ahead)

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Write one .html file that works offline, and opens at this step and speed."""
        if not isinstance(path, str | os.PathLike) or Path(path).suffix.lower() != ".html":
            raise PuzzleError(f"A stepper saves as a web page: end {quoted(path)} with .html.")
        data = {"recordings": self._recordings, "step": self.step, "speed": self.speed}
        return disk.write_atomic(path, page("stepper", self._title, data).encode())

    def __repr__(self) -> str:
        return f"<Stepper of {self._title}, {plural(self.steps, 'step')}>"

    @property
    def _title(self) -> str:
        return listed(trace.name for trace in self._traces)

    def _first_error(self) -> int:
        return min((trace.steps for trace in self._traces if trace.error), default=0)

    def _usual_speed(self) -> float:
        least = self.steps / _LONGEST_RACE if len(self._traces) > 1 else 0
        return next(speed for speed in _USUAL_SPEEDS if speed > least)

    def _stop_at(self, step: int) -> None:
        with self.hold_sync():
            self.playing, self.step = False, step

    def _checked(self, name: str, value: Any) -> Any:
        if name == "step":
            return whole_number("step", value, 0, self.steps)
        if name == "playing" and not isinstance(value, bool):
            raise PuzzleError(f"playing must be True or False, not {quoted(value)}.")
        if name == "speed" and not (isinstance(value, Real) and SLOWEST <= float(value) <= FASTEST):
            raise PuzzleError(
                f"speed must be from {SLOWEST} to {FASTEST:,} steps a second, not {quoted(value)}."
            )
        return value if name == "playing" else float(value)

    # A validator, unlike an observer, also runs when the value seems unchanged.
    @traitlets.validate("step", "speed", "playing")
    def _command(self, proposal: Record) -> Any:
        name = proposal["trait"].name
        with self._lock:
            heard, self._heard = self._heard, ""
            value = self._checked(name, proposal["value"])
            if name != heard:
                self._last_command += 1
                self._given[name] = {"number": self._last_command, "value": value}
                self._send_commands_in_moderation()
        return value

    def _send_commands_in_moderation(self) -> None:
        """What a fast loop's commands come to is sent with a later one, or with the next reply."""
        now = time.monotonic()
        earned = (now - self._allowed_at) * _MESSAGES_A_SECOND
        self._allowance, self._allowed_at = min(self._allowance + earned, _MESSAGES_AT_ONCE), now
        if self._allowance >= 1:
            self._allowance -= 1
            self._commands = dict(self._given)

    @request
    def _on_report(self, applied: int, **clock: Any) -> None:
        """Follow the browser, except where a command is still on its way there."""
        # The next command goes at once, since no report may follow to fetch it.
        self._allowance = max(self._allowance, 2)
        with self.hold_sync():
            self._clock, self._commands = clock | {"applied": applied}, dict(self._given)
        for name in ("step", "speed", "playing"):
            if self._given.get(name, {}).get("number", 0) <= applied:
                self._heard = name
                setattr(self, name, clock[name])

    def _picture(self) -> Sheet:
        return self._traces[0].sheet()

    def _encoded_picture(self) -> str:
        if len(self._traces) == 1:
            return super()._encoded_picture()
        return base64.b64encode(_side_by_side(self._traces)).decode()


def _read_traces(given: Iterable[Any]) -> tuple[Trace, ...]:
    traces: list[Any] = []
    for each in given:
        several = isinstance(each, Iterable) and not isinstance(each, Trace | str)
        traces += each if several else [each]
    for trace in traces or [None]:
        if not isinstance(trace, Trace):
            raise PuzzleError(
                f"A stepper needs a trace, not {quoted(trace)}. Make one first, such as "
                'ws.trace("backtracking", words, columns=8, rows=8).'
            )
    if len(traces) > MOST_TRACES:
        raise PuzzleError(f"A race has room for {MOST_TRACES} traces. Use compare for more.")
    return tuple(traces)


def _side_by_side(traces: Iterable[Trace]) -> bytes:
    from PIL import Image

    pictures = [Image.open(BytesIO(preview_png(trace.sheet()))) for trace in traces]
    width, height = (max(sizes) for sizes in zip(*(each.size for each in pictures), strict=True))
    columns = 2 if len(pictures) in (2, 4) else 3
    rows = -(-len(pictures) // columns)
    whole = Image.new("RGB", (width * columns, height * rows), "white")
    for number, picture in enumerate(pictures):
        row, column = divmod(number, columns)
        whole.paste(picture, (column * width, row * height))
    encoded = BytesIO()
    whole.quantize(dither=Image.Dither.NONE).save(encoded, "PNG")
    return encoded.getvalue()
