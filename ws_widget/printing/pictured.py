"""Values that draw themselves in a notebook."""

from abc import ABC, abstractmethod

from ws_widget.core.scene import Sheet


class Pictured(ABC):
    """A value that draws itself in a notebook."""

    @abstractmethod
    def preview(self) -> Sheet:
        """What a cell shows of it."""

    def _repr_svg_(self) -> str:
        from ws_widget.printing.svg import preview_svg

        return preview_svg(self.preview())

    def _repr_png_(self) -> bytes:
        """For untrusted notebooks, which hide SVG."""
        from ws_widget.printing.png import preview_png

        return preview_png(self.preview())
