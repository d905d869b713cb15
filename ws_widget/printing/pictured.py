"""Values that draw themselves in a notebook."""

from abc import ABC, abstractmethod

from ws_widget.core.scene import Sheet
from ws_widget.printing.preview import preview_png, preview_svg


class Pictured(ABC):
    """A value that draws itself in a notebook."""

    @abstractmethod
    def preview(self) -> Sheet:
        """What a cell shows of it."""

    def _repr_svg_(self) -> str:
        return preview_svg(self.preview())

    def _repr_png_(self) -> bytes:
        """For untrusted notebooks, which hide SVG."""
        return preview_png(self.preview())
