"""The palette's roles as ink: on a screen, on paper, and in black alone."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ws_widget.core.scene import palette
from ws_widget.printing.fonts import Font

BLACK = "#000000"
_GREY = "#555555"
_RULING = "#8c8c8c"
_QUIET_ROLES = ("muted", "undone", "revealed")


@dataclass(frozen=True)
class Style:
    """A font and inks. In `printed` matter text is pure black, which a press sets on one plate."""

    font: Font
    printed: bool = False
    monochrome: bool = False
    large: bool = False

    @property
    def text(self) -> str:
        return self.colour("letter")

    @property
    def quiet(self) -> str:
        return self.colour("muted")

    @property
    def frame(self) -> str:
        return BLACK if self.printed else str(palette()["frame"]["light"])

    @property
    def ruling(self) -> str:
        return _RULING if self.printed else str(palette()["line"]["light"])

    @property
    def hairline(self) -> float:
        """The thinnest line that survives: a press loses less than 0.3 pt, a screen a pixel."""
        return 0.3 if self.printed else 1.0

    def colour(self, role: str, hue: int | None = None) -> str:
        if hue is not None:
            hues = palette()["hues"]
            return _GREY if self.monochrome else str(hues[hue % len(hues)]["light"])
        colour: str = look(role)["light"]
        if self.printed and role in _QUIET_ROLES:
            # Large print is for weak eyes, which need contrast as much as size.
            return BLACK if self.large else _GREY
        if self.monochrome or (self.printed and colour == look("letter")["light"]):
            return BLACK
        return colour

    def tint(self, colour: str) -> float:
        """The alpha of a tinted area; black hides letters sooner than colour does."""
        tint: float = palette()["sizes"]["tint"]
        return tint * (0.7 if colour == BLACK else 1)

    def tile(self, cell: float) -> float:
        """The font size of a tile. Print that is short of room fills more of the cell."""
        share: float = palette()["sizes"]["tile"]
        roomy = 24 if self.large else 9 if self.printed else 8
        return max(cell * share, min(roomy, cell * (0.74 if self.large else 0.7)))


def look(role: str) -> dict[str, Any]:
    roles: dict[str, dict[str, Any]] = palette()["roles"]
    return roles.get(role, roles["letter"])
