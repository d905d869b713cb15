"""Files to values and back. It knows no game: `ws_widget.loading` tells their files apart."""
