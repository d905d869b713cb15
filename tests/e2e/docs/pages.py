"""The manual's pages, and their fenced blocks."""

from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt

ROOT = Path(__file__).resolve().parents[3]
PAGES = [ROOT / name for name in ("README.md", "CHANGELOG.md", "CONTRIBUTING.md")]
PAGES += sorted(ROOT.glob("docs/*.md"))


class Block(NamedTuple):
    language: str
    text: str
    first_line: int


def page_name(page):
    return page.relative_to(ROOT).as_posix()


def parse(markdown):
    return MarkdownIt().enable("table").parse(markdown)


def blocks(page):
    tokens = parse(page.read_text(encoding="utf-8"))
    return [Block(t.info.strip(), t.content, t.map[0] + 2) for t in tokens if t.type == "fence"]
