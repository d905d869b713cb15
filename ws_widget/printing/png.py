from ws_widget.printing.preview import preview_png

__all__ = ["preview_png"]
