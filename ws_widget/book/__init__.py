"""Books and class sets: many puzzles, made on all cores, as one PDF."""

from ws_widget.book.book import Book
from ws_widget.book.pagination import Page
from ws_widget.book.tasks import Failure

__all__ = ["Book", "Failure", "Page"]
