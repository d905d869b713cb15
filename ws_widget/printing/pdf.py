"""Joins PDFs that were set apart."""

from __future__ import annotations

import io
from collections.abc import Iterable, Mapping
from typing import NamedTuple


class Bookmark(NamedTuple):
    """`page` counts from 1. One of depth 1 goes under the last of depth 0."""

    title: str
    page: int
    depth: int = 0


class JoinedPdf:
    """The pages of some PDFs, without their bookmarks or metadata."""

    def __init__(self, *parts: bytes) -> None:
        from pypdf import PdfWriter

        self._writer = PdfWriter()
        self._writer.pdf_header = "%PDF-1.7"
        self._writer.metadata = None
        for part in parts:
            self.add(part)

    def add(self, part: bytes) -> None:
        from pypdf import PdfReader

        reader = PdfReader(io.BytesIO(part))
        for page in reader.pages:
            self._writer.add_page(page)
        # Otherwise the writer keeps every reader in memory.
        self._writer.reset_translation(reader)

    def to_bytes(
        self, bookmarks: Iterable[Bookmark] = (), metadata: Mapping[str, str] | None = None
    ) -> bytes:
        writer, parent = self._writer, None
        for title, number, depth in bookmarks:
            item = writer.add_outline_item(
                title=title, page_number=number - 1, parent=parent if depth else None, is_open=False
            )
            parent = parent if depth else item
        if metadata:
            writer.metadata = {f"/{key}": value for key, value in metadata.items() if value}
        file = io.BytesIO()
        writer.write(file)
        return file.getvalue()
