from ws_widget.files.text import decode as decode
