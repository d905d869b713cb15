"""Joins PDFs that were set apart."""

from __future__ import annotations

import io
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple


class Bookmark(NamedTuple):
    """`page` counts from 1. One of depth 1 goes under the last of depth 0."""

    title: str
    page: int
    depth: int = 0


def join(
    parts: Iterable[bytes],
    bookmarks: Iterable[Bookmark] = (),
    metadata: Mapping[str, str] | None = None,
) -> bytes:
    """The parts' pages, with these bookmarks and this metadata in place of their own."""
    from pypdf import PdfReader, PdfWriter

    writer = PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    for part in parts:
        for page in PdfReader(io.BytesIO(part)).pages:
            writer.add_page(page)
    parent: Any = None
    for title, number, depth in bookmarks:
        item = writer.add_outline_item(
            title=title, page_number=number - 1, parent=parent if depth else None, is_open=False
        )
        parent = parent if depth else item
    writer.metadata = None
    if metadata:
        writer.add_metadata({f"/{key}": value for key, value in metadata.items() if value})
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()
