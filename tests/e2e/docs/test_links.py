"""Relative links, their headings and pictures all exist."""

import re
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest

from tests.e2e.docs.pages import PAGES, ROOT, page_name, parse


def links(page):
    for block in parse(page.read_text(encoding="utf-8")):
        for token in (block, *(block.children or ())):
            if token.type.startswith("html"):
                yield from re.findall(r'(?:href|src|srcset)="([^"]+)"', token.content)
            elif link := token.attrGet("href") or token.attrGet("src"):
                yield link


def anchors(page):
    """The names that GitHub gives to the headings."""
    tokens = parse(page.read_text(encoding="utf-8"))
    headings = (text.content for tag, text in pairwise(tokens) if tag.type == "heading_open")
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    url = urlsplit(link)
    if url.scheme:
        return True
    target = page.parent / unquote(url.path) if url.path else page
    return target.exists() and (not url.fragment or unquote(url.fragment) in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_links_resolve(page):
    assert [link for link in links(page) if not resolves(page, link)] == []


def test_the_readme_leads_to_every_page():
    readme, *manual = PAGES
    assert set(manual) - {ROOT / urlsplit(link).path for link in links(readme)} == set()


def test_broken_links_are_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text('# A `b`\n[ok](#a-b) [no](#c) ![no](d.png) `[code](e)`\n\n<img src="f.png">')
    assert [link for link in links(page) if not resolves(page, link)] == ["#c", "d.png", "f.png"]
