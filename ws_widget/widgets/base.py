"""What the widgets share: a bundle, a picture for saved notebooks, and requests with replies."""

from __future__ import annotations

import base64
import inspect
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeVar

from ws_widget import kinds
from ws_widget.core.errors import PuzzleError, PuzzleWarning, quoted
from ws_widget.core.records import Record
from ws_widget.core.scene import Sheet
from ws_widget.printing.html import bundle_source, kind_script
from ws_widget.printing.preview import preview_png
from ws_widget.widgets.fallback_picture import FallbackPicture
from ws_widget.widgets.nulls import NullSafeWidget


@contextmanager
def collected_warnings() -> Iterator[list[str]]:
    """Catches PuzzleWarnings, which would show nowhere from a message handler."""
    notes: list[str] = []
    with warnings.catch_warnings():
        warnings.simplefilter("always", PuzzleWarning)
        warnings.showwarning = lambda message, *_, **__: notes.append(str(message))
        yield notes


class Download(NamedTuple):
    """A reply that the browser saves as a file."""

    file: str
    content: bytes


Handler = TypeVar("Handler", bound=Callable[..., Record | Download | None])
_REQUESTS: set[Any] = set()


def request(method: Handler) -> Handler:
    """Lets the browser call `_on_save_as(self, name)` by `channel.ask("save-as", {name})`.

    A parameter called `upload` gets the bytes that came with the request.
    """
    _REQUESTS.add(method)
    return method


@cache
def _widget_source(bundle: str, names: tuple[str, ...], parts: tuple[str, ...]) -> str:
    """With every kind's script in it, since some hosts cannot change a widget's script."""
    scripts: dict[str, Path] = {}
    for name, part in product(names, parts):
        scripts |= kind_script(name, Path(inspect.getfile(kinds.get(name).from_data)).parent, part)
    return f'{bundle_source(bundle, scripts)}export default loadScript("{bundle}/index").default;'


class BundledWidget(NullSafeWidget):
    """Runs the default export of js/<bundle>/index. Its other side is js/ui/channel.ts.

    Python alone writes the synced traits. The browser calls the methods marked `@request`.
    """

    _kind_parts: ClassVar[tuple[str, ...]] = ()
    """Which scripts of every kind it needs: "game", "editor" or both."""

    def __init__(self, bundle: str, **traits: Any) -> None:
        self._esm = _widget_source(bundle, kinds.names(), self._kind_parts)
        # Some hosts run message handlers on another thread, while a cell is running.
        self._lock = threading.RLock()
        self._fallback = FallbackPicture()
        super().__init__(**traits)
        self.on_msg(self._receive)

    def _picture(self) -> Sheet:
        """What a saved notebook shows where there is no kernel."""
        raise NotImplementedError

    def _answer(self, request: Record, upload: bytes) -> Record:
        """The reply to one request."""
        arguments = dict(request)
        op = arguments.pop("op", None)
        method = getattr(type(self), f"_on_{op}".replace("-", "_"), None)
        if method is None or method not in _REQUESTS:
            raise PuzzleError(f"This widget cannot {quoted(op)}.")
        if "upload" in inspect.signature(method).parameters:
            arguments["upload"] = upload
        reply = method(self, **arguments)
        return reply._asdict() if isinstance(reply, Download) else reply or {}

    def _answered(self) -> None:
        """Runs after each batch of requests, before its replies are sent."""

    def _receive(self, _: object, message: Record, buffers: list[Any]) -> None:
        if "batch" not in message:
            return
        upload = bytes(buffers[0]) if buffers else b""
        replies: list[Record] = []
        try:
            with self._lock:
                replies = [self._reply(request, upload) for request in message["requests"]]
                self._answered()
        finally:  # A user's observer may raise, and the browser sends no more until it hears.
            files: list[bytes] = []
            for reply in replies:
                if "content" in reply:
                    reply["buffer"] = len(files)
                    files.append(reply.pop("content"))
            self.send({"batch": message["batch"], "replies": replies}, files)

    def _reply(self, request: Record, upload: bytes) -> Record:
        try:
            with collected_warnings() as notes:
                reply = self._answer(request, upload)
        except PuzzleError as error:
            return {"error": str(error)}
        except KeyboardInterrupt:
            return {"error": "The kernel was interrupted."}
        except Exception as error:  # Left alone, it would show nowhere.
            return {"error": f"Something went wrong in Python: {type(error).__name__}: {error}"}
        return reply | {"notes": notes}

    def _encoded_picture(self) -> str:
        """PNG, because an untrusted notebook does not show SVG."""
        return base64.b64encode(preview_png(self._picture())).decode()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Record, Record] | None:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle is None:
            return None
        data, metadata = bundle
        picture = self._encoded_picture()
        self._fallback.show(picture)
        return data | {"image/png": picture, "text/plain": repr(self)}, metadata
